#include "core/material/PublicProblems.h"
#include "core/material/explicit/ExplicitFormat.h"

#include <algorithm>

namespace lacquer {

std::vector<LoadProblem> publicProblems(std::vector<Diagnostic> diagnostics, std::string_view text) {
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) { return diagnostic.span.begin; });
    const LineIndex lines{text};
    std::vector<LoadProblem> problems;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Hint)
            continue;
        const Position position = lines.positionOf(diagnostic.span.begin);
        problems.push_back({diagnostic.isError(), position.line, position.column, std::string{diagnostic.id},
                            diagnostic.message.english()});
    }
    return problems;
}

LoadedMaterials loadExplicit(std::string_view text) {
    ExplicitFile file = readExplicit(text);
    const bool refused = std::ranges::any_of(file.diagnostics, &Diagnostic::losesFile);
    LoadedMaterials loaded{.problems = publicProblems(std::move(file.diagnostics), text)};
    for (ExplicitDefinition& definition : file.definitions) {
        if (definition.sound && !refused)
            loaded.materials.push_back(std::move(definition.content.material));
    }
    return loaded;
}

std::string saveExplicit(std::span<const Material> materials) {
    MaterialFile file;
    for (const Material& material : materials)
        file.materials.push_back({material});
    return writeExplicit(file);
}

}  // namespace lacquer
