#include "core/assets/Limits.h"
#include "core/assets/models/Model.h"
#include "core/assets/models/ModelChecks.h"
#include "core/material/Text.h"

#include <array>
#include <cmath>

namespace lacquer {
namespace {

enum IqmArrayKind : std::size_t {
    Positions,
    TexCoords,
    Normals,
    Tangents,
    JointIndices,
    JointWeights,
    Colors,
    IqmKindCount
};
enum IqmNumberFormat : std::uint32_t { SignedByte = 0, UnsignedByte = 1, SignedInt = 4, UnsignedInt = 5, Float = 7 };

/// Translation, quaternion and scale.
using IqmChannels = std::array<float, 10>;

JointPose poseFromChannels(const IqmChannels& c) {
    const glm::quat rotation{c[6], c[3], c[4], c[5]};
    return {{c[0], c[1], c[2]}, glm::normalize(rotation), {c[7], c[8], c[9]}};
}

/// The engine's inverse, which is right unless the joint is both rotated and scaled unevenly.
glm::mat4 invertedAsByEngine(const glm::mat4& local) {
    glm::mat3 rows{local};
    for (int i = 0; i < 3; ++i)
        rows[i] /= glm::dot(rows[i], rows[i]);
    glm::mat4 inverse{glm::transpose(rows)};
    inverse[3] = glm::vec4{-(glm::vec3{local[3]} * rows), 1};
    return inverse;
}

class IqmReader {
public:
    IqmReader(const BinaryReader& file, const DrawRules& rules)
        : m_rules{rules}, m_file{file}, m_text{table(28, 1, "text")} {}

    Model read(std::string_view name) {
        m_model.name = name;
        m_model.format = ModelFormat::Iqm;
        readJoints();
        readMeshes();
        readFrames();
        readPoses();
        readAnimations();
        return std::move(m_model);
    }

private:
    /// The records of a count and offset in the header.
    BinaryReader table(std::size_t field, std::size_t recordSize, std::string_view what) const {
        return m_file.part(m_file.u32(field + 4), m_file.u32(field), recordSize, what);
    }

    std::string nameAt(std::uint32_t offset) const {
        return offset == 0 && m_text.size() == 0 ? std::string{}
                                                 : m_text.text(checkedIndex(offset, m_text.size(), "text"), 256);
    }

    void readJoints() {
        const BinaryReader joints = table(68, 48, "joints");
        checkLimit(joints.size() / 48, 128, "joints");
        for (std::size_t at = 0; at < joints.size(); at += 48) {
            Joint joint{.name = nameAt(joints.u32(at)), .parent = joints.i32(at + 4)};
            joint.bind = matrixOf(poseFromChannels(joints.get<IqmChannels>(at + 8)));
            joint.inverseBind = invertedAsByEngine(joint.bind);
            if (joint.parent != -1) {
                const Joint& parent =
                    m_model.joints[checkedIndex(joint.parent, m_model.joints.size(), "earlier joints")];
                joint.bind = parent.bind * joint.bind;
                joint.inverseBind *= parent.inverseBind;
            }
            m_model.joints.push_back(std::move(joint));
        }
    }

    static bool isAllowedArray(std::uint32_t kind, std::uint32_t format, std::uint32_t components) {
        constexpr std::array<std::uint32_t, IqmKindCount> expected{3, 2, 3, 4, 4, 4, 4};
        if (kind >= IqmKindCount)
            return components >= 1 && components <= 4 &&
                   (format <= UnsignedByte || format == SignedInt || format == UnsignedInt || format == Float);
        if (components != expected[kind])
            return false;
        if (kind == JointIndices)
            return format == UnsignedByte || format == SignedInt;
        if (kind == JointWeights)
            return format == UnsignedByte || format == Float;
        return format == (kind == Colors ? UnsignedByte : Float);
    }

