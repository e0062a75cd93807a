#include "core/script/DialectSurfaces.h"
#include "core/script/Suggestions.h"
#include "core/script/checks/MaterialChecks.h"
#include "core/script/syntax/Lines.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>

namespace lacquer {
namespace {

const Directive* lastDirective(const Block& block, std::string_view keyword, std::string_view argument = {}) {
    const auto found =
        std::ranges::find_if(block.directives.rbegin(), block.directives.rend(), [&](const Directive& d) {
            return d.keyword != nullptr && d.keyword->name == keyword &&
                   (argument.empty() ||
                    (!d.arguments().empty() && equalsIgnoringCase(d.arguments().front().text, argument)));
        });
    return found != block.directives.rend() ? &*found : nullptr;
}

class DefinitionChecker {
public:
    DefinitionChecker(const SyntaxTree& tree, const ScriptDefinition& definition, const CompiledMaterial& compiled,
                      Wearers wearers)
        : m_tree{tree}, m_definition{definition}, m_compiled{compiled}, m_material{compiled.material},
          m_wearers{wearers} {}

    std::vector<Diagnostic> check() {
        checkJoinedLines();
        checkSurfaceFlags();
        checkToolKeywords();
        checkEditorLines();
        checkNotes();
        if (m_compiled.verdict == Verdict::NothingToDraw)
            checkNothingToDraw();
        checkPairs();
        checkLightmap();
        checkPortal();
        for (std::size_t i = 0; i < m_material.stages.size(); ++i) {
            if (const Block* block = blockBehind(m_definition, m_compiled, i))
                checkStage(m_material.stages[i], *block);
        }
        return std::move(m_problems);
    }

private:
    void report(Severity severity, std::string_view id, Span span, Message message, std::vector<Fix> fixes = {}) {
        if (!isFull())
            m_problems.push_back({id, severity, span, std::move(message), std::move(fixes), m_material.name});
    }

    bool isFull() const { return m_problems.size() >= mostProblemsOfAMaterial; }

    /// The map compiler also takes a flag with its own prefix.
    const Directive* flag(std::string_view name) const {
        const std::vector<Directive>& lines = m_definition.body.directives;
        const auto prefixed = std::ranges::find_if(lines, [&](const Directive& d) {
            return startsWithIgnoringCase(d.word().text, "q3map_") && equalsIgnoringCase(d.word().text.substr(6), name);
        });
        return prefixed != lines.end() ? &*prefixed : lastDirective(m_definition.body, "surfaceParm", name);
    }

    Fix adding(const Block& block, std::string_view line) const {
        return {{LACQUER_TR_NOOP("Add '%1'"), line}, {addLineTo(m_tree, m_definition, block, line)}};
    }

    Fix removing(Span span) const { return {{LACQUER_TR_NOOP("Remove it")}, {removeWithLine(m_tree.text, span)}}; }

    void checkJoinedLines() {
        const Span whole = m_definition.span();
        auto comment = std::ranges::lower_bound(m_tree.comments, whole.begin, {},
                                                [](const ScriptComment& c) { return c.span.begin; });
        for (; comment != m_tree.comments.end() && comment->span.end < whole.end; ++comment) {
            if (!comment->isBlock || comment->span.in(m_tree.text).find('\n') == std::string_view::npos)
                continue;
            const auto next = std::ranges::lower_bound(m_tree.tokens, comment->span.end, {},
                                                       [](const Token& t) { return t.span.begin; });
            if (next->startsLine || (next - 1)->isBrace())
                continue;
            const std::uint32_t end = comment->span.end;
            report(
                Severity::Warning, "comment-joins-lines", {comment->span.begin, comment->span.begin + 2},
                {LACQUER_TR_NOOP(
                     "The game drops the line breaks in this comment, so '%1' after it continues the line before it."),
                 next->text},
                {{{LACQUER_TR_NOOP("Start a new line after the comment")},
                  {{{end, end}, std::string{lineEndingAt(m_tree.text, end)}}}}});
        }
    }

