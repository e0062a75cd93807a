#include "core/jobs/mapcompiler/CompilerChecks.h"

#include "core/jobs/mapcompiler/EditNeed.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

namespace lacquer {
namespace {

constexpr std::size_t mostCompilerProblems = 500;

/// Whether a later line of this kind leaves nothing of an earlier one.
bool keepsOnlyTheLast(MapEffect effect) {
    using enum MapEffect;
    constexpr std::array single{SurfaceLight, LightColor, LightImage, LightSubdivide, BackSplash,     BounceScale,
                                Back,         Clone,      Remap,      Offset,         MapEffect::Fur, TcGen};
    return std::ranges::find(single, effect) != single.end();
}

bool haveSameArguments(const MapLine& a, const MapLine& b) {
    return std::ranges::equal(a.words.subspan(1), b.words.subspan(1), CaseBlindEqual{}, &MapWord::text, &MapWord::text);
}

/// Whether the game's problem on the same line leaves nothing to add. That the game forgives a line says nothing of the
/// compiler, which may stop at it.
bool explains(const Diagnostic& known, const Diagnostic& problem) {
    return known.isError() || (problem.id != "compiler-stops" && problem.id != "compiler-definition-differs" &&
                               known.span.begin < problem.span.end && problem.span.begin < known.span.end);
}

class ScriptForCompiler {
public:
    ScriptForCompiler(const MapMaterials& materials, const SourcePointer& source, const MapScript& script)
        : m_materials{materials}, m_game{materials.game()}, m_source{source}, m_script{script},
          m_problems{script.faults} {}

    std::vector<Diagnostic> check() && {
        for (const MapDefinition& definition : m_script.definitions) {
            if (m_problems.size() >= mostCompilerProblems)
                break;
            m_definition = &definition;
            checkWhichIsTaken();
            for (const MapLine& line : definition.lines) {
                checkNames(line);
                checkValues(line);
            }
            checkRepeats();
            checkSideEffects();
        }
        return std::move(m_problems);
    }

private:
    void report(std::string_view id, Severity severity, Span span, Message message) {
        if (m_problems.size() < mostCompilerProblems)
            m_problems.push_back({id, severity, span, std::move(message), {}, std::string{m_definition->name}});
    }

    bool differs(const MapDefinition* other) const {
        return other == nullptr || differenceBetween(m_materials.materialOf(*m_definition), *m_game.files(),
                                                     m_materials.materialOf(*other), *m_game.files())
                                           .need != CompileNeed::Nothing;
    }

    void checkWhichIsTaken() {
        const std::optional<MapDefinitionRef> taken = m_materials.find(m_definition->name);
        const std::optional<DefinitionRef> drawn = m_game.find(m_definition->name, Usage::Lightmapped);
        if (!taken)
            return;
        const bool isTaken = taken->definition == m_definition;
        const bool isDrawn = drawn && drawn->source == m_source && drawn->outline().nameSpan == m_definition->nameSpan;
        Message message;
        if (m_definition->forCompilerOnly) {
            if (!isTaken)
                message = {LACQUER_TR_NOOP("The map compiler takes the first definition that it reads, and ':q3map' "
                                           "does not change that. It has read line %1 of %2 before."),
                           taken->line(), taken->source->file().path};
        } else if (!isForBrushes(m_definition->name) || taken->definition->forCompilerOnly) {
            return;
        } else if (isDrawn && !isTaken && differs(taken->definition)) {
            message = {LACQUER_TR_NOOP("The game draws this definition, but the map compiler takes light and flags "
                                       "from line %1 of %2, which it reads first."),
                       taken->line(), taken->source->file().path};
        } else if (isTaken && drawn && !isDrawn && !m_game.isOwn(*drawn) && differs(mapDefinitionOf(*drawn))) {
            message = {LACQUER_TR_NOOP("The map compiler takes light and flags from this definition, but the game "
                                       "draws that on line %1 of %2."),
                       drawn->line(), drawn->source->file().path};
        }
        if (!message.empty())
            report("compiler-definition-differs", Severity::Warning, m_definition->nameSpan, std::move(message));
    }

