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
        Kind<NormalizeColor>{"normalize-color", LACQUER_TR_NOOP("Moves the colour's brightness into its alpha.")});
}

}  // namespace lacquer::binding
