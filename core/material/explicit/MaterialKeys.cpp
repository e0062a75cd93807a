#include "core/material/Message.h"
#include "core/material/explicit/FormatBinding.h"

// The keys of `[[material]]`. A new kind or named value is one entry here.

namespace lacquer::binding {

template <>
FormatKey describe<DistanceFadeDeform>() {
    return table(
        {key<&DistanceFadeDeform::start>("start", LACQUER_TR_NOOP("The distance at which the alpha is still 1."),
                                         {.step = 8}),
         key<&DistanceFadeDeform::end>("end", LACQUER_TR_NOOP("The distance at which the alpha is 0."), {.step = 8}),
         key<&DistanceFadeDeform::least>("least", LACQUER_TR_NOOP("The lowest alpha that is drawn."))});
}

template <>
FormatKey describe<Deform>() {
    const FormatKey fade = describe<DistanceFadeDeform>();
    return kinds<Deform>(
        LACQUER_TR_NOOP("How the vertices change."),
        Kind<WaveDeform>{"wave",
                         LACQUER_TR_NOOP("Ripples the surface along its normals."),
                         {key<&WaveDeform::wavelength>(
                              "wavelength", LACQUER_TR_NOOP("The length of a ripple, in world units."), {.step = 1}),
                          spread<&WaveDeform::wave>()}},
        Kind<NormalDeform>{"normal",
                           LACQUER_TR_NOOP("Shakes the normals without moving the surface."),
                           {key<&NormalDeform::amplitude>("amplitude", LACQUER_TR_NOOP("How far the wave swings.")),
                            key<&NormalDeform::frequency>("frequency", LACQUER_TR_NOOP("Cycles per second."))}},
        Kind<BulgeDeform>{
            "bulge",
            LACQUER_TR_NOOP("Sends a bulge along the image's s axis."),
            {key<&BulgeDeform::width>("width", LACQUER_TR_NOOP("Radians for each image width."), {.step = 0.1F}),
             key<&BulgeDeform::height>("height", LACQUER_TR_NOOP("How far it bulges, in world units."), {.step = 0.1F}),
             key<&BulgeDeform::speed>("speed", LACQUER_TR_NOOP("Radians per second."), {.step = 0.1F})}},
        Kind<MoveDeform>{"move",
                         LACQUER_TR_NOOP("Moves the whole surface to and fro."),
                         {key<&MoveDeform::direction>("direction", LACQUER_TR_NOOP("The offset when the wave is 1."),
                                                      {.step = 0.1F}),
                          spread<&MoveDeform::wave>()}},
        Kind<SpriteDeform>{"sprite", LACQUER_TR_NOOP("Turns each quad to face the viewer.")},
        Kind<AxisSpriteDeform>{"axis-sprite",
                               LACQUER_TR_NOOP("Turns each quad about its long axis to face the viewer.")},
        Kind<ProjectionShadowDeform>{"projection-shadow",
                                     LACQUER_TR_NOOP("Flattens a model onto the ground as its shadow.")},
        Kind<TextDeform>{"text",
                         LACQUER_TR_NOOP("Replaces the surface with a text that the game supplies."),
                         {key<&TextDeform::index>("index", LACQUER_TR_NOOP("Which of the game's texts."),
                                                  {.minimum = 0, .maximum = 7})}},
        Kind<RiseDeform>{
            "rise",
            LACQUER_TR_NOOP("Ripples the surface upwards or downwards only, like flames."),
            {key<&RiseDeform::wavelength>("wavelength", LACQUER_TR_NOOP("The length of a ripple, in world units."),
                                          {.step = 1}),
             spread<&RiseDeform::wave>(),
             key<&RiseDeform::downward>("downward", LACQUER_TR_NOOP("Whether it moves down instead of up."))}},
        Kind<DistanceFadeDeform>{
            "distance-fade",
            LACQUER_TR_NOOP("Lowers the vertex alpha with distance, and leaves out what has faded."),
            {fade.keys[0], fade.keys[1], fade.keys[2]}},
        Kind<FoliageFadeDeform>{"foliage-fade",
                                LACQUER_TR_NOOP("Fades foliage out between two distances."),
                                {spread<&FoliageFadeDeform::fade>()}});
}

template <>
FormatKey describe<FogFalloff>() {
    return words<FogFalloff>({{"square-root", FogFalloff::SquareRoot},
                              {"linear", FogFalloff::Linear},
                              {"exponential", FogFalloff::Exponential},
                              {"ramp", FogFalloff::Ramp},
                              {"layered", FogFalloff::Layered}});
}

template <>
FormatKey describe<FogThickness>() {
    return kinds<FogThickness>(
        LACQUER_TR_NOOP("How the fog thickens with distance."),
        Kind<LinearFog>{"linear",
                        LACQUER_TR_NOOP("Thickens evenly. Nothing is drawn beyond its end."),
                        {key<&LinearFog::opaqueDepth>(
                            "opaque_depth", LACQUER_TR_NOOP("The distance at which the fog hides everything."),
                            {.minimum = 1, .step = 8})}},
        Kind<ExponentialFog>{"exponential",
                             LACQUER_TR_NOOP("Thickens as real haze does."),
                             {key<&ExponentialFog::density>(
                                 "density", LACQUER_TR_NOOP("The share of light that is lost in each world unit."),
                                 {.minimum = 0, .step = 0.0001F})}},
        Kind<RootFog>{
            "square-root",
            LACQUER_TR_NOOP("Thickens quickly at first, as a fog volume does."),
            {key<&RootFog::density>("density", LACQUER_TR_NOOP("The fog hides everything at 2.5 divided by this."),
                                    {.minimum = 0, .step = 0.0001F})}},
        Kind<UnchangedFog>{"unchanged", LACQUER_TR_NOOP("As thick as the fog over the whole level.")});
}

template <>
FormatKey describe<DepthFog>() {
    return table({key<&DepthFog::color>("color", LACQUER_TR_NOOP("Red, green and blue, where 1 is full."),
                                        {.meaning = Meaning::Color}),
                  key<&DepthFog::thickness>("thickness", LACQUER_TR_NOOP("How the fog thickens with distance."))});
}

template <>
FormatKey describe<SpriteFacing>() {
    return words<SpriteFacing>({
        {"screen", SpriteFacing::Screen, LACQUER_TR_NOOP("Faces the screen.")},
        {"upright", SpriteFacing::Upright, LACQUER_TR_NOOP("Turns about the world's up.")},
        {"entity-up", SpriteFacing::EntityUp, LACQUER_TR_NOOP("Turns about the entity's up.")},
        {"entity", SpriteFacing::Entity, LACQUER_TR_NOOP("Takes the entity's axes.")},
    });
}

template <>
FormatKey describe<Feature>() {
    return kinds<Feature>(
        LACQUER_TR_NOOP("Which property this is."),
        Kind<PolygonOffset>{
            "polygon-offset",
            LACQUER_TR_NOOP("Shifts depth, so that a decal wins over the surface that it lies on."),
            {key<&PolygonOffset::factor>("factor", LACQUER_TR_NOOP("The shift for each unit of depth slope."),
                                         {.step = 0.1F}),
             key<&PolygonOffset::units>("units", LACQUER_TR_NOOP("The fixed shift, in steps of the depth buffer."),
                                        {.step = 0.1F})}},
        Kind<Sky>{"sky",
                  LACQUER_TR_NOOP("Shows a sky box, with the stages as clouds."),
                  {key<&Sky::box>("box", LACQUER_TR_NOOP("Six images in the order +X, -X, +Y, -Y, +Z, -Z, or none."),
                                  {.meaning = Meaning::ImagePath, .fewest = 6, .most = 6, .orEmpty = true}),
                   key<&Sky::cloudHeight>("cloud_height", LACQUER_TR_NOOP("The height of the clouds, in world units."),
                                          {.step = 8})}},
        Kind<InnerSkyBox>{
            "inner-sky-box",
            LACQUER_TR_NOOP("Blends a second box over a sky's clouds."),
            {key<&InnerSkyBox::box>("box", LACQUER_TR_NOOP("Six images in the order +X, -X, +Y, -Y, +Z, -Z, or none."),
                                    {.meaning = Meaning::ImagePath, .fewest = 6, .most = 6, .orEmpty = true})}},
        Kind<FogVolume>{"fog-volume",
                        LACQUER_TR_NOOP("Fills the brush with fog."),
                        {key<&FogVolume::color>("color", LACQUER_TR_NOOP("Red, green and blue, where 1 is full."),
                                                {.meaning = Meaning::Color}),
                         key<&FogVolume::opaqueDepth>(
                             "opaque_depth", LACQUER_TR_NOOP("The distance at which the fog hides everything."),
                             {.minimum = 1, .step = 8}),
                         key<&FogVolume::falloff>("falloff", LACQUER_TR_NOOP("How the fog thickens with distance."))}},
        Kind<Sun>{"sun",
                  LACQUER_TR_NOOP("Sets the level's sun."),
                  {key<&Sun::direction>("direction", LACQUER_TR_NOOP("The direction towards the sun.")),
                   key<&Sun::color>("color", LACQUER_TR_NOOP("The sun's colour times its intensity."), {.step = 1})}},
        Kind<Portal>{
            "portal",
            LACQUER_TR_NOOP("Shows a mirror's or a camera's view."),
            {key<&Portal::range>("range", LACQUER_TR_NOOP("The distance beyond which a camera's view is not drawn."),
                                 {.step = 1})}},
        Kind<ClampTime>{
            "clamp-time",
            LACQUER_TR_NOOP("Stops the material's clock."),
            {key<&ClampTime::seconds>("seconds", LACQUER_TR_NOOP("The time at which it stops."), {.step = 0.1F})}},
        Kind<MergeEntities>{"merge-entities", LACQUER_TR_NOOP("Lets sprites of different entities be drawn together.")},
        Kind<SpriteStyle>{
            "sprite-style",
            LACQUER_TR_NOOP("Sets how sprite entities are turned and sized."),
            {key<&SpriteStyle::facing>("facing", LACQUER_TR_NOOP("Which way a sprite faces.")),
             key<&SpriteStyle::scale>("scale", LACQUER_TR_NOOP("What a sprite's radius is multiplied by."))}},
        Kind<GlobalFog>{"level-fog", LACQUER_TR_NOOP("Fog over the whole level."), {spread<&GlobalFog::fog>()}},
        Kind<SkyFog>{"sky-fog", LACQUER_TR_NOOP("Fog on the sky."), {spread<&SkyFog::fog>()}},
        Kind<WaterFog>{"water-fog", LACQUER_TR_NOOP("Fog under water."), {spread<&WaterFog::fog>()}},
        Kind<InsideFog>{"inside-fog",
                        LACQUER_TR_NOOP("The fog that is seen from inside this material's volume."),
                        {spread<&InsideFog::fog>()}},
        Kind<SunDisc>{"sun-disc",
                      LACQUER_TR_NOOP("Shows the sun on the sky."),
                      {key<&SunDisc::material>("material", LACQUER_TR_NOOP("The material of the sun's disc.")),
                       key<&SunDisc::scale>("scale", LACQUER_TR_NOOP("What its width is multiplied by."))}},
        Kind<LightGridScale>{
            "light-grid-scale",
            LACQUER_TR_NOOP("Scales the light on all models of the level."),
            {key<&LightGridScale::ambient>(
                 "ambient", LACQUER_TR_NOOP("Scales the ambient light on all models of the level."), {.minimum = 0}),
             key<&LightGridScale::directed>("directed",
                                            LACQUER_TR_NOOP("Scales the directed light on all models of the level."),
                                            {.minimum = 0})}});
}

template <>
FormatKey describe<Usage>() {
    return words<Usage>({
        {"any", Usage::Any, LACQUER_TR_NOOP("Every use.")},
        {"lightmapped", Usage::Lightmapped, LACQUER_TR_NOOP("A level's surfaces that have a lightmap.")},
        {"vertex-lit", Usage::VertexLit, LACQUER_TR_NOOP("A level's surfaces that are lit at their vertices.")},
        {"model", Usage::Model, LACQUER_TR_NOOP("Models.")},
        {"2d", Usage::Picture, LACQUER_TR_NOOP("Menus, icons and effects.")},
        {"2d-nomip", Usage::PictureNoMip, LACQUER_TR_NOOP("Menus and icons without mipmaps.")},
        {"white", Usage::White, LACQUER_TR_NOOP("A level's surfaces that are fully lit.")},
    });
}

template <>
FormatKey describe<Cull>() {
    return words<Cull>({
        {"back", Cull::Back, LACQUER_TR_NOOP("Only the front is drawn.")},
        {"front", Cull::Front, LACQUER_TR_NOOP("Only the back is drawn.")},
        {"none", Cull::None, LACQUER_TR_NOOP("Both sides are drawn.")},
    });
}

template <>
FormatKey describe<FogPass>() {
    return words<FogPass>({
        {"equal", FogPass::Equal, LACQUER_TR_NOOP("Fog covers the pixels whose depth the stages wrote.")},
        {"less-equal", FogPass::LessEqual, LACQUER_TR_NOOP("Fog covers all of the surface that is in view.")},
        {"none", FogPass::None, LACQUER_TR_NOOP("No fog is drawn over it.")},
    });
}

template <>
FormatKey describe<Material>() {
    return table(
        {
            key<&Material::name>(
                "name",
                LACQUER_TR_NOOP("The name by which levels and models ask for it. Letter case does not matter.")),
            key<&Material::usage>("usage", LACQUER_TR_NOOP("The use that this definition is for.")),
            key<&Material::sort>("sort", LACQUER_TR_NOOP("Lower is drawn first."),
                                 {.step = 1, .meaning = Meaning::Sort}),
            key<&Material::cull>("cull", LACQUER_TR_NOOP("The side that is not drawn.")),
            key<&Material::dynamicLights>("dynamic_lights",
                                          LACQUER_TR_NOOP("Whether dynamic lights add their pass to it.")),
            key<&Material::fogPass>("fog_pass", LACQUER_TR_NOOP("The depth test of the pass that draws fog over it.")),
            key<&Material::deforms>("deforms", LACQUER_TR_NOOP("Changes to the vertices, applied in order.")),
            key<&Material::features>("features", LACQUER_TR_NOOP("Further properties, each kind at most once."),
                                     {.distinctKinds = true}),
            key<&Material::tools>(
                "tools",
                LACQUER_TR_NOOP("Lines for the map compiler and the level editor. They never affect drawing.")),
            key<&Material::stages>("stage", LACQUER_TR_NOOP("The passes, drawn in order.")),
        },
        Layout::Section);
}

}  // namespace lacquer::binding

const lacquer::FormatKey& lacquer::materialFormat() {
    static const FormatKey format = binding::describeAny<Material>();
    return format;
}
