#include "core/jobs/override/Override.h"

#include "core/game/LoadOrder.h"
#include "core/game/files/Package.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "core/script/DialectFiles.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

using Definitions = std::vector<DefinitionRef>;

std::span<const Token> tokensOf(const DefinitionRef& definition) {
    const std::vector<Token>& tokens = definition.source->script()->tokens;
    const Token* name = scriptOf(definition).name;
    const auto end = std::ranges::lower_bound(tokens, definition.outline().span.end, {},
                                              [](const Token& token) { return token.span.begin; });
    return {name, std::to_address(end)};
}

/// Without the lines of the level editor, which change nothing in the game.
std::vector<const Token*> tokensForEngine(const DefinitionRef& definition) {
    std::vector<const Token*> tokens;
    const std::vector<Directive>& lines = scriptOf(definition).body.directives;
    for (const Token& token : tokensOf(definition).subspan(1)) {
        const auto isItsToolLine = [&](const Directive& line) {
            return line.keyword != nullptr && line.keyword->audience == Audience::LevelEditor &&
                   line.span().contains(token.span);
        };
        if (std::ranges::none_of(lines, isItsToolLine))
            tokens.push_back(&token);
    }
    return tokens;
}

/// The definitions that the engine reads, the one that it uses first. It knows nothing of explicit files.
Definitions readByEngine(const Game& game, std::string_view name) {
    Definitions read;
    for (const auto& [definition, standing] : game.definitionsOf(name)) {
        const bool isRead = standing == Standing::Used || standing == Standing::LaterInFile ||
                            standing == Standing::OtherFileWins || standing == Standing::ExplicitWins;
        if (isRead && definition.source->isScript() && definition.source->file().rank >= 0)
            read.push_back(definition);
    }
    return read;
}

class OverridePlanner {
public:
    OverridePlanner(GamePointer game, const OverrideRequest& request, const Destination& destination)
        : m_before{std::move(game)}, m_after{m_before}, m_request{request}, m_destination{destination} {
        for (const DefinitionRef& winner : request.winners)
            m_winners.emplace(asciiLower(winner.name()), winner);
    }

    Result<std::vector<ScriptText>> plan() {
        if (const Result<> written = write(m_request.texts); !written)
            return written.failure();
        for (const auto& [name, winner] : m_winners) {
            if (const Result<> brought = bringIn(winner); !brought)
                return brought.failure();
        }
        // Each round takes definitions away or outbids a name for the first time, so there is a last.
        for (Definitions wrong = wrongWinners(); !wrong.empty(); wrong = wrongWinners()) {
            const auto stuck = std::ranges::find_if(wrong, [this](const DefinitionRef& one) { return canOutbid(one); });
            if (const Result<> written = stuck != wrong.end() ? outbid(rightOnes(asciiLower(stuck->name())).front())
                                                              : write(switchedOff(wrong));
                !written)
                return written.failure();
        }
        if (const std::optional<std::string> name = lostName())
            return Failure{{LACQUER_TR_NOOP("The game would no longer find its definition of %1, because of a fault in "
                                            "the braces or comments of a script. Mend that first."),
                            *name}};
        return m_written;
    }

    /// Tries the scripts that were planned for another view of the game.
    Result<> verify(const std::vector<ScriptText>& texts) {
        for (const ScriptText& text : texts)
            put(text);
        const Definitions wrong = wrongWinners();
        const std::optional<std::string> name = wrong.empty() ? lostName() : wrong.front().name();
        if (!name)
            return {};
        return Failure{{LACQUER_TR_NOOP("A pk3 cannot hide the loose scripts beside it, and with those the game would "
                                        "use the wrong definition of %1. Override into their folder instead."),
                        *name}};
    }

private:
    GameFile copyOf(const GameFile& file) const {
        return file.container == m_destination.container
                   ? file
                   : GameFile{file.path, m_destination.container, m_destination.packed};
    }

    SourcePointer put(const ScriptText& text) {
        m_after = m_after->withText(text.file, text.bytes);
        SourcePointer source = m_after->sourceAt(text.file.location());
        const auto known = std::ranges::find(m_written, source->file(), &ScriptText::file);
        (known != m_written.end() ? *known : m_written.emplace_back()) = {source->file(), text.bytes};
        return source;
    }

    ScriptText markedIfCopy(ScriptText text) const {
        const bool hides = std::ranges::any_of(m_before->sources(), [&](const SourcePointer& source) {
            return source->file().rank >= 0 && equalsIgnoringCase(source->file().path, text.file.path);
        });
        if (hides && !m_before->sourceAt(text.file.location()) && text.bytes.find(stockCopyMark) == std::string::npos)
            text.bytes = applyEdit(text.bytes, {appendDefinition(text.bytes, std::string{"//"}.append(stockCopyMark))});
        return text;
    }

