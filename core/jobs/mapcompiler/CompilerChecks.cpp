#include "core/jobs/mapcompiler/CompilerChecks.h"

#include "core/jobs/mapcompiler/EditNeed.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

constexpr std::size_t mostCompilerProblems = 500;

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
            for (const MapLine& line : definition.lines)
                checkLine(line);
        }
        return std::move(m_problems);
    }

private:
    void report(std::string_view id, Severity severity, Span span, Message message) {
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

    void checkLine(const MapLine& line) {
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
        } else if (effect == MapEffect::PrefixedParm && isUnknown(line)) {
            report("unknown-tool-keyword", Severity::Hint, last.span,
                   {LACQUER_TR_NOOP("The map tools do not know '%1', so this line does nothing."),
                    line.words.front().text});
        }
    }

    bool isUnknown(const MapLine& line) const {
        const std::string_view word = line.words.front().text;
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
    std::set<int> toldLines;
    std::set<std::string_view> lackImages;
    for (const Diagnostic& problem : known) {
        if (problem.id == "image-not-found")
            lackImages.insert(problem.material);
        if (problem.severity != Severity::Hint && !problem.material.empty() && problem.id != "duplicate-definition")
            toldLines.insert(source->lines().lineOf(problem.span.begin));
    }
    // Of a packed script, only what keeps every level from compiling matters to somebody who did not write it.
    const bool packed = source->file().packed;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        return (problem.id == "compiler-name-not-found" && lackImages.contains(problem.material)) ||
               toldLines.contains(source->lines().lineOf(problem.span.begin)) ||
               (packed && problem.severity == Severity::Hint);
    });
    for (Diagnostic& problem : problems)
        problem.severity = packed && problem.id != "compiler-stops" ? Severity::Hint : problem.severity;
    return problems;
}

}  // namespace lacquer
