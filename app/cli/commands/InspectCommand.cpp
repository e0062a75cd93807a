#include "app/cli/CostReport.h"
#include "app/cli/GameArguments.h"
#include "app/cli/InspectReport.h"
#include "app/cli/Output.h"
#include "app/cli/commands/Commands.h"
#include "core/jobs/explain/SortOrder.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lacquer {
namespace {

/// A material to show. It is compiled when its turn comes, so that a whole game is never in memory at once.
struct InspectedName {
    std::optional<DefinitionRef> definition;
    /// Of an image without a script.
    std::string image;
    float sort = 0;
    bool tied = false;

    const std::string& name() const { return definition ? definition->name() : image; }
};

std::vector<std::string> targetChoices() {
    std::vector<std::string> choices(allTargets.size());
    std::ranges::transform(allTargets, choices.begin(), targetId);
    return choices;
}

class InspectCommand : public Command {
public:
    std::string name() const override { return "inspect"; }
    std::string summary() const override { return "Show every value of a material, and why it is what it is."; }

    std::vector<Option> options() override {
        return {m_game.inputOption(),
                {.names = "NAME",
                 .target = &m_names,
                 .help = "Materials or images. Without one, all of the input's materials."},
                {.names = "--usage",
                 .target = &m_usage,
                 .help = "What the material is used for.",
                 .valueName = "USAGE",
                 .choices = {"any", "lightmapped", "vertex-lit", "model", "2d", "2d-nomip", "white"}},
                {.names = "--json", .target = &m_json, .help = "Print one line of JSON for each material."},
                {.names = "--sort",
                 .target = &m_sorted,
                 .help = "List the materials by sort. Ties are in the load order of --map, or else by name."},
                {.names = "--target",
                 .target = &m_target,
                 .help = "Show what the materials cost on this kind of machine.",
                 .valueName = "MACHINE",
                 .choices = targetChoices()},
                {.names = "--map",
                 .target = &m_map,
                 .help = "With --sort, list a level's materials. With --target alone, show its totals.",
                 .valueName = "NAME"},
                m_game.baseGameOption(),
                m_game.dialectOption(),
                m_game.assumeImagesOption()};
    }

    ExitStatus run() override {
        const GamePointer game = openGameAndReport(m_game.request());
        if (!game)
            return ExitStatus::WrongCall;
        m_faulty = !game->problems().empty();
        const std::optional<Target> target = targetWithId(m_target.toStdString());
        if (!m_map.isEmpty() && !m_sorted)
            return inspectLevel(game, target);
        const Result<LoadOrder> order = m_map.isEmpty() ? LoadOrder{} : LoadOrder::ofLevel(game, m_map.toStdString());
        if (!order)
            return reportLevelFailure(*game, m_map.toStdString(), order.failure());
        std::vector<InspectedName> names =
            !m_names.isEmpty() ? namedIn(*game) : (m_map.isEmpty() ? allOf(*game) : loadedIn(*game, *order));
        if (m_sorted)
            keepInDrawOrder(*game, *order, names);
        for (const InspectedName& name : names) {
            const ResolvedMaterial material = resolve(*game, name);
            if (!m_sorted)
                reportErrors(material);
            print(game, material, name.tied, target);
        }
        return m_faulty ? ExitStatus::ErrorsInInput : ExitStatus::Fine;
    }

private:
    Usage usage() const { return usageNamed(m_usage.toStdString()).value_or(Usage::Any); }

    ExitStatus inspectLevel(const GamePointer& game, std::optional<Target> target) const {
        if (!target || !m_names.isEmpty()) {
            printProblem(Severity::Error, {"--map needs --sort, or else --target and no NAME."});
            return ExitStatus::WrongCall;
        }
        const Result<> printed = printLevelCost({.game = game, .map = m_map.toStdString()}, *target, m_json);
        if (!printed)
            return reportLevelFailure(*game, m_map.toStdString(), printed.failure());
        return m_faulty ? ExitStatus::ErrorsInInput : ExitStatus::Fine;
    }

    ResolvedMaterial resolve(const Game& game, const InspectedName& name) const {
        return name.definition ? ResolvedMaterial{name.definition, game.compile(*name.definition, usage())}
                               : game.resolve(name.image, usage());
    }

