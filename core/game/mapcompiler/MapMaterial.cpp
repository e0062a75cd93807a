#include "core/game/mapcompiler/MapMaterial.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lacquer {
namespace {

/// The arguments of a line, counted from 0.
class MapArguments {
public:
    explicit MapArguments(const MapLine& line) : m_words{line.words.subspan(1)} {}

    std::string_view word(std::size_t at) const { return m_words[at].text; }
    bool is(std::string_view method) const { return equalsIgnoringCase(word(0), method); }
    float number(std::size_t at, float otherwise = 0) const {
        return at < m_words.size() ? mapNumberOf(word(at)) : otherwise;
    }
    int integer(std::size_t at) const { return static_cast<int>(number(at)); }
    glm::vec3 vector(std::size_t at) const { return {number(at), number(at + 1), number(at + 2)}; }

private:
    std::span<const MapWord> m_words;
};

class MapMaterialBuilder {
public:
    MapMaterialBuilder(std::string_view name, const FileSystem& files, Dialect dialect)
        : m_name{name}, m_files{files}, m_dialect{dialect} {
        m_material.bits = surfaceRulesOf(dialect).plain;
    }

    void apply(const MapLine& line) {
        const MapArguments a{line};
        switch (line.directive->effect) {
        case MapEffect::Other:
            m_material.otherLines.push_back(&line);
            break;
        case MapEffect::Cull:
            m_light.twoSided = m_light.twoSided || a.is("none") || a.is("disable") || a.is("twosided");
            break;
        case MapEffect::Deform:
            if (startsWithIgnoringCase(a.word(0), "autosprite")) {
                m_light.autosprite = true;
                setFlag("detail");
            } else if (a.is("move")) {
                m_material.otherLines.push_back(&line);
            }
            break;
        case MapEffect::SkyParms:
            m_skyBox = a.is("-") ? std::string_view{} : a.word(0);
            if (!m_skyBox.empty() && m_lightImage.empty())
                nameLightImage(std::string{m_skyBox} + "_up", LightImageOrigin::SkyBox);
            break;
        case MapEffect::EditorImage:
            m_editorImage = a.word(0);
            break;
        case MapEffect::ImplicitImage:
            m_implicitImage = a.is("-") ? m_name : a.word(0);
            break;
        case MapEffect::StageImage:
            if (const std::string_view image = line.words.back().text;
                m_lightImage.empty() && m_editorImage.empty() && m_implicitImage.empty() && !image.starts_with('$'))
                nameLightImage(image, LightImageOrigin::Stage);
            break;
        case MapEffect::SurfaceParm:
            setWrittenFlag(line, a.word(0));
            break;
        case MapEffect::PrefixedParm:
            setWrittenFlag(line, line.words.front().text.substr(line.directive->name.size()));
            break;
        case MapEffect::OnlyVertexLighting:
            setFlag("pointlight");
            break;
        case MapEffect::SurfaceType:
            setSurfaceType(a);
            break;
        case MapEffect::Base:
        case MapEffect::Deprecate:
            break;
        default:
            applyToLight(line.directive->effect, a);
            applyToShape(line.directive->effect, a);
        }
    }

    MapMaterial finish() && {
        findImages();
        for (const char* side : {"_rt", "_lf", "_bk", "_ft", "_up", "_dn"}) {
            const GameFile* file = m_skyBox.empty() ? nullptr : findMapImage(m_files, std::string{m_skyBox} + side);
            if (file == nullptr) {
                m_light.skyBox.clear();
                break;
            }
            m_light.skyBox.push_back(file->path);
        }
        return std::move(m_material);
    }

private:
    static constexpr float largestFactor = 1e9F;

    static void multiply(float& value, float factor) {
        value = std::clamp(value * factor, -largestFactor, largestFactor);
    }

