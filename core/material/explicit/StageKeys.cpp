#include "core/material/Message.h"
#include "core/material/explicit/FormatBinding.h"

// The keys of `[[material.stage]]`. A new kind or named value is one entry here.

namespace lacquer::binding {

// Waves and images

template <>
FormatKey describe<WaveShape>() {
    return words<WaveShape>({
        {"sine", WaveShape::Sine, LACQUER_TR_NOOP("Swings smoothly between -1 and 1.")},
        {"square", WaveShape::Square, LACQUER_TR_NOOP("Is 1 for half of each cycle, then -1.")},
        {"triangle", WaveShape::Triangle, LACQUER_TR_NOOP("Runs in straight lines between -1 and 1.")},
        {"sawtooth", WaveShape::Sawtooth, LACQUER_TR_NOOP("Rises from 0 to 1, then drops.")},
        {"inverse-sawtooth", WaveShape::InverseSawtooth, LACQUER_TR_NOOP("Falls from 1 to 0, then jumps.")},
        {"noise", WaveShape::Noise, LACQUER_TR_NOOP("Wanders at random between -1 and 1.")},
        {"random", WaveShape::Random, LACQUER_TR_NOOP("Is 0 or 1 at random, once in each cycle.")},
        {"flicker", WaveShape::Flicker,
         LACQUER_TR_NOOP("Flickers between 0 and 1. A higher frequency gives 1 more often.")},
    });
}

template <>
FormatKey describe<Wave>() {
    return table({
        key<&Wave::shape>("shape", LACQUER_TR_NOOP("The curve that the wave follows.")),
        key<&Wave::base>("base", LACQUER_TR_NOOP("The value around which the wave swings.")),
        key<&Wave::amplitude>("amplitude", LACQUER_TR_NOOP("How far the wave swings.")),
        key<&Wave::phase>("phase", LACQUER_TR_NOOP("Where the wave starts, in cycles.")),
        key<&Wave::frequency>("frequency", LACQUER_TR_NOOP("Cycles per second.")),
    });
}

template <>
FormatKey describe<Wrap>() {
    return words<Wrap>({
        {"repeat", Wrap::Repeat, LACQUER_TR_NOOP("The image tiles.")},
        {"clamp", Wrap::Clamp, LACQUER_TR_NOOP("The image's edge pixels stretch outwards.")},
    });
}

template <>
FormatKey describe<Sampling>() {
    return table({
        key<&Sampling::wrap>("wrap", LACQUER_TR_NOOP("What lies beyond the image's edges.")),
        key<&Sampling::mipmaps>("mipmaps", LACQUER_TR_NOOP("Whether smaller copies are used in the distance.")),
        key<&Sampling::picmip>("picmip",
                               LACQUER_TR_NOOP("Whether a player's texture quality setting may shrink the image.")),
    });
}

template <>
FormatKey describe<FileImage>() {
    return table({key<&FileImage::path>("path", LACQUER_TR_NOOP("The file, from the game's root."),
                                        {.meaning = Meaning::ImagePath}),
                  spread<&FileImage::sampling>()});
}

template <>
FormatKey describe<Builtin>() {
    return words<Builtin>({
        {"default", Builtin::Default,
         LACQUER_TR_NOOP("The dark square with a white border that marks a failed material.")},
        {"dlight", Builtin::DynamicLight, LACQUER_TR_NOOP("The round spot of a dynamic light.")},
        {"fog", Builtin::Fog, LACQUER_TR_NOOP("The density ramp of fog.")},
        {"identity-light", Builtin::IdentityLight, LACQUER_TR_NOOP("Plain grey at 1 / 2^overbright.")},
    });
}

template <>
FormatKey describe<Image>() {
    const char* const pathHelp = LACQUER_TR_NOOP("The file, from the game's root.");
    return kinds<Image>(
        LACQUER_TR_NOOP("Where the pixels come from."),
        Kind<FileImage>{
            "file",
            LACQUER_TR_NOOP("One image file."),
            {key<&FileImage::path>("path", pathHelp, {.meaning = Meaning::ImagePath}), spread<&FileImage::sampling>()}},
        Kind<AnimatedImage>{
            "animation",
            LACQUER_TR_NOOP("Image files shown one after another."),
            {key<&AnimatedImage::paths>("paths", LACQUER_TR_NOOP("The frames, from the game's root."),
                                        {.meaning = Meaning::ImagePath, .fewest = 2}),
             key<&AnimatedImage::fps>("fps", LACQUER_TR_NOOP("Frames per second."), {.step = 0.1F}),
             key<&AnimatedImage::loop>("loop", LACQUER_TR_NOOP("Whether it starts again, or holds the last frame.")),
             spread<&AnimatedImage::sampling>()}},
        Kind<VideoImage>{"video",
                         LACQUER_TR_NOOP("A looping RoQ video."),
                         {key<&VideoImage::path>("path", pathHelp, {.meaning = Meaning::VideoPath})}},
        Kind<LightmapImage>{"lightmap", LACQUER_TR_NOOP("The surface's baked light, or white where it has none.")},
        Kind<LightmapPage>{"lightmap-page",
                           LACQUER_TR_NOOP("One page of the level's lightmaps."),
                           {key<&LightmapPage::number>("number", LACQUER_TR_NOOP("The page, counted from 0."),
                                                       {.minimum = 0, .maximum = 9999})}},
        Kind<WhiteImage>{"white", LACQUER_TR_NOOP("Plain white.")},
        Kind<BuiltinImage>{"builtin",
                           LACQUER_TR_NOOP("An image that the engine makes."),
                           {key<&BuiltinImage::name>("name", LACQUER_TR_NOOP("Which of the engine's images."))}});
}

// Raster state

template <>
FormatKey describe<BlendFactor>() {
    return words<BlendFactor>({
        {"zero", BlendFactor::Zero},
        {"one", BlendFactor::One},
        {"source-color", BlendFactor::SourceColor},
        {"one-minus-source-color", BlendFactor::OneMinusSourceColor},
        {"source-alpha", BlendFactor::SourceAlpha},
        {"one-minus-source-alpha", BlendFactor::OneMinusSourceAlpha},
        {"destination-color", BlendFactor::DestinationColor},
        {"one-minus-destination-color", BlendFactor::OneMinusDestinationColor},
        {"destination-alpha", BlendFactor::DestinationAlpha},
        {"one-minus-destination-alpha", BlendFactor::OneMinusDestinationAlpha},
        {"source-alpha-saturate", BlendFactor::SourceAlphaSaturate},
    });
}

template <>
FormatKey describe<Blend>() {
    return table({
        key<&Blend::source>("source", LACQUER_TR_NOOP("What this stage's colour is multiplied by.")),
        key<&Blend::destination>("destination", LACQUER_TR_NOOP("What the colour already on screen is multiplied by.")),
    });
}

template <>
FormatKey describe<Compare>() {
    return words<Compare>({
        {"always", Compare::Always},
        {"never", Compare::Never},
        {"less", Compare::Less},
        {"less-equal", Compare::LessEqual},
        {"equal", Compare::Equal},
        {"not-equal", Compare::NotEqual},
        {"greater-equal", Compare::GreaterEqual},
        {"greater", Compare::Greater},
    });
}

template <>
FormatKey describe<AlphaTest>() {
    return table({
        key<&AlphaTest::compare>("compare",
                                 LACQUER_TR_NOOP("How a pixel's alpha must compare with the reference to be drawn.")),
        key<&AlphaTest::reference>("reference", LACQUER_TR_NOOP("The alpha to compare with."),
                                   {.minimum = 0, .maximum = 1}),
    });
}

template <>
FormatKey describe<Depth>() {
    return table({
        key<&Depth::compare>("compare",
                             LACQUER_TR_NOOP("How a pixel's depth must compare with the stored depth to be drawn.")),
        key<&Depth::write>("write", LACQUER_TR_NOOP("Whether drawn pixels hide what is drawn behind them later.")),
    });
}

// Colour and alpha

template <typename Variant, typename... Own>
FormatKey factorKinds(const Kind<Own>&... own) {
    return kinds<Variant>(
        LACQUER_TR_NOOP("What to multiply by."), own...,
        Kind<WaveFactor>{"wave", LACQUER_TR_NOOP("A value that changes with time."), {spread<&WaveFactor::wave>()}},
        Kind<EntityFactor>{"entity", LACQUER_TR_NOOP("The value that the game gives the entity.")},
        Kind<OneMinusEntityFactor>{"one-minus-entity",
                                   LACQUER_TR_NOOP("One minus the value that the game gives the entity.")});
}

template <>
FormatKey describe<ColorModifier>() {
    return factorKinds<ColorModifier>(
        Kind<ConstantColor>{"constant",
                            LACQUER_TR_NOOP("A fixed colour."),
                            {key<&ConstantColor::value>("value", LACQUER_TR_NOOP("Red, green and blue, from 0 to 255."),
                                                        {.meaning = Meaning::Color})}},
        Kind<Underbright>{"underbright", LACQUER_TR_NOOP("1 / 2^overbright, which undoes the screen's brightening.")},
        Kind<TintedWave>{"tinted-wave",
                         LACQUER_TR_NOOP("A fixed colour whose brightness follows a wave."),
                         {key<&TintedWave::value>("value", LACQUER_TR_NOOP("Red, green and blue, from 0 to 255."),
                                                  {.meaning = Meaning::Color}),
                          spread<&TintedWave::wave>()}});
}

template <>
FormatKey describe<AlphaModifier>() {
    return factorKinds<AlphaModifier>(
        Kind<ConstantAlpha>{"constant",
                            LACQUER_TR_NOOP("A fixed alpha."),
                            {key<&ConstantAlpha::value>("value", LACQUER_TR_NOOP("From 0 to 255."))}},
        Kind<DistanceAlpha>{
            "distance",
            LACQUER_TR_NOOP("Grows with the distance from the eye."),
            {key<&DistanceAlpha::range>("range", LACQUER_TR_NOOP("The distance at which it reaches 1."), {.step = 1})}},
        Kind<SpecularAlpha>{"specular",
                            LACQUER_TR_NOOP("A highlight from a fixed light."),
                            {key<&SpecularAlpha::light>(
                                "light", LACQUER_TR_NOOP("The light's position in the entity's space."), {.step = 1})}},
        Kind<SkyAlpha>{"sky", LACQUER_TR_NOOP("The sky's alpha, which the game sets.")},
        Kind<OneMinusSkyAlpha>{"one-minus-sky", LACQUER_TR_NOOP("One minus the sky's alpha.")},
        Kind<NormalFade>{
            "normal-fade",
            LACQUER_TR_NOOP("Fades by how far the normal points up."),
            {key<&NormalFade::alpha>("alpha", LACQUER_TR_NOOP("The value midway between the bounds.")),
             key<&NormalFade::low>("low", LACQUER_TR_NOOP("The lower bound of the normal's upward part.")),
             key<&NormalFade::high>("high", LACQUER_TR_NOOP("The upper bound of the normal's upward part."))}});
}

template <>
FormatKey describe<ColorBase>() {
    return words<ColorBase>({
        {"white", ColorBase::White, LACQUER_TR_NOOP("Plain white.")},
        {"vertex", ColorBase::Vertex, LACQUER_TR_NOOP("The value stored at each vertex.")},
        {"one-minus-vertex", ColorBase::OneMinusVertex, LACQUER_TR_NOOP("One minus the value stored at each vertex.")},
        {"lighting", ColorBase::Lighting, LACQUER_TR_NOOP("The light that falls on a model.")},
    });
}

template <>
FormatKey describe<AlphaBase>() {
    return words<AlphaBase>({
        {"one", AlphaBase::One, LACQUER_TR_NOOP("Fully opaque.")},
        {"vertex", AlphaBase::Vertex, LACQUER_TR_NOOP("The value stored at each vertex.")},
        {"one-minus-vertex", AlphaBase::OneMinusVertex, LACQUER_TR_NOOP("One minus the value stored at each vertex.")},
        {"lighting", AlphaBase::Lighting, LACQUER_TR_NOOP("1 on a lit entity, 0 on the world and in 2D.")},
    });
}

template <typename Attribute>
FormatKey multipliedAttribute() {
    return table({key<&Attribute::base>("base", LACQUER_TR_NOOP("The value to start from.")),
                  key<&Attribute::modifiers>("modifiers", LACQUER_TR_NOOP("Factors that multiply the base."))},
                 Layout::Dotted);
}

template <>
FormatKey describe<Color>() {
    return multipliedAttribute<Color>();
}

template <>
FormatKey describe<Alpha>() {
    return multipliedAttribute<Alpha>();
}

// Texture coordinates

template <>
FormatKey describe<TexCoordModifier>() {
    constexpr ValueTraits cellCount{.minimum = 1, .maximum = 4096};
    const char* const columnsHelp = LACQUER_TR_NOOP("The number of cells across.");
    const char* const rowsHelp = LACQUER_TR_NOOP("The number of cells down.");
    return kinds<TexCoordModifier>(
        LACQUER_TR_NOOP("How the coordinates change."),
        Kind<Scroll>{"scroll",
                     LACQUER_TR_NOOP("Slides the image."),
                     {key<&Scroll::speed>("speed", LACQUER_TR_NOOP("Image widths and heights per second."))}},
        Kind<Scale>{"scale",
                    LACQUER_TR_NOOP("Repeats the image more or less often."),
                    {key<&Scale::factor>("factor", LACQUER_TR_NOOP("What s and t are multiplied by."))}},
        Kind<Rotate>{
            "rotate",
            LACQUER_TR_NOOP("Turns the image about its centre."),
            {key<&Rotate::degreesPerSecond>("degrees_per_second", LACQUER_TR_NOOP("How fast it turns."), {.step = 1})}},
        Kind<Transform>{"transform",
                        LACQUER_TR_NOOP("Applies a fixed matrix."),
                        {key<&Transform::matrix>("matrix", LACQUER_TR_NOOP("Two rows of three, applied to s, t, 1."))}},
        Kind<Stretch>{
            "stretch", LACQUER_TR_NOOP("Grows and shrinks the image about its centre."), {spread<&Stretch::wave>()}},
        Kind<Turbulence>{"turbulence",
                         LACQUER_TR_NOOP("Makes the image swirl."),
                         {key<&Turbulence::amplitude>("amplitude", LACQUER_TR_NOOP("How far the wave swings.")),
                          key<&Turbulence::phase>("phase", LACQUER_TR_NOOP("Where the wave starts, in cycles.")),
                          key<&Turbulence::frequency>("frequency", LACQUER_TR_NOOP("Cycles per second."))}},
        Kind<EntityScroll>{"entity-scroll",
                           LACQUER_TR_NOOP("Slides the image at the speed that the game gives the entity.")},
        Kind<Atlas>{"atlas",
                    LACQUER_TR_NOOP("Shows the cells of a sheet one after another."),
                    {key<&Atlas::columns>("columns", columnsHelp, cellCount),
                     key<&Atlas::rows>("rows", rowsHelp, cellCount),
                     key<&Atlas::firstCell>("first_cell", LACQUER_TR_NOOP("The cell to start with, counted from 0."),
                                            {.step = 1}),
                     key<&Atlas::fps>("fps", LACQUER_TR_NOOP("Frames per second."), {.step = 0.1F})}},
        Kind<EntityAtlas>{"entity-atlas",
                          LACQUER_TR_NOOP("Shows the cell of a sheet that the entity's alpha picks."),
                          {key<&EntityAtlas::columns>("columns", columnsHelp, cellCount),
                           key<&EntityAtlas::rows>("rows", rowsHelp, cellCount)}});
}

template <>
FormatKey describe<TexCoordBase>() {
    FormatKey base = words<TexCoordBase>({
        {"texture", TexCoordBase::Texture, LACQUER_TR_NOOP("The surface's own coordinates.")},
        {"lightmap", TexCoordBase::Lightmap, LACQUER_TR_NOOP("The coordinates of the surface's lightmap.")},
        {"position", TexCoordBase::Position, LACQUER_TR_NOOP("The vertex's position, through the matrix.")},
        {"normal", TexCoordBase::Normal, LACQUER_TR_NOOP("The vertex's normal, through the matrix.")},
        {"reflect", TexCoordBase::Reflect, LACQUER_TR_NOOP("The reflected direction to the eye, through the matrix.")},
        {"world-reflect", TexCoordBase::WorldReflect,
         LACQUER_TR_NOOP("The reflected direction in world axes, shifted by the entity's place.")},
        {"rise-reflect", TexCoordBase::RiseReflect,
         LACQUER_TR_NOOP("The reflected direction as seen from straight below.")},
        {"cel", TexCoordBase::Cel,
         LACQUER_TR_NOOP("How directly the light falls on a model, which makes the image a shading ramp.")},
    });
    for (FormatChoice& choice : base.choices) {
        if (hasMatrix(static_cast<TexCoordBase>(choice.value)))
            choice.keys.push_back(
                key<&TexCoord::matrix>("matrix", LACQUER_TR_NOOP("Two rows of four, applied to x, y, z, 1.")));
    }
    return base;
}

template <>
FormatKey describe<TexCoord>() {
    return table(
        {key<&TexCoord::base>("base", LACQUER_TR_NOOP("The value to start from.")),
         key<&TexCoord::modifiers>("modifiers", LACQUER_TR_NOOP("Changes to the coordinates, applied in order."))},
        Layout::Dotted);
}

// Stages

template <>
FormatKey describe<Combine>() {
    return words<Combine>({{"multiply", Combine::Multiply}, {"add", Combine::Add}});
}

template <>
FormatKey describe<MergedTexture>() {
    return table({
        key<&MergedTexture::combine>("combine", LACQUER_TR_NOOP("How its colour joins the colour so far.")),
        key<&MergedTexture::image>("image", LACQUER_TR_NOOP("The image to draw.")),
        key<&MergedTexture::texCoord>("texcoord", LACQUER_TR_NOOP("Where the image lies on the surface.")),
        key<&MergedTexture::detail>("detail", LACQUER_TR_NOOP("Whether it may be left out to save time.")),
    });
}

template <>
FormatKey describe<FogFade>() {
    return words<FogFade>({
        {"none", FogFade::None},
        {"color", FogFade::Color},
        {"alpha", FogFade::Alpha},
        {"color-and-alpha", FogFade::ColorAndAlpha},
    });
}

template <>
FormatKey describe<Stage>() {
    return table(
        {
            key<&Stage::image>("image", LACQUER_TR_NOOP("The image to draw.")),
            key<&Stage::blend>("blend", LACQUER_TR_NOOP("How the stage mixes with what is already on screen.")),
            key<&Stage::alphaTest>("alpha_test", LACQUER_TR_NOOP("Discards pixels by their alpha.")),
            key<&Stage::depth>("depth", LACQUER_TR_NOOP("How the stage tests and writes depth.")),
            key<&Stage::color>("color", LACQUER_TR_NOOP("The colour that multiplies the image.")),
            key<&Stage::alpha>("alpha", LACQUER_TR_NOOP("The alpha that multiplies the image's.")),
            key<&Stage::texCoord>("texcoord", LACQUER_TR_NOOP("Where the image lies on the surface.")),
            key<&Stage::merged>("merged", LACQUER_TR_NOOP("Further textures of the same pass.")),
            key<&Stage::features>("features", LACQUER_TR_NOOP("Further properties, each kind at most once."),
                                  {.distinctKinds = true}),
            key<&Stage::fogFade>("fog_fade", LACQUER_TR_NOOP("What fades to zero as fog thickens.")),
            key<&Stage::detail>("detail", LACQUER_TR_NOOP("Whether it may be left out to save time.")),
        },
        Layout::Section);
}

}  // namespace lacquer::binding
