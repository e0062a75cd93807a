#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Marks a template for translation, under the context "core", in code that cannot use Qt's tr().
#define LACQUER_TR_NOOP(text) text

namespace lacquer {

/// A sentence for the user: an English template with %1…%9, and the text that fills it. The window translates the
/// template and fills it itself; arguments are the user's own text and are never translated or expanded again.
struct Message {
    Message() = default;
    template <typename... Arguments>
    Message(const char* pattern, const Arguments&... values) : text{pattern}, arguments{argument(values)...} {}

    /// Appends a whole sentence, such as the consequence of a mistake.
    Message& then(Message sentence);

    /// The message in UTF-8, with each template passed through `translate`.
    std::string render(const std::function<std::string(const char*)>& translate) const;
    std::string english() const;

    bool empty() const { return *text == '\0'; }

    const char* text = "";
    std::vector<std::string> arguments;
    std::vector<Message> following;

private:
    static std::string argument(std::string_view value) { return std::string{value}; }
    static std::string argument(float value);
    template <std::integral Integer>
    static std::string argument(Integer value) {
        return std::to_string(value);
    }
};

}  // namespace lacquer
