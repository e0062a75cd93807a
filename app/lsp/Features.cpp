#include "app/lsp/Features.h"

#include "core/editing/text/Completion.h"
#include "core/editing/text/Highlight.h"
#include "core/editing/text/Hover.h"
#include "core/editing/text/Navigation.h"
#include "core/host/DiskFile.h"
#include "core/jobs/checks/Check.h"

#include <nlohmann/json.hpp>

namespace lacquer::lsp {
namespace {

/// Between byte offsets and the protocol's positions, which count lines and UTF-16 code units from 0.
class Positions {
public:
    Positions(std::string_view text, const LineIndex& lines) : m_text{text}, m_lines{lines}, m_utf8{isUtf8(text)} {}
    explicit Positions(const SourceFile& source) : Positions{source.text(), source.lines()} {}

    Json rangeOf(Span span) const { return {{"start", positionOf(span.begin)}, {"end", positionOf(span.end)}}; }
    Span spanOf(const Json& range) const { return {offsetOf(range.at("start")), offsetOf(range.at("end"))}; }

    std::uint32_t offsetOf(const Json& position) const {
        const auto number = position.at("line").get<std::uint32_t>();
        if (number >= static_cast<std::uint32_t>(m_lines.lineCount()))
            return static_cast<std::uint32_t>(m_text.size());
        const Span line = m_lines.lineSpan(static_cast<int>(number) + 1);
        std::uint32_t offset = line.begin;
        for (auto left = position.at("character").get<std::int64_t>(); offset < line.end;) {
            const Character next = characterAt(offset);
            left -= unitsOf(next);
            if (left < 0)
                break;
            offset += next.length;
        }
        return offset;
    }

    Json editsOf(const TextEdit& edit) const {
        Json edits = Json::array();
        for (const Replacement& replacement : edit)
            edits.push_back({{"range", rangeOf(replacement.span)}, {"newText", toUtf8(replacement.text)}});
        return edits;
    }

private:
    /// A file that is not all UTF-8 is Latin-1 to the client.
    Character characterAt(std::uint32_t offset) const {
        return firstCharacter(m_text.substr(offset, m_utf8 ? m_text.size() : 1));
    }
    static int unitsOf(Character character) { return character.code > 0xFFFF ? 2 : 1; }

    Json positionOf(std::uint32_t offset) const {
        const int number = m_lines.lineOf(offset);
        const Span line = m_lines.lineSpan(number);
        int units = 0;
        for (std::uint32_t at = line.begin; at < std::min(offset, line.end); at += characterAt(at).length)
            units += unitsOf(characterAt(at));
        return {{"line", number - 1}, {"character", units}};
    }

