#include "app/cli/SceneArguments.h"

#include "app/cli/Output.h"
#include "core/host/DiskFile.h"
#include "renderer/scenes/SceneFile.h"

#include <QFileInfo>

namespace lacquer {
namespace {

bool isAbsentOrWithin(const QString& text, float highest) {
    bool isNumber = false;
    const float number = text.toFloat(&isNumber);
    return text.isEmpty() || (isNumber && number >= 0 && number <= highest);
}

const GameFile* sceneInGame(const FileSystem& files, const std::string& name) {
    const GameFile* file = files.find(name);
    return file != nullptr ? file : files.find("scenes/" + name + std::string{sceneFileSuffix});
}

}  // namespace

std::vector<Option> SceneArguments::options() {
    return {
        {"--scene", &m_scene, "Draws this scene file, or the game's scene of that name, in place of NAME.", "FILE"},
        {"--sky", &m_sky, "A sky material as the backdrop.", "NAME"},
        {"--lights", &m_lights, "Adds two coloured dynamic lights. A lit material has them anyway."},
        {"--no-lights", &m_noLights, "Draws a lit material without them."},
        {"--light-style",
         &m_lightStyle,
         "Adds the lights: on the surfaces, as glowing spheres (flash blend), or both.",
         "STYLE",
         {lightStyleIds.begin(), lightStyleIds.end()}},
        {"--bloom", &m_bloom, "Lets bright pixels glow."},
        {"--no-bloom", &m_noBloom, "Leaves out the bloom that a scene asks for."},
        {"--bloom-threshold", &m_bloomThreshold, "Adds bloom to what is brighter than this, from 0 to 1. Usually 0.8.",
         "X"},
        {"--bloom-strength", &m_bloomStrength, "Adds this much bloom, from 0 to 8. Usually 1.", "X"},
    };
}

Result<> SceneArguments::check() const {
    if (!isAbsentOrWithin(m_bloomThreshold, 1) || !isAbsentOrWithin(m_bloomStrength, BloomSetting::mostStrength))
        return Failure{{LACQUER_TR_NOOP("--bloom-threshold takes 0 to 1, and --bloom-strength 0 to %1."),
                        BloomSetting::mostStrength}};
    if (hasScene() && (lights(false) || m_noLights))
        return Failure{{LACQUER_TR_NOOP("A scene has its own lights, so it takes no option for them.")}};
    return {};
}

std::optional<CirclingLights> SceneArguments::lights(bool usually) const {
    if (m_noLights || !(usually || m_lights || !m_lightStyle.isEmpty()))
        return std::nullopt;
    return CirclingLights{lightStyleWithId(m_lightStyle.toStdString()).value_or(LightStyle::Surfaces)};
}

BloomSetting SceneArguments::bloom(BloomSetting setting) const {
    setting.enabled = !m_noBloom && (setting.enabled || m_bloom || !(m_bloomThreshold + m_bloomStrength).isEmpty());
    if (!m_bloomThreshold.isEmpty())
        setting.threshold = m_bloomThreshold.toFloat();
    if (!m_bloomStrength.isEmpty())
        setting.strength = m_bloomStrength.toFloat();
    return setting;
}

std::variant<SceneDocument, ExitStatus> SceneArguments::readAndReport(const FileSystem& files) const {
    const GameFile* inGame = QFileInfo{m_scene}.isFile() ? nullptr : sceneInGame(files, m_scene.toStdString());
    const Result<std::string> bytes =
        inGame != nullptr ? files.read(*inGame, limits::sceneBytes) : readDiskFile(m_scene, limits::sceneBytes);
    if (!bytes) {
        printProblem(Severity::Error, bytes.failure().message);
        return ExitStatus::WrongCall;
    }
    SceneReading reading = readScene(*bytes);
    for (const auto& [position, diagnostic] : reading.problems)
        printDiagnostic(inGame != nullptr ? inGame->location() : m_scene.toStdString(), position, diagnostic);
    if (!reading.document)
        return ExitStatus::ErrorsInInput;
    if (!m_sky.isEmpty())
        reading.document->sky = sky();
    reading.document->bloom = bloom(reading.document->bloom);
    return std::move(*reading.document);
}

}  // namespace lacquer
