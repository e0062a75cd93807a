#pragma once

#include "core/material/Result.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <new>
#include <stdexcept>

namespace lacquer {

static_assert(std::endian::native == std::endian::little, "Game files are read without swapping bytes");

/// Leaves a parser from any depth. It never gets past `readOrRefuse`.
class UnreadableFile : public std::exception {
public:
    explicit UnreadableFile(Message cause) : m_cause{std::move(cause)} {}
    const Message& cause() const { return m_cause; }

private:
    Message m_cause;
};

/// Gives up on the file. The cause is a whole sentence.
template <typename... Arguments>
[[noreturn]] void refuse(const char* cause, const Arguments&... arguments) {
    throw UnreadableFile{Message{cause, arguments...}};
}

inline constexpr const char* notEnoughMemory = LACQUER_TR_NOOP("There is not enough memory.");

/// Whether a file was refused for that, and not for what it holds.
inline bool blamesMemory(const Message& message) {
    return message.english().find(notEnoughMemory) != std::string::npos;
}

/// Runs a parser, and turns its refusal into a failure that names the file.
template <typename Parser>
auto readOrRefuse(std::string_view name, const Parser& parser) -> Result<decltype(parser())> {
    Message message{LACQUER_TR_NOOP("Cannot read %1."), name};
    try {
        return parser();
    } catch (const UnreadableFile& refusal) {
        return Failure{message.then(refusal.cause())};
    } catch (const std::bad_alloc&) {
        return Failure{message.then(notEnoughMemory)};
    }
}

/// Little-endian fields of untrusted bytes. Whatever lies outside them refuses the file.
class BinaryReader {
public:
    BinaryReader() = default;
    explicit BinaryReader(std::string_view bytes) : m_bytes{bytes} {}

    std::size_t size() const { return m_bytes.size(); }
    std::string_view view() const { return m_bytes; }
    const std::uint8_t* data() const { return reinterpret_cast<const std::uint8_t*>(m_bytes.data()); }

    template <typename Value>
    Value get(std::size_t offset) const {
        if (offset > size() || sizeof(Value) > size() - offset)
            refuse(LACQUER_TR_NOOP("It is cut short."));
        Value value;
        std::memcpy(static_cast<void*>(&value), m_bytes.data() + offset, sizeof(Value));
        return value;
    }
    int u8(std::size_t offset) const { return get<std::uint8_t>(offset); }
    int u16(std::size_t offset) const { return get<std::uint16_t>(offset); }
    std::int32_t i32(std::size_t offset) const { return get<std::int32_t>(offset); }
    std::uint32_t u32(std::size_t offset) const { return get<std::uint32_t>(offset); }

    /// The text up to a NUL, the end of its field, or the end of the bytes.
    std::string text(std::size_t offset, std::size_t fieldSize) const {
        const std::string_view field = m_bytes.substr(std::min(offset, size()), fieldSize);
        return std::string{field.substr(0, field.find('\0'))};
    }

    /// `count` records from `offset`. `what` is the format's name for them.
    BinaryReader part(std::int64_t offset, std::int64_t count, std::size_t recordSize, std::string_view what) const {
        if (count == 0)
            return {};
        const auto start = static_cast<std::size_t>(offset);
        if (offset < 0 || count < 0 || start > size() ||
            static_cast<std::size_t>(count) > (size() - start) / recordSize)
            refuse(LACQUER_TR_NOOP("It is cut short or damaged: the part \"%1\" lies outside the file."), what);
        return BinaryReader{m_bytes.substr(start, static_cast<std::size_t>(count) * recordSize)};
    }

    /// One record of a part.
    BinaryReader record(std::size_t index, std::size_t recordSize) const {
        return BinaryReader{m_bytes.substr(std::min(index * recordSize, size()), recordSize)};
    }

private:
    std::string_view m_bytes;
};

/// Refuses the file unless 0 ≤ index < count. `what` is the format's name for the thing.
inline std::size_t checkedIndex(std::int64_t index, std::size_t count, std::string_view what) {
    if (index < 0 || static_cast<std::uint64_t>(index) >= count)
        refuse(LACQUER_TR_NOOP("It is damaged: it refers to number %1 of \"%2\", but has %3."), index, what, count);
    return static_cast<std::size_t>(index);
}

/// Refuses the file unless `count` things from `first` are among the `total`.
inline void checkRange(std::int64_t first, std::int64_t count, std::size_t total, std::string_view what) {
    if (count != 0 && (first < 0 || count < 0 || static_cast<std::uint64_t>(first + count) > total)) {
        refuse(LACQUER_TR_NOOP("It is damaged: it refers to %1 of \"%2\" from number %3, but has %4."), count, what,
               first, total);
    }
}

inline void checkLimit(std::uint64_t count, std::uint64_t limit, std::string_view what) {
    if (count > limit)
        refuse(LACQUER_TR_NOOP("It has %1 of \"%2\", and the limit is %3."), count, what, limit);
}

}  // namespace lacquer
