#include "renderer/viewer/Viewer.h"

#include "core/material/Overloaded.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/PreviewCast.h"
#include "renderer/scenes/SceneWorld.h"

namespace lacquer {
namespace {

Result<Preview> loadOnModel(const WorldSource& source, const ModelSubject& subject) {
    const auto& [model, skin, wearsMaterial] = subject.choice;
    Result<Preview> preview = loadPreview(
        source,
        {.material = subject.material, .shape = PreviewShape::Model, .model = model, .skin = skin, .sky = subject.sky});
    if (preview && wearsMaterial) {
        for (SceneEntity& entity : preview->entities)
            entity.material = *wearsMaterial ? subject.material : std::string{};
    }
    return preview;
}

Scene levelSceneAt(const Viewpoint& view, double seconds, glm::ivec2 size, const ViewLook& look) {
    Scene scene{.camera = {view.origin, view.angles}, .seconds = seconds};
    if (look.widens) {
        const double widening = std::max(1.0, 0.75 * size.x / std::max(size.y, 1));
        scene.camera.fovDegrees = std::min(2 * glm::degrees(std::atan(widening)), 120.0);
    }
    if (look.lights)
        look.lights->addAhead(scene);
    return scene;
}

}  // namespace

Result<Viewer> Viewer::load(WorldSource source, const Subject& subject, const Progress& progress) {
    const auto around = [](const Result<Preview>& preview) -> Result<Viewer> {
        if (!preview)
            return preview.failure();
        return Viewer{preview->world, *preview, preview->orbit};
    };
    const auto inLevel = [&](const LevelSubject& level) -> Result<Viewer> {
        source.map = level.name;
        source.backdrop = std::make_shared<const Backdrop>(makePreviewBackdrop());
        const auto world = World::load(source, progress);
        if (!world)
            return world.failure();
        return Viewer{*world, level, spawnPoints(*(*world)->level()).front().view};
    };
    const auto inScene = [&](const SceneSubject& scene) -> Result<Viewer> {
        const auto made = std::make_shared<SceneWorld>(source, scene.document);
        return Viewer{made->world(), made, scene.document.camera};
    };
    return std::visit(Overloaded{[&](const PreviewSpec& shape) { return around(loadPreview(source, shape)); },
                                 [&](const ModelSubject& model) { return around(loadOnModel(source, model)); }, inLevel,
                                 inScene},
                      subject);
}

Result<Viewer> Viewer::loadOrStandIn(const WorldSource& source, const Subject& subject, const Progress& progress) {
    Result<Viewer> wanted = load(source, subject, progress);
    if (wanted || std::holds_alternative<LevelSubject>(subject))
        return wanted;
    const auto* shape = std::get_if<PreviewSpec>(&subject);
    const std::string& material = shape != nullptr ? shape->material : std::get<ModelSubject>(subject).material;
    Result<Viewer> cube =
        load(source, PreviewSpec{.material = material, .facesCamera = shape != nullptr && shape->facesCamera});
    if (cube)
        cube->m_problem = wanted.failure().message;
    return cube;
}

SceneWorld* Viewer::scene() const {
    const auto* made = std::get_if<std::shared_ptr<SceneWorld>>(&m_loaded);
    return made != nullptr ? made->get() : nullptr;
}

std::string Viewer::level() const {
    const auto* subject = std::get_if<LevelSubject>(&m_loaded);
    return subject != nullptr ? subject->name : std::string{};
}

Scene Viewer::sceneAt(double seconds, glm::ivec2 size, const ViewLook& look) const {
    if (preview() != nullptr)
        return previewScene(*preview(), {std::get<Orbit>(m_camera), seconds, look}, size);
    if (scene() != nullptr)
        return scene()->sceneAt(std::get<Orbit>(m_camera), seconds, size);
    return levelSceneAt(std::get<Viewpoint>(m_camera), seconds, size, look);
}

bool Viewer::isAnimated(const ViewLook& look) const {
    const Preview* shown = preview();
    const bool previewMoves = shown != nullptr && (shown->spec.shape == PreviewShape::Plume ||
                                                   (shown->cast && shown->cast->moves(look.pose)));
    return m_world->isAnimated() || previewMoves || (scene() != nullptr ? scene()->moves() : look.lights.has_value());
}

}  // namespace lacquer
