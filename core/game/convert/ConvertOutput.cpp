#include "core/game/convert/ConvertOutput.h"

#include "core/game/DiskFile.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

QString suffixOf(Format format) {
    return format == Format::Explicit ? toQString(explicitFileSuffix) : u".shader"_s;
}

QString safeStem(std::string_view path) {
    constexpr int longestStem = 120;
    path = path.substr(path.find_last_of("/\\") + 1);
    path = endsWithIgnoringCase(path, explicitFileSuffix) ? path.substr(0, path.size() - explicitFileSuffix.size())
                                                          : withoutExtension(path);
    static const QRegularExpression forbidden{uR"([\x00-\x1f<>:"|?*]|^[. ])"_s};
    static const QRegularExpression device{uR"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"_s,
                                           QRegularExpression::CaseInsensitiveOption};
    const QString stem = toQString(path).left(longestStem).replace(forbidden, u"_"_s);
    return stem.isEmpty() || device.match(stem).hasMatch() ? u'_' + stem : stem;
}

}  // namespace

QString outputName(std::string_view path, Format format) {
    return safeStem(path) + suffixOf(format);
}

void Conversion::add(Conversion other) {
    std::ranges::move(other.notes, std::back_inserter(notes));
    for (ConvertedFile& file : other.files) {
        const QString wanted = file.name;
        const qsizetype suffix =
            wanted.size() - suffixOf(wanted.endsWith(u".shader"_s) ? Format::Script : Format::Explicit).size();
        const auto isTaken = [&](const ConvertedFile& earlier) {
            return earlier.name.compare(file.name, Qt::CaseInsensitive) == 0;
        };
        for (int number = 2; std::ranges::any_of(files, isTaken); ++number)
            file.name = QString{wanted}.insert(suffix, u'-' + QString::number(number));
        if (file.name != wanted) {
            notes.push_back({ConvertNote::Kind::Remark,
                             nullptr,
                             {"output-renamed",
                              Severity::Warning,
                              {},
                              {LACQUER_TR_NOOP("Another source is already written as %1, so %2 is written as %3."),
                               wanted.toStdString(), file.origin.toStdString(), file.name.toStdString()}}});
        }
        files.push_back(std::move(file));
    }
}

int Conversion::materials() const {
    int count = 0;
    for (const ConvertedFile& file : files)
        count += file.materials;
    return count;
}

bool Conversion::hasErrors() const {
    return std::ranges::any_of(notes,
                               [](const ConvertNote& note) { return note.diagnostic.severity == Severity::Error; });
}

std::vector<Failure> writeConversion(const Conversion& conversion, const QString& folder) {
    if (!QDir{}.mkpath(folder))
        return {{{LACQUER_TR_NOOP("The folder %1 cannot be made."), folder.toStdString()}}};
    std::vector<Failure> failures;
    for (const ConvertedFile& file : conversion.files) {
        const QFileInfo target{QDir{folder}.filePath(file.name)};
        const std::string path = target.filePath().toStdString();
        if (target.isSymLink())
            failures.push_back({{LACQUER_TR_NOOP("%1 is a link to another place, and is not written through."), path}});
        else if (target.exists() && target == QFileInfo{file.origin})
            failures.push_back(
                {{LACQUER_TR_NOOP("%1 is the source itself, and is not replaced. Choose another folder."), path}});
        else if (const Result<> written = writeDiskFile(target.filePath(), file.bytes); !written)
            failures.push_back(written.failure());
    }
    return failures;
}

}  // namespace lacquer
