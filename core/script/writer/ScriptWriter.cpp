#include "core/script/writer/ScriptWriter.h"
#include "core/script/DialectDrawing.h"

#include "core/script/ToolLines.h"
#include "core/script/syntax/SyntaxTree.h"
#include "core/script/writer/ScriptLines.h"
#include "core/script/writer/ScriptVerification.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>

namespace lacquer {
namespace {

struct ScriptLine {
    int depth = 0;
    std::string text;
    /// It may only restate a default.
    bool droppable = false;
};

std::string joinLines(const std::vector<ScriptLine>& lines) {
    std::string text;
    for (const ScriptLine& line : lines)
        text.append(static_cast<std::size_t>(line.depth), '\t').append(line.text).append("\n");
    return text;
}

bool restatesTheUsual(std::string_view line) {
    constexpr std::array<std::string_view, 5> usual{"blendFunc GL_ONE GL_ZERO", "depthFunc lequal", "alphaGen identity",
                                                    "tcGen texture", "tcGen lightmap"};
    return std::ranges::count(usual, line) != 0;
}

bool hasSunLine(const Material& material) {
    return std::ranges::any_of(std::array{"q3map_sun", "q3map_sunExt", "sun", "q3gl2_sun"},
                               [&](const char* keyword) { return hasToolLine(material, {keyword}); });
}

const Stage* firstStageWithFile(const Material& material) {
    const auto found = std::ranges::find_if(
        material.stages, [](const Stage& stage) { return std::holds_alternative<FileImage>(stage.image); });
    return found != material.stages.end() ? &*found : nullptr;
}

class DefinitionWriter {
public:
    DefinitionWriter(const CommentedMaterial& source, Dialect dialect, Unsaid unsaid = Unsaid::Nothing)
        : m_source{source}, m_material{source.material}, m_dialect{dialect}, m_unsaid{unsaid} {}

    /// `implicitLine` makes the first stages, and the written ones then only add to it.
    std::vector<ScriptLine> write(const std::string& implicitLine = {}, std::size_t mostStages = SIZE_MAX) {
        m_isImplicit = !implicitLine.empty();
        addComments(m_source.comments, 0);
        add(0, scriptWord(m_material.name));
        add(0, "{");
        addMaterialLines();
        if (const Stage* stage = firstStageWithFile(m_material);
            stage != nullptr && (mostStages < 2 || takesFlagsFromTop(*stage)))
            addMipFlags(stage->image, 1);
        for (std::size_t i = 0; i < m_material.stages.size(); ++i) {
            if (i < m_source.stageComments.size())
                addComments(m_source.stageComments[i], 1);
            if (i >= mostStages)
                continue;
            addStage(m_material.stages[i]);
            addLightingStages(i);
        }
        add(1, implicitLine);
        add(0, "}");
        return std::move(m_lines);
    }

private:
    void add(int depth, std::string text, bool droppable = false) {
        if (!text.empty())
            m_lines.push_back({depth, std::move(text), droppable});
    }

    void addComments(const Comments& comments, int depth) {
        for (const std::string& comment : comments)
            add(depth, "//" + comment);
    }

    void addLightAndFogLines() {
        const Material& m = m_material;
        if (!m.dynamicLights && m.sort <= drawingOf(m_dialect).lastLitSort &&
            !hasToolLine(m, {"surfaceparm", "nodlight"}) && !hasToolLine(m, {"surfaceparm", "sky"}))
            add(1, "surfaceparm nodlight");
        if (m.fogPass == FogPass::LessEqual && !hasToolLine(m, {"surfaceparm", "fog"}))
            add(1, "surfaceparm fog");
        if (saysNoFog())
            add(1, "noFog");
    }

    bool saysNoFog() const {
        const Material& m = m_material;
        const bool hasOpaqueStage = std::ranges::count(m.stages, noBlend, &Stage::blend) != 0;
        const bool wouldGetPass = m.sort <= drawingOf(m_dialect).lastFoggedSort &&
                                  (hasOpaqueStage || !traitsOf(m_dialect).anyStageMakesOpaque);
        const bool refusesToFade = !hasOpaqueStage && std::ranges::any_of(m.stages, [](const Stage& stage) {
            return (stage.blend == addBlend || stage.blend == alphaBlend) && stage.fogFade == FogFade::None;
        });
        return m.fogPass == FogPass::None && findKeyword("noFog", KeywordLevel::Material, m_dialect) != nullptr &&
               (wouldGetPass || refusesToFade || anyStageHas<Unfogged>(m));
    }

