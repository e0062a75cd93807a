#include "app/cli/Commands.h"
#include "app/cli/CostReport.h"
#include "app/cli/GameArguments.h"
#include "app/cli/JsonLine.h"
#include "app/cli/Output.h"
#include "core/game/Explain.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lacquer {
namespace {

struct Inspected {
    ResolvedMaterial material;
    /// Whether the game uses this definition and draws what it says.
    bool accepted = false;
    bool tied = false;

    float sort() const { return std::isnan(material.compiled.material.sort) ? 0 : material.compiled.material.sort; }
    std::string file() const {
        return material.definition ? displayPath(material.definition->source->file().location()).toStdString() : "";
    }
    int line() const { return material.definition ? material.definition->line() : 0; }
    std::string place() const { return material.definition ? file() + ":" + std::to_string(line()) : "no script"; }
};

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size() + 1), ' ');
    return text;
}

Message statusOf(const Game& game, const ResolvedMaterial& material) {
    const Verdict verdict = material.compiled.verdict;
    if (!material.definition || verdict == Verdict::FileSkipped ||
        (game.definitionsOf(material.definition->name()).size() == 1 &&
         game.standingOf(*material.definition) == Standing::Used))
        return explainVerdict(verdict);
    Message standing = explainStanding(game, *material.definition);
    return verdict == Verdict::Accepted ? standing : standing.then(explainVerdict(verdict));
}

JsonLine inspectionJson(const Game& game, const Inspected& inspected) {
    std::vector<JsonLine> values;
    for (const ExplainedValue& value : explainValues(inspected.material)) {
        values.push_back(JsonLine{}
                             .text("key", value.key)
                             .json("value", value.value)
                             .text("origin", value.written() ? "written" : "implied")
                             .textOrNull("rule", ruleInfo(value.rule).id)
                             .line("line", value.line)
                             .textOrNull("explanation", value.explanation.english()));
    }
    return JsonLine{}
        .text("name", inspected.material.compiled.material.name)
        .textOrNull("file", inspected.file())
        .line("line", inspected.line())
        .flag("accepted", inspected.accepted)
        .text("status", statusOf(game, inspected.material).english())
        .objects("values", values);
}

void printInspection(const Game& game, const Inspected& inspected) {
    constexpr std::size_t valueColumn = 58;
    const ResolvedMaterial& material = inspected.material;
    printLine(material.compiled.material.name + "  (" + inspected.place() + ")");
    printLine("  " + statusOf(game, material).english());
    for (const ExplainedValue& value : explainValues(material)) {
        std::string reason =
            value.written() ? "written on line " + std::to_string(value.line) + (value.explanation.empty() ? "" : ". ")
                            : "";
        reason +=
            value.explanation.english() + (value.written() ? "" : " [" + std::string{ruleInfo(value.rule).id} + "]");
        printLine(padded("  " + value.key + " = " + value.value, valueColumn) + reason);
    }
    for (const Note& note : material.compiled.notes) {
        if (note.ineffective && material.definition) {
            const SourceFile& source = *material.definition->source;
            printLine("  Line " + std::to_string(source.lines().lineOf(note.span.begin)) + " has no effect. " +
                      explainNote(source, note).english() + " [" + std::string{ruleInfo(note.rule).id} + "]");
        }
    }
    printLine("");
}

void printSortRow(const Inspected& inspected) {
    const Reason* reason = inspected.material.compiled.reasonFor("sort");
    const std::string why{reason != nullptr && reason->rule != Rule::Written ? ruleInfo(reason->rule).id : "written"};
    printLine(padded(formatNumber(inspected.sort()), 6) + padded(std::string{sortName(inspected.sort())}, 12) +
              padded(inspected.tied ? "tied" : "", 6) + padded(why, 18) + inspected.material.compiled.material.name);
}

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
        return {
            m_game.inputOption(),
            {.names = "NAME",
             .target = &m_names,
             .help = "Materials or images. Without one, all of the input's materials."},
            {.names = "--usage",
             .target = &m_usage,
             .help = "What the material is used for.",
             .choices = {"any", "lightmapped", "vertex-lit", "model", "2d", "2d-nomip", "white"}},
            {.names = "--json", .target = &m_json, .help = "Print one line of JSON for each material."},
            {.names = "--sort", .target = &m_sorted, .help = "List the materials in draw order."},
            {.names = "--target",
             .target = &m_target,
             .help = "Show what the materials cost on this kind of machine.",
             .choices = targetChoices()},
            {.names = "--map", .target = &m_map, .help = "With --target, show a level's totals.", .valueName = "NAME"},
            m_game.baseGameOption(),
            m_game.dialectOption(),
            m_game.assumeImagesOption()};
    }

    ExitStatus run() override {
        const GamePointer game = openGameAndReport(m_game.gameOptions());
        if (!game)
            return ExitStatus::WrongCall;
        m_faulty = !game->problems().empty();
        const std::optional<Target> target = targetWithId(m_target.toStdString());
        if (!m_map.isEmpty())
            return inspectLevel(game, target);
        std::vector<Inspected> materials = m_names.isEmpty() ? inspectAll(*game) : inspectNamed(*game);
        if (m_sorted)
            putInDrawOrder(materials);
        for (const Inspected& inspected : materials) {
            if (target)
                printCost(game, inspected, *target);
            else if (m_json)
                printLine(inspectionJson(*game, inspected).str());
            else if (m_sorted)
                printSortRow(inspected);
            else
                printInspection(*game, inspected);
        }
        return m_faulty ? ExitStatus::ErrorsInInput : ExitStatus::Fine;
    }

