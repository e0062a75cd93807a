#include "core/editing/FormatEditing.h"
#include "core/editing/ScriptLayout.h"
#include "core/editing/forms/LineFields.h"
#include "core/editing/forms/ScriptBlend.h"
#include "core/editing/text/Pieces.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

/// What a form shows as buttons; the rest is in its menu.
constexpr std::string_view commonKeywords[] = {"map",
                                               "rgbGen",
                                               "alphaGen",
                                               "tcMod",
                                               "tcGen",
                                               "alphaFunc",
                                               "depthWrite",
                                               "cull",
                                               "sort",
                                               "deformVertexes",
                                               "polygonOffset",
                                               "q3map_surfacelight",
                                               "qer_editorimage"};

/// The rows of one block. A row's id is its keyword and how many lines of that keyword precede it.
class BlockRows {
public:
    explicit BlockRows(const FormTarget& target)
        : m_target{target}, m_block{blockOf(target.definition, target.stage)},
          m_dialect{target.definition.source->script()->dialect} {}

    const Block& block() const { return m_block; }
    Dialect dialect() const { return m_dialect; }
    KeywordLevel level() const { return m_target.stage < 0 ? KeywordLevel::Material : KeywordLevel::Stage; }
    const SourceFile& source() const { return *m_target.definition.source; }

    static std::string nameOf(const Directive& directive) {
        const Keyword* keyword = directive.keyword;
        return keyword != nullptr && !keyword->isPrefix ? std::string{keyword->name}
                                                        : asciiLower(directive.word().text);
    }

    std::vector<const Directive*> linesOf(std::string_view name) const {
        std::vector<const Directive*> lines;
        for (const Directive& directive : m_block.directives) {
            if (nameOf(directive) == name)
                lines.push_back(&directive);
        }
        return lines;
    }

    static std::string idOf(std::string_view name, std::size_t count) {
        return std::string{name} + '#' + std::to_string(count);
    }

    /// The lines of the row's keyword, and which of them it is.
    std::pair<std::vector<const Directive*>, std::size_t> locate(std::string_view id) const {
        const std::size_t mark = id.rfind('#');
        if (mark == std::string_view::npos)
            return {};
        return {linesOf(id.substr(0, mark)), static_cast<std::size_t>(readNumber(id.substr(mark + 1)))};
    }

    const Directive* find(std::string_view id) const {
        const auto [lines, index] = locate(id);
        return index < lines.size() ? lines[index] : nullptr;
    }

    std::vector<const Keyword*> keywords() const { return keywordsAt(level(), m_dialect); }

    const Directive* imageLine() const {
        const auto found = std::ranges::find_if(m_block.directives, [](const Directive& directive) {
            return directive.keyword != nullptr && isImageKeyword(*directive.keyword);
        });
        return found == m_block.directives.end() ? nullptr : &*found;
    }

    /// A new line joins those of its keyword. Otherwise it ends a stage, or precedes a material's stages, because
    /// some keywords affect only the stages after them.
    TextEdit insert(const Keyword& keyword, std::string_view line) const {
        const std::vector<const Directive*> same = linesOf(keyword.name);
        const auto& stages = scriptOf(m_target.definition).stages;
        const Directive* after = nullptr;
        for (const Directive& directive : m_block.directives) {
            if (m_target.stage >= 0 || stages.empty() || directive.span().end <= stages.front().span.begin)
                after = &directive;
        }
        if (!same.empty())
            after = same.back();
        else if (isImageKeyword(keyword))
            after = nullptr;
        else if (isBlendKeyword(keyword) && imageLine() != nullptr)
            after = imageLine();
        return insertDirective(m_target.definition, m_target.stage, after, inFileSpelling(keyword, line));
    }

    Replacement remove(const Directive& directive) const { return removeWithLine(source().text(), directive.span()); }

private:
    /// Spells the line's keyword as the file does elsewhere.
    std::string inFileSpelling(const Keyword& keyword, std::string_view line) const {
        const std::vector<Token>& tokens = source().script()->tokens;
        const auto same = std::ranges::find_if(tokens, [&](const Token& token) {
            return token.startsLine && equalsIgnoringCase(token.text, keyword.name);
        });
        return std::string{same != tokens.end() ? same->text : keyword.name}.append(line.substr(keyword.name.size()));
    }

    const FormTarget& m_target;
    const Block& m_block;
    Dialect m_dialect;
};

Field blendField(Blend blend, Dialect dialect) {
    Field field{.kind = FieldKind::Blend, .value = blendValue(blend)};
    for (const bool source : {true, false}) {
        for (const Choice* choice : blendFactorChoices(source, dialect))
            (source ? field.options : field.secondOptions)
                .push_back({std::string{choice->name}, choice->help, choice->value});
    }
    return field;
}

