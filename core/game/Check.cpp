#include "core/game/Check.h"

#include "core/game/DefinitionIndex.h"
#include "core/game/FileChecks.h"
#include "core/game/ImageConflicts.h"
#include "core/game/Parallel.h"
#include "core/game/UsageIndex.h"
#include "core/script/MaterialChecks.h"
#include "core/script/WriteOut.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isErrorSeverity(const Diagnostic& problem) {
    return problem.severity == Severity::Error;
}

void appendAll(std::vector<Diagnostic>& problems, std::vector<Diagnostic> more) {
    std::ranges::move(more, std::back_inserter(problems));
}

Wearers wearersOf(const CheckOptions& options, std::string_view name) {
    if (options.uses == nullptr)
        return {};
    const auto isOnModel = [](const MaterialUse& use) { return use.kind != MaterialUse::Kind::Level; };
    return {options.uses->isUsedByLevel(name), std::ranges::any_of(options.uses->usesOf(name), isOnModel)};
}

Span spanBehind(const DefinitionRef& definition, const CompiledMaterial& compiled, const Key& key) {
    const std::string path = key.path();
    if (const ExplicitFile* file = definition.source->explicitFile()) {
        const auto& sources = file->definitions[static_cast<std::size_t>(definition.index)].sources;
        return sources.contains(path) ? sources.at(path).value : definition.outline().nameSpan;
    }
    const Reason* reason = compiled.reasonFor(path);
    return reason != nullptr ? reason->span : definition.outline().nameSpan;
}

/// A fix is certain only if it is for an error, and leaves its material with fewer of them.
void vetFixes(const Game& game, const DefinitionRef& definition, std::vector<Diagnostic>& problems) {
    const SyntaxTree* tree = definition.source->script();
    const auto countsForText = [](const Diagnostic& d) { return isErrorSeverity(d) && d.id != "image-not-found"; };
    const auto errors = std::ranges::count_if(problems, countsForText);
    for (Diagnostic& problem : problems) {
        for (Fix& fix : problem.fixes) {
            fix.certain = fix.certain && isErrorSeverity(problem);
            if (!fix.certain || tree == nullptr || tree->rejected || problem.id == "image-not-found")
                continue;
            const auto after = compileEdited(*tree, tree->definitions[static_cast<std::size_t>(definition.index)],
                                             fix.edit, game.compileOptions());
            fix.certain = !after || after->verdict == Verdict::FileSkipped ||
                          std::ranges::count_if(after->diagnostics, countsForText) < errors;
        }
    }
}

/// Drops what only follows from a problem that is already reported at the same place.
void addUnlessExplained(std::vector<Diagnostic>& problems, std::vector<Diagnostic> more) {
    std::erase_if(more, [&](const Diagnostic& later) {
        return std::ranges::any_of(
            problems, [&](const Diagnostic& d) { return d.severity <= later.severity && later.span.contains(d.span); });
    });
    appendAll(problems, std::move(more));
}

std::vector<Diagnostic> checkOneDefinition(const Game& game, const DefinitionRef& definition,
                                           const CheckOptions& options) {
    const CompiledMaterial compiled = game.compile(definition);
    std::vector<Diagnostic> problems = compiled.diagnostics;
    checkImageFiles(game, definition, compiled, problems);
    vetFixes(game, definition, problems);

    // What a broken line leaves behind would look like further mistakes.
    const bool textIsSound = std::ranges::none_of(
        problems, [](const Diagnostic& d) { return isErrorSeverity(d) && d.id != "image-not-found"; });
    const Wearers wearers = wearersOf(options, definition.name());
    if (const SyntaxTree* tree = definition.source->script()) {
        std::vector<Diagnostic> more =
            checkDefinition(*tree, tree->definitions[static_cast<std::size_t>(definition.index)], compiled, wearers);
        std::erase_if(more, [&](const Diagnostic& d) {
            return !textIsSound && d.id != "comment-joins-lines" && d.id != "unknown-surfaceparm";
        });
        addUnlessExplained(problems, std::move(more));
    }
    // DarkPlaces picks one main layer, so what a stack of stages would hide says nothing there.
    if (textIsSound && game.options().dialect != Dialect::DarkPlaces)
        addUnlessExplained(
            problems,
            checkValues(
                compiled.material, [&](const Key& key) { return spanBehind(definition, compiled, key); }, wearers));

    // The game does not care what is wrong in a copy that it passes over for another.

    if (game.standingOf(definition) != Standing::Used &&
        (usedDefinition(game, definition.outline()) || game.isShadowed(*definition.source))) {
        for (Diagnostic& problem : problems) {
            if (isErrorSeverity(problem))
                problem.message.then({LACQUER_TR_NOOP("For now the game does not use this copy.")});
            problem.severity =
                isErrorSeverity(problem) && !definition.source->file().packed ? Severity::Warning : Severity::Hint;
        }
    }
    if (!game.isShadowed(*definition.source))
        appendAll(problems, checkStanding(game, definition, compiled.material));
    return problems;
}