    void checkNames(const MapLine& line) {
        const MapWord& last = line.words.back();
        const MapEffect effect = line.directive->effect;
        const auto hasImage = [&] {
            return m_game.setup().assumeImages || findMapImage(*m_game.files(), last.text) != nullptr;
        };
        const bool namesMaterial = effect == MapEffect::Back || effect == MapEffect::Clone ||
                                   effect == MapEffect::Remap || effect == MapEffect::Deprecate;
        if (effect == MapEffect::Base && m_materials.blankerOf(last.text)) {
            Message message{LACQUER_TR_NOOP("The map compiler has read no '%1' by this line, so nothing is inherited."),
                            last.text};
            if (m_game.find(last.text))
                message.then(
                    {LACQUER_TR_NOOP("It also ignores any later definition of that name. Put the base first.")});
            report("compiler-name-not-found", Severity::Warning, last.span, std::move(message));
        } else if (namesMaterial && !m_game.find(last.text) && !m_materials.find(last.text) && !hasImage()) {
            report("compiler-name-not-found", Severity::Warning, last.span,
                   {LACQUER_TR_NOOP("There is no material or image called '%1'."), last.text});
        } else if (effect == MapEffect::LightImage && !hasImage()) {
            report("compiler-name-not-found", Severity::Warning, last.span,
                   {LACQUER_TR_NOOP(
                        "The map compiler finds no '%1', and silently takes the light's colour from another image."),
                    last.text});
        } else if (effect == MapEffect::EditorImage && !hasImage()) {
            report("compiler-name-not-found", Severity::Hint, last.span,
                   {LACQUER_TR_NOOP(
                        "The map tools find no '%1', so another image, or none, sets the texture's size on brushes."),
                    last.text});
        } else if (line.directive->name == "q3map_normalImage" && !hasImage()) {
            report("compiler-name-not-found", Severity::Warning, last.span,
                   {LACQUER_TR_NOOP("The map compiler finds no '%1', so this line does nothing."), last.text});
        } else if (effect == MapEffect::PrefixedParm && isUnknown(line)) {
            report("unknown-tool-keyword", Severity::Hint, last.span,
                   {LACQUER_TR_NOOP("The map tools do not know '%1', so this line does nothing."),
                    line.words.front().text});
        }
    }

    void checkValues(const MapLine& line) {
        const MapWord& last = line.words.back();
        const auto isAmong = [&](std::span<const std::string_view> names) {
            return std::ranges::any_of(names,
                                       [&](std::string_view name) { return equalsIgnoringCase(name, last.text); });
        };
        const auto isPowerOfTwo = [](const MapWord& word) {
            return std::has_single_bit(static_cast<unsigned>(std::max(mapNumberOf(word.text), 0.F)));
        };
        constexpr std::string_view axes[] = {"x", "y", "z"};
        // A game without a list here may have one in a compiler of its own.
        const std::span<const std::string_view> types = surfaceRulesOf(m_game.dialect()).materials;
        if ((line.directive->name == "q3map_lightmapAxis" && !isAmong(axes)) ||
            (line.directive->effect == MapEffect::SurfaceType && !types.empty() && !isAmong(types))) {
            report("compiler-misreads", Severity::Warning, last.span,
                   {LACQUER_TR_NOOP("The map compiler knows no '%1 %2', so this line does nothing."),
                    line.words.front().text, last.text});
        } else if (line.directive->name == "q3map_lightmapSize" &&
                   !std::ranges::all_of(line.words.subspan(1), isPowerOfTwo)) {
            report("compiler-misreads", Severity::Warning, line.span(),
                   {LACQUER_TR_NOOP("The map compiler ignores a lightmap size whose sides are not powers of two.")});
        }
    }

    void checkRepeats() {
        std::map<MapEffect, const MapLine*> latest;
        for (const MapLine& line : m_definition->lines) {
            if (!keepsOnlyTheLast(line.directive->effect))
                continue;
            const MapLine* earlier = std::exchange(latest[line.directive->effect], &line);
            if (earlier != nullptr && !haveSameArguments(*earlier, line))
                report("compiler-misreads", Severity::Warning, earlier->span(),
                       {LACQUER_TR_NOOP("The map compiler keeps only the last '%1', which is on line %2."),
                        line.words.front().text, m_source->lines().lineOf(line.span().begin)});
        }
    }

    const MapLine* lineWith(MapEffect effect) const {
        const auto found =
            std::ranges::find(m_definition->lines, effect, [](const MapLine& line) { return line.directive->effect; });
        return found != m_definition->lines.end() ? &*found : nullptr;
    }

