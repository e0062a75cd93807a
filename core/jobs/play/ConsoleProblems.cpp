#include "core/jobs/play/ConsoleProblems.h"

#include "core/script/DialectFiles.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A pk3 is the user's only if it was opened on top of a game.
bool isUsersWork(const Game& game, const SourceFile& source) {
    return !source.file().packed || (game.isInput(source) && !game.setup().baseGames.empty());
}

/// Stock text that came along with an override is not.
bool isUsersWork(const Game& game, const DefinitionRef& definition) {
    return isUsersWork(game, *definition.source) && (!game.isInput(*definition.source) || game.isOwn(definition));
}

/// The first place outside a comment at which a definition has the text as a whole word.
std::optional<Span> wordIn(const DefinitionRef& definition, std::string_view word) {
    const DefinitionOutline& outline = definition.outline();
    const Span body{outline.nameSpan.end, std::max(outline.nameSpan.end, outline.span.end)};
    const std::string text = asciiLower(body.in(definition.source->text()));
    const std::string wanted = asciiLower(word);
    const auto endsWord = [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == '"'; };
    for (std::size_t at = wanted.empty() ? text.size() : text.find(wanted); at < text.size();
         at = text.find(wanted, at + 1)) {
        const std::size_t end = at + wanted.size();
        const bool commented = text.find("//", text.rfind('\n', at) + 1) < at;
        if (!commented && (at == 0 || endsWord(text[at - 1])) && (end == text.size() || endsWord(text[end])))
            return Span{body.begin + static_cast<std::uint32_t>(at), body.begin + static_cast<std::uint32_t>(end)};
    }
    return std::nullopt;
}

Problem consoleProblem(const ConsoleLine& line, SourcePointer source, Span span, std::string material) {
    return {.source = std::move(source),
            .diagnostic = {.id = consoleProblemId,
                           .severity = line.kind == ConsoleLine::Kind::Error ? Severity::Error : Severity::Warning,
                           .span = span,
                           .message = {LACQUER_TR_NOOP("The game says: %1"), line.text},
                           .material = std::move(material)}};
}

std::optional<Problem> placeInScript(const Game& game, const ConsoleLine& line) {
    for (const SourcePointer& source : game.sources()) {
        const std::string path = source->file().rank < 0 ? standInPath(game, *source) : source->file().path;
        if (equalsIgnoringCase(path, line.script) && !game.isShadowed(*source) && isUsersWork(game, *source)) {
            const LineIndex& lines = source->lines();
            return consoleProblem(line, source, lines.lineSpan(std::clamp(line.line, 1, lines.lineCount())), {});
        }
    }
    return std::nullopt;
}

/// The game names the material last, after the word at fault.
std::optional<Problem> placeInMaterial(const Game& game, const ConsoleLine& line) {
    for (auto name = line.names.rbegin(); name != line.names.rend(); ++name) {
        // Of a sentence without quotes, only a word that looks like a name can be one.
        const bool isName = line.text.find_first_of("'\"") != std::string::npos ||
                            line.text.find("hader " + *name) != std::string::npos;
        const std::optional<DefinitionRef> definition = isName ? game.find(*name) : std::nullopt;
        if (!definition)
            continue;
        if (!isUsersWork(game, *definition))
            return std::nullopt;
        const bool namesFault = line.names.size() == 2 && name == line.names.rbegin();
        const std::optional<Span> fault = namesFault ? wordIn(*definition, line.names.front()) : std::nullopt;
        return consoleProblem(line, definition->source, fault.value_or(definition->outline().nameSpan),
                              definition->name());
    }
    return std::nullopt;
}

/// Some warnings name only an image.
std::optional<Problem> placeAtImage(const Game& game, const ConsoleLine& line) {
    const auto image = std::ranges::find_if(line.names, isImagePath);
    if (image == line.names.end() || line.text.find(" in shader ") != std::string::npos)
        return std::nullopt;
    for (const auto& [definition, standing] : game.materials()) {
        if (standing != Standing::Used || !isUsersWork(game, definition))
            continue;
        if (const std::optional<Span> span = wordIn(definition, *image))
            return consoleProblem(line, definition.source, *span, definition.name());
    }
    return std::nullopt;
}

}  // namespace

std::string standInPath(const Game& game, const SourceFile& source) {
    // Some engines go by the file's name, and in one folder most take the last.
    const auto place = std::ranges::find(game.sources(), &source, &SourcePointer::get) - game.sources().begin();
    const WinningScript winning = game.files()->rules().winningScript;
    const bool lastWins = winning == WinningScript::LastName || winning == WinningScript::LastListed;
    return std::string{traitsOf(game.dialect()).scriptFolder} + (winning == WinningScript::LastName ? "/~" : "/0") +
           std::to_string(lastWins ? 999'999 - place : 100'000 + place) + "-lacquer.shader";
}

std::optional<Problem> placeConsoleLine(const Game& game, const ConsoleLine& line) {
    if (!line.script.empty())
        return placeInScript(game, line);
    std::optional<Problem> problem = placeAtImage(game, line);
    return problem ? problem : placeInMaterial(game, line);
}

std::optional<Problem> carriedOver(const Game& later, Problem problem) {
    const SourcePointer old = std::exchange(problem.source, later.sourceAt(problem.source->file().location()));
    if (!problem.source)
        return std::nullopt;
    if (problem.source->text() == old->text())
        return problem;
    const auto outlineIn = [&](const SourceFile& source) {
        const auto found =
            std::ranges::find(source.definitions(), problem.diagnostic.material, &DefinitionOutline::name);
        return found == source.definitions().end() ? nullptr : &*found;
    };
    const DefinitionOutline* before = outlineIn(*old);
    const DefinitionOutline* now = outlineIn(*problem.source);
    Span& span = problem.diagnostic.span;
    if (before == nullptr || now == nullptr || !before->span.contains(span) ||
        before->span.in(old->text()) != now->span.in(problem.source->text()))
        return std::nullopt;
    span = {span.begin - before->span.begin + now->span.begin, span.end - before->span.begin + now->span.begin};
    return problem;
}

}  // namespace lacquer