    void applyToLight(MapEffect effect, const MapArguments& a) {
        switch (effect) {
        case MapEffect::SurfaceLight:
            m_light.surfaceLight = std::max(a.number(0), 0.F);
            break;
        case MapEffect::LightColor:
            m_light.color = a.vector(0);
            break;
        case MapEffect::LightImage:
            nameLightImage(a.word(0), LightImageOrigin::LightImageLine);
            break;
        case MapEffect::LightSubdivide:
            m_light.subdivide = a.integer(0) > 0 ? a.integer(0) : LightSettings{}.subdivide;
            break;
        case MapEffect::BackSplash:
            m_light.backSplashPercent = a.number(0);
            m_light.backSplashDistance = a.number(1);
            break;
        case MapEffect::Sun:
            m_light.suns.push_back({a.vector(0), a.number(3), a.number(4), a.number(5), a.number(6),
                                    std::max(a.integer(7), 1), m_light.style});
            setFlag("sky");
            break;
        case MapEffect::SkyLight:
            m_light.skyLights.push_back({std::max(a.number(0), 0.F), std::max(a.integer(1), 2), a.number(2),
                                         a.number(3, 90), a.number(4, 1) != 0});
            setFlag("sky");
            break;
        case MapEffect::BounceScale:
            m_light.bounceScale = a.number(0);
            break;
        case MapEffect::LightStyle:
            m_light.style = a.integer(0);
            break;
        case MapEffect::SampleOffset:
            m_light.sampleOffset = a.number(0);
            break;
        case MapEffect::LightmapBrightness:
            multiply(m_light.lightmapBrightness, a.number(0));
            break;
        case MapEffect::NoFast:
            m_light.ignoresFast = true;
            break;
        case MapEffect::VertexScale:
            multiply(m_light.vertexScale, a.number(0));
            break;
        case MapEffect::NoVertexLight:
            m_light.noVertexLight = true;
            break;
        default:
            break;
        }
    }

    void applyToShape(MapEffect effect, const MapArguments& a) {
        switch (effect) {
        case MapEffect::Back:
            m_shape.backMaterial = a.word(0);
            break;
        case MapEffect::Clone:
            m_shape.cloneMaterial = a.word(0);
            break;
        case MapEffect::Remap:
            m_material.storedName = withoutExtension(a.word(0));
            break;
        case MapEffect::Offset:
            m_shape.offset = a.number(0);
            break;
        case MapEffect::Invert:
            m_shape.inverted = true;
            break;
        case MapEffect::Fur:
            m_shape.fur = {a.integer(0), a.number(1), a.number(2)};
            break;
        case MapEffect::TextureSize:
            m_material.textureSize = {a.integer(0), a.integer(1)};
            break;
        case MapEffect::TcGen:
            setProjection(a);
            break;
        case MapEffect::TcMod:
            modifyCoordinates(a);
            break;
        case MapEffect::AlphaMod:
        case MapEffect::ColorMod:
            addVertexMod(a, effect == MapEffect::AlphaMod);
            break;
        default:
            break;
        }
    }

    void nameLightImage(std::string_view name, LightImageOrigin origin) {
        m_lightImage = name;
        m_material.lightImageOrigin = origin;
    }

    void findImages() {
        const GameFile* named = findMapImage(m_files, m_lightImage);
        const std::pair<std::string_view, LightImageOrigin> sizeImages[] = {
            {m_editorImage, LightImageOrigin::EditorImage},
            {m_name, LightImageOrigin::OwnName},
            {m_implicitImage, LightImageOrigin::ImplicitImage},
            {m_lightImage, m_material.lightImageOrigin}};
        LightImageOrigin sizeOrigin = LightImageOrigin::None;
        for (const auto& [name, origin] : sizeImages) {
            if (const GameFile* file = m_light.noDraw ? nullptr : findMapImage(m_files, name)) {
                m_material.sizeImage = file->path;
                sizeOrigin = origin;
                break;
            }
        }
        m_light.image = named != nullptr ? named->path : m_material.sizeImage;
        if (named == nullptr)
            m_material.lightImageOrigin = sizeOrigin;
    }

    void setFlag(std::string_view name) {
        const SurfaceParm* parm = findSurfaceParm(name, m_dialect);
        m_material.hasUnknownFlag |= parm == nullptr;
        if (parm == nullptr)
            return;
        m_material.bits.contents = (m_material.bits.contents & ~parm->clearsContents) | parm->sets.contents;
        m_material.bits.surface |= parm->sets.surface;
        m_light.translucent |= parm->translucent;
        m_light.sky |= parm->name == "sky";
        m_light.fog |= parm->name == "fog";
        m_light.noDraw |= parm->name == "nodraw";
        m_light.alphaShadow |= parm->name == "alphashadow";
        m_light.lightFilter |= parm->name == "lightfilter";
    }

