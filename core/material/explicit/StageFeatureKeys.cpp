#include "core/material/Message.h"
#include "core/material/explicit/FormatBinding.h"

// The kinds of a stage's `features`. A new kind or named value is one entry here.

namespace lacquer::binding {

template <>
FormatKey describe<Channel>() {
    return words<Channel>({{"red", Channel::Red}, {"alpha", Channel::Alpha}});
}

template <>
FormatKey describe<FadeGoal>() {
    return words<FadeGoal>({
        {"transparent", FadeGoal::Transparent, LACQUER_TR_NOOP("Alpha 0, for a stage that blends by its alpha.")},
        {"black", FadeGoal::Black, LACQUER_TR_NOOP("Black, for a stage that adds.")},
        {"white", FadeGoal::White, LACQUER_TR_NOOP("White, for a stage that multiplies.")},
        {"transparent-black", FadeGoal::TransparentBlack,
         LACQUER_TR_NOOP("Black with alpha 0, for an image whose colour is already multiplied by its alpha.")},
    });
}

template <>
FormatKey describe<ScatterShape>() {
    return words<ScatterShape>({
        {"vertical", ScatterShape::Vertical, LACQUER_TR_NOOP("Upright and turned to the viewer, for grass.")},
        {"flattened", ScatterShape::Flattened, LACQUER_TR_NOOP("Upright, each in a direction of its own.")},
        {"oriented", ScatterShape::Oriented, LACQUER_TR_NOOP("Faces the screen.")},
        {"effect", ScatterShape::Effect, LACQUER_TR_NOOP("Grows and fades, then starts anew elsewhere.")},
    });
}

template <>
FormatKey describe<StageFeature>() {
    constexpr ValueTraits factor{.minimum = 0};
    return kinds<StageFeature>(
        LACQUER_TR_NOOP("Which property this is."),
        Kind<Lit>{
            "lit",
            LACQUER_TR_NOOP("Lights each pixel, by the surface's own light and by dynamic lights."),
            {key<&Lit::roughness>("roughness", LACQUER_TR_NOOP("0 is polished and 1 is like chalk."),
                                  {.minimum = 0, .maximum = 1}),
             key<&Lit::ambient>("ambient", LACQUER_TR_NOOP("Multiplies the light that comes from all sides."), factor),
             key<&Lit::diffuse>("diffuse", LACQUER_TR_NOOP("Multiplies the light that the surface scatters."), factor),
             key<&Lit::specular>("specular", LACQUER_TR_NOOP("Multiplies the highlights."), factor),
             key<&Lit::reflectance>(
                 "reflectance",
                 LACQUER_TR_NOOP("The share of light that is mirrored: about 0.04 for stone, its colour for a metal."),
                 {.minimum = 0, .maximum = 1, .meaning = Meaning::Color})}},
        Kind<NormalMap>{
            "normal-map",
            LACQUER_TR_NOOP("Gives a lit stage bumps. Red leans to the image's right, green to its bottom."),
            {spread<&NormalMap::file>(),
             key<&NormalMap::scale>(
                 "scale", LACQUER_TR_NOOP("The strength of the normal map; a negative number flips an axis."))}},
        Kind<SpecularMap>{"specular-map",
                          LACQUER_TR_NOOP("Multiplies a lit stage's reflectance. A lower alpha makes it rougher."),
                          {spread<&SpecularMap::file>()}},
        Kind<HeightMap>{"height-map",
                        LACQUER_TR_NOOP("Shifts a lit stage's images as if the dark parts lay deeper."),
                        {spread<&HeightMap::file>(),
                         key<&HeightMap::channel>("channel", LACQUER_TR_NOOP("The channel that holds the height.")),
                         key<&HeightMap::depth>("depth", LACQUER_TR_NOOP("How deep black lies, in image widths."),
                                                {.step = 0.001F})}},
        Kind<DepthFade>{
            "depth-fade",
            LACQUER_TR_NOOP("Fades the stage where it meets opaque surfaces, for smoke and flame."),
            {key<&DepthFade::distance>("distance", LACQUER_TR_NOOP("The gap over which it fades, in world units."),
                                       {.minimum = 0, .step = 1}),
             key<&DepthFade::bias>("bias", LACQUER_TR_NOOP("What is added to the gap."), {.step = 1}),
             key<&DepthFade::goal>("toward", LACQUER_TR_NOOP("What a pixel becomes as it fades."))}},
        Kind<Glow>{"glow", LACQUER_TR_NOOP("The stage also feeds the blurred glow over the picture.")},
        Kind<FogAfter>{"fog-after",
                       LACQUER_TR_NOOP("Draws fog right after this stage, so that later stages shine through it.")},
        Kind<Unfogged>{"unfogged", LACQUER_TR_NOOP("The level's fog is not mixed into this stage.")},
        Kind<StoredLight>{"stored-light", LACQUER_TR_NOOP("Brightens the image as lightmaps are.")},
        Kind<TakesLights>{"takes-lights", LACQUER_TR_NOOP("Marks the stage that dynamic lights shine on.")},
        Kind<ShowsScreen>{"shows-screen",
                          LACQUER_TR_NOOP("Shows a blurred copy of the picture in place of the image.")},
        Kind<Scatter>{
            "scatter",
            LACQUER_TR_NOOP("Scatters the stage's image over the surface, as grass or rain."),
            {key<&Scatter::shape>("shape", LACQUER_TR_NOOP("Which way a sprite faces.")),
             key<&Scatter::size>("size", LACQUER_TR_NOOP("A sprite's width and height."), {.step = 1}),
             key<&Scatter::variance>("variance",
                                     LACQUER_TR_NOOP("The largest share by which a sprite is wider and taller.")),
             key<&Scatter::spacing>("spacing", LACQUER_TR_NOOP("The mean distance between sprites."),
                                    {.minimum = 0, .step = 1}),
             key<&Scatter::fadeStart>("fade_start", LACQUER_TR_NOOP("The distance at which the alpha is still 1."),
                                      {.step = 8}),
             key<&Scatter::fadeEnd>("fade_end", LACQUER_TR_NOOP("The distance at which the alpha is 0."), {.step = 8}),
             key<&Scatter::fadeGrowth>("fade_growth",
                                       LACQUER_TR_NOOP("How much sprites widen as they fade with distance.")),
             key<&Scatter::turned>("turned",
                                   LACQUER_TR_NOOP("Upright sprites hang from ceilings, and the others lie flat.")),
             key<&Scatter::sway>("sway", LACQUER_TR_NOOP("How far the tops sway.")),
             key<&Scatter::lean>("lean", LACQUER_TR_NOOP("How far the tops lean at random.")),
             key<&Scatter::seconds>("seconds", LACQUER_TR_NOOP("How long an effect lives."),
                                    {.minimum = 0, .step = 0.1F}),
             key<&Scatter::growth>("growth", LACQUER_TR_NOOP("How much an effect grows in width and height.")),
             key<&Scatter::alpha>("alpha", LACQUER_TR_NOOP("An effect's alpha at its start and at its end.")),
             key<&Scatter::needsRain>("needs_rain", LACQUER_TR_NOOP("The sprites show only while it rains."))}},
        Kind<NormalizeColor>{"normalize-color", LACQUER_TR_NOOP("Moves the colour's brightness into its alpha.")});
}

}  // namespace lacquer::binding
