// `q3ref render` and `q3ref bench`: reads SHOTS.json and draws it.
#pragma once

#include <numbers>

#include "state.h"

using Vector = std::array<float, 3>;

struct Shot {
    struct Entity {
        std::string model, material, skin;
        abi::Entity pose = {};
    };

    struct Light {
        Vector origin;
        float radius;
        Vector color;
    };

    struct Video {
        std::string path, frameFile;
        std::array<int, 2> size;
    };

    std::string out, map;
    abi::View view = {};
    std::vector<Entity> entities;
    std::vector<Light> lights;
    std::vector<abi::Entity> portals;
    std::vector<Video> videos;

    // Shots with equal assets can share one load without changing each other's picture.
    std::vector<std::string> assets() const {
        std::vector<std::string> names = {map};
        for (const Entity& entity : entities)
            names.insert(names.end(), {entity.model, entity.skin, entity.material});
        return names;
    }
};

class ShotList {
public:
    explicit ShotList(const fs::path& path) {
        std::ifstream stream(path);
        if (!stream)
            throw std::runtime_error("cannot read " + path.string());
        const Json file = Json::parse(stream);
        for (const Json& folder : file.at("game"))
            game.push_back(fs::absolute(path).parent_path() / folder.get<std::string>());
        width = file.at("size").at(0);
        height = file.at("size").at(1);
        overbright = file.value("overbright", 0);
        if (std::min(width, height) < 1 || std::max(width, height) > 8192)
            throw std::runtime_error("size must be between 1 and 8192");
        if (overbright != 0 && overbright != 1)
            throw std::runtime_error("overbright must be 0 or 1");
        for (const Json& shot : file.at("shots"))
            shots.push_back(readShot(shot));
    }

    std::vector<fs::path> game;
    int width, height, overbright;
    std::vector<Shot> shots;

private:
    static constexpr double radiansPerDegree = std::numbers::pi / 180;

    static std::string text(const Json& object, const char* key) {
        return object.contains(key) && !object[key].is_null() ? object[key].get<std::string>() : "";
    }

    static void readPlacement(const Json& object, float (&origin)[3], float (&axis)[3][3]) {
        std::ranges::copy(object.value("origin", Vector{}), origin);
        const auto [pitch, yaw, roll] = object.value("angles", std::array<double, 3>{});
        const double sp = std::sin(pitch * radiansPerDegree), cp = std::cos(pitch * radiansPerDegree);
        const double sy = std::sin(yaw * radiansPerDegree), cy = std::cos(yaw * radiansPerDegree);
        const double sr = std::sin(roll * radiansPerDegree), cr = std::cos(roll * radiansPerDegree);
        const double forward[] = {cp * cy, cp * sy, -sp};
        const double levelLeft[] = {-sy, cy, 0};
        const double levelUp[] = {sp * cy, sp * sy, cp};
        for (int i = 0; i < 3; ++i) {
            axis[0][i] = float(forward[i]);
            axis[1][i] = float(cr * levelLeft[i] + sr * levelUp[i]);
            axis[2][i] = float(cr * levelUp[i] - sr * levelLeft[i]);
        }
    }

    static Shot::Entity readEntity(const Json& object) {
        Shot::Entity entity{text(object, "model"), text(object, "material"), text(object, "skin")};
        if (entity.model.empty() != object.contains("sprite"))
            throw std::runtime_error("an entity needs either \"model\" or \"sprite\"");
        abi::Entity& pose = entity.pose;
        pose.kind = entity.model.empty() ? abi::EntitySprite : abi::EntityModel;
        pose.radius = object.value("sprite", 0.0f);
        readPlacement(object, pose.origin, pose.axis);
        std::ranges::copy(pose.origin, pose.previousOrigin);
        pose.frame = pose.previousFrame = object.value("frame", 0);
        std::ranges::copy(object.value("color", std::array<uint8_t, 4>{255, 255, 255, 255}), pose.color);
        return entity;
    }

    // A portal entity reuses a model's fields. Without a camera of its own it is a mirror.
    static abi::Entity readPortal(const Json& object) {
        abi::Entity portal = {};
        portal.kind = abi::EntityPortal;
        const Vector origin = object.at("origin");
        std::ranges::copy(origin, portal.origin);
        std::ranges::copy(object.value("camera", origin), portal.previousOrigin);
        const auto axes = object.value("axes", std::array<Vector, 3>{});
        for (int i = 0; i < 3; ++i)
            std::ranges::copy(axes[i], portal.axis[i]);
        portal.skinIndex = object.value("roll", 0);
        portal.previousFrame = object.value("moves", false);
        portal.frame = object.value("speed", 0);
        return portal;
    }