std::string argumentText(const BlockRows& rows, const Directive& directive) {
    if (directive.arguments().empty())
        return {};
    return std::string{Span{directive.arguments().front().span.begin, directive.span().end}.in(rows.source().text())};
}

FormRow lineRow(const BlockRows& rows, const Directive& directive, std::size_t count, const WaveCeilings& ceilings) {
    const std::string name = BlockRows::nameOf(directive);
    const Keyword* keyword = directive.keyword;
    FormRow row{.id = BlockRows::idOf(name, count),
                .label = keyword != nullptr && !keyword->isPrefix ? name : std::string{directive.word().text},
                .span = directive.span(),
                .removable = true};
    if (keyword == nullptr) {
        row.fields = {{.kind = FieldKind::Text, .value = argumentText(rows, directive)}};
        return row;
    }
    row.help = keyword->help;
    row.fields = isBlendKeyword(*keyword) ? std::vector{blendField(blendOf(directive, rows.dialect()), rows.dialect())}
                                          : lineFields(directive, rows.dialect(), ceilings);
    // The keyword is a field of its own there, and the row must outlive a change of it.
    if (&directive == rows.imageLine()) {
        row.id = "image";
        row.label = "image";
    } else if (keyword->accumulates && keyword->audience == Audience::Game) {
        row.previous = count > 0 ? BlockRows::idOf(name, count - 1) : "";
        row.next = count + 1 < rows.linesOf(name).size() ? BlockRows::idOf(name, count + 1) : "";
    }
    const std::vector<BoundArgument> bound = bindArguments(*keyword, directive.arguments(), rows.dialect());
    if (const auto note = audienceNote(*keyword, bound.empty() ? nullptr : bound.front().choice))
        row.notes.push_back(*note);
    return row;
}

const Directive* lineOfRow(const BlockRows& rows, std::string_view id) {
    return id == "image" ? rows.imageLine() : rows.find(id);
}

FormRow flagRowOf(const BlockRows& rows, const Keyword& keyword) {
    std::vector<std::string> words;
    const std::vector<const Directive*> lines = rows.linesOf(keyword.name);
    for (const Directive* line : lines) {
        if (!line->arguments().empty())
            words.emplace_back(line->arguments().front().text);
    }
    FormRow row = flagRow(keyword, words, rows.dialect());
    if (!lines.empty())
        row.span = {lines.front()->span().begin, lines.back()->span().end};
    return row;
}

std::vector<Addition> additionsTo(const BlockRows& rows) {
    std::vector<Addition> additions;
    for (const Keyword* keyword : rows.keywords()) {
        const bool repeats = !keyword->accumulates && !rows.linesOf(keyword->name).empty();
        if (repeats || isFlagKeyword(*keyword) || isBlendKeyword(*keyword) ||
            (isImageKeyword(*keyword) && rows.imageLine() != nullptr))
            continue;
        Addition addition{.name = std::string{keyword->name},
                          .help = keyword->help,
                          .id = std::string{keyword->name},
                          .audience = keyword->audience,
                          .common = containsIgnoringCase(commonKeywords, keyword->name)};
        if (!keyword->arguments.empty() && keyword->arguments.front().kind == ArgumentKind::Choice)
            addition.kinds = optionsOf(keyword->arguments.front().choices, rows.dialect());
        additions.push_back(std::move(addition));
    }
    return additions;
}

TextEdit changeFlags(const BlockRows& rows, const Keyword& keyword, std::string_view value) {
    const std::vector<std::string_view> wanted = splitLines(value);
    std::vector<std::string_view> present;
    TextEdit removals;
    for (const Directive* line : rows.linesOf(keyword.name)) {
        if (line->arguments().empty())
            continue;
        present.push_back(line->arguments().front().text);
        if (!containsIgnoringCase(wanted, present.back()))
            removals.push_back(rows.remove(*line));
    }
    // A tick is set or cleared, never both, so the two kinds of change need not fit together.
    if (!removals.empty())
        return removals;
    const auto added =
        std::ranges::find_if(wanted, [&](std::string_view word) { return !containsIgnoringCase(present, word); });
    return added == wanted.end() ? TextEdit{}
                                 : rows.insert(keyword, std::string{keyword.name}.append(" ").append(*added));
}

TextEdit changeBlend(const BlockRows& rows, const Directive* line, Blend blend) {
    const Keyword& keyword = blendKeyword(rows.dialect());
    if (blend == noBlend && line == nullptr)
        return {};
    if (blend == noBlend && rows.linesOf(keyword.name).size() == 1)
        return {rows.remove(*line)};
    const std::span<const Token> old = line != nullptr ? line->arguments() : std::span<const Token>{};
    std::vector<std::string> words = blendWords(blend, old.size() < 2, rows.dialect());
    if (words.empty())
        return {};
    if (line == nullptr)
        return rows.insert(keyword, std::string{keyword.name} + ' ' + joined(words, " "));
    for (std::size_t i = 0; i < std::min(words.size(), old.size()); ++i) {
        if (equalsIgnoringCase(words[i], old[i].text))
            words[i] = old[i].text;
        else if (old.front().text.starts_with("gl_"))
            words[i] = old.front().text == asciiLower(old.front().text) ? asciiLower(words[i]) : words[i];
    }
    words.emplace(words.begin(), line->word().text);
    return rewriteWords(*line, words);
}

