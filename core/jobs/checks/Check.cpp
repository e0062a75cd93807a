#include "core/jobs/checks/Check.h"

#include "core/game/SourceList.h"
#include "core/game/Sweep.h"
#include "core/game/UsageIndex.h"
#include "core/jobs/checks/FileChecks.h"
#include "core/jobs/checks/ImageConflicts.h"
#include "core/jobs/checks/NameChecks.h"
#include "core/jobs/checks/TextChecks.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/mapcompiler/CompilerChecks.h"
#include "core/script/DialectFiles.h"
#include "core/script/checks/MaterialChecks.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace lacquer {
namespace {

bool isErrorInText(const Diagnostic& problem) {
    return problem.isError() && problem.id != "image-not-found";
}

void appendAll(std::vector<Diagnostic>& problems, std::vector<Diagnostic> more) {
    std::ranges::move(more, std::back_inserter(problems));
}

Wearers wearersOf(const CheckOptions& options, std::string_view name) {
    if (options.uses == nullptr)
        return {};
    const std::vector<MaterialUse>& uses = options.uses->usesOf(name);
    const auto isOnModel = [](const MaterialUse& use) { return use.kind != MaterialUse::Kind::Level; };
    return {.level = options.uses->isUsedByLevel(name),
            .model = std::ranges::any_of(uses, isOnModel),
            .camera = std::ranges::any_of(uses, &MaterialUse::atCamera)};
}

/// A fix is certain only if it leaves its material with fewer errors.
void vetFixes(const Game& game, const DefinitionRef& definition, std::vector<Diagnostic>& problems) {
    const SyntaxTree* tree = definition.source->script();
    const auto errors = std::ranges::count_if(problems, isErrorInText);
    for (Diagnostic& problem : problems) {
        for (Fix& fix : problem.fixes) {
            if (!fix.certain || !problem.isError() || tree == nullptr || tree->rejected ||
                problem.id == "image-not-found")
                continue;
            const auto after = compileEdited(*tree, scriptOf(definition), fix.edit, game.compileOptions());
            fix.certain = !after || after->verdict == Verdict::FileSkipped ||
                          std::ranges::count_if(after->diagnostics, isErrorInText) < errors;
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
    const bool textIsSound = std::ranges::none_of(problems, isErrorInText);
    const Wearers wearers = wearersOf(options, definition.name());
    if (const SyntaxTree* tree = definition.source->script()) {
        std::vector<Diagnostic> more = checkDefinition(*tree, scriptOf(definition), compiled, wearers);
        std::erase_if(more, [&](const Diagnostic& d) {
            return !textIsSound && d.id != "comment-joins-lines" && d.id != "unknown-surfaceparm" &&
                   d.id != "unknown-tool-keyword";
        });
        addUnlessExplained(problems, std::move(more));
    }
    if (textIsSound && !traitsOf(game.dialect()).drawsOneLayer)
        addUnlessExplained(problems,
                           checkValues(
                               compiled.material,
                               [&](const Key& key) { return spanBehind(definition, compiled, key.path()); }, wearers));

    // The game does not care what is wrong in a copy that it passes over for another.
    if (game.standingOf(definition) != Standing::Used &&
        (usedDefinition(game, definition.outline()) || game.isShadowed(*definition.source))) {
        for (Diagnostic& problem : problems) {
            if (problem.isError())
                problem.message.then({LACQUER_TR_NOOP("For now the game does not use this copy.")});
            problem.severity =
                problem.isError() && !definition.source->file().packed ? Severity::Warning : Severity::Hint;
        }
    }
    if (!game.isShadowed(*definition.source))
        appendAll(problems, checkStanding(game, definition, compiled.material));
    return problems;
}

void addImageConflicts(const Game& game, const CheckOptions& options, std::vector<Problem>& problems,
                       const Progress& progress) {
    const auto isWanted = [&](const SourceFile& source) { return isInScope(game, source, options); };
    std::vector<DefinitionRef> materials =
        definitionsAround(game, isWanted, [&] { return imagesNamedIn(game, isWanted); }, progress);
    // The base game's materials go first, so that the conflict is reported where the author can mend it.
    std::ranges::stable_partition(materials, [&](const DefinitionRef& definition) { return !game.isOwn(definition); });
    ImageConflicts conflicts{options.uses};
    const std::size_t most = problems.size() + limits::problems;
    const auto add = [&](const DefinitionRef& definition, const CompiledMaterial& compiled) {
        for (Diagnostic& conflict : conflicts.add(definition, compiled)) {
            if (isWanted(*definition.source) && problems.size() < most)
                problems.push_back({definition.source, std::move(conflict)});
        }
    };
    compileEach(game, materials, add, progress);
}

Diagnostic tooManyScripts(const Game& game) {
    return {
        "too-many-scripts",
        Severity::Warning,
        {},
        {LACQUER_TR_NOOP("The game lists only %1 scripts, and ignores this one. Take out pk3s that you do not need."),
         game.files()->rules().mostScripts}};
}

/// Counts the problems of all files that are checked together. Hints have a limit of their own, past which they are
/// left out and the check goes on.
class Tally {
public:
    void admit(std::vector<Diagnostic>& problems) {
        // Those that list lost materials take more room.
        constexpr std::size_t namesLikeAProblem = 16;
        std::erase_if(problems, [this](const Diagnostic& problem) {
            const bool isHint = problem.severity == Severity::Hint;
            (isHint ? m_hints : m_faults) += 1 + problem.lostMaterials.size() / namesLikeAProblem;
            return isHint && leavesOutHints();
        });
    }
    bool isFull() const { return m_faults > limits::problems; }
    bool leavesOutHints() const { return m_hints > limits::problems; }

private:
    std::atomic<std::size_t> m_faults = 0;
    std::atomic<std::size_t> m_hints = 0;
};

std::vector<Diagnostic> checkUpToLimit(const Game& game, const SourcePointer& source, const CheckOptions& options,
                                       const CompilerChecker& compiler, Tally& tally) {
    std::vector<Diagnostic> problems = checkWholeFile(game, *source, options.uses);
    for (Diagnostic& problem : problems) {
        if (game.isShadowed(*source) && problem.isError())
            problem = {problem.id, Severity::Hint, problem.span, problem.message, problem.fixes};
    }
    const auto isOff = [&](const Diagnostic& problem) {
        return isTurnedOff(game, options, problem) || compiler.isAboutCustomFlag(*source, problem);
    };
    std::erase_if(problems, isOff);
    tally.admit(problems);
    for (const DefinitionRef& definition : definitionsIn(source)) {
        if (tally.isFull()) {
            problems.push_back(tooManyProblems(definition.outline().nameSpan));
            break;
        }
        std::vector<Diagnostic> more = checkOneDefinition(game, definition, options);
        std::erase_if(more, isOff);
        tally.admit(more);
        appendAll(problems, std::move(more));
    }
    std::vector<Diagnostic> forCompiler = tally.isFull() ? std::vector<Diagnostic>{} : compiler.check(source, problems);
    std::erase_if(forCompiler, isOff);
    tally.admit(forCompiler);
    appendAll(problems, std::move(forCompiler));
    if (!isOff({.id = "look-alike"}) && !game.isShadowed(*source))
        explainLookAlikes(*source, problems);
    // Only now is it settled what is an error.
    for (Diagnostic& problem : problems) {
        for (Fix& fix : problem.fixes)
            fix.certain = fix.certain && problem.isError();
    }
    std::ranges::stable_sort(problems, {}, [](const Diagnostic& problem) { return problem.span.begin; });
    return problems;
}

/// The problems of the files in turn, up to the limit.
std::vector<Problem> checkFiles(const Game& game, const std::vector<SourcePointer>& sources,
                                const CheckOptions& options, const Progress& progress) {
    std::vector<std::vector<Diagnostic>> byFile(sources.size());
    // Downloaded packs must not use up the limit before the user's own files, nor losing copies the time.
    std::vector<std::size_t> order(sources.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair{sources[i]->file().packed, game.placeOf(*sources[i])}; });
    Tally tally;
    const CompilerChecker compiler{game};
    const auto check = [&](std::size_t turn) {
        const std::size_t i = order[turn];
        byFile[i] = tally.isFull() ? std::vector{tooManyProblems({})}
                                   : checkUpToLimit(game, sources[i], options, compiler, tally);
    };
    sweep(sources.size(), check, progress);

    std::vector<Problem> problems;
    const std::string_view stop = tooManyProblems({}).id;
    bool stopped = false;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (Diagnostic& problem : byFile[i]) {
            if (problem.id != stop || !std::exchange(stopped, true))
                problems.push_back({sources[i], std::move(problem)});
        }
    }
    if (tally.leavesOutHints()) {
        problems.push_back({sources[order.back()],
                            {stop,
                             Severity::Hint,
                             {},
                             {LACQUER_TR_NOOP("There are more hints than the limit of %1, so the rest are left out."),
                              limits::problems}}});
    }
    return problems;
}

}  // namespace

