#include "core/material/explicit/FormatNode.h"
#include "core/material/explicit/KeyReader.h"

#include <algorithm>
#include <set>
#include <span>

namespace lacquer {
namespace {

class FileReader {
public:
    explicit FileReader(std::string_view text) : m_text{text} {}

    ExplicitFile read(const std::vector<Span>& pieces) {
        const TomlPiece head{m_text, pieces.front()};
        if (!readHead(head, pieces))
            return std::move(m_file);
        const bool headIsSound = m_file.diagnostics.empty();
        readMaterials(head, pieces.front(), std::nullopt);
        for (const Span span : std::span{pieces}.subspan(1)) {
            if (isOverwhelmed()) {
                report("limit", {span.begin, span.begin},
                       LACQUER_TR_NOOP("There are too many problems, so the rest of the file is not read."));
                break;
            }
            const TomlPiece piece{m_text, span};
            reportStrayKeys(piece, {"material"}, {});
            readMaterials(piece, span, piece.syntaxError());
        }
        for (ExplicitDefinition& definition : m_file.definitions)
            definition.sound = definition.sound && headIsSound;
        std::ranges::stable_sort(m_file.diagnostics, {}, [](const Diagnostic& problem) { return problem.span.begin; });
        return std::move(m_file);
    }

private:
    bool isOverwhelmed() const { return m_file.diagnostics.size() >= KeyReader::mostProblems; }

    void report(std::string_view id, Span span, Message message) {
        m_file.diagnostics.push_back({.id = id, .span = span, .message = std::move(message)});
    }

    void reportStrayKeys(const TomlPiece& piece, const std::vector<std::string_view>& names,
                         std::vector<std::string_view> missing) {
        if (piece.syntaxError())
            return;
        KeyReader reader{m_text, piece};
        reader.reportUnknownKeys(piece.root(), names, {}, missing);
        std::ranges::move(reader.takeProblems(), std::back_inserter(m_file.diagnostics));
        for (const std::string_view name : missing)
            report("missing-key", {}, {LACQUER_TR_NOOP("The key '%1' is missing."), name});
    }

    /// False if the rest of the file is not ours to judge.
    bool readHead(const TomlPiece& head, const std::vector<Span>& pieces) {
        const toml::table& root = head.root();
        if (const toml::node* format = root.get("format");
            format && format->value<std::string_view>() != explicitFormatName) {
            report("wrong-format", head.spanOf(format->source()),
                   {LACQUER_TR_NOOP("'%1' must be %2."), "format", tomlString(explicitFormatName)});
            return false;
        }
        if (const toml::node* version = root.get("version")) {
            const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
            const Span span = head.spanOf(version->source());
            if (number > explicitFormatVersion) {
                report("newer-version", span,
                       {LACQUER_TR_NOOP("'version' is %1, and this Lacquer reads only version %2."), number,
                        explicitFormatVersion});
                return false;
            }
            if (number != explicitFormatVersion)
                report("out-of-range", span, {LACQUER_TR_NOOP("'%1' must be %2."), "version", explicitFormatVersion});
        }
        if (head.syntaxError())
            m_file.diagnostics.push_back(*head.syntaxError());
        const std::vector<std::string_view> names{"format", "version", "material"};
        std::vector<std::string_view> missing = names;
        std::erase_if(missing,
                      [&](auto name) { return root.contains(name) || (name == "material" && pieces.size() > 1); });
        reportStrayKeys(head, names, missing);
        checkMaterialList(head, pieces.size() > 1);
        return true;
    }

    void checkMaterialList(const TomlPiece& head, bool headersFollow) {
        const toml::node* list = head.root().get("material");
        if (!list)
            return;
        const Span span = head.spanOf(list->source());
        const toml::table* first = head.root()["material"][0].as_table();
        if (!list->is_array())
            report("wrong-type", span, {LACQUER_TR_NOOP("'%1' must be a list."), "material"});
        else if (headersFollow && (!first || first->is_inline()))
            report("toml-syntax", span, LACQUER_TR_NOOP("'material' is given both here and by [[material]] below."));
    }

