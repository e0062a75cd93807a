#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace lacquer {

/// The engine's implicit rules, in the order in which it applies them. docs/reference/implicit-rules.md describes each.
enum class Rule : std::uint8_t {
    /// No rule: the value is written in the text.
    Written,
    BlendShorthand,
    BlendUnknownFactor,
    BlendMissingDst,
    BlendClearsDepthWrite,
    AlphaFuncUnknownOff,
    AlphaGenFromRgbGenVertex,
    RgbConst8Bit,
    AlphaConst8Bit,
    ConstWraps,
    AlphaConstMissing,
    PortalRangeMissing,
    PortalRangeShared,
    NumberPrefix,
    VectorPartial,
    WaveUnknownFunc,
    WavePartial,
    DeformWaveSpread,
    DeformWaveDivZero,
    DeformTextIndex,
    DeformInertSlot,
    DeformLimit,
    TcModBrokenSlot,
    TcModSurplusIgnored,
    AnimMapFrameLimit,
    AnimMapAppends,
    MapReplacesFirstFrame,
    LightmapFlagSticks,
    VideoWins,
    LightmapMissingWhite,
    ImageWrap,
    ImageMipDefault,
    NoMipMapsImpliesNoPicMip,
    MipFlagsOrder,
    ImageExtensionFallback,
    ImageFirstLoadWins,
    SkyHeightDefault,
    SkyHeightGlobal,
    SkyBoxImages,
    SkyFaceMissing,
    SkyIncomplete,
    SunGlobal,
    SortFromPortal,
    SortZeroUnset,
    LastLineWins,
    LineSwallowed,
    BlendDefault,
    DepthWriteDefault,
    DepthFuncDefault,
    AlphaFuncDefault,
    RgbGenDefaultIdentityLighting,
    RgbGenDefaultIdentity,
    BlendOneZero,
    AlphaGenDefault,
    AlphaGenSkip,
    AlphaIdentityKeepsVertex,
    CullDefault,
    PortalRangeZero,
    FogDistanceMin,
    ImplicitLightmapped,
    ImplicitVertex,
    ImplicitModel,
    Implicit2d,
    Implicit2dNoMip,
    ImplicitWhite,
    UsageLightmapAbsent,
    NameExtensionStripped,
    DuplicatePrecedence,
    NoStagesFails,
    FailedDefault,
    FailedPartialOnSkin,
    StageWithoutImage,
    DetailDropped,
    TcGenDefaultLightmap,
    TcGenDefaultTexture,
    FogAdjustRgb,
    FogAdjustAlpha,
    FogAdjustRgba,
    FogAdjustNone,
    SortSky,
    SortFogOnly,
    SortDecal,
    SortSeeThrough,
    SortBlend,
    SortOpaque,
    CollapseVertexLight,
    CollapseMultitexture,
    LightmapUnused,
    FogPassOpaque,
    FogPassVolume,
    FogPassNone,
    DlightOpaqueOnly,
    PortalBySort,
    FlareOverrides,
    BranchNotTaken,
    LightmapMissingVertex,
    DepthWriteRepaired,
    WhiteStageRemoved,
    OneLayerDrawn,
    ForceSightHidden,
};

enum class RulePhase : std::uint8_t { Line, StageEnd, Defaults, StageCleanUp, Sort, LastSteps, OtherEngines };

struct RuleInfo {
    Rule rule;
    /// Stable, such as "blend-clears-depth-write".
    std::string_view id;
    RulePhase phase;
    /// For the reference: when it fires, and the value that it gives. Markdown.
    std::string_view when;
    std::string_view value;
    /// One translatable sentence for the user.
    const char* explanation;
};

/// Every rule but Rule::Written.
std::span<const RuleInfo> allRules();

const RuleInfo& ruleInfo(Rule rule);

}  // namespace lacquer