    void checkSideEffects() {
        // A painted sky has no skyParms, but shots vanish in it.
        const auto saysSky = [](const MapLine& line) {
            const std::string_view word = line.words.back().text;
            return line.directive->effect == MapEffect::SkyParms || equalsIgnoringCase(word, "q3map_sky") ||
                   (line.directive->effect == MapEffect::SurfaceParm &&
                    (equalsIgnoringCase(word, "sky") || equalsIgnoringCase(word, "noimpact")));
        };
        const MapLine* sun =
            lineWith(MapEffect::Sun) != nullptr ? lineWith(MapEffect::Sun) : lineWith(MapEffect::SkyLight);
        // A base or a twin is only a part of a material.
        if (sun != nullptr && lineWith(MapEffect::StageImage) != nullptr && !m_definition->hasBase &&
            !m_definition->forCompilerOnly && std::ranges::none_of(m_definition->lines, saysSky)) {
            report("compiler-misreads", Severity::Warning, sun->words.front().span,
                   {LACQUER_TR_NOOP("'%1' makes the map compiler take this surface for sky. For a lamp, write "
                                    "q3map_surfaceLight."),
                    sun->words.front().text});
        }
        if (const MapLine* color = lineWith(MapEffect::ColorMod)) {
            const MapMaterial material = m_materials.materialOf(*m_definition);
            if (!material.light.noVertexLight && !material.shape.isVolume)
                report("compiler-misreads", Severity::Hint, color->words.front().span,
                       {LACQUER_TR_NOOP("Light overwrites these vertex colours, unless q3map_noVertexLight is set.")});
        }
    }

    bool isUnknown(const MapLine& line) const {
        const std::string_view word = line.words.front().text;
        // The reader has told of a comment that touches it.
        if (word.find('/') != std::string_view::npos)
            return false;
        const Keyword* keyword = findKeyword(word, KeywordLevel::Material, m_game.dialect());
        return (keyword == nullptr || keyword->isPrefix) &&
               findSurfaceParm(word.substr(line.directive->name.size()), m_game.dialect()) == nullptr;
    }

    const MapMaterials& m_materials;
    const Game& m_game;
    const SourcePointer& m_source;
    const MapScript& m_script;
    const MapDefinition* m_definition = nullptr;
    std::vector<Diagnostic> m_problems;
};

}  // namespace

std::vector<Diagnostic> CompilerChecker::check(const SourcePointer& source,
                                               const std::vector<Diagnostic>& known) const {
    // Without a list the compiler reads every script, but most such games are only played.
    const bool isMappers =
        !source->file().packed && std::ranges::any_of(source->definitions(), isForBrushes, &DefinitionOutline::name);
    if (!source->isScript() || std::ranges::any_of(known, &Diagnostic::losesFile) ||
        (!isMappers && m_game.files()->find(shaderListPath(m_game.dialect())) == nullptr))
        return {};
    std::call_once(m_once, [this] { m_materials.emplace(m_game, UnlistedPacked::Skipped); });
    const MapScript* script = m_materials->readingOf(*source);
    if (script == nullptr || (!isMappers && (!m_materials->hasList() || source->file().rank < 0)))
        return {};

    std::vector<Diagnostic> problems = ScriptForCompiler{*m_materials, source, *script}.check();
    std::multimap<int, const Diagnostic*> told;
    std::set<std::string_view> lackImages;
    for (const Diagnostic& problem : known) {
        if (problem.id == "image-not-found")
            lackImages.insert(problem.material);
        if (problem.severity != Severity::Hint && !problem.material.empty() && problem.id != "duplicate-definition")
            told.emplace(source->lines().lineOf(problem.span.begin), &problem);
    }
    // Of a packed script, only what keeps every level from compiling matters to somebody who did not write it.
    const bool packed = source->file().packed;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        const auto [first, end] = told.equal_range(source->lines().lineOf(problem.span.begin));
        return (problem.id == "compiler-name-not-found" && lackImages.contains(problem.material)) ||
               std::any_of(first, end, [&](const auto& one) { return explains(*one.second, problem); }) ||
               (packed && problem.severity == Severity::Hint);
    });
    for (Diagnostic& problem : problems)
        problem.severity = packed && problem.id != "compiler-stops" ? Severity::Hint : problem.severity;
    return problems;
}

bool CompilerChecker::isAboutCustomFlag(const SourceFile& source, const Diagnostic& problem) const {
    constexpr std::string_view prefix = "q3map_";
    std::string_view flag = problem.span.in(source.text());
    if (problem.id == "unknown-tool-keyword" && startsWithIgnoringCase(flag, prefix))
        flag.remove_prefix(prefix.size());
    else if (problem.id != "unknown-surfaceparm")
        return false;
    std::call_once(m_customFlagsOnce, [this] {
        const FileSystem& files = *m_game.files();
        for (const GameFile* file : files.copiesOf("scripts/custinfoparms.txt")) {
            const Result<std::string> text = files.read(*file, limits::scriptBytes);
            // Braces and bits come along, and match no flag.
            for (const MapWord& word : splitMapWords(text ? std::string_view{*text} : std::string_view{}))
                m_customFlags.insert(asciiLower(word.text));
        }
    });
    return m_customFlags.contains(asciiLower(flag));
}

}  // namespace lacquer