    Shot readShot(const Json& object) const {
        Shot shot;
        shot.out = object.at("out");
        const fs::path out = fs::path(shot.out).lexically_normal();
        if (out.empty() || out.is_absolute() || *out.begin() == "..")
            throw std::runtime_error("\"out\" must stay inside the output folder: " + shot.out);
        shot.map = text(object, "map");

        const Json& camera = object.at("camera");
        const double fov = camera.value("fov", 90.0);
        if (fov <= 0 || fov >= 180)
            throw std::runtime_error("fov must be between 0 and 180 in " + shot.out);
        abi::View& view = shot.view;
        view.width = width;
        view.height = height;
        view.fovX = float(fov);
        view.fovY = float(2 * std::atan(std::tan(fov * radiansPerDegree / 2) * height / width) / radiansPerDegree);
        view.milliseconds = int(std::lround(object.value("time", 0.0) * 1000));
        view.flags = shot.map.empty() ? abi::viewWithoutWorld : 0;
        readPlacement(camera, view.origin, view.axis);

        for (const char* key : {"entities", "movers"})
            for (const Json& entity : object.value(key, Json::array()))
                shot.entities.push_back(readEntity(entity));
        for (const Json& portal : object.value("portals", Json::array()))
            shot.portals.push_back(readPortal(portal));
        for (const Json& video : object.value("videos", Json::array()))
            shot.videos.push_back({video.at("video"), video.at("frame"), video.at("size")});
        for (const Json& light : object.value("lights", Json::array()))
            shot.lights.push_back({light.at("origin"), light.at("radius"), light.value("color", Vector{1, 1, 1})});
        return shot;
    }
};

class Studio {
public:
    Studio(Engine& engine, int overbright) : m_engine(engine), m_clearGrey(64 >> overbright) {}

    // Gives the shot a renderer that has seen nothing but its own map and entities.
    void load(Shot& shot) {
        const abi::Exports& call = *m_engine.call;
        if (m_loaded != shot.assets()) {
            m_loaded.clear();
            m_engine.restart();
            const double start = nowMs();
            if (!shot.map.empty())
                call.loadWorld(shot.map.c_str());
            mapLoadMs = nowMs() - start;
        }
        for (Shot::Entity& entity : shot.entities) {
            abi::Entity& pose = entity.pose;
            if (!entity.model.empty())
                pose.model = call.registerModel(entity.model.c_str());
            if (!entity.model.empty() && !pose.model)
                throw EngineError("cannot load model " + entity.model);
            if (!entity.skin.empty())
                pose.skin = call.registerSkin(entity.skin.c_str());
            if (!entity.skin.empty() && !pose.skin)
                throw EngineError("cannot load skin " + entity.skin);
            if (!entity.material.empty())
                pose.material = call.registerMaterial(entity.material.c_str());
        }
        m_engine.videoFrames.clear();
        for (const auto& [path, frameFile, size] : shot.videos) {
            const std::string rgba = m_engine.files.read(frameFile).value_or("");
            if (std::min(size[0], size[1]) < 1 || rgba.size() != size_t(4) * size[0] * size[1])
                throw EngineError(frameFile + " is no RGBA picture of the given size");
            m_engine.videoFrames[lowered(path)] = {size[0], size[1], rgba};
        }
        call.endRegistration();
        m_loaded = shot.assets();
    }

    void draw(const Shot& shot) {
        const abi::Exports& call = *m_engine.call;
        display::clear(m_clearGrey);
        call.beginFrame(0);
        call.clearScene();
        for (const Shot::Entity& entity : shot.entities)
            call.addEntity(&entity.pose);
        for (const abi::Entity& portal : shot.portals)
            call.addEntity(&portal);
        for (const Shot::Light& light : shot.lights)
            call.addLight(light.origin.data(), light.radius, light.color[0], light.color[1], light.color[2]);
        call.renderScene(&shot.view);
        call.endFrame(nullptr, nullptr);
        display::finish();
    }

    double mapLoadMs = 0;

private:
    Engine& m_engine;
    int m_clearGrey;
    std::vector<std::string> m_loaded;
};

