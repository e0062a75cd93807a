#include "tests/support/assets/ModelBuilders.h"

#include "tests/support/assets/Bytes.h"

#include <array>
#include <numbers>

namespace lacquer {
namespace {

template <typename Item>
std::string packedAll(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

std::string md3Surface(const ModelSurface& surface, int frames) {
    std::string materials;
    for (const std::string& material : surface.materials)
        materials += paddedText(material, 68);
    std::string vertices;
    for (std::size_t i = 0; i < surface.positions.size(); ++i) {
        const glm::vec3& normal = surface.normals[i];
        const glm::vec2 angles =
            glm::vec2{std::acos(normal.z), std::atan2(normal.y, normal.x)} * (128 / std::numbers::pi_v<float>);
        vertices += packed(glm::i16vec3{surface.positions[i] * 64.0f}, glm::u8vec2{glm::ivec2{glm::round(angles)}});
    }
    const int materialsAt = 108 + 4 * sizeOf(surface.indices);
    const int texCoordsAt = materialsAt + sizeOf(materials);
    const int verticesAt = texCoordsAt + 8 * sizeOf(surface.texCoords);
    return "IDP3" + paddedText(surface.name, 64) +
           packed(0, frames, sizeOf(surface.materials), sizeOf(surface.texCoords), sizeOf(surface.indices) / 3, 108,
                  materialsAt, texCoordsAt, verticesAt, verticesAt + sizeOf(vertices)) +
           packedAll(surface.indices) + materials + packedAll(surface.texCoords) + vertices;
}

using PoseChannels = std::array<float, 10>;

PoseChannels channelsOf(const JointPose& pose) {
    const auto& [t, q, s] = pose;
    return {t.x, t.y, t.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z};
}

/// The pose records and the frame data. Each channel is its first frame's value, plus 0 or 1 times one step.
std::pair<std::string, std::string> iqmPoses(const std::vector<IqmJoint>& joints, std::size_t frames) {
    std::string poses;
    std::vector<std::uint16_t> data(frames * joints.size() * 10);
    for (std::size_t j = 0; frames > 0 && j < joints.size(); ++j) {
        const PoseChannels first = channelsOf(joints[j].frames[0]);
        PoseChannels steps{};
        for (std::size_t i = 0; i < frames * 10; ++i) {
            if (const float step = channelsOf(joints[j].frames[i / 10])[i % 10] - first[i % 10]; step != 0) {
                steps[i % 10] = step;
                data[(i / 10 * joints.size() + j) * 10 + i % 10] = 1;
            }
        }
        poses += packed(joints[j].parent, 0x3FF, first, steps);
    }
    return {poses, packedAll(data)};
}

}  // namespace

ModelSurface squareSurface(std::string name, std::string material, float radius,
                           const std::vector<glm::vec3>& frameOffsets) {
    ModelSurface square{.name = std::move(name),
                        .materials = {std::move(material)},
                        .indices = {0, 1, 2, 0, 2, 3},
                        .texCoords = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (const glm::vec3& offset : frameOffsets) {
        for (const glm::vec2& corner : square.texCoords) {
            square.positions.push_back(offset + radius * glm::vec3{0, 2 * corner.x - 1, 1 - 2 * corner.y});
            square.normals.emplace_back(1, 0, 0);
        }
    }
    return square;
}

std::string buildMd3(const std::vector<ModelSurface>& surfaces, const std::vector<Md3Tag>& tags) {
    const int frames = sizeOf(surfaces.front().positions) / sizeOf(surfaces.front().texCoords);
    Box bounds;
    std::string surfaceBytes;
    for (const ModelSurface& surface : surfaces) {
        surfaceBytes += md3Surface(surface, frames);
        for (const glm::vec3& position : surface.positions)
            bounds.add(position);
    }
    std::string frameBytes;
    std::string tagBytes;
    for (int frame = 0; frame < frames; ++frame) {
        frameBytes += paddedText(packed(bounds, bounds.center(), glm::length(bounds.size()) / 2), 56);
        for (const Md3Tag& tag : tags)
            tagBytes += paddedText(tag.name, 64) + packed(tag.placements[static_cast<std::size_t>(frame)]);
    }
    const int tagsAt = 108 + sizeOf(frameBytes);
    const int surfacesAt = tagsAt + sizeOf(tagBytes);
    return paddedText("IDP3" + packed(15), 76) +
           packed(frames, sizeOf(tags), sizeOf(surfaces), 0, 108, tagsAt, surfacesAt,
                  surfacesAt + sizeOf(surfaceBytes)) +
           frameBytes + tagBytes + surfaceBytes;
}

std::string buildIqm(const std::vector<ModelSurface>& surfaces, const std::vector<IqmJoint>& joints) {
    std::string text(1, '\0');
    const auto addText = [&](const std::string& name) {
        return sizeOf(text.append(name).append(1, '\0')) - sizeOf(name) - 1;
    };
    std::string body;
    const auto add = [&](const std::string& bytes) {
        const int offset = 124 + sizeOf(body);
        body += paddedText(bytes, (bytes.size() + 3) / 4 * 4);
        return bytes.empty() ? 0 : offset;
    };

    std::string meshes;
    std::vector<std::uint32_t> indices;
    std::array<std::string, 7> arrays;
    int vertices = 0;
    for (const ModelSurface& surface : surfaces) {
        meshes += packed(addText(surface.name), addText(surface.materials.front()), vertices, sizeOf(surface.texCoords),
                         sizeOf(indices) / 3, sizeOf(surface.indices) / 3);
        for (const std::uint32_t index : surface.indices)
            indices.push_back(index + static_cast<std::uint32_t>(vertices));
        vertices += sizeOf(surface.texCoords);
        const std::array<std::string, 7> own{
            packedAll(surface.positions), packedAll(surface.texCoords), packedAll(surface.normals), {},
            packedAll(surface.joints),    packedAll(surface.weights),   packedAll(surface.colors)};
        for (std::size_t kind = 0; kind < arrays.size(); ++kind)
            arrays[kind] += own[kind];
    }
    std::string arrayTable;
    for (int kind = 0; kind < sizeOf(arrays); ++kind) {
        if (const std::string& data = arrays[static_cast<std::size_t>(kind)]; !data.empty())
            arrayTable += packed(kind, 0, kind == 4 || kind == 6 ? 1 : 7, kind == 1 ? 2 : kind < 3 ? 3 : 4, add(data));
    }
    std::string jointBytes;
    for (const IqmJoint& joint : joints)
        jointBytes += packed(addText(joint.name), joint.parent, channelsOf(joint.bind));
    const int frames = joints.empty() ? 0 : sizeOf(joints.front().frames);
    const auto [poses, frameData] = iqmPoses(joints, static_cast<std::size_t>(frames));
    const std::string animation = frames > 0 ? packed(addText("all"), 0, frames, 10.0f, 1) : "";

    // A braced list is evaluated in order, unlike arguments.
    const std::array<int, 24> header{sizeOf(text),
                                     add(text),
                                     sizeOf(surfaces),
                                     add(meshes),
                                     sizeOf(arrayTable) / 20,
                                     vertices,
                                     add(arrayTable),
                                     sizeOf(indices) / 3,
                                     add(packedAll(indices)),
                                     0,
                                     sizeOf(joints),
                                     add(jointBytes),
                                     sizeOf(poses) / 88,
                                     add(poses),
                                     sizeOf(animation) / 20,
                                     add(animation),
                                     frames,
                                     10 * sizeOf(joints),
                                     add(frameData)};
    return paddedText("INTERQUAKEMODEL", 16) + packed(2, 124 + sizeOf(body), 0, header) + body;
}

}  // namespace lacquer