    /// Some flags, such as `antiportal`, change the level without leaving a bit in it. So may those of a mod.
    void setWrittenFlag(const MapLine& line, std::string_view name) {
        const SurfaceParm* parm = findSurfaceParm(name, m_dialect);
        if (parm != nullptr ? parm->sets == SurfaceBits{} : line.directive->effect == MapEffect::SurfaceParm)
            m_material.otherLines.push_back(&line);
        setFlag(name);
    }

    void setSurfaceType(const MapArguments& a) {
        const std::span<const std::string_view> types = surfaceRulesOf(m_dialect).materials;
        const auto type = std::ranges::find_if(types, [&](std::string_view name) { return a.is(name); });
        if (type != types.end())
            m_material.bits.surface = (m_material.bits.surface & ~surfaceTypeBits(m_dialect)) |
                                      static_cast<std::uint32_t>(type - types.begin());
        else
            m_material.hasUnknownFlag = true;
    }

    void setProjection(const MapArguments& a) {
        std::array axes{a.vector(2), a.vector(7)};
        for (glm::vec3& axis : axes) {
            for (int i = 0; i < 3 && a.is("ivector"); ++i)
                axis[i] = std::abs(axis[i]) > 1 / largestFactor ? 1 / axis[i] : 0;
        }
        m_shape.projection = axes;
    }

    void modifyCoordinates(const MapArguments& a) {
        glm::mat2& matrix = m_shape.coordinateMatrix;
        if (a.is("scale")) {
            // Only the diagonal, so that a scale after a rotation shears.
            multiply(matrix[0][0], a.number(1));
            multiply(matrix[1][1], a.number(2));
        } else if (a.is("rotate")) {
            const float angle = glm::radians(a.number(1));
            matrix = matrix * glm::mat2{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
        } else {
            m_shape.coordinateShift += glm::vec2{a.number(1), a.number(2)};
        }
    }

    void addVertexMod(const MapArguments& a, bool actsOnAlpha) {
        using Kind = VertexMod::Kind;
        if (a.is("volume")) {
            m_shape.isVolume = true;
        } else if (startsWithIgnoringCase(a.word(0), "dotProduct")) {
            const bool hasRange = endsWithIgnoringCase(a.word(0), "Scale");
            m_shape.mods.push_back(
                {startsWithIgnoringCase(a.word(0), "dotProduct2") ? Kind::SquaredDotProduct : Kind::DotProduct,
                 actsOnAlpha, a.vector(2), hasRange ? a.number(5) : 0, hasRange ? a.number(6) : 1});
        } else {
            m_shape.mods.push_back({a.is("scale") ? Kind::Scale : Kind::Set, actsOnAlpha,
                                    actsOnAlpha ? glm::vec3{a.number(1)} : a.vector(2)});
        }
    }

    std::string_view m_name;
    const FileSystem& m_files;
    Dialect m_dialect;
    MapMaterial m_material;
    LightSettings& m_light = m_material.light;
    ShapeSettings& m_shape = m_material.shape;
    std::string m_lightImage;
    std::string_view m_editorImage;
    std::string_view m_implicitImage;
    std::string_view m_skyBox;
};

}  // namespace

std::uint32_t surfaceTypeBits(Dialect dialect) {
    return std::bit_ceil(static_cast<std::uint32_t>(surfaceRulesOf(dialect).materials.size())) - 1;
}

const GameFile* findMapImage(const FileSystem& files, std::string_view name) {
    if (name.empty())
        return nullptr;
    std::string path{withoutExtension(name)};
    const std::size_t stem = path.size();
    for (const char* extension : {".tga", ".png", ".jpg", ".dds", ".ktx", ".crn", ".webp"}) {
        if (const GameFile* file = files.find(path.erase(stem).append(extension)))
            return file;
    }
    return nullptr;
}

MapMaterial mapMaterialFrom(std::string_view name, std::span<const std::span<const MapLine>> parts,
                            const FileSystem& files, Dialect dialect) {
    MapMaterialBuilder builder{name, files, dialect};
    for (const std::span<const MapLine> lines : parts) {
        for (const MapLine& line : lines)
            builder.apply(line);
    }
    return std::move(builder).finish();
}

}  // namespace lacquer
