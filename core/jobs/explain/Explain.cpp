#include "core/jobs/explain/Explain.h"

#include "core/game/LoadOrder.h"
#include "core/script/checks/MaterialChecks.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A sentence that names the cause, for the rules where that says more than the rule's own.
Message causalSentence(Rule rule, const std::string& cause, int line, const std::string& value) {
    switch (rule) {
    case Rule::BlendClearsDepthWrite:
        return {LACQUER_TR_NOOP(
                    "Depth write is off because '%1' on line %2 blends, and the stage does not say depthWrite."),
                cause, line};
    case Rule::BlendShorthand:
        return {LACQUER_TR_NOOP("'%1' on line %2 stands for a pair of blend factors."), cause, line};
    case Rule::AlphaGenFromRgbGenVertex:
        return {LACQUER_TR_NOOP("'%1' on line %2 also brings in the vertex alpha."), cause, line};
    case Rule::AlphaConst8Bit:
    case Rule::RgbConst8Bit:
        return {
            LACQUER_TR_NOOP("'%1' on line %2 becomes %3, because constants are multiplied by 255 and rounded down."),
            cause, line, value};
    case Rule::SortBlend:
        return {
            LACQUER_TR_NOOP("It is drawn with transparent surfaces because '%1' on line %2 blends the first stage."),
            cause, line};
    case Rule::SortSeeThrough:
        return {LACQUER_TR_NOOP("It is drawn after decals, like a grate, because '%1' on line %2 blends the first "
                                "stage, which also writes depth."),
                cause, line};
    default:
        return Message{ruleInfo(rule).explanation}.then({LACQUER_TR_NOOP("Set off by '%1' on line %2."), cause, line});
    }
}

Message explainReason(const DefinitionRef& definition, const ExplainedValue& value) {
    const std::string cause = quoteOf(*definition.source, value.span);
    // A default has no cause but the stage or the material that leaves it out.
    if (cause == "{" || value.span == definition.outline().nameSpan)
        return {ruleInfo(value.rule).explanation};
    return causalSentence(value.rule, cause, value.line, value.value);
}

void pointOutHopelessAlphaTests(const Material& material, std::vector<ExplainedValue>& values) {
    for (std::size_t i = 0; i < material.stages.size(); ++i) {
        const std::optional<int> alpha = alphaThatNeverPasses(material.stages[i]);
        const std::string prefix = "stage." + std::to_string(i) + ".";
        for (ExplainedValue& value : alpha ? std::span{values} : std::span<ExplainedValue>{}) {
            const bool isAlpha = value.key.starts_with(prefix + "alpha.modifiers.") && value.key.ends_with(".value");
            if (isAlpha || value.key == prefix + "alpha_test.compare")
                value.explanation.then(
                    {LACQUER_TR_NOOP("An alpha of %1 never passes this stage's alpha test, so nothing of it is drawn."),
                     *alpha});
        }
    }
}

Message winnerSentence(const DefinitionRef& winner) {
    const GameFile& file = winner.source->file();
    return {LACQUER_TR_NOOP("The game uses the definition on line %1 of %2 in %3."), winner.line(), file.path,
            std::string{fileNameOf(file.container)}};
}

}  // namespace

std::string quoteOf(const SourceFile& source, Span span) {
    constexpr std::size_t longest = 60;
    std::string quote;
    for (const char c : span.in(source.text())) {
        const bool blank = static_cast<unsigned char>(c) <= ' ';
        if (quote.size() >= longest && blank)
            return quote + " ...";
        if (!blank || !quote.ends_with(' '))
            quote += blank ? ' ' : c;
    }
    return quote;
}

std::vector<ExplainedValue> explainValues(const ResolvedMaterial& material) {
    const CompiledMaterial& compiled = material.compiled;
    const bool isExplicit = material.definition && !material.definition->source->isScript();
    std::vector<ExplainedValue> values;
    for (KeyValue& entry : keyValuesOf(compiled.material)) {
        const Reason* reason = compiled.reasonFor(entry.key);
        if (reason == nullptr && !isExplicit)
            continue;
        ExplainedValue& value = values.emplace_back(ExplainedValue{std::move(entry.key), std::move(entry.value)});
        value.rule = isExplicit ? Rule::Written : reason->rule;
        if (!material.definition) {
            value.explanation = {ruleInfo(value.rule).explanation};
            continue;
        }
        value.span = reason != nullptr ? reason->span : spanBehind(*material.definition, compiled, value.key);
        value.line = material.definition->source->lines().lineOf(value.span.begin);
        if (!value.written())
            value.explanation = explainReason(*material.definition, value);
    }
    pointOutHopelessAlphaTests(compiled.material, values);
    return values;
}

