#include "core/jobs/override/NamedOverrides.h"

#include "core/jobs/convert/Convert.h"
#include "core/jobs/override/Override.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Null if nothing can be made of it.
SourcePointer asScript(const Game& game, const SourcePointer& source, std::vector<Problem>& problems) {
    if (source->isScript()) {
        for (const Diagnostic& problem : source->diagnostics())
            problems.push_back({source, problem});
        return source;
    }
    const Result<Conversion> converted = convert(game, {.to = Format::Script, .file = source});
    if (!converted) {
        problems.push_back({source, {.id = "cannot-convert", .message = converted.failure().message}});
        return nullptr;
    }
    for (const ConvertNote& note : converted->notes) {
        if (note.diagnostic.isError())
            problems.push_back({note.source, note.diagnostic});
    }
    if (converted->files.empty())
        return nullptr;
    const ConvertedFile& file = converted->files.front();
    return std::make_shared<const SourceFile>(GameFile{file.name, source->file().container}, file.bytes,
                                              game.dialect());
}

void addFaults(const Game& game, const Game& target, const DefinitionRef& definition, std::vector<Problem>& problems) {
    if (definition.name().size() > longestMaterialName)
        problems.push_back({definition.source,
                            {"name-unreachable",
                             Severity::Error,
                             definition.outline().nameSpan,
                             {LACQUER_TR_NOOP("A name can have only %1 bytes, so the game never uses this definition."),
                              longestMaterialName}}});
    const CompiledMaterial compiled = game.compile(definition);
    for (const ImageLoad& load : compiled.imageLoads) {
        const GameFile* mine = game.files()->find(load.path);
        const GameFile* theirs = target.files()->findImage(load.spelling);
        if (mine != nullptr && theirs != nullptr && !mine->packed && theirs->packed &&
            game.files()->rankOf(theirs->container) >= 0)
            problems.push_back(
                {definition.source,
                 {"pack-clash",
                  Severity::Warning,
                  load.span,
                  {LACQUER_TR_NOOP("The game has an image %1 too. Give yours a name of its own."), theirs->path}}});
    }
    for (Diagnostic problem : compiled.diagnostics) {
        if (problem.severity != Severity::Error)
            continue;
        problem.severity = compiled.verdict == Verdict::MissingImage ? Severity::Warning : Severity::Error;
        problems.push_back({definition.source, std::move(problem)});
    }
}

}  // namespace

NamedOverrides namedOverrides(const Game& origin, const Game& target) {
    NamedOverrides result;
    std::set<std::string> names;
    for (const SourcePointer& source : origin.sources()) {
        const SourcePointer script = origin.isInput(*source) ? asScript(origin, source, result.problems) : nullptr;
        for (const DefinitionRef& definition : script ? definitionsIn(script) : std::vector<DefinitionRef>{}) {
            if (!names.insert(asciiLower(definition.name())).second)
                continue;
            result.definitions.push_back(definition);
            const std::optional<DefinitionRef> used = usedDefinition(target, definition.outline());
            if (!used || !haveSameWords(*used, definition))
                addFaults(origin, target, definition, result.problems);
        }
    }
    return result;
}

}  // namespace lacquer