    std::string_view m_text;
    const LineIndex& m_lines;
    bool m_utf8;
};

std::uint32_t caretOf(const Request& request) {
    return Positions{*request.document.source}.offsetOf(request.parameters.at("position"));
}

Json diagnosticOf(const Diagnostic& diagnostic, const Positions& positions) {
    const int severity = diagnostic.severity == Severity::Hint ? 4 : static_cast<int>(diagnostic.severity) + 1;
    return {{"range", positions.rangeOf(diagnostic.span)},
            {"severity", severity},
            {"code", diagnostic.id},
            {"source", "lacquer"},
            {"message", diagnostic.message.english()}};
}

/// The edits by URI. Null for a fix of a file that the client cannot change.
Json changesOf(const Fix& fix, const Request& request, const Positions& positions) {
    if (fix.otherFile.empty())
        return {{request.parameters.at("textDocument").at("uri").get<std::string>(), positions.editsOf(fix.edit)}};
    const FileSystem& files = *request.document.game->files();
    const GameFile* file = files.find(fix.otherFile);
    if (!file || file->packed)
        return nullptr;
    const Result<std::string> text = files.read(*file);
    if (!text)
        return nullptr;
    const LineIndex lines{*text};
    return {{uriOfPath(toQString(file->location())), Positions{*text, lines}.editsOf(fix.edit)}};
}

int completionKindOf(CompletionKind kind) {
    switch (kind) {
    case CompletionKind::Keyword:
        return 14;
    case CompletionKind::Value:
        return 20;
    case CompletionKind::Folder:
        return 19;
    case CompletionKind::Material:
        return 7;
    case CompletionKind::Image:
    case CompletionKind::Video:
        break;
    }
    return 17;
}

Json symbolOf(const Symbol& symbol, const Positions& positions, bool isStage) {
    constexpr int classKind = 5;
    constexpr int fieldKind = 8;
    Json stages = Json::array();
    for (const Symbol& stage : symbol.stages)
        stages.push_back(symbolOf(stage, positions, true));
    // The protocol forbids an empty name.
    return {{"name", symbol.name.empty() ? "\"\"" : toUtf8(symbol.name)},
            {"kind", isStage ? fieldKind : classKind},
            {"range", positions.rangeOf(symbol.span)},
            {"selectionRange", positions.rangeOf(symbol.focus)},
            {"children", std::move(stages)}};
}

}  // namespace

Json diagnosticsOf(const Snapshot& document) {
    const Positions positions{*document.source};
    Json diagnostics = Json::array();
    for (const Diagnostic& diagnostic : checkFile(*document.game, document.source, document.checks))
        diagnostics.push_back(diagnosticOf(diagnostic, positions));
    return diagnostics;
}

Json completion(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Completions completions = completionsAt(*request.document.game, source, caretOf(request));
    const Json range = Positions{source}.rangeOf(completions.span);
    Json items = Json::array();
    for (const CompletionItem& item : completions.items) {
        // The items are matched and in order already. These two keep the client from doing that again.
        constexpr std::size_t sameWidth = 1'000'000;
        items.push_back(
            {{"label", toUtf8(item.label)},
             {"sortText", std::to_string(sameWidth + items.size())},
             {"filterText", toUtf8(completions.span.empty() ? item.label : completions.span.in(source.text()))},
             {"kind", completionKindOf(item.kind)},
             {"detail", item.detail},
             {"documentation", item.help.english()},
             {"textEdit", {{"range", range}, {"newText", toUtf8(item.text)}}}});
    }
    return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json hover(const Request& request) {
    const std::optional<Hover> found = hoverAt(*request.document.game, request.document.source, caretOf(request));
    if (!found)
        return nullptr;
    std::string text = toUtf8(found->title);
    for (const Message& paragraph : found->paragraphs)
        text += "\n\n" + paragraph.english();
    text += found->values.empty() ? "" : "\n";
    for (const auto& [word, value, source, written] : found->stated)
        text += '\n' + word.english() + ' ' + value.english() +
                (source.explanation.empty() ? "" : "  // " + source.explanation.english());
    for (const HoverValue& value : found->stated.empty() ? found->values : std::vector<HoverValue>{})
        text += '\n' + value.key + " = " + value.value + (value.reason.empty() ? "" : "  # " + value.reason.english());
    return {{"contents", {{"kind", "plaintext"}, {"value", text}}},
            {"range", Positions{*request.document.source}.rangeOf(found->span)}};
}

Json codeActions(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Positions positions{source};
    const Span range = positions.spanOf(request.parameters.at("range"));
    const LineIndex& lines = source.lines();
    Json actions = Json::array();
    for (const Diagnostic& diagnostic :
         checkFile(*request.document.game, request.document.source, request.document.checks)) {
        if (lines.lineOf(diagnostic.span.end) < lines.lineOf(range.begin) ||
            lines.lineOf(diagnostic.span.begin) > lines.lineOf(range.end))
            continue;
        for (const Fix& fix : diagnostic.fixes) {
            if (const Json changes = changesOf(fix, request, positions); !changes.is_null()) {
                actions.push_back({{"title", fix.title.english()},
                                   {"kind", "quickfix"},
                                   {"diagnostics", Json::array({diagnosticOf(diagnostic, positions)})},
                                   {"isPreferred", fix.certain},
                                   {"edit", {{"changes", changes}}}});
            }
        }
    }
    return actions;
}

Json documentSymbols(const Request& request) {
    const Positions positions{*request.document.source};
    Json symbols = Json::array();
    for (const Symbol& symbol : symbolsOf(*request.document.source))
        symbols.push_back(symbolOf(symbol, positions, false));
    return symbols;
}

Json definition(const Request& request) {
    const auto winner = winningDefinitionAt(*request.document.game, *request.document.source, caretOf(request));
    if (!winner)
        return nullptr;
    const Result<std::string> uri = request.documents.uriOf(request.document, *winner->source);
    if (!uri)
        return nullptr;
    return {{"uri", *uri}, {"range", Positions{*winner->source}.rangeOf(winner->outline().nameSpan)}};
}

Json documentColors(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Positions positions{source};
    Json colors = Json::array();
    for (const Swatch& swatch : swatchesIn(source, {0, static_cast<std::uint32_t>(source.text().size())})) {
        const auto [red, green, blue] = swatch.color;
        colors.push_back({{"range", positions.rangeOf(swatch.span)},
                          {"color", {{"red", red}, {"green", green}, {"blue", blue}, {"alpha", 1}}}});
    }
    return colors;
}

Json colorPresentations(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Json& color = request.parameters.at("color");
    Json presentations = Json::array();
    for (const Swatch& swatch : swatchesIn(source, Positions{source}.spanOf(request.parameters.at("range")))) {
        TextEdit edit = recolor(
            swatch, {color.at("red").get<float>(), color.at("green").get<float>(), color.at("blue").get<float>()});
        for (Replacement& part : edit)
            part.span = {part.span.begin - swatch.span.begin, part.span.end - swatch.span.begin};
        presentations.push_back({{"label", toUtf8(applyEdit(swatch.span.in(source.text()), edit))}});
    }
    return presentations;
}

}  // namespace lacquer::lsp
