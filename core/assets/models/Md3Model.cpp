#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/assets/models/Model.h"
#include "core/assets/models/ModelChecks.h"
#include "core/material/Text.h"

namespace lacquer {
namespace {

std::string md3SurfaceName(std::string_view stored) {
    std::string name = asciiLower(stored);
    // Tools number the surfaces of each level of detail, as in `h_head_1`; one skin serves them all.
    if (name.size() >= 3 && name[name.size() - 2] == '_')
        name.resize(name.size() - 2);
    return name;
}

/// The 256 directions lie in rings: the equator, seven below it, and seven above.
glm::vec3 mdcNormal(std::uint8_t number) {
    static const std::vector<glm::vec3> directions = [] {
        std::vector<glm::vec3> all;
        for (const int ring : {0, -1, -2, -3, -4, -5, -6, -7, 1, 2, 3, 4, 5, 6, 7}) {
            const int count = 32 - 4 * std::abs(ring);
            for (int step = 0; step < count; ++step)
                all.push_back(axesFromAngles({-11.25 * ring, 360.0 * step / count, 0})[0]);
        }
        return all;
    }();
    return directions[number];
}

/// A surface of an MD3, or of an MDC, whose header has one more count before the fields that they share.
class Md3Surface {
public:
    Md3Surface(const BinaryReader& file, std::int64_t start, bool packed, const DrawRules& rules)
        : m_file{file}, m_start{start}, m_packed{packed}, m_rules{rules},
          m_header{file.part(start, 1, packed ? 124 : 108, "surface")} {}

    std::int64_t end() const { return m_start + m_header.u32(m_header.size() - 4); }

    ModelSurface read(int frames, std::size_t& totalVertices) const {
        ModelSurface surface{.name = md3SurfaceName(m_header.text(4, 64))};
        const BinaryReader triangles = part(88, field(84), 12, "triangles");
        const BinaryReader materials = part(92, field(76), 68, "materials");
        const BinaryReader texCoords = part(96, field(80), 8, "texture coordinates");
        const BinaryReader vertices = part(100, field(80) * (m_packed ? field(72) : frames), 8, "vertices");
        checkSurfaceSize(surface.name, texCoords.size() / 8, triangles.size() / 12, m_rules);
        checkLimit(materials.size() / 68, 256, "materials of a surface");
        const std::size_t posed = texCoords.size() / 8 * static_cast<std::size_t>(frames);
        totalVertices += posed;
        checkLimit(totalVertices, limits::modelVertices, "vertices");

        for (std::size_t at = 0; at < materials.size(); at += 68)
            surface.materials.push_back(materials.text(at, 64));
        for (std::size_t at = 0; at < texCoords.size(); at += 8)
            surface.texCoords.push_back(texCoords.get<glm::vec2>(at));
        for (std::size_t at = 0; at < triangles.size(); at += 4)
            surface.indices.push_back(static_cast<std::uint32_t>(
                checkedIndex(triangles.i32(at), surface.vertexCount(), "vertices of a surface")));
        surface.positions.reserve(posed);
        surface.normals.reserve(posed);
        if (!m_packed)
            append(vertices, surface);
        else if (posed > 0)
            unpackFrames(vertices, frames, surface);
        return surface;
    }

private:
    std::int64_t field(std::size_t md3Offset) const { return m_header.i32(md3Offset + (m_packed ? 4 : 0)); }

    BinaryReader part(std::size_t offsetField, std::int64_t count, std::size_t size, std::string_view what) const {
        return m_file.part(m_start + field(offsetField), count, size, what);
    }

    void append(const BinaryReader& vertices, ModelSurface& surface) const {
        for (std::size_t at = 0; at < vertices.size(); at += 8) {
            surface.positions.push_back(glm::vec3{vertices.get<glm::i16vec3>(at)} * (1.0f / 64));
            surface.normals.push_back(unpackDirection(vertices.data()[at + 6], vertices.data()[at + 7], m_rules.waves));
        }
    }

