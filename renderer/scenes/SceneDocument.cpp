#include "renderer/scenes/SceneDocument.h"

#include "renderer/sound/SoundCues.h"

#include <algorithm>

namespace lacquer {
namespace {

float standingHeight(const SceneObject& object) {
    if (object.kind == ObjectKind::Terrain || object.kind == ObjectKind::Plume)
        return 0;
    return object.kind == ObjectKind::Model ? 24 : object.size.z / 2;
}

/// The nearest spot beside, before or behind the camera's target at which no object stands.
glm::vec2 freeSpotIn(const SceneDocument& document) {
    constexpr float spacing = 144;
    const glm::vec2 target = glm::clamp(glm::round(glm::vec2{document.camera.target} / 8.0F) * 8.0F,
                                        spacing - limits::sceneReach, limits::sceneReach - spacing);
    for (const float along : {0.0F, -spacing, spacing}) {
        for (const float across : {0.0F, -spacing, spacing}) {
            const glm::vec2 spot = target + glm::vec2{along, across};
            const auto isThere = [spot](const SceneObject& other) {
                return other.kind != ObjectKind::Picture &&
                       glm::distance(glm::vec2{other.position}, spot) < spacing / 2;
            };
            if (std::ranges::none_of(document.objects, isThere))
                return spot;
        }
    }
    return target;
}

}  // namespace

SceneObject defaultObject(ObjectKind kind) {
    SceneObject object{.kind = kind, .name = std::string{objectKindIds[static_cast<std::size_t>(kind)]}};
    if (kind == ObjectKind::Sphere || kind == ObjectKind::Cylinder) {
        object.repeat = {2, 1};
    } else if (kind == ObjectKind::Terrain) {
        object.size = {512, 512, 128};
        object.repeat = {4, 4};
    } else if (kind == ObjectKind::Light) {
        object.radius = 300;
    } else if (kind == ObjectKind::Sound) {
        object.radius = usualSoundReach;
    }
    return object;
}

SceneObject newObjectFor(const SceneDocument& document, ObjectKind kind) {
    SceneObject object = defaultObject(kind);
    object.name = unusedName(document, object.name);
    if (kind == ObjectKind::Picture) {
        const auto pictures = std::ranges::count(document.objects, kind, &SceneObject::kind);
        object.corner = (virtualScreen - object.sides) / 2.0F + 24.0F * static_cast<float>(pictures % 7);
    } else {
        object.position = {freeSpotIn(document), standingHeight(object)};
    }
    if (kind == ObjectKind::Light)
        object.color = {255, 140, 38, 255};
    return object;
}

SceneDocument sceneShowing(const PreviewSpec& spec) {
    SceneDocument document{.flat = spec.shape == PreviewShape::Flat,
                           .sky = spec.shape == PreviewShape::Sky ? spec.material : spec.sky};
    // Most shapes have a kind of the same name.
    const std::string_view id = document.flat ? "picture" : previewShapeId(spec.shape);
    const auto number = std::ranges::find(objectKindIds, id) - objectKindIds.begin();
    if (number == std::ssize(objectKindIds))
        return document;
    const bool isBall = spec.shape == PreviewShape::Model && spec.model.empty();
    SceneObject object = newObjectFor(document, isBall ? ObjectKind::Sphere : static_cast<ObjectKind>(number));
    object.material = spec.model.empty() ? spec.material : std::string{};
    object.model = spec.model;
    object.skin = spec.skin;
    document.objects.push_back(std::move(object));
    return document;
}

std::size_t setHidden(SceneDocument& document, std::size_t index, bool hidden) {
    const auto object = document.objects.begin() + static_cast<std::ptrdiff_t>(index);
    const bool wasHidden = std::exchange(object->hidden, hidden);
    if (object->kind != ObjectKind::Picture || hidden || !wasHidden)
        return index;
    std::rotate(object, object + 1, document.objects.end());
    return document.objects.size() - 1;
}

std::string unusedName(const SceneDocument& document, const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool numbered = space != std::string::npos && space + 1 < name.size() && name[space] == ' ';
    const std::string stem = numbered ? name.substr(0, space) : name;
    std::string candidate = name;
    for (int number = 2; std::ranges::count(document.objects, candidate, &SceneObject::name) > 0; ++number)
        candidate = stem + ' ' + std::to_string(number);
    return candidate.size() <= limits::sceneTextBytes ? candidate : name;
}

Result<> checkSceneLimits(const SceneDocument& document) {
    if (std::ssize(document.objects) > limits::sceneObjects)
        return Failure{{LACQUER_TR_NOOP("A scene can hold at most %1 objects."), limits::sceneObjects}};
    if (std::ranges::count(document.objects, ObjectKind::Light, &SceneObject::kind) > limits::sceneLights)
        return Failure{{LACQUER_TR_NOOP("A scene can hold at most %1 lights."), limits::sceneLights}};
    int particles = 0;
    for (const SceneObject& object : document.objects)
        particles += object.kind == ObjectKind::Plume ? object.particles : 0;
    if (particles > limits::sceneParticles)
        return Failure{
            {LACQUER_TR_NOOP("A scene's plumes can hold at most %1 particles in all."), limits::sceneParticles}};
    return {};
}

}  // namespace lacquer
