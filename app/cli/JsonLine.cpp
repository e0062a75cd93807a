#include "app/cli/JsonLine.h"

#include "core/material/Text.h"

#include <nlohmann/json.hpp>

namespace lacquer {
namespace {

std::string jsonString(std::string_view text) {
    return nlohmann::json(toUtf8(text)).dump();
}

template <typename Item, typename Spell>
std::string jsonArray(const std::vector<Item>& items, const Spell& spell) {
    std::string array = "[";
    for (const Item& item : items)
        array.append(array.size() > 1 ? ", " : "").append(spell(item));
    return array + "]";
}

}  // namespace

JsonLine& JsonLine::member(std::string_view key, std::string_view json) {
    m_members.append(m_members.empty() ? "\"" : ", \"").append(key).append("\": ").append(json);
    return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
    return member(key, jsonString(value));
}

JsonLine& JsonLine::textOrNull(std::string_view key, std::string_view value) {
    return value.empty() ? member(key, "null") : text(key, value);
}

JsonLine& JsonLine::line(std::string_view key, int number) {
    return member(key, number == 0 ? "null" : std::to_string(number));
}

JsonLine& JsonLine::flag(std::string_view key, bool value) {
    return member(key, value ? "true" : "false");
}

JsonLine& JsonLine::texts(std::string_view key, const std::vector<std::string>& values) {
    return member(key, jsonArray(values, jsonString));
}

JsonLine& JsonLine::objects(std::string_view key, const std::vector<JsonLine>& values) {
    return member(key, jsonArray(values, [](const JsonLine& object) { return object.str(); }));
}

JsonLine& JsonLine::json(std::string_view key, std::string_view value) {
    return nlohmann::json::accept(value) ? member(key, value) : text(key, value);
}

}  // namespace lacquer