    /// Each frame is a base frame, which may be moved by a frame of small offsets.
    void unpackFrames(const BinaryReader& bases, int frames, ModelSurface& surface) const {
        const std::size_t count = surface.vertexCount();
        const BinaryReader offsets = part(104, field(80) * field(68), 4, "vertices");
        const BinaryReader baseOfFrame = part(108, frames, 2, "frames");
        const BinaryReader offsetsOfFrame = part(112, frames, 2, "frames");
        const auto frameIn = [count](const BinaryReader& all, int number, std::size_t size) {
            return all.record(checkedIndex(number, all.size() / (count * size), "frames"), count * size);
        };
        for (std::size_t at = 0; at < baseOfFrame.size(); at += 2) {
            const std::size_t first = surface.positions.size();
            append(frameIn(bases, baseOfFrame.get<std::int16_t>(at), 8), surface);
            const int number = offsetsOfFrame.get<std::int16_t>(at);
            const BinaryReader moves = number < 0 ? BinaryReader{} : frameIn(offsets, number, 4);
            for (std::size_t index = 0; index < moves.size() / 4; ++index) {
                const auto move = moves.get<glm::u8vec4>(4 * index);
                surface.positions[first + index] += 0.05F * (glm::vec3{move} - 127.0F);
                surface.normals[first + index] = mdcNormal(move.w);
            }
        }
    }

    const BinaryReader& m_file;
    std::int64_t m_start;
    bool m_packed;
    const DrawRules& m_rules;
    BinaryReader m_header;
};

void readMd3Tags(const BinaryReader& file, Model& model) {
    const int count = file.i32(80);
    const BinaryReader tags = file.part(file.i32(96), std::int64_t{count} * model.frameCount(), 112, "tags");
    checkLimit(tags.size() / 112, limits::modelPoses, "tags");
    for (std::size_t at = 0; at < tags.size(); at += 112) {
        if (std::ssize(model.tagNames) < count)
            model.tagNames.push_back(tags.text(at, 64));
        model.tags.push_back({tags.get<glm::vec3>(at + 64), tags.get<glm::mat3>(at + 76)});
    }
}

void readMdcTags(const BinaryReader& file, Model& model) {
    const BinaryReader names = file.part(file.i32(96), file.i32(80), 64, "tags");
    const BinaryReader tags = file.part(file.i32(100), std::int64_t{file.i32(80)} * model.frameCount(), 12, "tags");
    checkLimit(tags.size() / 12, limits::modelPoses, "tags");
    for (std::size_t at = 0; at < names.size(); at += 64)
        model.tagNames.push_back(names.text(at, 64));
    for (std::size_t at = 0; at < tags.size(); at += 12)
        model.tags.push_back({glm::vec3{tags.get<glm::i16vec3>(at)} / 64.0F,
                              axesFromAngles(glm::dvec3{tags.get<glm::i16vec3>(at + 6)} * (360.0 / 32700))});
}

Model readMd3OrMdc(const BinaryReader& file, std::string_view name, bool packed, const DrawRules& rules) {
    const int version = packed ? 2 : 15;
    if (!file.view().starts_with(packed ? "IDPC" : "IDP3"))
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), packed ? "MDC" : "MD3");
    if (file.i32(4) != version)
        refuse(LACQUER_TR_NOOP("It is of version %1; the game reads only version %2."), file.i32(4), version);

    Model model{.name = std::string{name}};
    const BinaryReader frames = file.part(file.i32(92), file.i32(76), 56, "frames");
    if (frames.size() == 0)
        refuse(LACQUER_TR_NOOP("It has no frames."));
    for (std::size_t at = 0; at < frames.size(); at += 56)
        model.frames.push_back({{frames.get<glm::vec3>(at), frames.get<glm::vec3>(at + 12)},
                                frames.get<glm::vec3>(at + 24),
                                frames.get<float>(at + 36)});
    (packed ? readMdcTags : readMd3Tags)(file, model);

    checkLimit(file.u32(84), limits::modelSurfaces, "surfaces");
    std::int64_t start = file.i32(packed ? 104 : 100);
    std::size_t totalVertices = 0;
    for (std::uint32_t i = 0; i < file.u32(84); ++i) {
        const Md3Surface surface{file, start, packed, rules};
        model.surfaces.push_back(surface.read(model.frameCount(), totalVertices));
        start = surface.end();
    }
    return model;
}

}  // namespace

Result<Model> parseMd3(std::string_view bytes, std::string_view name, const DrawRules& rules) {
    return readOrRefuse(name, [&] { return readMd3OrMdc(BinaryReader{bytes}, name, false, rules); });
}

Result<Model> parseMdc(std::string_view bytes, std::string_view name, const DrawRules& rules) {
    return readOrRefuse(name, [&] { return readMd3OrMdc(BinaryReader{bytes}, name, true, rules); });
}

}  // namespace lacquer
