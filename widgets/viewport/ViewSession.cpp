#include "widgets/viewport/ViewSession.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QSettings>

namespace lacquer {
namespace {

QString viewKey(const char* name) {
    return QStringLiteral("view/") + QLatin1String{name};
}

/// Names the subject that a camera belongs to.
QString subjectNameOf(ViewState& state) {
    const Preview* preview = state.preview();
    if (state.inScene())
        return QStringLiteral("::");
    return preview ? u':' + toQString(previewShapeId(preview->spec.shape)) : state.level();
}

QString cameraText(const ViewState& state) {
    const Viewpoint& view = state.viewpoint();
    const Orbit& orbit = state.orbit();
    const std::array flying{view.origin.x, view.origin.y, view.origin.z, view.angles.x, view.angles.y};
    const std::array circling{orbit.distance, orbit.fovDegrees, 0.0F, orbit.pitchDegrees, orbit.yawDegrees};
    QStringList words;
    for (const float number : state.inLevel() ? flying : circling)
        words << QString::fromStdString(formatNumber(number));
    return words.join(u' ');
}

void setCameraFromText(ViewState& state, const QString& text) {
    std::vector<float> numbers;
    for (const QString& word : text.split(u' ')) {
        bool isNumber = false;
        if (const float number = word.toFloat(&isNumber); isNumber && std::abs(number) < 1e6F)
            numbers.push_back(number);
    }
    if (numbers.size() != 5)
        return;
    if (state.inLevel()) {
        state.setCamera(Viewpoint{{numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4], 0}});
        return;
    }
    Orbit orbit = state.orbit();
    (orbit.distance > 0 ? orbit.distance : orbit.fovDegrees) = std::max(numbers[orbit.distance > 0 ? 0 : 1], 1.0F);
    orbit.pitchDegrees = numbers[3];
    orbit.yawDegrees = numbers[4];
    state.setCamera(turned(advanced(orbit, 0), {0, 0}));
}

void saveView(QSettings& settings, ViewState& state, const ViewSurface& surface) {
    const PlayerSettings& player = state.workspace().settings();
    const ViewOptions& options = state.options();
    settings.setValue(viewKey("overbright"), player.overbrightBits != 0);
    settings.setValue(viewKey("picmip"), player.picmip);
    settings.setValue(viewKey("vertexLighting"), player.vertexLighting);
    settings.setValue(viewKey("detailStages"), player.detailStages);
    settings.setValue(viewKey("lights"), options.lights);
    settings.setValue(viewKey("lightStyle"),
                      toQString(lightStyleIds[static_cast<std::size_t>(options.lightLook.style)]));
    settings.setValue(viewKey("sky"), QByteArray::fromStdString(options.sky));
    settings.setValue(viewKey("bloom"), options.bloom.enabled);
    settings.setValue(viewKey("bloomThreshold"), toQString(formatNumber(options.bloom.threshold)));
    settings.setValue(viewKey("bloomStrength"), toQString(formatNumber(options.bloom.strength)));
    settings.setValue(viewKey("shape"), toQString(options.shape ? previewShapeId(*options.shape) : ""));
    const auto backend = surface.wantedBackend();
    settings.setValue(viewKey("backend"), toQString(backend ? backendId(*backend) : ""));
    if (state.viewer() != nullptr) {
        settings.setValue(viewKey("scene"), subjectNameOf(state));
        settings.setValue(viewKey("camera"), cameraText(state));
    }
}

void restorePlayerSettings(const QSettings& settings, Workspace& workspace) {
    workspace.setSettings({.overbrightBits = settings.value(viewKey("overbright"), true).toBool() ? 1 : 0,
                           .picmip = std::clamp(settings.value(viewKey("picmip")).toInt(), 0, 3),
                           .vertexLighting = settings.value(viewKey("vertexLighting")).toBool(),
                           .detailStages = settings.value(viewKey("detailStages"), true).toBool()});
}

ViewOptions savedOptions(const QSettings& settings) {
    const auto bytes = [&](const char* name) { return settings.value(viewKey(name)).toByteArray().toStdString(); };
    const auto number = [&](const char* name, float usual, float highest) {
        const float saved = settings.value(viewKey(name), usual).toFloat();
        return saved >= 0 && saved <= highest ? saved : usual;
    };
    const BloomSetting usual;
    return {.shape = previewShapeWithId(bytes("shape")),
            .sky = bytes("sky"),
            .bloom = {settings.value(viewKey("bloom")).toBool(), number("bloomThreshold", usual.threshold, 1),
                      number("bloomStrength", usual.strength, BloomSetting::mostStrength)},
            .lights = settings.value(viewKey("lights")).toBool(),
            .lightLook = {lightStyleWithId(bytes("lightStyle")).value_or(LightStyle::Surfaces)}};
}

/// The subject may still be loading, and a model's comes only with the index of uses. So the camera waits for it
/// until the window has nothing more to load.
void restoreCamera(ViewState& state, const QString& subject, const QString& camera) {
    auto* waiting = new QObject{&state};
    const auto apply = [&state, subject, camera] {
        if (subjectNameOf(state) == subject)
            setCameraFromText(state, camera);
    };
    const auto endIfIdle = [&state, waiting] {
        if (state.workspace().tasks().isIdle())
            waiting->deleteLater();
    };
    QObject::connect(&state, &ViewState::worldChanged, waiting, apply);
    QObject::connect(&state.workspace().tasks(), &Tasks::changed, waiting, endIfIdle);
    apply();
    endIfIdle();
}

}  // namespace

std::optional<BackendKind> savedBackend(const QSettings& settings) {
    return backendWithId(settings.value(viewKey("backend")).toString().toStdString());
}

void keepViewBetweenSessions(Shell& shell, ViewState& state, ViewSurface& surface) {
    QSettings& settings = shell.settings();
    restorePlayerSettings(settings, shell.workspace());
    QObject::connect(&shell, &Shell::savingSession, &surface, [&] { saveView(settings, state, surface); });
    // Read now, since the session may be saved again before the game is open.
    const auto text = [&](const char* name) { return settings.value(viewKey(name)).toString(); };
    QObject::connect(&shell, &Shell::sessionRestored, &surface,
                     [&state, options = savedOptions(settings), subject = text("scene"), camera = text("camera")] {
                         ViewOptions restored = options;
                         restored.place = state.options().place;
                         state.setOptions(restored);
                         restoreCamera(state, subject, camera);
                     });
}

}  // namespace lacquer
