#include "core/editing/stages/StageConversion.h"

#include "core/editing/ScriptLayout.h"
#include "core/editing/TomlEdits.h"
#include "core/editing/stages/StageEdits.h"
#include "core/editing/text/Pieces.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>

namespace lacquer {
namespace {

SourcePointer looseSource(std::string text, Format format, Dialect dialect) {
    const GameFile file{.path = std::string{"stages"}.append(suffixOf(format)), .rank = -1};
    return std::make_shared<SourceFile>(file, std::move(text), dialect);
}

SourcePointer inScriptDefinition(std::string_view stages, Dialect dialect) {
    return looseSource("stages\n{\n\n" + std::string{stages} + "\n}\n", Format::Script, dialect);
}

SourcePointer holderFor(std::string_view text, Dialect dialect) {
    if (text.find("[[material.stage]]") == std::string_view::npos) {
        const auto tree = parseScript(std::string{text}, dialect);
        const bool bare = !tree->tokens.empty() && tree->tokens.front().isOpenBrace();
        return bare ? inScriptDefinition(text, dialect) : looseSource(std::string{text}, Format::Script, dialect);
    }
    const std::size_t material = text.find("[[material]]");
    MaterialFile holder{.materials = {{.material = {.name = "stages", .stages = {Stage{}}}}}};
    std::string head = writeExplicit(holder);
    head.erase(head.find(material == std::string_view::npos ? "[[material.stage]]" : "[[material]]"));
    return looseSource(head.append(text.substr(material == std::string_view::npos ? 0 : material)), Format::Explicit,
                       dialect);
}

Comments commentsOfScript(const SyntaxTree& tree) {
    Comments comments;
    for (const ScriptComment& comment : tree.comments) {
        std::string_view text = comment.wordsIn(tree.text);
        if (comment.isBlock && text.ends_with("*/"))
            text.remove_suffix(2);
        for (const std::string_view line : splitLines(text))
            comments.push_back(toUtf8(line));
    }
    return comments;
}

}  // namespace

Result<DefinitionRef> parseStages(std::string_view text, Dialect dialect) {
    constexpr std::size_t longestText = 1 << 20;
    const Failure none{{LACQUER_TR_NOOP("There is no stage to paste. Copy one from the Stages panel or from a text.")}};
    if (text.size() > longestText)
        return none;
    const DefinitionRef first{holderFor(text, dialect), 0};
    if (first.source->definitions().empty() || first.outline().stages.empty())
        return none;
    const std::vector<Diagnostic>& problems = first.source->diagnostics();
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    if (error != problems.end())
        return Failure{Message{LACQUER_TR_NOOP("This stage cannot be pasted.")}.then(error->message)};
    if (!canEditStages(first))
        return none;
    return first;
}

Result<CommentedMaterial> stagesAsExplicit(const Game& game, const DefinitionRef& script) {
    const CompileOptions options{.findImage = [&](std::string_view name) {
        const GameFile* file = game.files()->findImage(name);
        return std::optional{file != nullptr ? file->path : std::string{name}};
    }};
    CommentedMaterial result;
    // Each is compiled alone, so that none is merged with another.
    for (int stage = 0; stage < std::ssize(script.outline().stages); ++stage) {
        const DefinitionRef alone{inScriptDefinition(copyStage(script, stage), game.dialect()), 0};
        const CompiledMaterial compiled = alone.compile(options);
        if (compiled.verdict != Verdict::Accepted || compiled.material.stages.size() != 1 ||
            firstUnwritableKey(compiled.material)) {
            Message why{LACQUER_TR_NOOP("This stage cannot be converted, because the game would not draw it.")};
            return Failure{compiled.diagnostics.empty() ? why : why.then(compiled.diagnostics.front().message)};
        }
        result.material.stages.push_back(compiled.material.stages.front());
        result.stageComments.push_back(commentsOfScript(*alone.source->script()));
    }
    return result;
}

Result<DefinitionRef> stagesAsScript(const DefinitionRef& definition, Dialect dialect) {
    const CommentedMaterial& content = explicitOf(definition).content;
    std::string stages;
    for (std::size_t i = 0; i < content.material.stages.size(); ++i) {
        CommentedMaterial alone{.material = {.name = "stages", .stages = {content.material.stages[i]}}};
        if (i < content.stageComments.size())
            alone.stageComments = {content.stageComments[i]};
        // In a script, the fading in fog follows from the material that a stage is in.
        if (const std::optional<Material> said = recompile(alone.material, dialect); said && !said->stages.empty())
            alone.material.stages.front().fogFade = said->stages.front().fogFade;
        const WrittenScript written = writeScript(alone, dialect);
        const DefinitionRef script{looseSource(written.text, Format::Script, dialect), 0};
        if (script.source->definitions().empty() || written.impossibleKey.value_or("").starts_with("stage"))
            return Failure{
                {LACQUER_TR_NOOP("A script cannot say this stage's '%1'."), written.impossibleKey.value_or("")}};
        for (int stage = 0; stage < std::ssize(script.outline().stages); ++stage)
            stages += copyStage(script, stage);
    }
    return parseStages(stages, dialect);
}

Result<DefinitionRef> scriptOfUnscripted(const Game& game, std::string_view name, Usage usage) {
    const CompiledMaterial compiled = game.resolve(name, usage).compiled;
    const Dialect dialect = game.dialect();
    const DefinitionRef script{looseSource(writeScript({compiled.material}, dialect).text, Format::Script, dialect), 0};
    if (compiled.verdict != Verdict::Accepted || script.source->definitions().size() != 1)
        return Failure{{LACQUER_TR_NOOP("No script can be written for '%1'."), name}};
    return script;
}

}  // namespace lacquer
