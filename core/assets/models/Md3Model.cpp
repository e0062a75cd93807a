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

ModelSurface readMd3Surface(const BinaryReader& file, std::int64_t start, int frames, std::size_t& totalVertices) {
    const BinaryReader header = file.part(start, 1, 108, "surface");
    const auto part = [&](std::size_t offsetField, std::int64_t count, std::size_t size, std::string_view what) {
        return file.part(start + header.i32(offsetField), count, size, what);
    };
    ModelSurface surface{.name = md3SurfaceName(header.text(4, 64))};
    const BinaryReader triangles = part(88, header.i32(84), 12, "triangles");
    const BinaryReader materials = part(92, header.i32(76), 68, "materials");
    const BinaryReader texCoords = part(96, header.i32(80), 8, "texture coordinates");
    const BinaryReader vertices = part(100, std::int64_t{header.i32(80)} * frames, 8, "vertices");
    checkSurfaceSize(surface.name, texCoords.size() / 8, triangles.size() / 12);
    checkLimit(materials.size() / 68, 256, "materials of a surface");
    totalVertices += vertices.size() / 8;
    checkLimit(totalVertices, limits::modelVertices, "vertices");

    for (std::size_t at = 0; at < materials.size(); at += 68)
        surface.materials.push_back(materials.text(at, 64));
    for (std::size_t at = 0; at < texCoords.size(); at += 8)
        surface.texCoords.push_back(texCoords.get<glm::vec2>(at));
    for (std::size_t at = 0; at < triangles.size(); at += 4)
        surface.indices.push_back(static_cast<std::uint32_t>(
            checkedIndex(triangles.i32(at), surface.vertexCount(), "vertices of a surface")));
    surface.positions.reserve(vertices.size() / 8);
    surface.normals.reserve(vertices.size() / 8);
    for (std::size_t at = 0; at < vertices.size(); at += 8) {
        surface.positions.push_back(glm::vec3{vertices.get<glm::i16vec3>(at)} * (1.0f / 64));
        surface.normals.push_back(unpackDirection(vertices.data()[at + 6], vertices.data()[at + 7]));
    }
    return surface;
}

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

}  // namespace

Result<Model> parseMd3(std::string_view bytes, std::string_view name) {
    return readOrRefuse(name, [&] {
        const BinaryReader file{bytes};
        if (!bytes.starts_with("IDP3"))
            refuse(LACQUER_TR_NOOP("It is not a %1 file."), "MD3");
        if (file.i32(4) != 15)
            refuse(LACQUER_TR_NOOP("It is of version %1; the game reads only version %2."), file.i32(4), 15);

        Model model{.name = std::string{name}};
        const BinaryReader frames = file.part(file.i32(92), file.i32(76), 56, "frames");
        if (frames.size() == 0)
            refuse(LACQUER_TR_NOOP("It has no frames."));
        for (std::size_t at = 0; at < frames.size(); at += 56)
            model.frames.push_back({{frames.get<glm::vec3>(at), frames.get<glm::vec3>(at + 12)},
                                    frames.get<glm::vec3>(at + 24),
                                    frames.get<float>(at + 36)});
        readMd3Tags(file, model);

        checkLimit(file.u32(84), limits::modelSurfaces, "surfaces");
        std::int64_t start = file.i32(100);
        std::size_t totalVertices = 0;
        for (std::uint32_t i = 0; i < file.u32(84); ++i) {
            model.surfaces.push_back(readMd3Surface(file, start, model.frameCount(), totalVertices));
            start += file.u32(static_cast<std::size_t>(start) + 104);
        }
        return model;
    });
}

}  // namespace lacquer
