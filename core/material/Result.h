#pragma once

#include "core/material/Message.h"

#include <utility>
#include <variant>

namespace lacquer {

/// Why something could not be read or written. The message names the file and the cause.
struct Failure {
    Message message;
};

/// A value, or the failure that took its place. `Result<>` is for work that gives no value: `return {};` on success.
template <typename Value = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : m_outcome{std::move(value)} {}
    Result(Failure failure) : m_outcome{std::move(failure)} {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    Value& operator*() { return std::get<0>(m_outcome); }
    const Value& operator*() const { return std::get<0>(m_outcome); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Failure& failure() const { return std::get<1>(m_outcome); }

private:
    std::variant<Value, Failure> m_outcome;
};

}  // namespace lacquer