bool isInScope(const Game& game, const SourceFile& source, const CheckOptions& options) {
    return game.isNamedInput(source) ||
           isInScope(game, source.file().packed ? source.file().container : source.file().location(), options);
}

bool isInScope(const Game& game, std::string_view location, const CheckOptions& options) {
    const bool isLeftOut =
        !options.packs && (endsWithIgnoringCase(location, ".pk3") || endsWithIgnoringCase(location, ".dpk"));
    const auto holdsIt = [&](const std::string& root) {
        return location == root ||
               (!isLeftOut && location.starts_with(root) && (root.ends_with('/') || location[root.size()] == '/'));
    };
    return options.baseGames || std::ranges::any_of(game.setup().inputRoots, holdsIt);
}

bool isTurnedOff(const Game& game, const CheckOptions& options, const Diagnostic& problem) {
    return options.disabled.contains(problem.id) || std::ranges::count(game.setup().disabledChecks, problem.id) != 0;
}

void sortProblems(const Game& game, std::vector<Problem>& problems) {
    const auto isOfInput = [&](const Problem& problem) {
        if (!problem.file)
            return game.isInput(*problem.source);
        const std::string location = pathBelow(problem.file->location());
        return std::ranges::any_of(game.setup().inputRoots,
                                   [&](const std::string& root) { return location.starts_with(pathBelow(root)); });
    };
    const auto sortPart = [](auto part) {
        std::ranges::stable_sort(part, {}, [](const Problem& p) {
            return std::tuple{p.diagnostic.severity == Severity::Hint, !p.inUse, p.diagnostic.severity};
        });
    };
    const auto others = std::ranges::stable_partition(problems, isOfInput);
    sortPart(std::ranges::subrange{problems.begin(), others.begin()});
    sortPart(others);
}

