#pragma once

#include "core/game/Encoding.h"

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace lacquer {

/// A file's bytes as a text editor shows them, and the way between the two kinds of offset. Every line ending shows as
/// '\n', and a leading byte order mark not at all.
class DecodedText {
public:
    /// `named` is the encoding for bytes that are not UTF-8.
    explicit DecodedText(std::string_view bytes = {}, std::optional<Encoding> named = {});

    const QString& text() const { return m_text; }
    Encoding encoding() const { return m_encoding; }

    /// Both clamp. An offset inside a character gives the position after it.
    std::uint32_t offsetOf(qsizetype position) const;
    int positionOf(std::uint32_t offset) const;

private:
    /// From here on, each position is one byte further.
    struct Run {
        std::uint32_t position = 0;
        std::uint32_t offset = 0;
    };

    QString m_text;
    std::vector<Run> m_runs;
    Encoding m_encoding;
};

/// A piece of a file, for display.
QString toQString(std::string_view bytes, Encoding encoding);

}  // namespace lacquer
