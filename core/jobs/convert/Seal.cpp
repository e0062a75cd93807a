#include "core/jobs/convert/Seal.h"

#include "core/game/Game.h"

#include <zlib.h>

namespace lacquer {
namespace {

constexpr std::string_view sealWords = " Written by Lacquer, which replaces this file only while it is unchanged: ";

}  // namespace

std::string sealed(std::string_view text, SealMarks marks) {
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
    return std::string{text}
        .append("\n")
        .append(marks.open)
        .append(sealWords)
        .append(std::to_string(checksum))
        .append(marks.close)
        .append("\n");
}

bool hasUnbrokenSeal(std::string_view text, SealMarks marks) {
    std::string plain{text};
    std::erase(plain, '\r');
    const std::size_t words = plain.rfind(sealWords);
    return words != std::string::npos && sealed(plain.substr(0, plain.rfind('\n', words)), marks) == plain;
}

void dropSeals(Comments& comments) {
    std::erase_if(comments,
                  [](const std::string& line) { return line.starts_with(sealWords) || line == stockCopyMark; });
}

}  // namespace lacquer
