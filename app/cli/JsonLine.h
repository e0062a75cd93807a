#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lacquer {

/// A JSON object on one line, with its keys in the order in which they are added.
class JsonLine {
public:
    /// Bytes that are not UTF-8 are read as Latin-1.
    JsonLine& text(std::string_view key, std::string_view value);
    /// Null if the value is empty.
    JsonLine& textOrNull(std::string_view key, std::string_view value);
    /// Null if the number is 0, which no line is.
    JsonLine& line(std::string_view key, int number);
    JsonLine& flag(std::string_view key, bool value);
    JsonLine& texts(std::string_view key, const std::vector<std::string>& values);
    JsonLine& objects(std::string_view key, const std::vector<JsonLine>& values);
    /// A value that is JSON already. One that is not, such as an infinite number, becomes text.
    JsonLine& json(std::string_view key, std::string_view value);

    std::string str() const { return "{" + m_members + "}"; }

private:
    JsonLine& member(std::string_view key, std::string_view json);

    std::string m_members;
};

}  // namespace lacquer