/// The arguments of a keyword that the table does not know are one text.
TextEdit changeUnknown(const Directive& line, std::string value) {
    std::erase_if(value, [](char c) { return c == '\n' || c == '\r' || c == '{' || c == '}'; });
    return {{{line.word().span.end, line.span().end}, value.empty() ? "" : ' ' + value}};
}

/// A new image line shows the material's own image, since the table's example is in no game.
std::string newLine(const FormTarget& target, const Keyword& keyword, const Choice* choice) {
    if (keyword.arguments.size() != 1 || keyword.arguments.front().kind != ArgumentKind::Image)
        return exampleLine(keyword, choice);
    const std::string& name = target.definition.name();
    const bool plain = std::ranges::all_of(name, [](unsigned char c) { return c > ' ' && c < 0x80; });
    return plain ? std::string{keyword.name} + ' ' + name + ".tga" : exampleLine(keyword, choice);
}

}  // namespace

Form ScriptEditing::form(const FormTarget& target, const WaveCeilings& ceilings) const {
    const BlockRows rows{target};
    Form result{.additions = additionsTo(rows)};
    std::map<std::string, std::size_t> counts;
    const auto addLines = [&](bool forTools) {
        for (const Directive& line : rows.block().directives) {
            const Keyword* keyword = line.keyword;
            const bool isForTools = keyword != nullptr && keyword->audience != Audience::Game;
            if (isForTools == forTools && result.rows.size() <= mostFormRows &&
                (keyword == nullptr || !isFlagKeyword(*keyword)))
                result.rows.push_back(lineRow(rows, line, counts[BlockRows::nameOf(line)]++, ceilings));
        }
    };
    // What the preview shows comes first.
    addLines(false);
    for (const Keyword* keyword : rows.keywords()) {
        if (isFlagKeyword(*keyword))
            result.rows.push_back(flagRowOf(rows, *keyword));
    }
    addLines(true);
    // Every stage blends in some way, so that row is there even where its line is not.
    if (const Keyword& blend = blendKeyword(rows.dialect()); target.stage >= 0 && rows.linesOf(blend.name).empty()) {
        const auto image = std::ranges::find(result.rows, "image", &FormRow::id);
        result.rows.insert(image == result.rows.end() ? result.rows.begin() : image + 1,
                           {.id = BlockRows::idOf(blend.name, 0),
                            .label = std::string{blend.name},
                            .help = blend.help,
                            .fields = {blendField(noBlend, rows.dialect())}});
    }
    return result;
}

TextEdit ScriptEditing::changeFields(const FormTarget& target, std::string_view row,
                                     const std::vector<FieldChange>& changes) const {
    const BlockRows rows{target};
    const Directive* line = lineOfRow(rows, row);
    const Keyword* keyword =
        line != nullptr ? line->keyword : findKeyword(row.substr(0, row.rfind('#')), rows.level(), rows.dialect());
    if (keyword != nullptr && isFlagKeyword(*keyword))
        return changeFlags(rows, *keyword, changes.front().value);
    if (keyword != nullptr && isBlendKeyword(*keyword))
        return changeBlend(rows, line, blendFromValue(changes.front().value));
    if (line == nullptr)
        return {};
    return keyword != nullptr ? changeLineFields(*line, rows.dialect(), changes)
                              : changeUnknown(*line, changes.front().value);
}

TextEdit ScriptEditing::addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) const {
    const BlockRows rows{target};
    const Keyword* keyword = findKeyword(addition, rows.level(), rows.dialect());
    if (keyword == nullptr)
        return {};
    const Choice* choice =
        keyword->arguments.empty() ? nullptr : findChoice(keyword->arguments.front().choices, kind, rows.dialect());
    return rows.insert(*keyword, newLine(target, *keyword, choice));
}

TextEdit ScriptEditing::removeRow(const FormTarget& target, std::string_view row) const {
    const BlockRows rows{target};
    const Directive* line = lineOfRow(rows, row);
    return line == nullptr ? TextEdit{} : TextEdit{rows.remove(*line)};
}

TextEdit ScriptEditing::moveRow(const FormTarget& target, std::string_view row, bool up) const {
    const BlockRows rows{target};
    const auto [lines, index] = rows.locate(row);
    std::vector<Span> pieces;
    pieces.reserve(lines.size());
    for (const Directive* line : lines)
        pieces.push_back(withTrailingComment(rows.source(), line->span()));
    return movePiece(rows.source(), pieces, index, up ? index - 1 : index + 1);
}

}  // namespace lacquer
