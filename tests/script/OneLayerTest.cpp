// Which stage DarkPlaces draws. tests/engine/darkplaces asks the engine itself.

#include "tests/script/Compiling.h"

#include <QTest>

using namespace lacquer;
using namespace Qt::StringLiterals;

class OneLayerTest : public QObject {
    Q_OBJECT

private slots:
    void draws_data() {
        QTest::addColumn<QString>("stages");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* title, const char* stages, const char* values) {
            QTest::newRow(title) << QString::fromLatin1(stages) << QString::fromLatin1(values);
        };
        row("the first", "{|map a|rgbGen const ( 1 0 0 )|}|{|map b|blendFunc add|}",
            "stage.0.image.path=a.tga; stage.0.color.modifiers.0.kind=underbright; stage.1.image.path=absent");
        row("after a first lightmap", "{|map $lightmap|}|{|map a|blendFunc filter|}|{|map b|blendFunc add|}",
            "stage.0.image.path=a.tga; stage.0.blend.destination=zero; stage.1.image.path=absent");
        row("before a later lightmap", "{|map a|}|{|map b|blendFunc blend|}|{|map $lightmap|blendFunc filter|}",
            "stage.0.image.path=b.tga; stage.0.blend.source=one; stage.1.image.path=absent");
        row("terrain", "{|map a|}|{|map b|blendFunc blend|alphaGen vertex|}",
            "stage.0.image.path=a.tga; stage.1.image.path=b.tga; stage.1.alpha.base=vertex");
        row("the first stage's blend", "{|map a|blendFunc add|}|{|map b|rgbGen vertex|}",
            "stage.0.image.path=b.tga; stage.0.blend.destination=one");
        row("a glow by name", "{|map lamp.tga|}", "stage.1.image.path=lamp_glow.tga; stage.1.blend.destination=one");
    }

    void draws() {
        QFETCH(QString, stages);
        QFETCH(QString, values);
        const auto findImage = [](std::string_view name) {
            const bool exists = name.find('_') == std::string_view::npos || name.starts_with("lamp_glow");
            return exists ? std::optional{std::string{withoutExtension(name)} + ".tga"} : std::nullopt;
        };
        const CompiledMaterial compiled = compileText(
            u"m|{|"_s + stages + u"|}"_s, {.findImage = findImage, .usage = Usage::Lightmapped}, Dialect::DarkPlaces);
        QCOMPARE(firstWrongValue(compiled.material, values), QString{});
    }
};

QTEST_GUILESS_MAIN(OneLayerTest)
#include "OneLayerTest.moc"