void addImageConflicts(const Game& game, std::vector<Problem>& problems) {
    ImageConflicts conflicts;
    std::vector<RankedDefinition> materials = game.materials();
    // The base game's materials go first, so that the conflict is reported where the author can mend it.
    std::ranges::stable_partition(materials,
                                  [&](const RankedDefinition& m) { return !game.isInput(*m.definition.source); });
    for (const auto& [definition, standing] : materials) {
        if (standing != Standing::Used)
            continue;
        for (Diagnostic& conflict : conflicts.add(definition, game.compile(definition))) {
            if (game.isInput(*definition.source))
                problems.push_back({definition.source, std::move(conflict)});
        }
    }
}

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

std::vector<Diagnostic> checkFile(const Game& game, const SourcePointer& source, const CheckOptions& options) {
    // A file from another revision of the game, or from none, is checked as if it were saved into this one.
    if (std::ranges::find(game.sources(), source) == game.sources().end()) {
        const GamePointer edited = game.withText(source->file(), std::string{source->text()});
        return checkFile(*edited, edited->sourceAt(source->file().location()), options);
    }
    std::vector<Diagnostic> problems = checkWholeFile(game, *source);
    for (Diagnostic& problem : problems) {
        for (Fix& fix : problem.fixes)
            fix.certain = fix.certain && isErrorSeverity(problem);
        if (game.isShadowed(*source) && isErrorSeverity(problem))
            problem = {problem.id, Severity::Hint, problem.span, problem.message, problem.fixes};
    }
    for (int i = 0; i < std::ssize(source->definitions()); ++i)
        appendAll(problems, checkOneDefinition(game, {source, i}, options));
    std::erase_if(problems, [&](const Diagnostic& problem) { return options.disabled.contains(problem.id); });
    std::ranges::stable_sort(problems, {}, [](const Diagnostic& problem) { return problem.span.begin; });
    return problems;
}

std::vector<Problem> checkGame(const Game& game, const CheckOptions& options, const Progress& progress) {
    std::vector<SourcePointer> sources = game.sources();
    std::erase_if(sources, [&](const SourcePointer& source) { return !game.isInput(*source); });
    std::ranges::stable_sort(sources, {}, [](const SourcePointer& source) { return asciiLower(source->file().path); });
    std::vector<std::vector<Diagnostic>> byFile(sources.size());
    if (!forEachInParallel(sources.size(), progress,
                           [&](std::size_t i) { byFile[i] = checkFile(game, sources[i], options); }))
        return {};

    std::vector<Problem> problems;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (Diagnostic& problem : byFile[i])
            problems.push_back({sources[i], std::move(problem)});
    }
    for (const GameFile* file : unopenableScripts(game)) {
        if (const auto source = std::make_shared<const SourceFile>(*file, "", game.options().dialect);
            game.isInput(*source))
            problems.push_back({source, badScriptPath(file->path)});
    }
    addImageConflicts(game, problems);
    std::erase_if(problems, [&](const Problem& problem) { return options.disabled.contains(problem.diagnostic.id); });

    const auto isInLevel = [&](const std::string& name) { return wearersOf(options, name).level; };
    for (Problem& problem : problems)
        problem.inUse =
            isInLevel(problem.diagnostic.material) || std::ranges::any_of(problem.diagnostic.lostMaterials, isInLevel);
    std::ranges::stable_sort(problems, {}, [](const Problem& p) {
        return std::tuple{p.diagnostic.severity == Severity::Hint, !p.inUse, p.diagnostic.severity};
    });
    return problems;
}

std::string withCertainFixes(const Game& game, const SourcePointer& source, const CheckOptions& options) {
    constexpr int mostRounds = 16;
    std::string text{source->text()};
    for (int round = 0; round < mostRounds; ++round) {
        const GamePointer edited = game.withText(source->file(), text);
        const SourcePointer current = edited->sourceAt(source->file().location());
        const std::vector<Diagnostic> problems = checkFile(*edited, current, options);
        TextEdit edit = certainFixes(problems, isSkipped(*current));
        if (edit.empty())
            edit = certainFixes(problems, false);
        if (edit.empty())
            break;
        std::string fixed = applyEdit(text, std::move(edit));
        // A file that the game skips does less harm than one that it accepts and then loses its place in.
        if (current->script() != nullptr && current->script()->rejected &&
            parseScript(fixed, game.options().dialect)->derailsLaterFiles)
            break;
        text = std::move(fixed);
    }
    return text;
}

}  // namespace lacquer
