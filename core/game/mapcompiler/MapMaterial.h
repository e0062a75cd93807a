#pragma once

#include "core/game/files/FileSystem.h"
#include "core/game/mapcompiler/LightSettings.h"
#include "core/game/mapcompiler/ShapeSettings.h"
#include "core/script/DialectSurfaces.h"
#include "core/script/mapcompiler/MapScript.h"

namespace lacquer {

/// Why an image is a material's light image.
enum class LightImageOrigin { None, LightImageLine, Stage, SkyBox, EditorImage, OwnName, ImplicitImage };

/// All that the map compiler makes of a name. Its lines live as long as the `MapMaterials` that gave it.
struct MapMaterial {
    LightSettings light;
    LightImageOrigin lightImageOrigin = LightImageOrigin::None;
    ShapeSettings shape;
    SurfaceBits bits;
    /// It has a flag that a mod or another game may know, so that it may have more bits.
    bool hasUnknownFlag = false;
    /// The game's file whose size scales the texture on brushes. Empty for a white image of 64 by 64.
    std::string sizeImage;
    std::optional<glm::ivec2> textureSize;
    /// The name that the level stores instead of its own, or empty.
    std::string storedName;
    /// The lines whose effect nothing above shows.
    std::vector<const MapLine*> otherLines;
};

/// The surface bits that hold the word of `q3map_material`.
std::uint32_t surfaceTypeBits(Dialect dialect);

/// The file that the map compiler loads for an image's name, or null.
const GameFile* findMapImage(const FileSystem& files, std::string_view name);

/// Applies the lines, of which none is a `q3map_baseShader`, in their order.
MapMaterial mapMaterialFrom(std::string_view name, std::span<const std::span<const MapLine>> parts,
                            const FileSystem& files, Dialect dialect);

}  // namespace lacquer