    void print(const GamePointer& game, const ResolvedMaterial& material, bool tied,
               std::optional<Target> target) const {
        const auto costOn = [&](Target machine) {
            return costOfMaterial({.game = game}, material.compiled.material, machine, usage() == Usage::Model);
        };
        if (m_json) {
            OrderedJson json = inspectionJson(*game, material);
            if (m_sorted)
                json["tied"] = tied;
            if (target)
                json["cost"] = costJson(costOn(*target), *target);
            printLine(json.dump());
        } else if (target) {
            printMaterialCost(costOn(*target), *target);
        } else if (m_sorted) {
            printSortRow(material, tied);
        } else {
            printInspection(*game, material);
        }
    }

    void reportErrors(const ResolvedMaterial& material) {
        if (!material.definition)
            return;
        const CompiledMaterial& compiled = material.compiled;
        m_faulty = m_faulty || (compiled.verdict != Verdict::Accepted && compiled.verdict != Verdict::NothingToDraw);
        const SourceFile& source = *material.definition->source;
        std::vector<Diagnostic> problems = compiled.diagnostics;
        if (compiled.verdict == Verdict::FileSkipped && m_skippedFiles.insert(&source).second)
            problems = source.diagnostics();
        for (const Diagnostic& problem : problems) {
            if (problem.severity == Severity::Error)
                printDiagnostic(source, problem);
        }
    }

    /// A file that was named speaks for itself, even where the game prefers another's definition.
    static std::optional<DefinitionRef> definitionFor(const Game& game, std::string_view name, Usage usage) {
        for (const std::string_view spelling : {withoutExtension(name), name}) {
            for (const RankedDefinition& ranked : game.definitionsOf(spelling)) {
                if (game.isNamedInput(*ranked.definition.source) && ranked.definition.outline().usage == Usage::Any)
                    return ranked.definition;
            }
        }
        return game.find(name, usage);
    }

    std::vector<InspectedName> namedIn(const Game& game) {
        std::vector<InspectedName> materials;
        for (const QString& given : m_names) {
            const std::string name = given.toStdString();
            const std::vector<RankedDefinition> unused = game.definitionsOf(name);
            if (const std::optional<DefinitionRef> definition = definitionFor(game, name, usage())) {
                materials.push_back({definition});
            } else if (game.resolve(name, usage()).compiled.verdict == Verdict::Accepted) {
                materials.push_back({.image = name});
            } else if (!unused.empty()) {
                materials.push_back({unused.front().definition});
            } else {
                printProblem(Severity::Error, {"There is no material or image called '%1'.", name});
                m_faulty = true;
            }
        }
        return materials;
    }

    static std::vector<InspectedName> allOf(const Game& game) {
        std::vector<InspectedName> materials;
        for (const RankedDefinition& leader : game.materials()) {
            const std::vector<RankedDefinition> all = game.definitionsOf(leader.definition.name());
            const std::size_t before = materials.size();
            for (const auto& [definition, standing] : all) {
                const bool wanted = standing == Standing::Used ||
                                    (materials.size() == before &&
                                     (game.isNamedInput(*definition.source) || definition == leader.definition));
                if (wanted && game.isInput(*definition.source))
                    materials.push_back({definition});
            }
        }
        return materials;
    }

    std::vector<InspectedName> loadedIn(const Game& game, const LoadOrder& order) const {
        std::vector<InspectedName> materials;
        materials.reserve(order.names().size());
        for (const std::string& name : order.names())
            materials.push_back({game.find(name + '.', usage()), name});
        return materials;
    }

    /// Drops the materials that are never drawn, and so have no place in the order.
    void keepInDrawOrder(const Game& game, const LoadOrder& order, std::vector<InspectedName>& names) {
        std::vector<InspectedName> drawn;
        for (InspectedName& name : names) {
            const ResolvedMaterial material = resolve(game, name);
            reportErrors(material);
            name.sort = material.compiled.material.sort;
            if (isAccepted(game, material) && !std::isnan(name.sort))
                drawn.push_back(std::move(name));
        }
        std::ranges::stable_sort(drawn, {}, [](const InspectedName& name) { return asciiLower(name.name()); });
        putInDrawOrder(drawn, order);
        if (!m_json && m_map.isEmpty() && std::ranges::any_of(drawn, &InspectedName::tied))
            printProblem(Severity::Hint, {"Ties are listed by name. A level draws them in the order in which it loads "
                                          "them, which --map shows."});
        names = std::move(drawn);
    }

    GameArguments m_game;
    QStringList m_names;
    QString m_usage = QStringLiteral("any");
    QString m_target;
    QString m_map;
    bool m_json = false;
    bool m_sorted = false;
    bool m_faulty = false;
    std::set<const SourceFile*> m_skippedFiles;
};

}  // namespace

std::unique_ptr<Command> makeInspectCommand() {
    return std::make_unique<InspectCommand>();
}

}  // namespace lacquer
