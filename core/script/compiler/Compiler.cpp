#include "core/script/compiler/Compiler.h"

#include "core/script/compiler/Steps.h"
#include "core/script/keywords/Effects.h"
#include "core/script/syntax/FileFaults.h"

#include <algorithm>

namespace lacquer {
namespace {

Compilation begin(const SyntaxTree& tree, const ScriptDefinition& definition, const CompileOptions& options) {
    Compilation c{tree.text, tree.dialect, options};
    c.inExtendedScript = tree.extended;
    c.draft.name = definition.name->text;
    c.draft.nameSpan = definition.name->span;
    c.draft.stages.reserve(std::min<std::size_t>(definition.stages.size(), 8));
    return c;
}

/// The stage that holds the fault never gets its state: it draws plainly, without writing depth.
void abandonStage(Compilation& c, DraftStage& stage) {
    stage.source = {BlendFactor::One};
    stage.destination = {BlendFactor::Zero};
    stage.blendLine = {};
    stage.alphaTest = {};
    stage.depthCompare = {};
    stage.depthWrite = {false, {stage.open, Rule::FailedPartialOnSkin}};
    finishStage(c, stage);
}

/// Gives the result the game's own view of a failed reading: what it had read and loaded when it gave up.
void keepPartial(CompiledMaterial& result, const Compilation& failed) {
    Compilation c{failed.text(), failed.dialect(), failed.options()};
    c.draft = *failed.partial;
    c.result.imageLoads = failed.result.imageLoads;
    if (failed.partialInStage)
        abandonStage(c, c.stage());
    finishMaterial(c);
    lowerDraft(c);
    c.result.imageLoads.resize(failed.partialLoads);
    result.partial = std::move(c.result.material);
    result.imageLoads = std::move(c.result.imageLoads);
}

CompiledMaterial conclude(Compilation& c) {
    const Draft& draft = c.draft;
    const bool drawsNothing = draft.stages.empty() && !draft.implicitImage && !draft.lighting.origin &&
                              !draft.lighting.glow && !draft.sky.origin && !draft.fogParm && !c.traits().drawsOneLayer;
    if (drawsNothing && c.result.verdict == Verdict::Accepted) {
        c.note(Rule::NoStagesFails, draft.nameSpan);
        c.fail(Verdict::NothingToDraw);
    }
    const bool failedWhileRead = c.partial.has_value();
    finishMaterial(c);
    lowerDraft(c);
    if (failedWhileRead) {
        c.note(Rule::FailedDefault, draft.nameSpan);
        keepPartial(c.result, c);
    }
    return std::move(c.result);
}

/// Makes the errors of the author's reading agree with the game, which rejects the definition.
void blameSomething(Compilation& written, const Compilation& game) {
    std::vector<Diagnostic>& problems = written.result.diagnostics;
    if (std::ranges::any_of(problems, [](const Diagnostic& d) { return d.isError() && d.id != "image-not-found"; }) &&
        written.stopped())
        return;
    const Diagnostic& fatal =
        *std::ranges::find_if(game.result.diagnostics.rbegin(), game.result.diagnostics.rend(), &Diagnostic::isError);
    // These read on into text that is not theirs, so the game trips over something innocent.
    const auto derails = std::ranges::find_if(problems, [&](const Diagnostic& d) {
        return (d.id == "short-sun" || d.id == "vector-spacing") && !d.isError() &&
               (d.span.begin < fatal.span.begin || fatal.id == "brace-swallowed");
    });
    if (derails != problems.end())
        written.escalate(*derails);
    else if (std::ranges::none_of(problems, [&](const Diagnostic& d) { return d.isError() && d.span == fatal.span; }))
        problems.push_back(fatal);
}

/// In a file whose braces come out even, a brace stuck to a word costs at most its own material.
void reportGluedBraces(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition, bool fatal) {
    const Token* last = definition.body.close != nullptr ? definition.body.close : definition.name;
    for (Diagnostic& problem : tree.rejected ? std::vector<Diagnostic>{} : gluedBraces({definition.name, last + 1})) {
        c.beginDirective(nullptr, {});
        c.warn(problem.id, problem.span, problem.message, {}, problem.fixes);
        if (fatal)
            c.escalate(c.result.diagnostics.back());
    }
}

Rule unscriptedRule(Usage usage) {
    switch (usage) {
    case Usage::Any:
    case Usage::Lightmapped:
        break;
    case Usage::VertexLit:
        return Rule::ImplicitVertex;
    case Usage::Model:
        return Rule::ImplicitModel;
    case Usage::Picture:
    case Usage::PictureNoMip:
        return Rule::Implicit2d;
    case Usage::White:
        return Rule::ImplicitWhite;
    }
    return Rule::ImplicitLightmapped;
}

}  // namespace

CompiledMaterial compile(const SyntaxTree& tree, const ScriptDefinition& definition, const CompileOptions& options) {
    if (tree.rejected || traitsOf(tree.dialect).readsLineByLine || definition.body.open == nullptr) {
        Compilation written = begin(tree, definition, options);
        readAsWritten(written, tree, definition);
        CompiledMaterial result = conclude(written);
        result.verdict = tree.rejected ? Verdict::FileSkipped : result.verdict;
        return result;
    }

    Compilation game = begin(tree, definition, options);
    readAsTheGame(game, tree, definition);
    if (!game.stopped()) {
        reportGluedBraces(game, tree, definition, false);
        return conclude(game);
    }

    Compilation written = begin(tree, definition, options);
    readAsWritten(written, tree, definition);
    reportGluedBraces(written, tree, definition, true);
    blameSomething(written, game);
    written.fail(game.result.verdict);
    CompiledMaterial result = conclude(written);
    result.verdict = game.result.verdict;
    keepPartial(result, game);
    return result;
}

CompiledMaterial compileUnscripted(std::string_view name, const CompileOptions& options, Dialect dialect) {
    // There is no text, so the name stands for it as the cause of everything.
    const Word word{name, {0, static_cast<std::uint32_t>(std::max<std::size_t>(name.size(), 1))}};
    const Usage usage = options.usage == Usage::Any ? Usage::Lightmapped : options.usage;
    const Origin origin{word.span, unscriptedRule(usage)};
    Compilation c{name, dialect, options};
    c.draft.name = withoutExtension(name);
    c.draft.nameSpan = word.span;
    c.cursor = TokenCursor{{}, word.span.end};
    c.beginDirective(findKeyword("map", KeywordLevel::Stage, plainDialect), word);

    const bool sharp = usage == Usage::PictureNoMip;
    c.draft.noMipMaps = c.draft.noPicMip = sharp ? Origin{word.span, Rule::Implicit2dNoMip} : Origin{};
    std::optional<DraftFrame> frame = loadFrame(c, word, sharp ? Wrap::Clamp : Wrap::Repeat);
    if (frame && sharp)
        frame->wrap = c.draft.noMipMaps;
    const auto* file = frame ? std::get_if<FileImage>(&frame->image) : nullptr;
    if (!frame)
        c.fail(Verdict::MissingImage);
    else if (c.traits().drawsOneLayer && file != nullptr && options.isTranslucent && options.isTranslucent(file->path))
        c.draft.stages = implicitStages(c, *frame, Usage::Model, ImplicitStages::Blend, origin);
    else
        c.draft.stages =
            implicitStages(c, *frame, c.traits().drawsOneLayer ? Usage::Model : usage, ImplicitStages::Opaque, origin);
    CompiledMaterial result = conclude(c);
    result.material.usage = usage;
    result.reasons.front().rule = name == result.material.name ? origin.rule : Rule::NameExtensionStripped;
    result.reasons.push_back({{"usage"}, origin.rule, word.span});
    return result;
}

Material defaultMaterial() {
    return {.name = "<default>",
            .stages = {{.image = BuiltinImage{Builtin::Default}, .color = {ColorBase::White, {Underbright{}}}}}};
}

}  // namespace lacquer