    void readArrays() {
        const BinaryReader arrays = m_file.part(m_file.u32(52), m_file.u32(44), 20, "vertex arrays");
        for (std::size_t at = 0; at < arrays.size(); at += 20) {
            const auto [kind, flags, format, components, offset] = arrays.get<std::array<std::uint32_t, 5>>(at);
            if (!isAllowedArray(kind, format, components))
                refuse(LACQUER_TR_NOOP("The game does not read a vertex array of kind %1 as %2 numbers of format %3."),
                       kind, components, format);
            const BinaryReader data =
                m_file.part(offset, m_file.u32(48), components * (format <= UnsignedByte ? 1 : 4), "vertex array");
            if (kind < IqmKindCount)
                m_arrays[kind] = data;
            if (kind == JointWeights)
                m_weightsAreFloats = format == Float;
        }
        const auto has = [&](IqmArrayKind kind) { return m_arrays[kind].size() > 0 || m_file.u32(48) == 0; };
        if (!has(Positions) || !has(TexCoords) || !has(Normals))
            refuse(LACQUER_TR_NOOP("It lacks positions, texture coordinates or normals."));
        if (!m_model.joints.empty() && (!has(JointIndices) || !has(JointWeights)))
            refuse(LACQUER_TR_NOOP("It has joints, but its vertices lack joint indices or weights."));
    }

    void readInfluences(std::size_t vertex, ModelSurface& surface) const {
        auto joints = m_arrays[JointIndices].get<glm::u8vec4>(4 * vertex);
        glm::vec4 weights = m_weightsAreFloats
                                ? m_arrays[JointWeights].get<glm::vec4>(16 * vertex)
                                : glm::vec4{m_arrays[JointWeights].get<glm::u8vec4>(4 * vertex)} / 255.0f;
        bool ended = false;
        for (int i = 0; i < 4; ++i) {
            ended = ended || !(weights[i] > 0);
            if (ended) {
                joints[i] = 0;
                weights[i] = 0;
            }
            checkedIndex(joints[i], m_model.joints.size(), "joints");
        }
        surface.joints.push_back(joints);
        surface.weights.push_back(weights);
    }

    ModelSurface readMesh(const BinaryReader& mesh, const BinaryReader& triangles) const {
        const auto [name, material, firstVertex, vertexCount, firstTriangle, triangleCount] =
            mesh.get<std::array<std::uint32_t, 6>>(0);
        ModelSurface surface{.name = asciiLower(nameAt(name)), .materials = {nameAt(material)}};
        checkSurfaceSize(surface.name, vertexCount, triangleCount, m_rules);
        checkRange(firstVertex, vertexCount, m_file.u32(48), "vertices");
        checkRange(firstTriangle, triangleCount, triangles.size() / 12, "triangles");

        for (std::size_t i = firstVertex; i < std::size_t{firstVertex} + vertexCount; ++i) {
            surface.positions.push_back(m_arrays[Positions].get<glm::vec3>(12 * i));
            surface.texCoords.push_back(m_arrays[TexCoords].get<glm::vec2>(8 * i));
            surface.normals.push_back(m_arrays[Normals].get<glm::vec3>(12 * i));
            if (m_arrays[Colors].size() > 0)
                surface.colors.push_back(m_arrays[Colors].get<glm::u8vec4>(4 * i));
            if (!m_model.joints.empty())
                readInfluences(i, surface);
        }
        for (std::size_t i = 0; i < std::size_t{3} * triangleCount; ++i) {
            const std::int64_t index = triangles.u32(std::size_t{12} * firstTriangle + 4 * i);
            surface.indices.push_back(
                static_cast<std::uint32_t>(checkedIndex(index - firstVertex, vertexCount, "vertices of a surface")));
        }
        return surface;
    }

    void readMeshes() {
        const BinaryReader meshes = table(36, 24, "meshes");
        if (meshes.size() == 0)
            return;
        checkLimit(meshes.size() / 24, limits::modelSurfaces, "surfaces");
        readArrays();
        const BinaryReader triangles = table(56, 12, "triangles");
        for (std::size_t i = 0; i < meshes.size() / 24; ++i)
            m_model.surfaces.push_back(readMesh(meshes.record(i, 24), triangles));
    }

