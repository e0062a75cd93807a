#pragma once

#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"

#include <QString>

#include <algorithm>

namespace lacquer {

/// Every file exists, unless its name has "none" in it. One with "photo" in it is a JPEG.
inline std::optional<std::string> findTestFile(std::string_view name) {
    if (name.find("none") != std::string_view::npos)
        return std::nullopt;
    return name.find("photo") != std::string_view::npos ? std::string{withoutExtension(name)} + ".jpg"
                                                        : std::string{name};
}

/// Compiles the first definition of a script in which `|` stands for a line break.
inline CompiledMaterial compileText(QString script, CompileOptions options = {}, Dialect dialect = Dialect::Q3) {
    options.findVideo = findTestFile;
    if (!options.findImage)
        options.findImage = findTestFile;
    const auto tree = parseScript(script.replace(u'|', u'\n').toLatin1().toStdString(), dialect);
    return compile(*tree, tree->definitions.at(0), options);
}

/// The value under a key as the explicit format spells it, without quotes; "absent" if there is none.
inline QString valueAt(const Material& material, const QString& key) {
    const std::vector<KeyValue> values = keyValuesOf(material);
    const auto found = std::ranges::find(values, key.toStdString(), &KeyValue::key);
    return found != values.end() ? QString::fromStdString(found->value).remove(u'"') : QStringLiteral("absent");
}

/// Holds a material against "key=value; key=value", and gives the first pair that is wrong, with what it has instead.
inline QString firstWrongValue(const Material& material, const QString& expected) {
    for (const QString& pair : expected.split(QStringLiteral("; "), Qt::SkipEmptyParts)) {
        if (const QString actual = valueAt(material, pair.section(u'=', 0, 0)); actual != pair.section(u'=', 1))
            return pair + QStringLiteral(", but it is ") + actual;
    }
    return {};
}

}  // namespace lacquer
