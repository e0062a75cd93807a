#include "core/host/ZipForm.h"

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

/// Its locator stands right before the closing record, which a comment of up to 64 KiB may follow.
bool hasZip64Directory(QIODevice& file) {
    constexpr qint64 locatorBytes = 20;
    constexpr qint64 longestTail = 65535 + 22 + locatorBytes;
    const QByteArray tail = file.seek(std::max<qint64>(file.size() - longestTail, 0)) ? file.readAll() : QByteArray{};
    const qsizetype end = tail.lastIndexOf("PK\5\6");
    return end >= locatorBytes && tail.sliced(end - locatorBytes).startsWith("PK\6\7");
}

bool hasLocalZip64Sizes(unzFile zip) {
    if (unzOpenCurrentFile(zip) != UNZ_OK)
        return false;
    std::array<unsigned char, 256> extra{};
    const auto size = static_cast<std::size_t>(std::max(unzGetLocalExtrafield(zip, extra.data(), extra.size()), 0));
    unzCloseCurrentFile(zip);
    const auto number = [&](std::size_t at) { return extra[at] + 256U * extra[at + 1]; };
    for (std::size_t at = 0; at + 4 <= size; at += 4 + number(at + 2)) {
        if (number(at) == 1)
            return true;
    }
    return false;
}

}  // namespace

PackageForm formOfZip(unzFile zip, QIODevice& file) {
    constexpr unsigned encrypted = 1;
    constexpr unsigned sizesAfterData = 8;
    constexpr unsigned fileKind = 0170000;
    constexpr unsigned symbolicLink = 0120000;
    PackageForm form{.zip64Directory = hasZip64Directory(file)};
    std::array<char, 512> name{};
    for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
        unz_file_info64 info{};
        if (unzGetCurrentFileInfo64(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK)
            break;
        std::string path{name.data()};
        std::ranges::replace(path, '\\', '/');
        // Few entries are unusual, and only those are worth a look at their own header.
        const bool isUnusual = (info.version_needed & 0xFF) > 20;
        if (path.ends_with('/'))
            continue;
        if ((info.flag & encrypted) != 0)
            form.encrypted.push_back(path);
        else if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
            form.otherCompression.push_back(path);
        else if ((info.external_fa >> 16 & fileKind) == symbolicLink)
            form.links.push_back(path);
        else if (isUnusual && (info.flag & sizesAfterData) == 0 && hasLocalZip64Sizes(zip))
            form.zip64Sizes.push_back(path);
    }
    return form;
}

}  // namespace lacquer
