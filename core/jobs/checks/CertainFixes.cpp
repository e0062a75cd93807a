#include "core/jobs/checks/Check.h"

#include <algorithm>

namespace lacquer {
namespace {

bool overlaps(const TextEdit& edit, const TextEdit& other) {
    return std::ranges::any_of(edit, [&](const Replacement& a) {
        return std::ranges::any_of(
            other, [&](const Replacement& b) { return a.span.begin < b.span.end && b.span.begin < a.span.end; });
    });
}

/// The certain fixes that can be made together. While the braces are in doubt, only they are touched.
TextEdit certainFixes(const std::vector<Diagnostic>& problems, bool bracesInDoubt) {
    TextEdit edit;
    for (const Diagnostic& problem : problems) {
        const auto fix =
            std::ranges::find_if(problem.fixes, [](const Fix& f) { return f.certain && f.otherFile.empty(); });
        if (fix != problem.fixes.end() && (problem.material.empty() || !bracesInDoubt) && !overlaps(edit, fix->edit))
            edit.insert(edit.end(), fix->edit.begin(), fix->edit.end());
    }
    return edit;
}

}  // namespace

std::string withCertainFixes(const Game& game, const SourcePointer& source, const CheckOptions& options) {
    constexpr int mostRounds = 16;
    std::string text{source->text()};
    for (int round = 0; round < mostRounds; ++round) {
        // Most files need no fix, and a new revision of the game costs more than checking one of them.
        const GamePointer edited = round > 0 ? game.withText(source->file(), text) : nullptr;
        const SourcePointer current = edited ? edited->sourceAt(source->file().location()) : source;
        std::vector<Diagnostic> problems = checkFile(edited ? *edited : game, current, options);
        std::erase_if(problems, [&](const Diagnostic& problem) {
            return isInStockText(edited ? *edited : game, {current, problem});
        });
        TextEdit edit = certainFixes(problems, current->isSkipped());
        if (edit.empty())
            edit = certainFixes(problems, false);
        if (edit.empty())
            break;
        std::string fixed = applyEdit(text, std::move(edit));
        // A file that the game skips does less harm than one that it accepts and then loses its place in.
        if (current->isScript() && current->isSkipped() && parseScript(fixed, game.dialect())->derailsLaterFiles)
            break;
        text = std::move(fixed);
    }
    return text;
}

}  // namespace lacquer
