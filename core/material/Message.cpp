#include "core/material/Message.h"

#include "core/material/Text.h"

namespace lacquer {

Message& Message::then(Message sentence) {
    if (!sentence.empty())
        following.push_back(std::move(sentence));
    return *this;
}

std::string Message::render(const std::function<std::string(const char*)>& translate) const {
    const std::string pattern = empty() ? std::string{} : translate(text);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments.size()) {
            result += toUtf8(arguments[index]);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    for (const Message& sentence : following)
        result += (result.empty() || sentence.empty() ? "" : " ") + sentence.render(translate);
    return result;
}

std::string Message::english() const {
    return render([](const char* pattern) { return std::string{pattern}; });
}

std::string Message::argument(float value) {
    return formatNumber(value);
}

}  // namespace lacquer
