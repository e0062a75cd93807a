#include "core/material/explicit/ExplicitFormat.h"
#include "core/material/explicit/FormatNode.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

using JsonParts = std::vector<std::string>;

/// On one line if that is short, otherwise with a line for each part.
std::string enclosed(char open, const JsonParts& parts, char close) {
    std::string flat;
    std::string tall;
    for (const std::string& part : parts) {
        flat += (flat.empty() ? "" : ", ") + part;
        tall += tall.empty() ? "\n " : ",\n ";
        for (const char c : part)
            tall += c == '\n' ? std::string{"\n "} : std::string{c};
    }
    const bool fits = flat.size() <= 140 && flat.find('\n') == std::string::npos;
    return open + (fits ? flat : tall + '\n') + close;
}

std::string jsonObject(const JsonParts& members) {
    return enclosed('{', members, '}');
}

std::string jsonArray(const JsonParts& entries) {
    return enclosed('[', entries, ']');
}

std::string jsonMember(std::string_view name, const std::string& value) {
    return tomlString(name) + ": " + value;
}

std::string schemaOf(const FormatKey& key);

JsonParts closedTable(const JsonParts& properties, const JsonParts& names) {
    return {R"("type": "object")", R"("additionalProperties": false)", jsonMember("required", jsonArray(names)),
            jsonMember("properties", jsonObject(properties))};
}

JsonParts tableSchema(const FormatKey& table, const FormatChoice* selected) {
    JsonParts properties;
    JsonParts names;
    for (const FormatKey* key : table.keysWith(selected)) {
        const bool fixed = selected && key == table.selector();
        const std::string schema = fixed ? jsonObject({jsonMember("description", tomlString(selected->help)),
                                                       jsonMember("const", tomlString(selected->name))})
                                         : schemaOf(*key);
        properties.push_back(jsonMember(key->name, schema));
        names.push_back(tomlString(key->name));
    }
    return closedTable(properties, names);
}

JsonParts listSchema(const FormatKey& list) {
    JsonParts parts{R"("type": "array")", jsonMember("maxItems", std::to_string(list.traits.most))};
    const std::string fewest = jsonMember("minItems", std::to_string(list.traits.fewest));
    if (list.traits.orEmpty)
        parts.push_back(jsonMember("anyOf", jsonArray({R"({"maxItems": 0})", jsonObject({fewest})})));
    else if (list.traits.fewest > 0)
        parts.push_back(fewest);
    if (list.traits.distinctKinds) {
        JsonParts rules;
        for (const FormatChoice& kind : list.entry().selector()->choices) {
            rules.push_back(R"({"contains": {"properties": {"kind": {"const": )" + tomlString(kind.name) +
                            R"(}}}, "minContains": 0, "maxContains": 1})");
        }
        parts.push_back(jsonMember("allOf", jsonArray(rules)));
    }
    parts.push_back(jsonMember("items", schemaOf(list.entry())));
    return parts;
}

JsonParts numberSchema(const FormatKey& key) {
    JsonParts parts{key.type == ValueType::Integer ? R"("type": "integer")" : R"("type": "number")"};
    if (std::isfinite(key.traits.minimum))
        parts.push_back(jsonMember("minimum", formatNumber(static_cast<float>(key.traits.minimum))));
    if (std::isfinite(key.traits.maximum))
        parts.push_back(jsonMember("maximum", formatNumber(static_cast<float>(key.traits.maximum))));
    return parts;
}

JsonParts constraintsOf(const FormatKey& key) {
    JsonParts alternatives;
    switch (key.type) {
    case ValueType::Boolean:
        return {R"("type": "boolean")"};
    case ValueType::Integer:
    case ValueType::Number:
        return numberSchema(key);
    case ValueType::Text:
        return {R"("type": "string")"};
    case ValueType::Choice:
        for (const FormatChoice& choice : key.choices)
            alternatives.push_back(tomlString(choice.name));
        return {jsonMember("enum", jsonArray(alternatives))};
    case ValueType::List:
        return listSchema(key);
    case ValueType::Table:
        break;
    }
    if (!key.selector())
        return tableSchema(key, nullptr);
    for (const FormatChoice& choice : key.selector()->choices)
        alternatives.push_back(jsonObject(tableSchema(key, &choice)));
    return {jsonMember("oneOf", jsonArray(alternatives))};
}

std::string schemaOf(const FormatKey& key) {
    JsonParts parts = constraintsOf(key);
    if (!key.name.empty())
        parts.insert(parts.begin(), jsonMember("description", tomlString(key.help)));
    return jsonObject(parts);
}

}  // namespace

std::string explicitFormatSchema() {
    JsonParts parts = closedTable(
        {jsonMember("format", jsonObject({jsonMember("const", tomlString(explicitFormatName))})),
         jsonMember("version", jsonObject({jsonMember("const", std::to_string(explicitFormatVersion))})),
         jsonMember("material", jsonObject({R"("type": "array")", jsonMember("items", schemaOf(materialFormat()))}))},
        {R"("format")", R"("version")", R"("material")"});
    parts.insert(parts.begin(), {R"("$schema": "https://json-schema.org/draft/2020-12/schema")",
                                 R"("title": "Lacquer's explicit material format")"});
    return jsonObject(parts) + '\n';
}

}  // namespace lacquer
