#include "widgets/model/DecodedText.h"

#include "core/material/Text.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

/// QTextDocument would start a line or a frame at these.
bool isReservedByQt(char32_t code) {
    return code == 0x2028 || code == 0x2029 || code == 0xFDD0 || code == 0xFDD1;
}

}  // namespace

DecodedText::DecodedText(std::string_view bytes, std::optional<Encoding> named)
    : m_text{static_cast<qsizetype>(bytes.size()), Qt::Uninitialized}, m_encoding{encodingOf(bytes, named)} {
    // No character has more code units than bytes. This runs at each keystroke, so it writes in place.
    QChar* units = m_text.data();
    std::size_t count = 0;
    std::size_t offset = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    std::size_t lead = SIZE_MAX;
    const auto followRun = [&] {
        if (std::exchange(lead, offset - count) != offset - count)
            m_runs.push_back({static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(offset)});
    };
    const auto add = [&](char32_t unit) {
        followRun();
        units[count++] = QChar{static_cast<char16_t>(unit)};
    };
    while (offset < bytes.size()) {
        if (const auto byte = static_cast<unsigned char>(bytes[offset]); byte < 0x80 && byte != '\r') {
            add(byte);
            ++offset;
            continue;
        }
        const std::string_view rest = bytes.substr(offset);
        const auto [code, length] = rest.front() == '\r' ? Character{'\n', rest.starts_with("\r\n") ? 2U : 1U}
                                                         : firstCharacter(rest, m_encoding);
        if (QChar::requiresSurrogates(code)) {
            add(QChar::highSurrogate(code));
            add(QChar::lowSurrogate(code));
        } else {
            add(isReservedByQt(code) ? char32_t{QChar::ReplacementCharacter} : code);
        }
        offset += length;
    }
    m_text.truncate(static_cast<qsizetype>(count));
    followRun();
}

std::uint32_t DecodedText::offsetOf(qsizetype position) const {
    const auto clamped = static_cast<std::uint32_t>(std::clamp<qsizetype>(position, 0, m_text.size()));
    const Run& run = *std::prev(std::ranges::upper_bound(m_runs, clamped, {}, &Run::position));
    return run.offset + (clamped - run.position);
}

int DecodedText::positionOf(std::uint32_t offset) const {
    const auto next = std::ranges::lower_bound(m_runs, offset, {}, &Run::offset);
    const auto end = next != m_runs.end() ? next->position : static_cast<std::uint32_t>(m_text.size());
    if (next == m_runs.begin())
        return 0;
    const Run& run = *std::prev(next);
    return static_cast<int>(run.position + std::min(offset - run.offset, end - run.position));
}

QString toQString(std::string_view bytes, Encoding encoding) {
    return QString::fromStdString(toUtf8(bytes, encoding));
}

}  // namespace lacquer