    Result<> write(const std::vector<ScriptText>& texts) {
        for (const ScriptText& text : texts) {
            const SourcePointer source = put(markedIfCopy(text));
            if (source->file().rank < 0)
                return Failure{{LACQUER_TR_NOOP("The game would not read %1."), text.file.location()}};
            if (!source->file().packed && wouldBeDeleted(source->file().path, m_after->dialect()))
                return Failure{deletionWarning(source->file().path, m_after->dialect())};
            if (m_after->isShadowed(*source))
                return whyHidden(source->file());
        }
        return {};
    }

    Failure whyHidden(const GameFile& file) const {
        const FileSystem& files = *m_after->files();
        const auto strongest = std::ranges::find_if(files.containers(), [&](const std::string& container) {
            return readsPackage(fileNameOf(container), files.dialect());
        });
        if (m_destination.packed && files.rules().packageOrder != PackageOrder::Dependencies &&
            strongest != files.containers().end() && *strongest != file.container)
            return weakPackageName(fileNameOf(file.container), fileNameOf(*strongest), files.dialect());
        const auto hiding = std::ranges::find_if(m_after->sources(), [&](const SourcePointer& source) {
            return equalsIgnoringCase(source->file().path, file.path) && !m_after->isShadowed(*source);
        });
        Message why{LACQUER_TR_NOOP("The game would not read %1 there, because %2 is stronger and has one too."),
                    file.path, (*hiding)->file().container};
        if (!m_destination.packed && files.rules().looseFiles == LooseFiles::BelowOwnPackages)
            why.then({LACQUER_TR_NOOP(
                "In this engine a pk3 beats the loose files beside it: use a mod's folder or a pk3.")});
        return {why};
    }

    /// Where no copy in the destination can hide a definition's script, an extended script may still beat it.
    bool canOutbid(const DefinitionRef& rival) const {
        return !m_after->files()->rules().extendedScriptSuffix.empty() &&
               !m_outbid.contains(asciiLower(rival.name())) && !rival.source->isExtended() &&
               wouldBeHidden(*m_after, rival.source->file().path, m_destination);
    }

    Result<> outbid(const DefinitionRef& winner) {
        m_outbid.insert(asciiLower(winner.name()));
        return append(winner, {std::string{traitsOf(m_after->dialect()).scriptFolder}
                                   .append("/overrides")
                                   .append(m_after->files()->rules().extendedScriptSuffix),
                               m_destination.container, m_destination.packed});
    }

    Result<> append(const DefinitionRef& definition, const GameFile& file) {
        const SourcePointer own = m_after->sourceAt(file.location());
        const std::string_view old = own ? own->text() : "";
        const std::string_view text = definition.outline().span.in(definition.source->text());
        return write({{file, applyEdit(old, {appendDefinition(old, text)})}});
    }

    /// The definitions that may win a name, which is in lower case, once all is written.
    Definitions rightOnes(const std::string& name) const {
        const auto winner = m_winners.find(name);
        return winner != m_winners.end() ? Definitions{winner->second} : possibleWinners(*m_before, name);
    }

    /// Sees to it that the engine reads the definition somewhere: in the place of the one that it uses now, if any.
    Result<> bringIn(const DefinitionRef& winner) {
        const Definitions read = readByEngine(*m_after, winner.name());
        const auto isIt = [&](const DefinitionRef& other) {
            return haveSameWords(other, winner) && (other.source->file().packed || !m_destination.packed);
        };
        if (std::ranges::any_of(read, isIt))
            return {};
        const std::string_view text = winner.outline().span.in(winner.source->text());
        if (!read.empty() && canOutbid(read.front()))
            return outbid(winner);
        if (!read.empty()) {
            const SourceFile& source = *read.front().source;
            const Replacement change{read.front().outline().span, withLineEndingsOf(source.text(), text)};
            return write({{copyOf(source.file()), applyEdit(source.text(), {change})}});
        }
        return append(winner, fittingFileFor(*m_after, winner.name(), Format::Script, m_destination));
    }

    /// Only names in a script that is written or hidden can change, unless one script derails the next or takes
    /// the slot of a name in another.
    std::set<std::string> namesAtStake() const {
        std::set<std::string> names;
        for (const auto& [name, winner] : m_winners)
            names.insert(name);
        for (const Game* game : {m_before.get(), m_after.get()}) {
            const bool reachesFar = std::ranges::any_of(game->sources(), &SourceFile::derailsLaterFiles) ||
                                    game->files()->rules().duplicates == Duplicates::LastIfSlotTaken;
            for (const SourcePointer& source : game->sources()) {
                const auto isIt = [&](const ScriptText& text) {
                    return equalsIgnoringCase(text.file.path, source->file().path);
                };
                if (!reachesFar && std::ranges::none_of(m_written, isIt))
                    continue;
                for (const DefinitionOutline& outline : source->definitions())
                    names.insert(asciiLower(outline.name));
            }
        }
        std::erase_if(names, [&](const std::string& name) {
            return m_request.freeNames.contains(name) && !m_winners.contains(name);
        });
        return names;
    }