    void checkSurfaceFlags() {
        for (const Directive& line : m_definition.body.directives) {
            if (line.keyword == nullptr || line.keyword->name != "surfaceParm" || line.arguments().empty() || isFull())
                continue;
            const Token& word = line.arguments().front();
            const std::span<const Choice> known = line.keyword->arguments.front().choices;
            if (std::ranges::any_of(known,
                                    [&](const Choice& choice) { return equalsIgnoringCase(choice.name, word.text); }))
                continue;
            // A game may add flags of its own, so only what looks like a slip is worth a warning.
            Message message{
                LACQUER_TR_NOOP("Neither the game nor the map compiler knows the flag '%1', unless a mod adds it."),
                word.text};
            if (const Keyword* keyword = findKeyword(word.text, KeywordLevel::Material, m_tree.dialect);
                keyword != nullptr && keyword->arguments.empty()) {
                report(Severity::Warning, "unknown-surfaceparm", word.span,
                       {LACQUER_TR_NOOP("'%1' is a keyword of its own, and does nothing as a surfaceParm."), word.text},
                       {replacementFix(line.span(), keyword->name)});
            } else if (const std::optional<Suggestion> like = nearestChoice(word.text, known, m_tree.dialect)) {
                report(like->certain ? Severity::Warning : Severity::Hint, "unknown-surfaceparm", word.span,
                       message.then({LACQUER_TR_NOOP("Did you mean '%1'?"), like->word}),
                       {replacementFix(word.span, like->word)});
            } else {
                report(Severity::Hint, "unknown-surfaceparm", word.span, message);
            }
        }
    }

    /// The game skips any line that starts like a tool's, so a slip in one shows only as a missing effect.
    void checkToolKeywords() {
        for (const Directive& line : m_definition.body.directives) {
            if (line.keyword == nullptr || !line.keyword->isPrefix || isFull())
                continue;
            if (const std::string_view word = line.word().text;
                startsWithIgnoringCase(word, "q3map_") && findSurfaceParm(word.substr(6), m_tree.dialect) != nullptr)
                continue;
            const std::optional<Suggestion> like =
                nearestKeyword(line.word().text, KeywordLevel::Material, m_tree.dialect);
            if (!like || !like->certain || !startsWithIgnoringCase(like->word, line.keyword->name))
                continue;
            report(
                Severity::Warning, "unknown-tool-keyword", line.word().span,
                Message{LACQUER_TR_NOOP("The map tools do not know '%1', so this line does nothing."), line.word().text}
                    .then({LACQUER_TR_NOOP("Did you mean '%1'?"), like->word}),
                {replacementFix(line.word().span, like->word)});
        }
    }

    /// The game and the map compiler skip these lines, but the level editor fails on a short one.
    void checkEditorLines() {
        for (const Directive& line : m_definition.body.directives) {
            const Keyword* keyword = line.keyword;
            if (keyword == nullptr || keyword->audience != Audience::LevelEditor || keyword->isPrefix ||
                keyword->arguments.empty() || keyword->arguments.front().kind == ArgumentKind::Image)
                continue;
            const std::span<const Choice> choices = keyword->arguments.front().choices;
            if (line.arguments().size() < keyword->arguments.size()) {
                report(Severity::Warning, "missing-argument", line.span(),
                       {LACQUER_TR_NOOP("'%1' lacks an argument. A complete line reads '%2'."), line.word().text,
                        exampleLine(*keyword, nullptr)});
            } else if (const Token& word = line.arguments().front();
                       !choices.empty() && findChoice(choices, word.text, m_tree.dialect) == nullptr) {
                report(Severity::Warning, "unknown-value", word.span,
                       {LACQUER_TR_NOOP("'%1' is not a value of '%2'."), word.text, line.word().text});
            }
        }
    }

    void checkNotes() {
        for (const Note& note : m_compiled.notes) {
            const std::string_view text = note.span.in(m_tree.text);
            if (note.rule == Rule::MipFlagsOrder && note.ineffective) {
                const std::uint32_t first =
                    m_definition.stages.empty() ? note.span.begin : m_definition.stages.front().span.begin;
                report(Severity::Warning, "mip-keyword-too-late", note.span,
                       {LACQUER_TR_NOOP("'%1' affects only the images named after it, and there are none."), text},
                       {{{LACQUER_TR_NOOP("Move it above the stages")},
                         {removeWithLine(m_tree.text, note.span),
                          insertLineBefore(m_tree.text, first, indentationAt(m_tree.text, first), text)}}});
            } else if (note.rule == Rule::SortSky ||
                       (note.rule == Rule::SortFogOnly && m_compiled.verdict == Verdict::Accepted)) {
                report(Severity::Hint, "sort-ignored", note.span,
                       {LACQUER_TR_NOOP("The game ignores '%1' on a sky, and on a material without stages."), text},
                       {removing(note.span)});
            }
        }
    }