    bool saysFogOn(const Stage& stage) const {
        return drawingOf(m_dialect).stageFogSwitch == StageFogSwitch::FogsStage && saysNoFog() &&
               findKind<Unfogged>(stage.features) == nullptr;
    }

    void addMaterialLines() {
        const Material& m = m_material;
        for (const std::string& line : m.tools)
            add(1, line);
        const bool isSky = findKind<Sky>(m.features) != nullptr;
        if (m_unsaid != Unsaid::LightAndFog)
            addLightAndFogLines();
        add(1, cullLine(m.cull, m_dialect), true);

        // A material without stages has a fixed sort. One stage without an image frees it, and draws nothing.
        const bool needsEmptyStage =
            m.stages.empty() && !isSky && m_unsaid != Unsaid::Sort && m.sort != traitsOf(m_dialect).fogSort;
        if (m_unsaid == Unsaid::Sort)
            add(1, findKind<Portal>(m.features) != nullptr ? "portal" : "");
        else if (!isSky && (!m.stages.empty() || needsEmptyStage))
            add(1, sortLine(m.sort, m_dialect), true);
        for (const Feature& feature : m.features) {
            if (!std::holds_alternative<Sun>(feature) || (m_unsaid != Unsaid::LightAndFog && !hasSunLine(m)))
                add(1, featureLine(feature, m, m_dialect));
        }
        if (!hasToolLine(m, {"q3map_cnq3_depthFade"}))
            add(1, depthFadeLine(m, m_dialect));
        for (const Deform& deform : m.deforms)
            add(1, deformLine(deform));
        if (needsEmptyStage) {
            add(1, "{");
            addHiddenPortalRange();
            add(1, "}");
        }
    }

    /// Only `alphaGen portal` sets a portal's range, and it does so even if a later line overrides it.
    void addHiddenPortalRange() {
        const auto* portal = findKind<Portal>(m_material.features);
        const auto fades = [](const Stage& stage) { return findKind<DistanceAlpha>(stage.alpha.modifiers) != nullptr; };
        if (portal != nullptr && portal->range != 0 && std::ranges::none_of(m_material.stages, fades) &&
            !m_rangeWritten)
            add(2, alphaLine({AlphaBase::One, {DistanceAlpha{portal->range}}}));
        m_rangeWritten = true;
    }

    bool hasFlagsInside() const { return findKeyword("noPicMip", KeywordLevel::Stage, m_dialect) != nullptr; }

    /// People put the flags above all stages, which does no harm where only lightmaps come before.
    bool takesFlagsFromTop(const Stage& stage) const {
        return !hasFlagsInside() && findKind<StoredLight>(stage.features) == nullptr &&
               std::all_of(m_material.stages.data(), &stage, [](const Stage& earlier) {
                   return std::holds_alternative<LightmapImage>(earlier.image) && earlier.merged.empty();
               });
    }

    /// The flags hold for every image named after them.
    void addMipFlags(const Image& image, int depth) {
        const Sampling* sampling = samplingIn(image);
        if (sampling == nullptr)
            return;
        if (!sampling->mipmaps && (m_inForce.mipmaps || depth == 2))
            add(depth, "nomipmaps");
        else if (!sampling->picmip && (m_inForce.picmip || depth == 2))
            add(depth, "nopicmip");
        m_inForce.mipmaps = m_inForce.mipmaps && sampling->mipmaps;
        m_inForce.picmip = m_inForce.picmip && sampling->picmip && sampling->mipmaps;
    }

    /// The engine keeps an image's first sampling for its spelling. A leading slash is another spelling of one file.
    void respell(std::string& path, const Sampling& sampling) {
        if (m_firstSampling.emplace(path, sampling).first->second != sampling)
            path.insert(0, "/");
    }

    void addTexture(Image image, const TexCoord& texCoord, const std::vector<std::string>& between,
                    std::string_view ownKeyword = {}) {
        if (auto* file = std::get_if<FileImage>(&image))
            respell(file->path, file->sampling);
        if (auto* animation = std::get_if<AnimatedImage>(&image)) {
            for (std::string& path : animation->paths)
                respell(path, animation->sampling);
        }
        const auto* file = std::get_if<FileImage>(&image);
        const bool hasOwnKeyword =
            file != nullptr && findKeyword(ownKeyword, KeywordLevel::Stage, m_dialect) != nullptr;
        add(2, hasOwnKeyword ? std::string{ownKeyword} + " " + scriptWord(file->path) : imageLine(image, m_dialect));
        for (const std::string& line : between)
            add(2, line, true);
        // An implicit line puts other images in the first stages from one usage to the next.
        const bool followsImage =
            texCoord.base ==
            (std::holds_alternative<LightmapImage>(image) ? TexCoordBase::Lightmap : TexCoordBase::Texture);
        if (m_unsaid != Unsaid::TexCoordBase && !(m_isImplicit && followsImage))
            add(2, texCoordLine(texCoord, m_dialect), true);
        for (const TexCoordModifier& modifier : texCoord.modifiers)
            add(2, texCoordModifierLine(modifier));
    }