Diagnostic tooManyProblems(Span where) {
    return {
        "too-many-problems",
        Severity::Error,
        where,
        {LACQUER_TR_NOOP("There are more problems than the limit of %1, so Lacquer stops here."), limits::problems}};
}

bool isInStockText(const Game& game, const Problem& problem) {
    const int index = problem.source ? problem.source->definitionNear(problem.diagnostic.span.begin) : -1;
    return index >= 0 && !problem.diagnostic.material.empty() && game.isInput(*problem.source) &&
           !game.isOwn(DefinitionRef{problem.source, index});
}

std::vector<Diagnostic> checkFile(const Game& game, const SourcePointer& source, const CheckOptions& options) {
    // A file from another revision of the game, or from none, is checked as if it were saved into this one.
    if (game.placeOf(*source) < 0) {
        const GamePointer edited = game.withText(source->file(), std::string{source->text()});
        return checkFile(*edited, edited->sourceAt(source->file().location()), options);
    }
    Tally tally;
    return checkUpToLimit(game, source, options, CompilerChecker{game}, tally);
}

std::vector<Problem> checkGame(const Game& game, const CheckOptions& options, const Progress& progress) {
    std::vector<SourcePointer> sources = game.sources();
    std::erase_if(sources, [&](const SourcePointer& source) { return !isInScope(game, *source, options); });
    std::ranges::stable_sort(sources, {}, [](const SourcePointer& source) { return asciiLower(source->file().path); });
    std::vector<Problem> problems = checkFiles(game, sources, options, progress);
    const auto addUnread = [&](const GameFile& file, Diagnostic problem) {
        if (isInScope(game, SourceFile{file, "", game.dialect()}, options))
            problems.push_back({.diagnostic = std::move(problem), .file = file});
    };
    for (const GameFile* file : unopenableScripts(game))
        addUnread(*file, badScriptPath(file->path));
    for (const GameFile* file : scriptsPastLimit(*game.files()))
        addUnread(*file, tooManyScripts(game));
    addImageConflicts(game, options, problems, progress);
    std::erase_if(problems, [&](const Problem& problem) {
        return isTurnedOff(game, options, problem.diagnostic) || (!options.baseGames && isInStockText(game, problem));
    });

    const auto isInLevel = [&](const std::string& name) { return wearersOf(options, name).level; };
    for (Problem& problem : problems)
        problem.inUse =
            isInLevel(problem.diagnostic.material) || std::ranges::any_of(problem.diagnostic.lostMaterials, isInLevel);
    sortProblems(game, problems);
    return problems;
}

}  // namespace lacquer