private:
    Usage usage() const { return usageNamed(m_usage.toStdString()).value_or(Usage::Any); }

    ExitStatus inspectLevel(const GamePointer& game, std::optional<Target> target) const {
        if (!target || !m_names.isEmpty()) {
            printProblem(Severity::Error, {"--map needs --target, and takes no NAME."});
            return ExitStatus::WrongCall;
        }
        const Result<> printed = printLevelCost({.game = game, .map = m_map.toStdString()}, *target, m_json);
        if (!printed)
            printProblem(Severity::Error, printed.failure().message);
        return printed && !m_faulty ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

    void printCost(const GamePointer& game, const Inspected& inspected, Target target) const {
        const MaterialCost cost =
            costOfMaterial({.game = game}, inspected.material.compiled.material, target, usage() == Usage::Model);
        if (m_json)
            printLine(inspectionJson(*game, inspected).json("cost", costJson(cost, target).str()).str());
        else
            printMaterialCost(cost, target);
    }

    Inspected inspect(const Game& game, const DefinitionRef& definition) {
        Inspected inspected{{definition, game.compile(definition, usage())}};
        const CompiledMaterial& compiled = inspected.material.compiled;
        const Standing standing = game.standingOf(definition);
        inspected.accepted = compiled.verdict == Verdict::Accepted && standing != Standing::Unreachable;
        m_faulty = m_faulty || (compiled.verdict != Verdict::Accepted && compiled.verdict != Verdict::NothingToDraw);
        const SourceFile& source = *definition.source;
        std::vector<Diagnostic> problems = compiled.diagnostics;
        if (compiled.verdict == Verdict::FileSkipped && std::exchange(m_lastSkipped, &source) != &source)
            problems = source.script() != nullptr ? source.script()->diagnostics : source.explicitFile()->diagnostics;
        for (const Diagnostic& problem : problems) {
            if (problem.severity == Severity::Error)
                printDiagnostic(source, problem);
        }
        return inspected;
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

    std::vector<Inspected> inspectNamed(const Game& game) {
        std::vector<Inspected> materials;
        for (const QString& given : m_names) {
            const std::string name = given.toStdString();
            const std::vector<RankedDefinition> unused = game.definitionsOf(name);
            if (const std::optional<DefinitionRef> definition = definitionFor(game, name, usage())) {
                materials.push_back(inspect(game, *definition));
            } else if (ResolvedMaterial image = game.resolve(name, usage());
                       image.compiled.verdict == Verdict::Accepted) {
                materials.push_back({std::move(image), true});
            } else if (!unused.empty()) {
                materials.push_back(inspect(game, unused.front().definition));
            } else {
                printProblem(Severity::Error, {"There is no material or image called '%1'.", name});
                m_faulty = true;
            }
        }
        return materials;
    }

    std::vector<Inspected> inspectAll(const Game& game) {
        std::vector<Inspected> materials;
        for (const RankedDefinition& leader : game.materials()) {
            const std::vector<RankedDefinition> all = game.definitionsOf(leader.definition.name());
            const std::size_t before = materials.size();
            for (const auto& [definition, standing] : all) {
                const bool wanted = standing == Standing::Used ||
                                    (materials.size() == before &&
                                     (game.isNamedInput(*definition.source) || definition == leader.definition));
                if (wanted && game.isInput(*definition.source))
                    materials.push_back(inspect(game, definition));
            }
        }
        return materials;
    }

    static void putInDrawOrder(std::vector<Inspected>& materials) {
        std::erase_if(materials, [](const Inspected& inspected) { return !inspected.accepted; });
        std::ranges::stable_sort(materials, {}, &Inspected::sort);
        for (std::size_t i = 1; i < materials.size(); ++i) {
            if (materials[i - 1].sort() == materials[i].sort())
                materials[i - 1].tied = materials[i].tied = true;
        }
    }

    GameArguments m_game;
    QStringList m_names;
    QString m_usage = QStringLiteral("any");
    QString m_target;
    QString m_map;
    bool m_json = false;
    bool m_sorted = false;
    bool m_faulty = false;
    const SourceFile* m_lastSkipped = nullptr;
};

}  // namespace

std::unique_ptr<Command> makeInspectCommand() {
    return std::make_unique<InspectCommand>();
}

}  // namespace lacquer