Span spanBehind(const DefinitionRef& definition, const CompiledMaterial& compiled, std::string key) {
    if (definition.source->isScript()) {
        const Reason* reason = compiled.reasonFor(key);
        return reason != nullptr ? reason->span : definition.outline().nameSpan;
    }
    // A stage may have moved up where detail stages are off.
    for (std::size_t i = 0; i < compiled.stageSources.size(); ++i) {
        if (const std::string prefix = "stage." + std::to_string(i) + "."; key.starts_with(prefix)) {
            key = "stage." + std::to_string(compiled.stageSources[i].written) + "." + key.substr(prefix.size());
            break;
        }
    }
    return explicitOf(definition).spanOf(key);
}

std::optional<std::size_t> stageThatDraws(const CompiledMaterial& compiled, int written) {
    const std::vector<StageSource>& sources = compiled.stageSources;
    const auto found = std::ranges::find_if(
        sources, [&](const StageSource& source) { return source.written == written || source.merged == written; });
    if (written < 0 || found == sources.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - sources.begin());
}

Message explainNote(const SourceFile& source, const Note& note) {
    Message message{ruleInfo(note.rule).explanation};
    if (!note.span.contains(note.cause) && !note.cause.contains(note.span))
        message.then({LACQUER_TR_NOOP("Set off by '%1' on line %2."), quoteOf(source, note.cause),
                      source.lines().lineOf(note.cause.begin)});
    return message;
}

Message explainLoadOrder(const LoadOrderNote& note) {
    if (note.rule == Rule::ImageFirstLoadWins)
        return {LACQUER_TR_NOOP("%1 wraps and filters as '%2' says, which loads it first."), note.image, note.cause};
    if (note.rule == Rule::SkyHeightGlobal)
        return {LACQUER_TR_NOOP("Its clouds are at the height of '%1', the sky that loads last."), note.cause};
    return {};
}

Message explainVerdict(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted:
        break;
    case Verdict::NothingToDraw:
        return {LACQUER_TR_NOOP("It has nothing to draw, as is usual for the map compiler's materials. On a visible "
                                "surface the game draws its dark grid.")};
    case Verdict::MissingImage:
        return {LACQUER_TR_NOOP("An image is missing, so the game draws its dark grid in place of this material.")};
    case Verdict::Rejected:
        return {LACQUER_TR_NOOP("The game rejects this material.")};
    case Verdict::FileSkipped:
        return {LACQUER_TR_NOOP("The game skips this whole file.")};
    case Verdict::StopsLoading:
        return {LACQUER_TR_NOOP("No level that uses this material loads.")};
    case Verdict::StopsDrawing:
        return {LACQUER_TR_NOOP("The game ends with an error when this material comes into view.")};
    }
    return {LACQUER_TR_NOOP("The game accepts this material.")};
}

Message explainStanding(const Game& game, const DefinitionRef& definition) {
    const Standing standing = game.standingOf(definition);
    const std::optional<DefinitionRef> winner = usedDefinition(game, definition.outline());
    Message instead = winner ? winnerSentence(*winner) : Message{};
    switch (standing) {
    case Standing::Used:
        break;
    case Standing::LaterInFile:
    case Standing::OtherFileWins:
        return instead.then(whyItWins(game, *winner, definition));
    case Standing::ExplicitWins:
        return instead.then({LACQUER_TR_NOOP("An explicit definition hides a script's.")});
    case Standing::FileShadowed:
        return Message{
            LACQUER_TR_NOOP("A stronger source has a file of the same name, so the game never reads this one.")}
            .then(instead);
    case Standing::FileSkipped:
        return explainVerdict(Verdict::FileSkipped).then(instead);
    case Standing::Unreachable:
        return Message{
            LACQUER_TR_NOOP(
                "The game cannot get to this definition: its name is too long, or a fault in a script hides it.")}
            .then(instead);
    }
    Message used{LACQUER_TR_NOOP("The game uses this definition.")};
    const std::vector<RankedDefinition> all = game.definitionsOf(definition.name());
    const auto rival = std::ranges::find(all, Standing::OtherFileWins, &RankedDefinition::standing);
    return rival != all.end() ? used.then(whyItWins(game, definition, rival->definition)) : used;
}

TextEdit writeOut(const Game& game, const DefinitionRef& definition, std::string_view key) {
    const SyntaxTree* tree = definition.source->script();
    if (tree == nullptr)
        return {};
    return writeOutImplied(*tree, scriptOf(definition), game.compileOptions(), key);
}

}  // namespace lacquer
