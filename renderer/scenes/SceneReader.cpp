#include "core/material/Overloaded.h"
#include "core/material/Spelling.h"
#include "core/material/explicit/TomlPiece.h"
#include "renderer/scenes/SceneFields.h"
#include "renderer/scenes/SceneFile.h"

#include <algorithm>
#include <ranges>

namespace lacquer {
namespace {

constexpr std::size_t mostSceneProblems = 50;

std::string listOfWords(std::span<const std::string_view> words) {
    std::string list;
    for (const std::string_view word : words)
        list += (list.empty() ? "" : ", ") + std::string{word};
    return list;
}

std::optional<double> numberWithin(const toml::node& node, const SceneField& field) {
    const std::optional<double> number = node.is_number() ? node.value<double>() : std::nullopt;
    // As a float, since 0.1 lies under the float that is nearest to it.
    const bool within = number && std::abs(*number) < 1e9 && static_cast<float>(*number) >= field.lowest &&
                        static_cast<float>(*number) <= field.highest;
    return within ? number : std::nullopt;
}

Message readNumbers(const toml::node& node, const SceneField& field, std::span<float> numbers) {
    const toml::array* list = node.as_array();
    bool sound = numbers.size() == 1 || (list != nullptr && list->size() == numbers.size());
    for (std::size_t index = 0; sound && index < numbers.size(); ++index) {
        const std::optional<double> number = numberWithin(numbers.size() == 1 ? node : (*list)[index], field);
        numbers[index] = static_cast<float>(number.value_or(0));
        sound = number.has_value();
    }
    if (sound)
        return {};
    if (numbers.size() == 1)
        return {LACQUER_TR_NOOP("'%1' takes a number from %2 to %3."), field.key, field.lowest, field.highest};
    return {LACQUER_TR_NOOP("'%1' takes a list of %2 numbers, each from %3 to %4."), field.key, numbers.size(),
            field.lowest, field.highest};
}

Message readText(const toml::node& node, const SceneField& field, std::string& text) {
    text = node.value_exact<std::string>().value_or("");
    if (field.names != SceneTextKind::Free)
        std::ranges::replace(text, '\\', '/');
    if (node.is_string() && text.size() <= limits::sceneTextBytes)
        return {};
    return {LACQUER_TR_NOOP("'%1' takes a text in quotes, of at most %2 bytes."), field.key, limits::sceneTextBytes};
}

/// Gives what is wrong with the value, if anything is.
Message readValue(const toml::node& node, const SceneField& field) {
    const std::string word = asciiLower(node.value_exact<std::string>().value_or(""));
    const auto store = [](auto* target, const auto& value, const Message& otherwise) {
        if (value)
            *target = *value;
        return value ? Message{} : otherwise;
    };
    return std::visit(
        Overloaded{
            [&](bool* flag) {
                return store(flag, node.value_exact<bool>(), {LACQUER_TR_NOOP("'%1' takes true or false."), field.key});
            },
            [&](int* number) {
                return store(number, numberWithin(node, field) ? node.value<int>() : std::nullopt,
                             {LACQUER_TR_NOOP("'%1' takes a whole number from %2 to %3."), field.key,
                              static_cast<int>(field.lowest), static_cast<int>(field.highest)});
            },
            [&](std::span<float> numbers) { return readNumbers(node, field, numbers); },
            [&](std::string* text) { return readText(node, field, *text); },
            [&](Color8* color) {
                return store(
                    color, colorFromText(word),
                    {LACQUER_TR_NOOP("'%1' takes a colour such as \"#ff8000\", or with its opacity \"#ff800080\"."),
                     field.key});
            },
            [&](LightStyle* style) {
                return store(style, lightStyleWithId(word),
                             {LACQUER_TR_NOOP("'%1' takes one of: %2."), field.key, listOfWords(lightStyleIds)});
            }},
        field.value);
}

class SceneReader {
public:
    SceneReader(std::string_view text, const TomlOutline& outline)
        : m_text{text}, m_outline{outline},
          m_piece{text, {outline.pieces.front().begin, static_cast<std::uint32_t>(text.size())}} {}

    std::vector<Diagnostic> read(SceneDocument& document) {
        if (m_piece.syntaxError())
            return {*m_piece.syntaxError()};
        const toml::table& root = m_piece.root();
        if (!hasOurVersion(root))
            return std::move(m_problems);
        readTable(root, fieldsOf(document), {"format", "version", "bloom", "camera", "object"});
        readSection(root, "bloom", fieldsOf(document.bloom));
        readSection(root, "camera", fieldsOf(document.camera));
        if (const toml::node* objects = root.get("object"))
            readObjects(*objects, document);
        if (m_problems.empty())
            keepComments(document);
        return std::move(m_problems);
    }

private:
    void report(const char* id, const toml::source_region& place, Message message) {
        if (!message.empty() && m_problems.size() < mostSceneProblems)
            m_problems.push_back({.id = id, .span = m_piece.spanOf(place), .message = std::move(message)});
    }

    bool hasOurVersion(const toml::table& root) {
        const toml::node* version = root.get("version");
        const std::int64_t number = version != nullptr ? version->value_exact<std::int64_t>().value_or(0) : 0;
        if (root["format"].value_exact<std::string>() != sceneFileFormat || number < 1) {
            const toml::node* wrong = number < 1 ? version : root.get("format");
            report("scene-version", wrong != nullptr ? wrong->source() : root.source(),
                   {LACQUER_TR_NOOP("A scene file starts with the lines 'format = \"%1\"' and 'version = %2'."),
                    sceneFileFormat, sceneFileVersion});
        } else if (number > sceneFileVersion) {
            report("scene-version", version->source(),
                   {LACQUER_TR_NOOP("This scene has version %1, but this Lacquer reads only version %2."), number,
                    sceneFileVersion});
        }
        return m_problems.empty();
    }