// Draws the shots in a child process. A shot that the renderer gives up on, or crashes on, gets no
// picture and costs only that process: a new one carries on with the next shot.
inline int renderShots(ShotList& list, const std::string& renderer, const Settings& overrides, const fs::path& folder) {
    constexpr int shotFailed = 3, needsNewEngine = 4;
    void* shared = mmap(nullptr, sizeof(size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        throw std::runtime_error("out of memory");
    size_t& next = *static_cast<size_t*>(shared);
    fs::create_directories(folder);

    int result = 0;
    for (; next < list.shots.size(); ++next) {
        const pid_t child = fork();
        if (child < 0)
            throw std::runtime_error("cannot fork");
        if (child == 0) {
            Engine engine(list.game, renderer, referenceSettings(list.width, list.height, list.overbright, overrides));
            Studio studio(engine, list.overbright);
            try {
                for (const size_t first = next; next < list.shots.size(); ++next) {
                    Shot& shot = list.shots[next];
                    // The renderer draws a portal that shows no view once more, with the previous shot's camera.
                    if (next > first && !shot.portals.empty()) {
                        --next;
                        _exit(needsNewEngine);
                    }
                    fs::remove(folder / shot.out);
                    studio.load(shot);
                    studio.draw(shot);
                    writePng(folder / shot.out, list.width, list.height, display::capture(list.width, list.height));
                }
            } catch (const EngineError& error) {
                std::cerr << "q3ref: " << list.shots[next].out << ": " << trimmed(error.what()) << '\n';
                _exit(shotFailed);
            }
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (status == 0)
            break;
        if (WIFEXITED(status) && WEXITSTATUS(status) == needsNewEngine)
            continue;
        if (WIFEXITED(status) && WEXITSTATUS(status) != shotFailed)
            return WEXITSTATUS(status);
        if (WIFSIGNALED(status) && next < list.shots.size())
            std::cerr << "q3ref: " << list.shots[next].out << ": crashed: " << strsignal(WTERMSIG(status)) << '\n';
        result = 1;
    }
    return result;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

inline double rounded(double milliseconds) {
    return std::round(milliseconds * 100) / 100;
}

// Time inside the renderer to compile each material as lightmapped. Restarts, which keep it below
// its limit of 2048 images, are not counted.
inline double timeCompiling(Engine& engine, const std::vector<std::string>& names) {
    constexpr int batchSize = 1800;
    double total = 0;
    engine.stubImages = true;
    for (size_t i = 0; i < names.size(); ++i) {
        if (i % batchSize == 0 || engine.stubsServed > batchSize) {
            engine.restart();
            loadCarrierMap(engine, "", abi::LightmapFirst);
        }
        const double start = nowMs();
        try {
            // Remapping a material to itself registers it against the first lightmap.
            engine.call->remapMaterial(names[i].c_str(), names[i].c_str(), nullptr);
        } catch (const EngineError&) {
            // Ignored on purpose: a fatal material still counts, and `state` reports it.
        }
        total += nowMs() - start;
    }
    engine.stubImages = false;
    return total;
}

inline Json bench(ShotList& list, const std::string& renderer, const Settings& overrides, int frames) {
    const double start = nowMs();
    Engine engine(list.game, renderer, referenceSettings(list.width, list.height, list.overbright, overrides));
    engine.restart();
    const double startUpMs = nowMs() - start;

    std::vector<double> scans;
    for (int i = 0; i < 5; ++i) {
        engine.restart();
        // The scan ends before the first request for memory that follows its text and index.
        scans.push_back(engine.scriptBlock ? engine.blocks.at(engine.scriptBlock + 2).timeMs - engine.scriptScanStartMs
                                           : 0);
    }
    const std::vector<std::string> names = definedNames(engine);
    Json out = {
        {"renderer", renderer},
        {"driver", display::driverName()},
        {"alphaBits", display::alphaBits()},
        {"size", {list.width, list.height}},
        {"startUpMs", rounded(startUpMs)},
        {"scriptScanMs", rounded(median(scans))},
        {"materials", names.size()},
        {"compileAllMs", rounded(timeCompiling(engine, names))},
        {"mapLoadMs", Json::object()},
        {"frameMs", Json::object()},
    };

    Studio studio(engine, list.overbright);
    for (Shot& shot : list.shots) {
        studio.load(shot);
        if (!shot.map.empty() && !out["mapLoadMs"].contains(shot.map))
            out["mapLoadMs"][shot.map] = rounded(studio.mapLoadMs);
        studio.draw(shot);  // lets the driver build its pipelines
        std::vector<double> times;
        for (int i = 0; i < frames; ++i) {
            const double frameStart = nowMs();
            studio.draw(shot);
            times.push_back(nowMs() - frameStart);
        }
        out["frameMs"][shot.out] = rounded(median(times));
    }
    return out;
}
