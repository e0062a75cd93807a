#include "app/lsp/Features.h"

#include "app/lsp/Positions.h"
#include "core/editing/text/Completion.h"
#include "core/editing/text/Formatting.h"
#include "core/editing/text/Highlight.h"
#include "core/editing/text/Hints.h"
#include "core/editing/text/Hover.h"
#include "core/editing/text/Navigation.h"
#include "core/host/DiskFile.h"
#include "core/jobs/checks/Check.h"

#include <nlohmann/json.hpp>

namespace lacquer::lsp {
namespace {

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
    // The protocol forbids a name that is empty or all blanks.
    const bool isBlank = symbol.name.find_first_not_of(" \t\r\n") == std::string::npos;
    return {{"name", isBlank ? "\"\"" : toUtf8(symbol.name)},
            {"kind", isStage ? fieldKind : classKind},
            {"range", positions.rangeOf(symbol.span)},
            {"selectionRange", positions.rangeOf(symbol.focus)},
            {"children", std::move(stages)}};
}

constexpr std::array<std::pair<TextRole, const char*>, 7> tokenTypes{{{TextRole::Comment, "comment"},
                                                                      {TextRole::MaterialName, "class"},
                                                                      {TextRole::Keyword, "keyword"},
                                                                      {TextRole::ToolKeyword, "macro"},
                                                                      {TextRole::Value, "enumMember"},
                                                                      {TextRole::Number, "number"},
                                                                      {TextRole::Path, "string"}}};

/// All of the text, unless the request names a range.
Span spanAskedFor(const Request& request) {
    const SourceFile& source = *request.document.source;
    return request.parameters.contains("range") ? Positions{source}.spanOf(request.parameters.at("range"))
                                                : Span{0, static_cast<std::uint32_t>(source.text().size())};
}

}  // namespace

std::uint32_t Request::caret() const {
    return Positions{*document.source}.offsetOf(parameters.at("position"));
}

Json diagnosticsOf(const Snapshot& document) {
    const Positions positions{*document.source};
    Json diagnostics = Json::array();
    for (const Diagnostic& diagnostic : checkFile(*document.game, document.source, document.checks))
        diagnostics.push_back(diagnosticOf(diagnostic, positions));
    return diagnostics;
}

Json completion(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Completions completions = completionsAt(*request.document.game, source, request.caret());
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
    const std::optional<Hover> found = hoverAt(*request.document.game, request.document.source, request.caret());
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
    const auto winner = winningDefinitionAt(*request.document.game, *request.document.source, request.caret());
    if (!winner)
        return nullptr;
    const Result<std::string> uri = request.documents.uriOf(*request.document.game, *winner->source);
    if (!uri)
        return nullptr;
    return {{"uri", *uri}, {"range", Positions{*winner->source}.rangeOf(winner->outline().nameSpan)}};
}

Json documentColors(const Request& request) {
    const SourceFile& source = *request.document.source;
    const Positions positions{source};
    Json colors = Json::array();
    for (const Swatch& swatch : swatchesIn(source, spanAskedFor(request))) {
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
    for (const Swatch& swatch : swatchesIn(source, spanAskedFor(request))) {
        TextEdit edit = recolor(
            swatch, {color.at("red").get<float>(), color.at("green").get<float>(), color.at("blue").get<float>()});
        for (Replacement& part : edit)
            part.span = {part.span.begin - swatch.span.begin, part.span.end - swatch.span.begin};
        presentations.push_back({{"label", toUtf8(applyEdit(swatch.span.in(source.text()), edit))}});
    }
    return presentations;
}

Json formatting(const Request& request) {
    const SourceFile& source = *request.document.source;
    if (!source.isScript())
        return nullptr;
    const Json& options = request.parameters.at("options");
    const auto width = static_cast<std::size_t>(std::clamp(options.value("tabSize", 4), 1, 16));
    const TextEdit edit =
        formatScript(*source.script(), options.value("insertSpaces", false) ? std::string(width, ' ') : "\t");
    return Positions{source}.editsOf(edit);
}

Json foldingRanges(const Request& request) {
    const LineIndex& lines = request.document.source->lines();
    Json ranges = Json::array();
    for (const auto& [span, isComment] : foldsOf(*request.document.source)) {
        ranges.push_back({{"startLine", lines.lineOf(span.begin) - 1}, {"endLine", lines.lineOf(span.end - 1) - 1}});
        if (isComment)
            ranges.back()["kind"] = "comment";
    }
    return ranges;
}

Json signatureHelp(const Request& request) {
    const std::optional<Signature> signature = signatureAt(*request.document.source, request.caret());
    if (!signature)
        return nullptr;
    Json parameters = Json::array();
    for (const Span parameter : signature->parameters)
        parameters.push_back({{"label", Json::array({parameter.begin, parameter.end})}});
    const Json only{
        {"label", signature->text}, {"documentation", signature->help.english()}, {"parameters", parameters}};
    return {{"signatures", Json::array({only})}, {"activeParameter", signature->active}};
}

Json semanticTokenLegend() {
    Json types = Json::array();
    for (const auto& [role, name] : tokenTypes)
        types.push_back(name);
    return {{"tokenTypes", types}, {"tokenModifiers", Json::array()}};
}

Json semanticTokens(const Request& request) {
    const SourceFile& source = *request.document.source;
    const LineIndex& lines = source.lines();
    const Positions positions{source};
    std::vector<int> data;
    Place last;
    std::uint32_t done = 0;
    for (const auto& [span, role] : highlightsIn(source, spanAskedFor(request))) {
        const auto* type = std::ranges::find(tokenTypes.data(), tokenTypes.data() + tokenTypes.size(), role,
                                             &std::pair<TextRole, const char*>::first);
        // Tokens may neither overlap, as a comment inside a word does, nor cover several lines.
        if (type == tokenTypes.data() + tokenTypes.size() || span.begin < done)
            continue;
        done = span.end;
        for (int line = lines.lineOf(span.begin); line <= lines.lineOf(span.end); ++line) {
            const Place start = positions.placeOf(std::max(span.begin, lines.lineSpan(line).begin));
            const int length =
                positions.placeOf(std::min(span.end, lines.lineSpan(line).end)).character - start.character;
            if (length <= 0)
                continue;
            data.insert(data.end(),
                        {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
                         length, static_cast<int>(type - tokenTypes.data()), 0});
            last = start;
        }
    }
    return {{"data", data}};
}

Json inlayHints(const Request& request) {
    const Positions positions{*request.document.source};
    Json hints = Json::array();
    for (const ImpliedHint& hint :
         impliedHintsIn(*request.document.game, request.document.source, spanAskedFor(request))) {
        hints.push_back({{"position", positions.positionOf(hint.offset)},
                         {"label", hint.word.english() + ' ' + hint.value.english()},
                         {"tooltip", hint.reason.english()},
                         {"paddingLeft", true}});
    }
    return hints;
}

}  // namespace lacquer::lsp
