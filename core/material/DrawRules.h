#pragma once

#include "core/material/Wave.h"

#include <optional>
#include <string_view>

namespace lacquer {

/// When a surface's page number stands for the image `maps/LEVEL/lm_NNNN`.
enum class ExternalLightmaps {
    Never,
    BeyondStored,
    /// Only for as many further pages as the level's folder has TGA files.
    BeyondStoredUpToTgaCount,
    IfNoneStored,
};

/// How the fog that a material puts over the whole level is drawn.
enum class LevelFogStyle {
    /// A fog pass, also over the sky's box.
    Pass,
    /// A fog pass with a volume's curves. The sky stays, and only its clouds can be fogged.
    PassLikeVolume,
    /// Mixed into each stage before it blends.
    InEachStage,
};

/// What a level's fog without a brush covers.
enum class BrushlessFog { WhereNamed, Everywhere, InEachStage };

/// How a dynamic light falls on a level.
enum class DynamicLights {
    /// A spot that is cast straight down.
    Spot,
    /// A spot on each triangle's own plane.
    Projected,
    PerVertex,
    PerPixel,
};

/// All that differs between engines once their materials are explicit. The defaults are ioquake3's.
struct DrawRules {
    /// Stored light is multiplied by 2 to this power on its way to the screen.
    int storedLightShift = 2;
    /// Set where full screen and window look the same.
    std::optional<int> overbrightBits;
    WaveSteps waves = WaveSteps::Quake3;
    float nearDistance = 4;
    /// The near plane comes closer in a view of more than 90 degrees.
    bool nearsInWideViews = false;
    /// Where fog ends the view, surfaces beyond it are dropped, so that a distant sky is not drawn.
    bool cullsBeyondFog = false;
    /// No batch, and no surface of a model, has this many vertices.
    unsigned batchVertices = 1000;
    bool hasDestinationAlpha = false;
    /// The default image is black with an orange border.
    bool hasOrangeGrid = false;
    /// Glow lightens as a screen blend does, and players can turn it off.
    bool screensGlow = false;

    // Levels
    ExternalLightmaps externalLightmaps = ExternalLightmaps::Never;
    /// Several pages share one image, which shows where coordinates leave a page.
    bool packsLightmaps = false;
    bool facesKeepVertexNormals = false;
    bool soupsHaveLightmaps = false;
    /// A face with no light at all is vertex-lit, and not lit like a model.
    bool unlitFacesAreVertexLit = false;
    /// The world's key `distanceCull` limits the far plane.
    bool limitsFarPlane = false;
    LevelFogStyle levelFog = LevelFogStyle::Pass;
    BrushlessFog brushlessFog = BrushlessFog::WhereNamed;

    // Models
    /// Tried in this order for a model that does not exist as it is named.
    std::string_view modelExtensions = ".iqm .mdr .md3";
    /// The list counts even if the named file exists, as long as it is on the list.
    bool ignoresModelExtension = false;
    float gridAmbientScale = 0.6F;
    float leastAmbient = 32;
    /// Where there is no grid, the light is warm over a blue ambient, and not grey from the sun.
    bool hasTintedDefaultLight = false;
    /// Diffuse light has 64 steps.
    bool stepsDiffuseLight = false;
    /// A highlight on a model comes from the model's own light.
    bool specularFollowsLight = false;
    /// On a turned model, up is turned the wrong way.
    bool turnsUpWrongly = false;

    // Dynamic lights
    DynamicLights dynamicLights = DynamicLights::Spot;
    float lightRadiusScale = 1;
    /// The spot has 128 texels across in place of 16.
    bool hasFineLightSpot = false;
    /// An image that replaces the spot, if the game has it.
    std::string_view lightSpotImage;
};

}  // namespace lacquer
