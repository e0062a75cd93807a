#include "core/game/convert/ConvertOutput.h"

#include "core/game/DiskFile.h"
#include "core/game/convert/Seal.h"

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

Format formatOf(const ConvertedFile& file) {
    return file.name.endsWith(suffixOf(Format::Script)) ? Format::Script : Format::Explicit;
}

/// What is lost with a file that is in the way of this one.
Message lossUnder(const ConvertedFile& file, std::string_view existing) {
    if (existing == file.bytes)
        return {};
    if (!hasUnbrokenSeal(existing, formatOf(file)))
        return {LACQUER_TR_NOOP("Lacquer did not write it, or it has been changed since.")};
    const SourceFile old{{.path = file.name.toStdString()}, std::string{existing}, Dialect{}};
    for (const DefinitionOutline& definition : old.definitions()) {
        if (std::ranges::count(file.leftOut, definition.name) != 0)
            return {LACQUER_TR_NOOP("It holds %1, which cannot be written this time."), definition.name};
    }
    return {};
}

}  // namespace

QString outputName(std::string_view path, Format format) {
    return safeStem(path) + suffixOf(format);
}

void Conversion::add(Conversion other) {
    std::ranges::move(other.notes, std::back_inserter(notes));
    for (ConvertedFile& file : other.files) {
        const QString wanted = file.name;
        const qsizetype suffix = wanted.size() - suffixOf(formatOf(file)).size();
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
                               wanted.toStdString(), file.origin.location().toStdString(), file.name.toStdString()}}});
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

ChangeSet conversionChanges(const Conversion& conversion, const QString& folder) {
    ChangeSet changes{.followsLinks = false};
    for (const ConvertedFile& file : conversion.files) {
        changes.files.push_back({pathOf(folder) / pathOf(file.name), sealed(file.bytes, formatOf(file)),
                                 [file](std::string_view existing) { return lossUnder(file, existing); }});
        changes.sources.push_back(file.origin.diskPath());
    }
    return changes;
}

}  // namespace lacquer
