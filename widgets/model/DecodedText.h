#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace lacquer {

/// A file's bytes as a text editor shows them, and the way between the two kinds of offset. Every line ending shows as
/// '\n', a leading byte order mark not at all, and a byte that is no part of a UTF-8 sequence as Latin-1.
class DecodedText {
public:
    explicit DecodedText(std::string_view bytes = {});

    const QString& text() const { return m_text; }
    bool isUtf8() const { return m_utf8; }

    /// Both clamp. An offset inside a character gives the position after it.
    std::uint32_t offsetOf(qsizetype position) const;
    int positionOf(std::uint32_t offset) const;

    /// New text in this file's encoding. What Latin-1 cannot hold is written as UTF-8, so that nothing is lost.
    std::string encode(QStringView text, std::string_view lineEnding) const;

private:
    QString m_text;
    std::vector<std::uint32_t> m_offsets;
    bool m_utf8 = true;
};

}  // namespace lacquer