    void readMaterials(const TomlPiece& piece, Span span, const std::optional<Diagnostic>& syntaxError) {
        KeyReader reader{m_text, piece};
        const toml::array* list = piece.root().get_as<toml::array>("material");
        if (!list && syntaxError)
            add({.span = span}, {*syntaxError});
        for (std::size_t i = 0; list && i < list->size() && !isOverwhelmed(); ++i) {
            ExplicitDefinition definition = reader.readMaterial((*list)[i]);
            std::vector<Diagnostic> problems = reader.takeProblems();
            if (syntaxError) {
                // The other problems may be no more than the lines that were skipped.
                problems = {*syntaxError};
                definition.span.end = std::max(definition.span.end, syntaxError->span.end);
            }
            add(std::move(definition), std::move(problems));
        }
    }

    void add(ExplicitDefinition definition, std::vector<Diagnostic> problems) {
        const Material& material = definition.content.material;
        const auto name = definition.sources.find("name");
        definition.nameSpan =
            name == definition.sources.end() ? Span{definition.span.begin, definition.span.begin} : name->second.value;
        if (problems.empty() && !m_names.emplace(asciiLower(material.name), material.usage).second) {
            problems.push_back(
                {.id = "duplicate-name",
                 .span = definition.nameSpan,
                 .message = {LACQUER_TR_NOOP("The 'name' %1 is already in this file with the same 'usage'."),
                             material.name}});
        }
        for (std::size_t i = 0; i < material.stages.size(); ++i)
            definition.stageSpans.push_back(definition.sources.at(childPath("stage", std::to_string(i))).value);
        definition.content.stageComments.resize(material.stages.size());
        definition.sound = problems.empty();
        for (Diagnostic& problem : problems) {
            problem.material = material.name;
            m_file.diagnostics.push_back(std::move(problem));
        }
        m_file.definitions.push_back(std::move(definition));
    }

    std::string_view m_text;
    ExplicitFile m_file;
    std::set<std::pair<std::string, Usage>> m_names;
};

/// A material's own keys, or a stage. It takes the comments from the section before it up to the end of its last line.
struct CommentOwner {
    std::size_t end = 0;
    Comments* comments = nullptr;
    /// Where the writer's own comment on the sort would start.
    std::uint32_t sortEnd = 0;
};

std::vector<CommentOwner> commentOwners(std::string_view text, ExplicitFile& file) {
    std::vector<CommentOwner> owners;
    std::size_t lineEnd = 0;
    const auto add = [&](std::uint32_t end, Comments& comments, std::uint32_t sortEnd) {
        if (end > lineEnd)
            lineEnd = text.find('\n', end);
        owners.push_back({lineEnd, &comments, sortEnd});
    };
    for (ExplicitDefinition& definition : file.definitions) {
        std::uint32_t end = definition.span.begin;
        std::uint32_t sortEnd = 0;
        for (const auto& [path, source] : definition.sources) {
            if (definition.stageSpans.empty() || source.value.end <= definition.stageSpans.front().begin)
                end = std::max(end, source.value.end);
            if (path == "sort")
                sortEnd = source.value.end;
        }
        add(end, definition.content.comments, sortEnd);
        for (std::size_t i = 0; i < definition.stageSpans.size(); ++i)
            add(definition.stageSpans[i].end, definition.content.stageComments[i], 0);
    }
    owners.push_back({text.npos, &file.closingComments});
    return owners;
}

bool isSortName(std::string_view comment) {
    for (int sort = 1; sort <= highestNamedSort; ++sort) {
        if (comment == ' ' + std::string{sortName(static_cast<float>(sort))})
            return true;
    }
    return false;
}

void attachComments(std::string_view text, const std::vector<Span>& comments, ExplicitFile& file) {
    const std::vector<CommentOwner> owners = commentOwners(text, file);
    auto owner = owners.begin();
    for (const Span span : comments) {
        while (span.begin > owner->end)
            ++owner;
        const std::string_view comment = span.in(text).substr(1);
        if (owner->sortEnd == 0 || span.begin != owner->sortEnd + 2 || !isSortName(comment))
            owner->comments->push_back(toUtf8(comment));
    }
}

}  // namespace

ExplicitFile readExplicit(std::string_view text) {
    const TomlOutline outline = outlineToml(text);
    if (outline.refusal)
        return {.diagnostics = {*outline.refusal}};
    ExplicitFile file = FileReader{text}.read(outline.pieces);
    attachComments(text, outline.comments, file);
    return file;
}

}  // namespace lacquer
