#include "core/material/PublicProblems.h"
#include "core/script/compiler/Compiler.h"
#include "include/lacquer/Script.h"

#include <set>

namespace lacquer {
namespace {

CompileOptions compileOptionsFor(const ScriptOptions& options) {
    return {.findImage = options.findImage,
            .findVideo = options.findVideo,
            .usage = options.usage,
            .settings = {.overbrightBits = options.overbrightBits,
                         .vertexLighting = options.vertexLighting,
                         .detailStages = options.detailStages}};
}

}  // namespace

LoadedMaterials loadScript(std::string_view text, const ScriptOptions& options) {
    const std::optional<Dialect> dialect = dialectWithId(options.dialect);
    if (!dialect)
        return {.problems = {{.id = "unknown-dialect", .message = "'" + options.dialect + "' is no dialect."}}};
    const auto tree = parseScript(std::string{text}, *dialect);
    const CompileOptions compileOptions = compileOptionsFor(options);
    LoadedMaterials loaded;
    std::vector<Diagnostic> diagnostics = tree->diagnostics;
    std::set<std::string> names;
    for (const ScriptDefinition& definition : tree->definitions) {
        if (!names.insert(asciiLower(definition.name->text)).second)
            continue;
        CompiledMaterial compiled = compile(*tree, definition, compileOptions);
        const bool usable = acceptsText(compiled.verdict);
        for (Diagnostic& diagnostic : compiled.diagnostics) {
            if (usable && diagnostic.isError())
                diagnostic.severity = Severity::Warning;
            diagnostics.push_back(std::move(diagnostic));
        }
        if (usable)
            loaded.materials.push_back(std::move(compiled.material));
    }
    loaded.problems = publicProblems(std::move(diagnostics), text);
    return loaded;
}

LoadedMaterials loadUnscripted(std::string_view name, const ScriptOptions& options) {
    CompiledMaterial compiled = compileUnscripted(name, compileOptionsFor(options));
    if (compiled.verdict != Verdict::Accepted)
        return {.problems = {{.id = "image-not-found", .message = "There is no image '" + toUtf8(name) + "'."}}};
    return {.materials = {std::move(compiled.material)}};
}

}  // namespace lacquer