    void addStageBlock(const Stage& stage, const MergedTexture* bundle) {
        const bool flagsInside = hasFlagsInside();
        const bool isLight = findKind<StoredLight>(stage.features) != nullptr;
        if (!flagsInside && !isLight)
            addMipFlags(stage.image, 1);
        add(1, "{");
        if (flagsInside)
            addMipFlags(stage.image, 2);
        addHiddenPortalRange();
        addTexture(stage.image, stage.texCoord,
                   {blendLine(stage.blend, true), alphaTestLine(stage.alphaTest, m_dialect),
                    depthCompareLine(stage.depth.compare, m_dialect),
                    stage.depth.write && m_unsaid != Unsaid::DepthWrite ? "depthWrite" : "", colorLine(stage.color),
                    alphaLine(stage.alpha), stage.detail ? "detail" : "", saysFogOn(stage) ? "fog on" : ""},
                   isLight                                            ? "lightmap"
                   : findKind<ShowsScreen>(stage.features) != nullptr ? "screenMap"
                                                                      : "");
        for (std::string& line : stageFeatureLines(stage, m_dialect))
            add(2, std::move(line));
        if (bundle != nullptr) {
            add(2, "nextBundle");
            addTexture(bundle->image, bundle->texCoord, {});
        }
        add(1, "}");
    }

    void addBlock(const std::vector<std::string>& lines) {
        add(1, "{");
        for (const std::string& line : lines)
            add(2, line);
        add(1, "}");
    }

    /// The OpenGL 2 renderer lights a stage only if a lightmap stage follows, so one follows the last lit stage.
    void addLightingStages(std::size_t index) {
        const auto isLit = [](const Stage& stage) { return findKind<Lit>(stage.features) != nullptr; };
        const Stage& stage = m_material.stages[index];
        for (const std::vector<std::string>& lines : lightingStages(stage, m_dialect))
            addBlock(lines);
        const bool takesLightmap = m_material.stages.front().blend == noBlend && !multiplies(stage.blend);
        const DialectTraits& traits = traitsOf(m_dialect);
        if ((traits.drawsOneLayer || (traits.pixelLighting == PixelLighting::MapStages && takesLightmap)) &&
            isLit(stage) && std::ranges::none_of(std::span{m_material.stages}.subspan(index + 1), isLit))
            addBlock({imageLine(LightmapImage{}, m_dialect), blendLine(filterBlend, true),
                      stage.alphaTest.compare != Compare::Always ? depthCompareLine(Compare::Equal, m_dialect) : ""});
    }

    /// A merged texture goes back to being the second of two stages that the engine will merge again.
    void addStage(const Stage& stage) {
        const MergedTexture* merged = stage.merged.empty() ? nullptr : &stage.merged.front();
        const bool asBundle = merged != nullptr &&
                              findKeyword("nextBundle", KeywordLevel::Stage, m_dialect) != nullptr && !merged->detail &&
                              (merged->combine == Combine::Add) == (stage.blend == addBlend);
        addStageBlock(stage, asBundle ? merged : nullptr);
        if (merged == nullptr || asBundle ||
            (&stage != m_material.stages.data() && !drawingOf(m_dialect).mergesAllStages &&
             !traitsOf(m_dialect).drawsOneLayer))
            return;
        Stage second = stage;
        second.image = merged->image;
        second.texCoord = merged->texCoord;
        second.detail = merged->detail;
        std::erase(second.features, StageFeature{StoredLight{}});
        std::erase(second.features, StageFeature{ShowsScreen{}});
        second.blend = merged->combine == Combine::Add ? addBlend : filterBlend;
        // Where nothing else makes the merge show, it was a depth write that the second stage lost.
        second.depth.write = !stage.depth.write && stage.color == Color{} &&
                             stage.alphaTest.compare == Compare::Always && stage.blend != addBlend;
        addStageBlock(second, nullptr);
    }

