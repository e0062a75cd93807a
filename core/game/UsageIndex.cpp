#include "core/game/UsageIndex.h"

#include "core/assets/levels/BspFile.h"
#include "core/assets/levels/Entity.h"
#include "core/assets/models/Model.h"
#include "core/assets/models/Skin.h"
#include "core/game/Parallel.h"
#include "core/game/files/FileSystem.h"
#include "core/material/Text.h"

#include <algorithm>
#include <charconv>

namespace lacquer {
namespace {

/// By `usageKey`; only `count` and `atCamera` are set.
using MaterialCounts = std::map<std::string, MaterialUse>;

std::vector<Entity> readPortals(const BspFile& file) {
    constexpr std::size_t mostPortals = 256;
    std::vector<Entity> portals = parseEntities(file.bytes(Lump::Entities).view());
    std::erase_if(portals, [](const Entity& entity) { return !entity.is("misc_portal_surface"); });
    portals.resize(std::min(portals.size(), mostPortals));
    return portals;
}

/// The game gives a flat surface the first portal entity near its plane, and one with a target is no mirror.
void markCameras(const BspFile& file, MaterialCounts& counts) {
    constexpr float reach = 64;
    std::vector<std::pair<glm::vec3, bool>> portals;
    for (const Entity& entity : readPortals(file))
        portals.emplace_back(entity.vector("origin"), !entity.text("target").empty());
    for (std::size_t i = 0; !portals.empty() && i < file.count(Lump::Surfaces); ++i) {
        const BinaryReader surface = file.record(Lump::Surfaces, static_cast<std::int64_t>(i));
        const std::optional<Plane> plane = planeOfSurface(file, surface);
        const auto portal = std::ranges::find_if(
            portals, [&](const auto& each) { return plane && std::abs(plane->distanceTo(each.first)) <= reach; });
        if (portal != portals.end() && portal->second)
            counts[usageKey(file.record(Lump::Materials, surface.i32(0)).text(0, 64))].atCamera = true;
    }
}

/// Reads only the names, since subdividing every level's patches would take far longer.
MaterialCounts materialsOfLevel(std::string_view bytes) {
    const BspFile file{bytes};
    std::vector<int> surfaces(file.count(Lump::Materials));
    for (std::size_t i = 0; i < file.count(Lump::Surfaces); ++i)
        ++surfaces[file.index(Lump::Materials, file.record(Lump::Surfaces, static_cast<std::int64_t>(i)).i32(0))];

    MaterialCounts counts;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        if (surfaces[i] > 0)
            counts[usageKey(file.record(Lump::Materials, static_cast<std::int64_t>(i)).text(0, 64))].count +=
                surfaces[i];
    }
    for (std::size_t i = 0; i < file.count(Lump::Fogs); ++i)
        ++counts[usageKey(file.record(Lump::Fogs, static_cast<std::int64_t>(i)).text(0, 64))].count;
    markCameras(file, counts);
    return counts;
}

MaterialCounts materialsOfFile(const GameFile& file, MaterialUse::Kind kind, std::string_view bytes) {
    // That a damaged file names nothing is remembered, which a lack of memory must not be.
    const auto isSound = [](const auto& result) {
        if (!result && blamesMemory(result.failure().message))
            throw std::bad_alloc{};
        return static_cast<bool>(result);
    };
    MaterialCounts counts;
    if (kind == MaterialUse::Kind::Level) {
        if (auto found = readOrRefuse(file.path, [&] { return materialsOfLevel(bytes); }); isSound(found))
            counts = std::move(*found);
    } else if (kind == MaterialUse::Kind::Skin) {
        for (const Skin::Entry& entry : parseSkin(bytes).entries)
            ++counts[entry.hidesSurface() ? "" : usageKey(entry.material)].count;
    } else if (const auto model = parseModel(bytes, file.path, {.batchVertices = UINT16_MAX}); isSound(model)) {
        for (const ModelSurface& surface : model->surfaces) {
            for (const std::string& material : surface.materials)
                ++counts[usageKey(material)].count;
        }
    }
    counts.erase("");
    return counts;
}

/// For each material its count, negative at a camera; a space; its name; and a NUL.
std::string packCounts(const MaterialCounts& counts) {
    std::string packed;
    for (const auto& [material, use] : counts)
        packed.append(std::to_string(use.atCamera ? -use.count : use.count))
            .append(" ")
            .append(material)
            .push_back('\0');
    return packed;
}

bool isLevelOfDetail(const FileSystem& files, std::string_view path) {
    return (endsWithIgnoringCase(path, "_1.md3") || endsWithIgnoringCase(path, "_2.md3")) &&
           files.find(std::string{path.substr(0, path.size() - 6)} + ".md3");
}

std::vector<std::pair<const GameFile*, MaterialUse::Kind>> filesThatUseMaterials(const FileSystem& files) {
    using Kind = MaterialUse::Kind;
    std::vector<std::pair<const GameFile*, Kind>> found;
    const auto add = [&](std::string_view ending, Kind kind) {
        for (const GameFile* file : files.list({}, ending))
            found.emplace_back(file, kind);
    };
    add(".bsp", Kind::Level);
    for (const char* ending : {".iqm", ".md3", ".mdc", ".glm"})
        add(ending, Kind::Model);
    add(".skin", Kind::Skin);
    return found;
}

}  // namespace