    void readFrames() {
        const std::uint32_t count = m_file.u32(92);
        checkLimit(count * std::max<std::uint64_t>(m_model.joints.size(), 1), limits::modelPoses, "poses");
        m_model.hasStoredBounds = m_file.u32(104) != 0 && count > 0;
        if (m_model.hasStoredBounds) {
            const BinaryReader bounds = m_file.part(m_file.u32(104), count, 32, "bounds");
            for (std::size_t at = 0; at < bounds.size(); at += 32) {
                const Box box{bounds.get<glm::vec3>(at), bounds.get<glm::vec3>(at + 12)};
                m_model.frames.push_back({box, box.center(), glm::length(box.size()) / 2});
            }
            return;
        }
        // The engine finds the fog of such a model with a box of ±8.
        ModelFrame frame{.radius = glm::length(glm::vec3{8})};
        for (const ModelSurface& surface : m_model.surfaces) {
            for (const glm::vec3& position : surface.positions)
                frame.bounds.add(position);
        }
        if (frame.bounds.empty())
            frame.bounds.add(glm::vec3{0});
        m_model.frames.assign(std::max(count, 1U), frame);
    }

    void readPoses() {
        const BinaryReader poses = table(76, 88, "poses");
        if (poses.size() == 0)
            return;
        if (poses.size() / 88 != m_model.joints.size())
            refuse(LACQUER_TR_NOOP("It has %1 poses for %2 joints."), poses.size() / 88, m_model.joints.size());
        const std::uint32_t frames = m_file.u32(92);
        const BinaryReader stream = m_file.part(m_file.u32(100), std::int64_t{frames} * m_file.u32(96), 2, "frames");
        std::size_t next = 0;
        for (std::uint32_t frame = 0; frame < frames; ++frame) {
            for (std::size_t at = 0; at < poses.size(); at += 88) {
                auto channels = poses.get<IqmChannels>(at + 8);
                for (std::size_t c = 0; c < channels.size(); ++c) {
                    if ((poses.u32(at + 4) >> c & 1) != 0)
                        channels[c] += static_cast<float>(stream.u16(2 * next++)) * poses.get<float>(at + 48 + 4 * c);
                }
                m_model.poses.push_back(poseFromChannels(channels));
            }
        }
    }

    void readAnimations() {
        const BinaryReader animations = table(84, 20, "animations");
        checkLimit(animations.size() / 20, 4096, "animations");
        for (std::size_t at = 0; at < animations.size(); at += 20) {
            const std::uint64_t first = animations.u32(at + 4);
            const std::uint64_t count = animations.u32(at + 8);
            const auto rate = animations.get<float>(at + 12);
            // The engine never reads these, so a wrong one is left out and does not cost the model.
            if (count > 0 && first + count <= m_model.frames.size())
                m_model.animations.push_back({m_text.text(animations.u32(at), 256), static_cast<int>(first),
                                              static_cast<int>(count), rate > 0 && rate < 1000 ? rate : 24});
        }
    }

    const DrawRules& m_rules;
    BinaryReader m_file;
    BinaryReader m_text;
    std::array<BinaryReader, IqmKindCount> m_arrays;
    bool m_weightsAreFloats = false;
    Model m_model;
};

}  // namespace

Result<Model> parseIqm(std::string_view bytes, std::string_view name, const DrawRules& rules) {
    return readOrRefuse(name, [&] {
        const BinaryReader file{bytes};
        if (file.text(0, 16) != "INTERQUAKEMODEL")
            refuse(LACQUER_TR_NOOP("It is not a %1 file."), "IQM");
        if (file.u32(16) != 2)
            refuse(LACQUER_TR_NOOP("It is of version %1; the game reads only version %2."), file.u32(16), 2);
        if (file.u32(20) > file.size())
            refuse(LACQUER_TR_NOOP("Its header states %1 bytes, but it has %2."), file.u32(20), file.size());
        checkLimit(file.u32(20), 16 * limits::mebibyte, "bytes");
        return IqmReader{file, rules}.read(name);
    });
}

}  // namespace lacquer