    /// `keys` are those that the caller reads itself.
    void readTable(const toml::table& table, const std::vector<SceneField>& fields,
                   std::vector<std::string_view> keys) {
        for (const SceneField& field : fields) {
            keys.emplace_back(field.key);
            if (const toml::node* node = table.get(field.key))
                report("scene-value", node->source(), readValue(*node, field));
        }
        for (const auto& [key, node] : table) {
            if (std::ranges::find(keys, key.str()) != keys.end())
                continue;
            const std::optional<std::string_view> meant = closestWord(key.str(), keys);
            report("scene-key", key.source(),
                   meant ? Message{LACQUER_TR_NOOP("There is no key '%1' here. Did you mean '%2'?"), key.str(), *meant}
                         : Message{LACQUER_TR_NOOP("There is no key '%1' here. The keys are: %2."), key.str(),
                                   listOfWords(keys)});
        }
    }

    void readSection(const toml::table& root, const char* key, const std::vector<SceneField>& fields) {
        const toml::node* node = root.get(key);
        if (node != nullptr && node->is_table())
            readTable(*node->as_table(), fields, {});
        else if (node != nullptr)
            report("scene-value", node->source(), {LACQUER_TR_NOOP("'%1' is a table, which starts with [%1]."), key});
    }

    void readObjects(const toml::node& node, SceneDocument& document) {
        const toml::array* list = node.as_array();
        if (list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
            report("scene-value", node.source(), {LACQUER_TR_NOOP("Each object starts with [[object]].")});
            return;
        }
        for (const toml::node& entry : *list) {
            readObject(*entry.as_table(), document);
            if (const Result<> fits = checkSceneLimits(document); !fits) {
                report("limit", entry.source(), fits.failure().message);
                return;
            }
        }
    }

    void readObject(const toml::table& table, SceneDocument& document) {
        const toml::node* kind = table.get("kind");
        const std::string word = asciiLower(table["kind"].value_exact<std::string>().value_or(""));
        const auto number = std::ranges::find(objectKindIds, word) - objectKindIds.begin();
        if (number == std::ssize(objectKindIds)) {
            report("scene-value", kind != nullptr ? kind->source() : table.source(),
                   {LACQUER_TR_NOOP("An object needs a 'kind', which is one of: %1."), listOfWords(objectKindIds)});
            return;
        }
        SceneObject object = defaultObject(static_cast<ObjectKind>(number));
        std::vector<SceneField> fields = fieldsOf(object);
        fields.push_back({.key = "name", .value = &object.name});
        fields.push_back({.key = "hidden", .value = &object.hidden});
        readTable(table, fields, {"kind"});
        document.objects.push_back(std::move(object));
        m_objectStarts.push_back(m_piece.spanOf(table.source()).begin);
    }

    /// A comment belongs to the object that it is in, or that follows it with only comments between.
    void keepComments(SceneDocument& document) const {
        std::vector<std::uint32_t> starts = m_objectStarts;
        for (const Span comment : std::views::reverse(m_outline.comments)) {
            const auto next = std::ranges::upper_bound(starts, comment.begin);
            const std::size_t before = m_text.substr(0, comment.begin).find_last_not_of(" \t");
            const bool leads = next != starts.end() && m_text.find_first_not_of(" \t\r\n", comment.end) == *next &&
                               (before == std::string_view::npos || m_text[before] == '\n');
            if (leads)
                *next = comment.begin;
            const auto owner = static_cast<std::size_t>(next - starts.begin()) + (leads ? 1 : 0);
            (owner == 0 ? document.comments : document.objects[owner - 1].comments).emplace_back(comment.in(m_text));
        }
        std::ranges::reverse(document.comments);
        for (SceneObject& object : document.objects)
            std::ranges::reverse(object.comments);
    }

    std::string_view m_text;
    const TomlOutline& m_outline;
    TomlPiece m_piece;
    std::vector<Diagnostic> m_problems;
    std::vector<std::uint32_t> m_objectStarts;
};

}  // namespace

SceneReading readScene(std::string_view bytes) {
    if (bytes.size() > limits::sceneBytes) {
        const Message message{LACQUER_TR_NOOP("The file is larger than the limit of %1 bytes."), limits::sceneBytes};
        return {.problems = {{{}, {.id = "limit", .message = message}}}};
    }
    const std::string text = toUtf8(bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    const TomlOutline outline = outlineToml(text);
    SceneDocument document;
    std::vector<Diagnostic> diagnostics =
        outline.refusal ? std::vector{*outline.refusal} : SceneReader{text, outline}.read(document);
    if (diagnostics.empty())
        return {std::move(document)};
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::span);
    const LineIndex lines{text};
    SceneReading reading;
    for (const Diagnostic& diagnostic : diagnostics)
        reading.problems.push_back({lines.positionOf(diagnostic.span.begin), diagnostic});
    return reading;
}

std::vector<const GameFile*> scenesOf(const FileSystem& files) {
    return files.list("scenes/", sceneFileSuffix);
}

}  // namespace lacquer
