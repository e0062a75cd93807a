#pragma once

#include <span>
#include <string_view>

// What the map compiler reads in a material. Help and forms are the keyword table's.

namespace lacquer {

/// The first stage of the map compiler that must run again. Each includes those before it.
enum class CompileNeed { Nothing, Light, Full };

/// The directives that Lacquer acts on. It only compares the others.
enum class MapEffect {
    Other,
    SurfaceLight,
    LightColor,
    LightImage,
    LightSubdivide,
    BackSplash,
    Sun,
    SkyLight,
    BounceScale,
    LightStyle,
    SampleOffset,
    LightmapBrightness,
    NoFast,
    VertexScale,
    NoVertexLight,
    Cull,
    Deform,
    SkyParms,
    EditorImage,
    ImplicitImage,
    StageImage,
    SurfaceParm,
    /// `q3map_` and the name of a flag.
    PrefixedParm,
    OnlyVertexLighting,
    SurfaceType,
    Base,
    Back,
    Clone,
    Remap,
    Deprecate,
    Offset,
    Invert,
    Fur,
    TextureSize,
    TcGen,
    TcMod,
    AlphaMod,
    ColorMod,
};

/// A first argument that decides which others follow.
struct MapMethod {
    std::string_view name;
    std::string_view shape;
};

struct MapDirective {
    std::string_view name;
    /// A letter for each argument: `w` a word, `n` a number, `(` and `)` themselves. The line may end at a `?`.
    std::string_view shape;
    CompileNeed need = CompileNeed::Full;
    MapEffect effect = MapEffect::Other;
    std::span<const MapMethod> methods;
};

std::span<const MapDirective> mapDirectives();

/// Both ignore case, and give null for a word that the compiler skips there.
const MapDirective* findMapDirective(std::string_view word);
const MapDirective* findMapStageDirective(std::string_view word);

}  // namespace lacquer