std::string modelDressedBy(const FileSystem& files, std::string_view skin) {
    for (std::string_view stem = withoutExtension(skin);;) {
        for (const std::string_view extension : modelFileExtensions) {
            if (const auto models = files.modelCandidates(std::string{stem}.append(extension)); !models.empty())
                return models.front()->path;
        }
        const std::size_t cut = stem.find_last_of("_/");
        if (cut == std::string_view::npos || stem[cut] == '/')
            return {};
        stem = stem.substr(0, cut);
    }
}

std::string usageKey(std::string_view material) {
    std::string key = asciiLower(withoutExtension(material));
    std::ranges::replace(key, '\\', '/');
    return key;
}

std::string UsageIndex::stampOf(const FileSystem& files) {
    std::string stamp{dialectTitle(files.dialect())};
    for (const auto& [file, kind] : filesThatUseMaterials(files))
        stamp.append(1, '\0').append(files.stampOf(*file));
    return stamp;
}

UsageIndex UsageIndex::build(const FileSystem& files, const Progress& progress,
                             const std::function<bool(const GameFile&)>& isWanted, UsageMemory* memory) {
    using Kind = MaterialUse::Kind;
    std::vector<std::pair<const GameFile*, Kind>> work = filesThatUseMaterials(files);
    std::erase_if(work, [&](const auto& one) {
        return (isWanted && !isWanted(*one.first)) || isLevelOfDetail(files, one.first->path);
    });

    std::vector<std::pair<std::string, std::optional<std::string>>> found(work.size());
    const auto read = [&](std::size_t i) {
        const auto [file, kind] = work[i];
        auto& [key, packed] = found[i];
        key = memory != nullptr ? files.stampOf(*file) : std::string{};
        if (memory != nullptr && memory->contains(key))
            packed = memory->at(key);
        else if (const Result<std::string> bytes = files.read(*file))
            packed = packCounts(materialsOfFile(*file, kind, *bytes));
    };
    try {
        forEachInParallel(work.size(), read, progress);
    } catch (const Cancelled&) {
        for (auto& [key, packed] : found) {
            if (packed && memory != nullptr)
                memory->emplace(std::move(key), std::move(*packed));
        }
        throw;
    }

    UsageIndex index;
    UsageMemory known;
    for (std::size_t i = 0; i < work.size(); ++i) {
        const auto [file, kind] = work[i];
        auto& [key, packed] = found[i];
        index.m_isWhole = index.m_isWhole && packed;
        if (!packed)
            continue;
        const std::string model = kind == Kind::Skin ? modelDressedBy(files, file->path) : std::string{};
        for (std::size_t at = 0; at < packed->size(); at = std::min(packed->find('\0', at), packed->size()) + 1) {
            const std::string_view line = packed->c_str() + at;
            int count = 0;
            std::from_chars(line.data(), line.data() + line.size(), count);
            index.m_uses[std::string{line.substr(line.find(' ') + 1)}].push_back(
                {kind, file->path, std::abs(count), model, count < 0});
        }
        known.emplace(std::move(key), std::move(*packed));
    }
    for (auto& [material, uses] : index.m_uses)
        uses.shrink_to_fit();
    if (memory != nullptr)
        *memory = std::move(known);
    return index;
}

const std::vector<MaterialUse>& UsageIndex::usesOf(std::string_view material) const {
    static const std::vector<MaterialUse> none;
    const auto found = m_uses.find(usageKey(material));
    return found == m_uses.end() ? none : found->second;
}

bool UsageIndex::isUsedByLevel(std::string_view material) const {
    const std::vector<MaterialUse>& uses = usesOf(material);
    return !uses.empty() && uses.front().kind == MaterialUse::Kind::Level;
}

bool UsageIndex::areInOneLevel(std::string_view material, std::string_view other) const {
    const std::vector<MaterialUse>& others = usesOf(other);
    return std::ranges::any_of(usesOf(material), [&](const MaterialUse& use) {
        return use.kind == MaterialUse::Kind::Level &&
               std::ranges::find(others, use.path, &MaterialUse::path) != others.end();
    });
}

}  // namespace lacquer
