#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/assets/WordReader.h"
#include "core/assets/models/Model.h"
#include "core/assets/models/ModelChecks.h"
#include "core/material/Text.h"

namespace lacquer {
namespace {

constexpr std::size_t mostBones = 256;

/// The engine turns every Ghoul 2 model a quarter about Z.
glm::mat4 quarterTurn() {
    return {{0, 1, 0, 0}, {-1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
}

void checkGhoul2Header(const BinaryReader& file, std::string_view magic, std::string_view kind) {
    constexpr int version = 6;
    if (!file.view().starts_with(magic))
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), kind);
    if (file.i32(4) != version)
        refuse(LACQUER_TR_NOOP("It is of version %1; the game reads only version %2."), file.i32(4), version);
}

void readGlmWeights(const BinaryReader& vertex, const BinaryReader& references, ModelSurface& surface) {
    const std::uint32_t word = vertex.u32(24);
    const std::uint32_t count = (word >> 30U) + 1;
    std::array<std::pair<float, std::uint8_t>, 4> parts{};
    float rest = 1;
    for (std::uint32_t k = 0; k < count; ++k) {
        const std::size_t reference = checkedIndex(word >> (5 * k) & 31U, references.size() / 4, "bones of a surface");
        const std::uint32_t stored = vertex.get<std::uint8_t>(28 + k) + 256 * (word >> (20 + 2 * k) & 3U);
        parts[k] = {k + 1 < count ? static_cast<float>(stored) / 1023 : rest,
                    checkedIndex(references.i32(4 * reference), mostBones, "bones")};
        rest -= parts[k].first;
    }
    std::ranges::stable_partition(parts, [](const auto& part) { return part.first > 0; });
    glm::vec4& weights = surface.weights.emplace_back(0);
    glm::u8vec4& joints = surface.joints.emplace_back(0);
    for (std::uint8_t k = 0; k < 4 && parts[k].first > 0; ++k)
        std::tie(weights[k], joints[k]) = parts[k];
}

ModelSurface readGlmSurface(const BinaryReader& file, std::int64_t start, const BinaryReader& treeEntry) {
    const BinaryReader header = file.part(start, 1, 40, "surface");
    const std::int64_t count = header.i32(12);
    const BinaryReader vertices = file.part(start + header.i32(16), count, 32, "vertices");
    const BinaryReader texCoords = file.part(start + header.i32(16) + 32 * count, count, 8, "texture coordinates");
    const BinaryReader triangles = file.part(start + header.i32(24), header.i32(20), 12, "triangles");
    const BinaryReader references = file.part(start + header.i32(32), header.i32(28), 4, "bones of a surface");

    ModelSurface surface{.name = asciiLower(treeEntry.text(0, 64))};
    if (surface.name.ends_with("_off"))
        surface.name.resize(surface.name.size() - 4);
    if (std::string material = treeEntry.text(68, 64); !material.empty())
        surface.materials.push_back(std::move(material));
    checkSurfaceSize(surface.name, texCoords.size() / 8, triangles.size() / 12, {.batchVertices = 1001});

    const glm::mat3 turn{quarterTurn()};
    for (std::size_t index = 0; index < texCoords.size() / 8; ++index) {
        const BinaryReader vertex = vertices.record(index, 32);
        surface.normals.push_back(turn * vertex.get<glm::vec3>(0));
        surface.positions.push_back(turn * vertex.get<glm::vec3>(12));
        surface.texCoords.push_back(texCoords.get<glm::vec2>(8 * index));
        readGlmWeights(vertex, references, surface);
    }
    for (std::size_t at = 0; at < triangles.size(); at += 4)
        surface.indices.push_back(static_cast<std::uint32_t>(
            checkedIndex(triangles.i32(at), surface.vertexCount(), "vertices of a surface")));
    return surface;
}

/// Down the tree from surface 0, in the finest level of detail.
std::vector<ModelSurface> readGlmSurfaces(const BinaryReader& file) {
    constexpr std::uint32_t hidesDescendants = 256;
    constexpr std::int64_t headerBytes = 164;
    checkLimit(file.u32(152), limits::modelSurfaces, "surfaces");
    const BinaryReader tree = file.part(headerBytes, file.i32(152), 4, "surfaces");
    const std::int64_t detail = std::int64_t{file.i32(148)} + 4;
    const BinaryReader meshes = file.part(detail, file.i32(152), 4, "surfaces");

    std::vector<ModelSurface> surfaces;
    std::vector<bool> reached(tree.size() / 4);
    for (std::vector<std::int32_t> pending{0}; !pending.empty();) {
        const std::size_t number = checkedIndex(pending.back(), reached.size(), "surfaces");
        pending.pop_back();
        if (reached[number])
            refuse(LACQUER_TR_NOOP("It is damaged: its nodes do not form a tree."));
        reached[number] = true;
        const std::int64_t start = headerBytes + tree.i32(4 * number);
        const BinaryReader entry = file.part(start, 1, 144, "surface");
        if (entry.u32(64) == 0)
            surfaces.push_back(readGlmSurface(file, detail + meshes.i32(4 * number), entry));
        checkLimit(entry.u32(140), limits::modelSurfaces, "surfaces");
        const BinaryReader children = file.part(start + 144, entry.i32(140), 4, "surfaces");
        for (std::size_t left = children.size(); left > 0 && (entry.u32(64) & hidesDescendants) == 0; left -= 4)
            pending.push_back(children.i32(left - 4));
    }
    return surfaces;
}

/// Gives each stored bone its place in a list in which parents come first.
std::vector<std::size_t> readBones(const BinaryReader& file, std::vector<Joint>& joints) {
    constexpr std::int64_t headerBytes = 100;
    checkLimit(file.u32(84), mostBones, "bones");
    const BinaryReader offsets = file.part(headerBytes, file.i32(84), 4, "bones");
    std::vector<std::size_t> places(offsets.size() / 4, mostBones);
    while (joints.size() < places.size()) {
        const std::size_t placed = joints.size();
        for (std::size_t number = 0; number < places.size(); ++number) {
            const BinaryReader bone = file.part(headerBytes + offsets.i32(4 * number), 1, 72, "bones");
            const bool isRoot = bone.i32(68) < 0;
            const std::size_t parent = isRoot ? 0 : places[checkedIndex(bone.i32(68), places.size(), "bones")];
            if (places[number] != mostBones || parent == mostBones)
                continue;
            places[number] = joints.size();
            joints.push_back({bone.text(0, 64), isRoot ? -1 : static_cast<int>(parent), quarterTurn(),
                              glm::transpose(quarterTurn())});
        }
        if (joints.size() == placed)
            refuse(LACQUER_TR_NOOP("It is damaged: its nodes do not form a tree."));
    }
    return places;
}

JointPose readBonePose(const BinaryReader& entry, bool isRoot) {
    const glm::vec4 turn = glm::vec4{entry.get<glm::u16vec4>(0)} / 16383.0F - 2.0F;
    const JointPose pose{glm::vec3{entry.get<glm::u16vec3>(8)} / 64.0F - 512.0F, {turn[0], turn[1], turn[2], turn[3]}};
    const glm::quat above = glm::quat_cast(quarterTurn());
    return isRoot ? JointPose{above * pose.translation, above * pose.rotation} : pose;
}

}  // namespace

Result<Model> parseGlm(std::string_view bytes, std::string_view name) {
    return readOrRefuse(name, [&] {
        const BinaryReader file{bytes};
        checkGhoul2Header(file, "2LGM", "Ghoul 2");
        Model model{.name = std::string{name},
                    .format = ModelFormat::Ghoul2,
                    .surfaces = readGlmSurfaces(file),
                    .hasStoredBounds = false};
        if (const std::string skeleton = file.text(72, 64); skeleton != "*default")
            model.skeleton = skeleton + ".gla";
        Box bounds{glm::vec3{0}, glm::vec3{0}};
        for (const ModelSurface& surface : model.surfaces) {
            for (const glm::vec3& position : surface.positions)
                bounds.add(position);
        }
        model.frames = {{bounds, bounds.center(), glm::length(bounds.size()) / 2}};
        return model;
    });
}

Result<Model> withSkeleton(Model model, std::string_view bytes, std::string_view name) {
    return readOrRefuse(name, [&] {
        const BinaryReader file{bytes};
        checkGhoul2Header(file, "2LGA", "Ghoul 2");
        const std::vector<std::size_t> places = readBones(file, model.joints);
        const BinaryReader frames = file.part(file.i32(80), file.i32(76) * std::ssize(places), 3, "frames");
        if (frames.size() == 0)
            refuse(LACQUER_TR_NOOP("It has no frames."));
        checkLimit(frames.size() / 3, limits::modelPoses, "poses");
        model.poses.resize(frames.size() / 3);
        for (std::size_t index = 0; index < model.poses.size(); ++index) {
            const std::size_t bone = index % places.size();
            const std::int64_t entry = frames.u16(3 * index) + 65536 * frames.u8(3 * index + 2);
            model.poses[index - bone + places[bone]] = readBonePose(
                file.part(file.i32(88) + 14 * entry, 1, 14, "poses"), model.joints[places[bone]].parent < 0);
        }
        for (ModelSurface& surface : model.surfaces) {
            for (glm::u8vec4& joints : surface.joints) {
                for (int k = 0; k < 4; ++k)
                    joints[k] = static_cast<std::uint8_t>(places[checkedIndex(joints[k], places.size(), "bones")]);
            }
        }
        model.frames.resize(model.poses.size() / places.size(), model.frames.front());
        return std::move(model);
    });
}

std::vector<ModelAnimation> parseGhoul2Animations(std::string_view text, int frameCount) {
    std::vector<ModelAnimation> animations;
    WordReader words{text};
    while (const std::optional<std::string_view> name = words.next()) {
        // The first frame, the count, the frame to loop from, and the rate.
        glm::vec4 numbers{0};
        for (int field = 0; field < 4; ++field)
            numbers[field] = leadingFloat(words.next().value_or("")).value_or(0);
        if (numbers[0] >= 0 && numbers[1] >= 1 && numbers[0] + numbers[1] <= static_cast<float>(frameCount))
            animations.push_back(
                {std::string{*name}, static_cast<int>(numbers[0]), static_cast<int>(numbers[1]), std::abs(numbers[3])});
    }
    std::ranges::stable_partition(
        animations, [](const ModelAnimation& one) { return equalsIgnoringCase(one.name, "BOTH_STAND1"); });
    return animations;
}

}  // namespace lacquer