    const CommentedMaterial& m_source;
    const Material& m_material;
    Dialect m_dialect;
    Unsaid m_unsaid;
    std::vector<ScriptLine> m_lines;
    Sampling m_inForce;
    std::map<std::string, Sampling> m_firstSampling;
    bool m_rangeWritten = false;
    bool m_isImplicit = false;
};

/// The text without each droppable line that `isSaid` can spare.
std::string shortest(std::vector<ScriptLine> lines, const std::function<bool(const std::string&)>& isSaid) {
    const auto tryWithout = [&](const auto& isDropped) {
        std::vector<ScriptLine> fewer;
        std::ranges::remove_copy_if(lines, std::back_inserter(fewer), isDropped);
        if (fewer.size() < lines.size() && isSaid(joinLines(fewer)))
            lines = std::move(fewer);
    };
    // Most go in one step, which saves two thirds of the compiling.
    tryWithout([](const ScriptLine& line) { return line.droppable && restatesTheUsual(line.text); });
    for (std::size_t i = lines.size(); i-- > 0;) {
        if (lines[i].droppable)
            tryWithout([&](const ScriptLine& line) { return &line == &lines[i]; });
    }
    return joinLines(lines);
}

}  // namespace

WrittenScript writeScript(const CommentedMaterial& source, Dialect dialect) {
    std::vector<ScriptLine> lines = DefinitionWriter{source, dialect}.write();
    WrittenScript script{joinLines(lines)};
    script.impossibleKey = firstKeyNotSaid(script.text, source.material, dialect);
    // An explicit material may have thousands of stages, and each line costs a compilation.
    if (constexpr std::size_t mostStages = 16; source.material.stages.size() > mostStages)
        return script;
    const std::optional<Material> said = materialSaidBy(script.text, source.material, dialect);
    script.text = shortest(std::move(lines), [&](const std::string& text) {
        return materialSaidBy(text, source.material, dialect) == said;
    });
    return script;
}

std::optional<std::string> impossibleKeyOf(const CommentedMaterial& source, Dialect dialect) {
    return firstKeyNotSaid(joinLines(DefinitionWriter{source, dialect}.write()), source.material, dialect);
}

WrittenScript writeScriptForUsages(const CommentedMaterial& source, std::span<const Material> others, Dialect dialect) {
    if (others.empty())
        return writeScript(source, dialect);
    // An implicit line and how many stages are written beside it.
    std::vector<std::pair<std::string, std::size_t>> forms{{"", SIZE_MAX}};
    const Stage* pictured = firstStageWithFile(others.front());
    for (const std::size_t stages : {std::size_t{0}, std::size_t{1}, SIZE_MAX}) {
        for (const char* keyword : {"implicitMap", "implicitMask", "implicitBlend"}) {
            if (pictured != nullptr && findKeyword(keyword, KeywordLevel::Material, dialect) != nullptr)
                forms.emplace_back(keyword + (' ' + scriptWord(std::get<FileImage>(pictured->image).path)), stages);
        }
    }
    const auto saysAll = [&](const std::string& text) {
        const auto isSaid = [&](const Material& material) { return saysForItsUsage(text, material, dialect); };
        return isSaid(source.material) && std::ranges::all_of(others, isSaid);
    };
    for (const auto& [line, stages] : forms) {
        // A sort that is left to the engine may differ from one usage to the next.
        for (const Unsaid unsaid : {Unsaid::Sort, Unsaid::Nothing}) {
            std::vector<ScriptLine> lines = DefinitionWriter{source, dialect, unsaid}.write(line, stages);
            if (saysAll(joinLines(lines)))
                return {shortest(std::move(lines), saysAll)};
        }
    }
    return writeScript(source, dialect);
}

std::optional<Material> recompile(const Material& material, Dialect dialect, Unsaid unsaid) {
    const CommentedMaterial source{material};
    return materialSaidBy(joinLines(DefinitionWriter{source, dialect, unsaid}.write()), material, dialect);
}

Message adviceForImpossibleKey(const Material& material, std::string_view key, Dialect dialect) {
    if (traitsOf(dialect).pixelLighting != PixelLighting::None || !key.starts_with("stage.") ||
        !anyStageHas<Lit>(material))
        return {};
    return {LACQUER_TR_NOOP("It has a lit stage, which only the dialects gl2 and daemon have.")};
}

std::string writeScriptComments(const Comments& comments) {
    std::string text;
    for (const std::string& comment : comments)
        text.append("//").append(comment).append("\n");
    return text;
}

}  // namespace lacquer
