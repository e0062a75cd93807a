#include "renderer/backends/ShaderSource.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace lacquer {
namespace {

/// Makes shapes of program at random. Each choice is small, so a hundred shapes have every pair of them.
class ShapeMaker {
public:
    ProgramShape next() {
        ProgramShape shape;
        shape.motion = upTo(Motion::Skeleton);
        shape.arrayCount = maxPassArrays;
        shape.normalArray = byteUpTo(2);
        const bool hasEffects = upTo(true);
        shape.layerCount = static_cast<std::uint8_t>(1 + upTo((hasEffects ? maxEffectLayers : maxPassLayers) - 1));
        for (std::size_t index = 0; index < shape.layerCount; ++index)
            shape.layers[index] = layer(index == 0 ? LayerRole::Stage : upTo(LayerRole::Add));
        if (hasEffects && upTo(true))
            shape.lighting = lighting();
        else if (hasEffects)
            shape.litSides = byteUpTo(2);
        shape.fog = upTo(FogCurve::ExponentialSquared);
        if (hasEffects)
            shape.fade = byteUpTo(1 + static_cast<int>(FadeGoal::TransparentBlack));
        return shape;
    }

private:
    template <typename Value>
    Value upTo(Value last) {
        return static_cast<Value>(m_random() % (static_cast<unsigned>(last) + 1));
    }

    template <typename Value>
    std::uint8_t byteUpTo(Value last) {
        return upTo(static_cast<std::uint8_t>(last));
    }

    ProgramShape::LayerShape layer(LayerRole role) {
        constexpr int lastFactorWithinAPass = 7;
        ProgramShape::LayerShape shape{role, upTo(CoordinateSource::Fog), byteUpTo(maxPassArrays - 1), upTo(3) == 0};
        if (role != LayerRole::Stage)
            return shape;
        shape.color = upTo(ColorSource::Lighting);
        shape.alpha = upTo(ColorSource::OneMinusArray);
        shape.colorArray = byteUpTo(maxPassArrays - 1);
        shape.tinted = upTo(true);
        shape.sourceFactor = byteUpTo(lastFactorWithinAPass);
        shape.destinationFactor = byteUpTo(lastFactorWithinAPass);
        shape.alphaCompare = byteUpTo(Compare::Greater);
        return shape;
    }

    ProgramShape::LightingShape lighting() {
        return {.present = true,
                .source = upTo(SurfaceLight::Vertex),
                .amountArray = byteUpTo(maxPassArrays - 1),
                .directionArray = byteUpTo(maxPassArrays - 1),
                .normalMap = upTo(true),
                .specularMap = upTo(true),
                .height = byteUpTo(2),
                .lights = byteUpTo(maxPixelLights)};
    }

    std::mt19937 m_random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
};

constexpr int shapeCount = 100;

}  // namespace

/// Mesa forgives what other drivers do not, so the shaders are held to the language's own rules.
class GlslTest : public QObject {
    Q_OBJECT

private slots:
    void referenceCompilerAccepts_data() {
        QTest::addColumn<BackendKind>("kind");
        for (const BackendKind kind : {BackendKind::Gl2, BackendKind::Gles2, BackendKind::Core})
            QTest::newRow(backendId(kind).data()) << kind;
    }

    void referenceCompilerAccepts() {
        QFETCH(BackendKind, kind);
        const QString validator = QStandardPaths::findExecutable(QStringLiteral("glslangValidator"));
#ifndef Q_OS_LINUX
        if (validator.isEmpty())
            QSKIP("glslangValidator is not installed.");
#endif
        const QTemporaryDir folder;
        QStringList files;
        const auto add = [&](const char* extension, const std::string& source) {
            files << QString::number(files.size()) + QLatin1String{extension};
            QFile file{folder.filePath(files.back())};
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(source.c_str()) > 0);
        };
        add(".vert", blurVertexSource(kind));
        add(".frag", blurFragmentSource(kind, BlurStep::Copy));
        add(".frag", blurFragmentSource(kind, BlurStep::Gaussian));
        add(".frag", blurFragmentSource(kind, BlurStep::Spread));
        ShapeMaker shapes;
        for (int count = 0; count < shapeCount; ++count) {
            const ProgramShape shape = shapes.next();
            add(".vert", vertexShaderSource(shape, kind, 32));
            add(".frag", fragmentShaderSource(shape, kind));
        }

        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(validator, files);
        QVERIFY2(process.waitForFinished(-1), "glslangValidator does not start.");
        const QString report = QString::fromUtf8(process.readAllStandardOutput());
        QCOMPARE(report.count(QRegularExpression{QStringLiteral(R"(\d\.(vert|frag)\b)")}), files.size());
        QVERIFY2(process.exitCode() == 0, qPrintable(report.mid(report.indexOf(u"ERROR"), 1000)));
    }

    void nothingIsComputedAfterDiscard() {
        ShapeMaker shapes;
        int discarding = 0;
        for (int count = 0; count < shapeCount; ++count) {
            const std::string source = fragmentShaderSource(shapes.next(), BackendKind::Core);
            if (const std::size_t place = source.find("discard;"); place != std::string::npos) {
                QVERIFY2(source.find('(', place) == std::string::npos, source.c_str() + place);
                ++discarding;
            }
        }
        QVERIFY(discarding > 0);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::GlslTest)
#include "GlslTest.moc"