    void checkNothingToDraw() {
        const auto isForTools = [&](std::string_view name) { return flag(name) != nullptr; };
        const bool replaced = std::ranges::any_of(m_definition.body.directives, [](const Directive& d) {
            return d.keyword != nullptr && (d.keyword->name == "q3map_remapShader" ||
                                            d.keyword->name == "q3map_deprecateShader" || !d.keyword->previewed);
        });
        if (replaced || !m_definition.stages.empty() || endsWithIgnoringCase(m_material.name, ":q3map") ||
            std::ranges::any_of(std::array{"nodraw", "skip", "hint", "sky", "origin", "nodrop", "areaportal"},
                                isForTools))
            return;
        report(m_wearers.level || m_wearers.model ? Severity::Warning : Severity::Hint, "no-stages",
               m_definition.name->span,
               {LACQUER_TR_NOOP("This material has no stage, so wherever it is visible the game draws its dark grid. "
                                "Add a stage, or 'surfaceParm nodraw'.")},
               {adding(m_definition.body, "surfaceParm nodraw")});
    }

    /// A sun or a sky light sets the flag `sky`, and a base may set any.
    bool mayImply(std::string_view flagName) const {
        const auto has = [&](std::string_view keyword) { return lastDirective(m_definition.body, keyword) != nullptr; };
        return has("q3map_baseShader") ||
               (flagName == "sky" && (has("q3map_sun") || has("q3map_sunExt") || has("sun") || has("q3map_skyLight")));
    }

    /// A sky and a fog each need one line for the game and one for the map compiler.
    void checkPairs() {
        const auto checkPair = [&](std::string_view id, std::string_view keyword, std::string_view flagName,
                                   const Message& withoutFlag, const Message& withoutLine, std::string_view line) {
            const Directive* forGame = lastDirective(m_definition.body, keyword);
            const Directive* forCompiler = flag(flagName);
            if (forGame != nullptr && forCompiler == nullptr && !mayImply(flagName))
                report(Severity::Warning, id, forGame->span(), withoutFlag,
                       {adding(m_definition.body, std::string{"surfaceParm "}.append(flagName))});
            else if (forGame == nullptr && forCompiler != nullptr && flag("nodraw") == nullptr)
                report(Severity::Warning, id, forCompiler->span(), withoutLine, {adding(m_definition.body, line)});
        };
        checkPair("sky-flag-mismatch", "skyParms", "sky",
                  {LACQUER_TR_NOOP("Without 'surfaceParm sky', the map compiler lets no sun or sky light in here.")},
                  {LACQUER_TR_NOOP("Without 'skyParms', the game draws this as an ordinary surface and not as a sky.")},
                  "skyParms - 512 -");
        checkPair("fog-incomplete", "fogParms", "fog",
                  {LACQUER_TR_NOOP("Without 'surfaceParm fog', the map compiler makes no fog volume of this.")},
                  {LACQUER_TR_NOOP("Without 'fogParms', the fog is black and opaque at once.")},
                  "fogParms ( 0.5 0.5 0.6 ) 512");
    }

    void checkLightmap() {
        const auto lightmap = std::ranges::find_if(m_definition.stages, [](const Block& stage) {
            return lastDirective(stage, "map", "$lightmap") != nullptr;
        });
        const Directive* unlit = flag("nolightmap");
        if (lightmap != m_definition.stages.end()) {
            const Span span = lastDirective(*lightmap, "map", "$lightmap")->span();
            if (unlit != nullptr) {
                report(Severity::Warning, "lightmap-unavailable", span,
                       {LACQUER_TR_NOOP("With '%1' the surface has no lightmap, so this stage is plain white and the "
                                        "surface is unlit."),
                        unlit->span().in(m_tree.text)});
            } else if (m_wearers.model && !m_wearers.level) {
                report(Severity::Warning, "lightmap-unavailable", span,
                       {LACQUER_TR_NOOP("Only models use this material, and they have no lightmap, so this stage is "
                                        "plain white. Light them with 'rgbGen lightingDiffuse'.")});
            }
            return;
        }
        const auto isLit = [](const Stage& s) {
            return s.color.base != ColorBase::White || s.texCoord.base == TexCoordBase::Lightmap;
        };
        const bool couldBeLit = m_material.sort == 3 && !m_material.stages.empty() && !m_compiled.hasLightmapStage &&
                                !anyStageHas<Lit>(m_material) && unlit == nullptr && flag("pointlight") == nullptr &&
                                flag("nodraw") == nullptr && std::ranges::none_of(m_material.stages, isLit) &&
                                traitsOf(m_tree.dialect).needsLightmapStage;
        const bool mappedAsWall =
            m_wearers.level || (startsWithIgnoringCase(m_material.name, "textures/") && !m_material.tools.empty());
        if (couldBeLit && mappedAsWall && m_compiled.diagnostics.empty()) {
            report(Severity::Hint, "no-lightmap-stage", m_definition.name->span,
                   {LACQUER_TR_NOOP("No stage uses $lightmap, so a wall with this material is unlit and still takes up "
                                    "lightmap space.")},
                   {adding(m_definition.body, "surfaceParm nolightmap")});
        }
    }

