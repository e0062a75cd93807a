#include "app/cli/ShotList.h"

#include "core/host/DiskFile.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace lacquer {
namespace {

using ShotJson = nlohmann::json;

constexpr std::size_t largestShotListBytes = std::size_t{64} << 20U;

/// The JSON library throws on a wrong type, and the checks here do likewise.
void requireInShots(bool condition, const std::string& complaint) {
    if (!condition)
        throw std::runtime_error{complaint};
}

std::string textInShot(const ShotJson& object, const char* key) {
    return object.contains(key) && !object[key].is_null() ? object[key].get<std::string>() : "";
}

template <typename Vector>
Vector vectorInShot(const ShotJson& object, const char* key, Vector vector) {
    for (int axis = 0; object.contains(key) && axis < Vector::length(); ++axis)
        vector[axis] = object[key].at(static_cast<std::size_t>(axis)).get<typename Vector::value_type>();
    return vector;
}

SceneEntity readShotEntity(const ShotJson& object) {
    const SceneEntity entity{.model = textInShot(object, "model"),
                             .skin = textInShot(object, "skin"),
                             .material = textInShot(object, "material"),
                             .origin = vectorInShot(object, "origin", glm::vec3{0}),
                             .axes = axesFromAngles(vectorInShot(object, "angles", glm::dvec3{0})),
                             .frame = object.value("frame", 0),
                             .oldFrame = object.value("frame", 0),
                             .color = vectorInShot(object, "color", Color8{255}),
                             .spriteRadius = object.value("sprite", 0.0F)};
    requireInShots(entity.model.empty() == object.contains("sprite"), R"(an entity needs either "model" or "sprite")");
    return entity;
}

Shot readShot(const ShotJson& object) {
    Shot shot{object.at("out"), textInShot(object, "map")};
    const QString out = QDir::cleanPath(QString::fromStdString(shot.out));
    requireInShots(!out.isEmpty() && QDir::isRelativePath(out) && out.section(u'/', 0, 0) != u"..",
                   R"("out" must stay inside the output folder: )" + shot.out);

    const ShotJson& camera = object.at("camera");
    shot.scene = {.camera = {vectorInShot(camera, "origin", glm::vec3{0}),
                             vectorInShot(camera, "angles", glm::dvec3{0}), camera.value("fov", 90.0)},
                  .seconds = object.value("time", 0.0),
                  .brushModels = object.contains("movers"),
                  .portalViews = object.contains("portals"),
                  .videos = object.contains("videos")};
    requireInShots(shot.scene.camera.fovDegrees > 0 && shot.scene.camera.fovDegrees < 180,
                   "fov must be between 0 and 180 in " + shot.out);
    shot.scene.lightStyles.emplace();
    const ShotJson styles = object.value("lightStyles", ShotJson::object());
    for (const auto& [style, color] : styles.items())
        shot.scene.lightStyles->colors[std::stoi(style)] = vectorInShot(styles, style.c_str(), glm::u8vec3{255});
    for (const ShotJson& entity : object.value("entities", ShotJson::array()))
        shot.scene.entities.push_back(readShotEntity(entity));
    for (const ShotJson& light : object.value("lights", ShotJson::array())) {
        requireInShots(light.contains("origin"), R"(a light needs an "origin" in )" + shot.out);
        if (const float radius = light.at("radius"); radius > 0)
            shot.scene.lights.push_back(
                {vectorInShot(light, "origin", glm::vec3{0}), radius, vectorInShot(light, "color", glm::vec3{1})});
    }
    return shot;
}

ShotList readShots(const ShotJson& file, const QDir& folder) {
    ShotList list{.size = {file.at("size").at(0).get<int>(), file.at("size").at(1).get<int>()},
                  .settings = {.overbrightBits = file.value("overbright", 0)}};
    requireInShots(std::min(list.size.x, list.size.y) >= 1 && std::max(list.size.x, list.size.y) <= largestPictureSide,
                   "size must be between 1 and " + std::to_string(largestPictureSide));
    requireInShots(list.settings.overbrightBits == 0 || list.settings.overbrightBits == 1, "overbright must be 0 or 1");
    if (file.contains("dialect")) {
        list.dialect = dialectWithId(file.at("dialect").get<std::string>());
        requireInShots(list.dialect.has_value(), "dialect names no engine");
    }
    for (const ShotJson& game : file.at("game"))
        list.gameFolders.push_back(folder.absoluteFilePath(QString::fromStdString(game)));
    for (const ShotJson& shot : file.at("shots")) {
        list.shots.push_back(readShot(shot));
        const ShotJson settings = shot.value("cvars", file.value("cvars", ShotJson::object()));
        list.shots.back().scene.glow = settings.value("r_DynamicGlow", 0) != 0 && !list.shots.back().map.empty();
        list.shots.back().scene.copiesScreen = settings.value("r_fbo", 0) != 0;
    }
    return list;
}

/// The library copies nested values by recursion.
bool isShallow(int depth, ShotJson::parse_event_t /*event*/, ShotJson& /*value*/) {
    constexpr int deepestShotList = 64;
    requireInShots(depth < deepestShotList, "it is nested too deeply");
    return true;
}

}  // namespace

Result<ShotList> readShotList(const QString& path) {
    const Result<std::string> text = readDiskFile(path, largestShotListBytes);
    if (!text)
        return text.failure();
    try {
        return readShots(ShotJson::parse(*text, isShallow), QFileInfo{path}.absoluteDir());
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        return Failure{{LACQUER_TR_NOOP("%1 is not a list of shots: %2"), path.toStdString(),
                        cause.starts_with('[') ? cause.substr(cause.find(' ') + 1) : cause}};
    }
}

ShotWorlds::ShotWorlds(GamePointer game, const PlayerSettings& settings, std::shared_ptr<AssetCache> cache)
    : m_source{.game = std::move(game), .settings = settings, .cache = std::move(cache)} {}

Result<std::shared_ptr<World>> ShotWorlds::levelFor(const Shot& shot) {
    if (!needsLoad(shot)) {
        m_world->forgetEntities();
        return m_world;
    }
    m_source.map = shot.map;
    auto loaded = World::load(m_source);
    m_world = loaded ? *loaded : nullptr;
    return loaded;
}

Result<std::shared_ptr<World>> ShotWorlds::worldFor(const Shot& shot) {
    auto world = levelFor(shot);
    if (const Result<> prepared = world ? (*world)->prepare(shot.scene) : Result<>{}; !prepared)
        return prepared.failure();
    return world;
}

}  // namespace lacquer
