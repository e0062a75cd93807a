#pragma once

#include "core/game/registry/CompileCache.h"
#include "core/game/registry/LoadOrderNote.h"

#include <deque>
#include <unordered_map>

namespace lacquer {

struct Level;
struct LevelSurface;

/// One name as compiled for one usage, and then adjusted for what was loaded before and after it.
struct RegisteredMaterial {
    /// As first requested, without an extension.
    std::string name;
    Usage usage = Usage::Any;
    /// Null for the default material.
    std::shared_ptr<const ResolvedMaterial> resolved;
    bool failed = false;
    /// Whether the host gave the material, in place of the game's.
    bool supplied = false;
    /// If it failed, what had been read by then.
    Material material;
    std::vector<LoadOrderNote> notes;

    struct Resampled {
        std::string path;
        Sampling asked;
        Sampling used;
    };
    /// The images that an earlier request fixed differently. `material` has the result for single images already.
    std::vector<Resampled> resampled;

    /// How a frame of an animation or a side of a sky box is sampled in the end.
    Sampling samplingOf(std::string_view path, const Sampling& asked) const;
};

/// One compilation of a name for one kind of lighting. Instances with equal sort values draw in the order of creation.
struct MaterialInstance {
    int material = 0;
    int lightmap = -1;
    /// The instance whose stages are drawn: this one, unless the level remaps it.
    int drawnAs = 0;
    /// Into `Level::styles`, or -1.
    int styles = -1;
};

/// The answer to a request.
struct MaterialHandle {
    int instance = 0;
    /// The material that was asked for, also where the default material stands in.
    int requested = 0;
};

struct LevelMaterials {
    /// One for each of the level's surfaces.
    std::vector<MaterialHandle> surfaces;
    /// One for each of its fogs.
    std::vector<FogVolume> fogs;
};

/// Takes requests for materials in the engine's order, and owns everything that the order decides. It is cheap to
/// build anew after an edit, since the cache keeps what was compiled.
class MaterialRegistry {
public:
    static constexpr int defaultInstance = 0;

    /// Starts as the engine does. Each supplied material answers every request for its name.
    explicit MaterialRegistry(CompileCache& cache, const std::vector<const Material*>& supplied = {});

    /// Requests the level's fogs, then its surfaces, and applies its remaps.
    LevelMaterials registerLevel(const Level& level);
    /// A model's own material, or with a 2D usage one that game code asks for. A failure gives the default material.
    MaterialHandle request(std::string_view name, Usage usage);
    /// A failure gives what had been read by then, which may be nothing.
    MaterialHandle requestForSkin(std::string_view name);

    /// References stay valid as more are added.
    const std::deque<RegisteredMaterial>& materials() const { return m_materials; }
    const std::vector<MaterialInstance>& instances() const { return m_instances; }
    const RegisteredMaterial& materialOf(int instance) const;
    /// The direction of light on models where there is no light grid.
    const glm::vec3& sunDirection() const { return m_sunDirection; }

private:
    struct Variant {
        Usage usage = Usage::Any;
        int lightmap = -1;
        int styles = -1;
        bool operator==(const Variant&) const = default;
    };

    /// Everything that has been made under one name.
    struct Family {
        std::optional<Material> supplied;
        std::vector<int> materials;
        /// The newest instance filed under each variant.
        std::vector<std::pair<Variant, int>> filed;
        std::vector<int> instances;
    };

    Family& familyOf(std::string_view request);
    int instanceFor(Family& family, std::string_view request, Variant variant);
    int materialFor(Family& family, std::string_view request, Usage usage);
    MaterialHandle orDefault(int instance);
    Variant variantOfSurface(const LevelSurface& surface) const;
    /// Where several names stand for one image, a name without a file still gives the one that is loaded.
    std::shared_ptr<const ResolvedMaterial> resolveAmongLoaded(std::string_view request, Usage usage);
    void applyFirstLoads(RegisteredMaterial& entry);
    void applyLevelWideValues(int material);
    void remap(std::string_view from, std::string_view to);
    RegisteredMaterial& entryOf(int instance);

    CompileCache& m_cache;
    std::unordered_map<std::string, Family> m_families;
    std::deque<RegisteredMaterial> m_materials;
    std::vector<MaterialInstance> m_instances;
    /// By the key in the engine's cache: how an image was first loaded, and by which material.
    std::unordered_map<std::string, std::pair<ImageLoad, std::string>> m_firstLoads;
    /// Each sky with the cloud height that it asked for.
    std::map<int, float> m_skies;
    std::vector<int> m_suns;
    glm::vec3 m_sunDirection{0};
};

}  // namespace lacquer