    void checkPortal() {
        const auto* portal = findKind<Portal>(m_material.features);
        if (portal == nullptr || portal->range != 0)
            return;
        const Span span = m_compiled.reasonFor("sort")->span;
        // Only a level tells a mirror from a camera's portal. Without one, a still and clear pane is taken for a
        // mirror.
        const auto isPane = [](const Stage& s) { return s.blend != noBlend && s.texCoord.modifiers.empty(); };
        const bool looksLikeMirror = m_material.deforms.empty() && std::ranges::all_of(m_material.stages, isPane);
        if (m_wearers.camera) {
            report(Severity::Warning, "portal-without-range", span,
                   {LACQUER_TR_NOOP("A level aims a camera through this portal, but without 'alphaGen portal' and a "
                                    "range the game never shows its view.")});
        } else if (!m_wearers.level && !looksLikeMirror) {
            report(
                Severity::Hint, "portal-without-range", span,
                {LACQUER_TR_NOOP(
                    "Without 'alphaGen portal' and a range, this works as a mirror but never shows a camera's view.")});
        }
    }

    /// The check on values finds this too, but has no text to mend.
    void checkDepthWrite(const Stage& stage, const Block& block) {
        const Directive* line = lastDirective(block, "depthWrite");
        if (line == nullptr || !hidesGlassBehind(m_material, stage))
            return;
        std::vector<Fix> fixes;
        if (stage.blend.source == BlendFactor::SourceAlpha ||
            stage.blend.destination == BlendFactor::OneMinusSourceAlpha)
            fixes.push_back(adding(block, "alphaFunc GT0"));
        if (std::ranges::none_of(m_material.stages, [](const Stage& s) { return s.depth.compare == Compare::Equal; }))
            fixes.push_back(removing(line->span()));
        report(Severity::Warning, "blend-writes-depth", line->span(), glassIsHidden(), std::move(fixes));
    }

    void checkStage(const Stage& stage, const Block& block) {
        checkDepthWrite(stage, block);
        const Directive* lightmap = lastDirective(block, "map", "$lightmap");
        if (lightmap != nullptr && std::holds_alternative<LightmapImage>(stage.image) && stage.blend == noBlend &&
            lastDirective(block, "rgbGen") == nullptr) {
            report(Severity::Hint, "lightmap-without-identity", lightmap->span(),
                   {LACQUER_TR_NOOP("Without 'rgbGen identity', this lightmap is half as bright as on other walls when "
                                    "overbright is on.")},
                   {adding(block, "rgbGen identity")});
        }
        const Directive* entityAlpha = lastDirective(block, "alphaGen", "entity");
        if (entityAlpha != nullptr && traitsOf(m_tree.dialect).hasOlderEngines && stage.color.modifiers.empty() &&
            (stage.color.base == ColorBase::White || stage.color.base == ColorBase::Lighting)) {
            report(Severity::Hint, "alphagen-entity-legacy", entityAlpha->span(),
                   {LACQUER_TR_NOOP("Engines older than ioquake3 lose 'alphaGen entity' under 'rgbGen identity' and "
                                    "'lightingDiffuse'.")});
        }
    }

    const SyntaxTree& m_tree;
    const ScriptDefinition& m_definition;
    const CompiledMaterial& m_compiled;
    const Material& m_material;
    Wearers m_wearers;
    std::vector<Diagnostic> m_problems;
};

}  // namespace

std::vector<Diagnostic> checkDefinition(const SyntaxTree& tree, const ScriptDefinition& definition,
                                        const CompiledMaterial& compiled, Wearers wearers) {
    return DefinitionChecker{tree, definition, compiled, wearers}.check();
}

}  // namespace lacquer