    Definitions wrongWinners() const {
        Definitions wrong;
        for (const std::string& name : namesAtStake()) {
            const Definitions right = rightOnes(name);
            const Definitions now =
                possibleWinners(*m_after, name, m_destination.packed ? m_destination.container : std::string{});
            for (const DefinitionRef& definition : right.empty() ? Definitions{} : now) {
                const auto isSame = [&](const DefinitionRef& other) {
                    return areSameToEngine(*m_after, definition, other);
                };
                // A tie that the game had before is not ours to break.
                if (definition == now.front() ? !isSame(right.front()) : std::ranges::none_of(right, isSame))
                    wrong.push_back(definition);
            }
        }
        return wrong;
    }

    std::optional<std::string> lostName() const {
        for (const std::string& name : namesAtStake()) {
            if (readByEngine(*m_after, name).empty() &&
                (m_winners.contains(name) || !readByEngine(*m_before, name).empty()))
                return name;
        }
        return std::nullopt;
    }

    std::vector<ScriptText> switchedOff(const Definitions& definitions) const {
        std::map<const SourceFile*, TextEdit> edits;
        for (const DefinitionRef& definition : definitions)
            edits[definition.source.get()].push_back(switchOffDefinition(definition));
        std::vector<ScriptText> texts;
        for (const SourcePointer& source : m_after->sources()) {
            if (const auto edit = edits.find(source.get()); edit != edits.end())
                texts.push_back({copyOf(source->file()), applyEdit(source->text(), edit->second)});
        }
        return texts;
    }

    GamePointer m_before;
    GamePointer m_after;
    const OverrideRequest& m_request;
    const Destination& m_destination;
    std::map<std::string, DefinitionRef> m_winners;
    std::vector<ScriptText> m_written;
    std::set<std::string> m_outbid;
};

}  // namespace

Result<std::vector<ScriptText>> planOverride(const GamePointer& game, const OverrideRequest& request,
                                             const Destination& destination) {
    const GamePointer view = withoutLooseScriptsAbove(game, destination);
    Result<std::vector<ScriptText>> texts = OverridePlanner{view, request, destination}.plan();
    if (!texts || view == game)
        return texts;
    const Result<> holds = OverridePlanner{game, request, destination}.verify(*texts);
    return holds ? texts : holds.failure();
}

std::vector<DefinitionRef> possibleWinners(const Game& game, std::string_view name, const std::string& unordered) {
    const Definitions all = readByEngine(game, name);
    Definitions found;
    for (const DefinitionRef& definition : all) {
        const GameFile& first = all.front().source->file();
        const GameFile& file = definition.source->file();
        const bool isTied = haveNoCertainOrder(first, file, game.dialect()) ||
                            (first.container == unordered && file.container == unordered);
        if (found.empty() || (isTied && std::ranges::count(found, definition.source, &DefinitionRef::source) == 0))
            found.push_back(definition);
    }
    return found;
}

GamePointer withoutLooseScriptsAbove(const GamePointer& game, const Destination& destination) {
    const int rank = game->files()->rankOf(destination.container);
    const auto isAbove = [&](const SourceFile& source) {
        const GameFile& file = source.file();
        return destination.packed && !file.packed && file.rank >= 0 && file.rank < std::max(rank, 1) &&
               !isPackageFolderName(file.container);
    };
    const bool hasSome = std::ranges::any_of(game->sources(), [&](const SourcePointer& one) { return isAbove(*one); });
    return hasSome ? game->without(isAbove) : game;
}

bool wouldBeHidden(const Game& game, std::string_view path, const Destination& destination) {
    const int rank = game.files()->rankOf(destination.container);
    return std::ranges::any_of(game.sources(), [&](const SourcePointer& source) {
        const GameFile& file = source->file();
        return !destination.packed && file.rank >= 0 && file.rank < rank && equalsIgnoringCase(file.path, path);
    });
}

bool haveSameWords(const DefinitionRef& a, const DefinitionRef& b) {
    if (!a.source->isScript() || !b.source->isScript())
        return false;
    return std::ranges::equal(tokensOf(a).subspan(1), tokensOf(b).subspan(1), [](const Token& x, const Token& y) {
        return x.text == y.text && x.glued == y.glued && x.startsLine == y.startsLine;
    });
}

bool areSameToEngine(const Game& game, const DefinitionRef& a, const DefinitionRef& b) {
    if (a == b)
        return true;
    const auto isSameWord = [](const Token* x, const Token* y) { return equalsIgnoringCase(x->text, y->text); };
    if (!std::ranges::equal(tokensForEngine(a), tokensForEngine(b), isSameWord))
        return false;
    // The layout and the letter case count in some places, and a broken line may read on past its definition.
    const CompiledMaterial first = game.compile(a);
    const CompiledMaterial second = game.compile(b);
    return drawAlike(first, second) &&
           std::ranges::equal(first.imageLoads, second.imageLoads, {}, &ImageLoad::spelling, &ImageLoad::spelling);
}

bool drawAlike(const CompiledMaterial& a, const CompiledMaterial& b) {
    Material other = b.material;
    other.name = a.material.name;
    other.tools = a.material.tools;
    return a.verdict == b.verdict && a.material == other;
}

}  // namespace lacquer
