#include "core/editing/text/Hover.h"

#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/ScriptWords.h"
#include "core/jobs/explain/Explain.h"
#include "core/material/explicit/FormatNode.h"
#include "core/script/Suggestions.h"
#include "core/script/mapcompiler/MapDirectives.h"

#include <algorithm>
#include <functional>

namespace lacquer {
namespace {

std::string imageNamed(const Game& game, std::string_view name) {
    const GameFile* file = game.files()->findImage(name);
    return file ? file->path : std::string{};
}

void addParagraph(Hover& hover, Message paragraph) {
    if (!paragraph.empty())
        hover.paragraphs.push_back(std::move(paragraph));
}

template <typename Predicate>
void addValues(Hover& hover, const ResolvedMaterial& material, const Predicate& isWanted) {
    std::vector<ExplainedValue> values = explainValues(material);
    std::erase_if(values, std::not_fn(isWanted));
    if (const SyntaxTree* script = material.definition->source->script())
        hover.stated = inScriptWords(values, material, script->dialect);
    std::ranges::stable_partition(hover.stated, &StatedValue::written);
    for (ExplainedValue& value : values)
        hover.values.push_back({std::move(value.key), std::move(value.value), std::move(value.explanation)});
}

Hover nameHover(const Game& game, const DefinitionRef& definition) {
    const ResolvedMaterial material{definition, game.compile(definition)};
    Hover hover{.span = definition.outline().nameSpan, .title = definition.name()};
    addParagraph(hover, explainStanding(game, definition));
    if (material.compiled.verdict != Verdict::Accepted)
        addParagraph(hover, explainVerdict(material.compiled.verdict));
    addValues(hover, material, [](const ExplainedValue& value) { return value.key == "sort" || value.key == "cull"; });
    for (const Stage& stage : material.compiled.material.stages) {
        if (const auto* image = std::get_if<FileImage>(&stage.image); image && hover.imagePath.empty())
            hover.imagePath = imageNamed(game, image->path);
    }
    return hover;
}

/// What the hovered token of an argument is.
const char* labelOf(const ScriptWord& word) {
    constexpr std::array waveLabels{
        "", LACQUER_TR_NOOP("The value around which the wave swings."), LACQUER_TR_NOOP("How far the wave swings."),
        LACQUER_TR_NOOP("Where the wave starts, in cycles."), LACQUER_TR_NOOP("Cycles per second.")};
    if (word.bound.choice && word.part() == 0)
        return word.bound.choice->help;
    return word.bound.argument->kind == ArgumentKind::Wave ? waveLabels.at(word.part()) : "";
}

void describeKeyword(Hover& hover, const Keyword& keyword, const ScriptWord& word, Dialect dialect) {
    hover.title = keyword.isPrefix ? word.directive->word().text : keyword.name;
    const char* help = keyword.help;
    bool previewed = keyword.previewed;
    for (const BoundArgument& bound : bindArguments(keyword, word.directive->arguments(), dialect)) {
        const bool named = bound.choice && bound.argument->kind != ArgumentKind::Wave;
        hover.title += ' ' + (named ? std::string{bound.choice->name} : signatureOf({bound.argument, 1}));
        previewed = previewed && (!bound.choice || bound.choice->previewed);
        if (named && word.bound.argument && word.token >= bound.tokens.data())
            help = bound.choice->help;
    }
    const char* label = word.bound.argument ? labelOf(word) : "";
    addParagraph(hover, *label != '\0' ? label : help);
    // A few of the map compiler's lines also decide values, and those are listed below.
    if (keyword.audience == Audience::MapCompiler && hover.values.empty())
        addParagraph(hover, LACQUER_TR_NOOP("This line only acts when the map is compiled."));
    const MapDirective* directive =
        keyword.audience == Audience::MapCompiler ? findMapDirective(keyword.name) : nullptr;
    if (directive != nullptr && directive->effect != MapEffect::PrefixedParm && directive->need != CompileNeed::Nothing)
        addParagraph(hover, directive->need == CompileNeed::Light
                                ? LACQUER_TR_NOOP("A change needs only the map compiler's -light.")
                                : LACQUER_TR_NOOP("A change needs a full compile."));
    if (keyword.audience == Audience::LevelEditor)
        addParagraph(hover, LACQUER_TR_NOOP("This line only acts in the level editor."));
    if (!previewed)
        addParagraph(hover,
                     LACQUER_TR_NOOP("Not previewed: the game acts on this line, but Lacquer does not draw it."));
}

void describeForeignKeyword(Hover& hover, std::string_view word, Dialect dialect) {
    const Keyword* keyword = findKeywordAnywhere(word);
    if (!keyword)
        return;
    hover.title = word;
    addParagraph(hover, keyword->help);
    const DialectSet engines =
        dialectsKnowing(word, KeywordLevel::Material) | dialectsKnowing(word, KeywordLevel::Stage);
    if (!engines.has(dialect))
        addParagraph(hover, {LACQUER_TR_NOOP("Only other engines know it: %1."), dialectTitles(engines)});
}

std::string imageOfWord(const Game& game, const ScriptWord& word) {
    if (!word.bound.argument || word.bound.choice)
        return {};
    const ArgumentKind kind = word.bound.argument->kind;
    if (kind == ArgumentKind::SkyBox)
        return imageNamed(game, std::string{word.token->text} + "_rt.tga");
    return kind == ArgumentKind::Image || kind == ArgumentKind::Images ? imageNamed(game, word.token->text) : "";
}

}  // namespace

std::optional<Hover> ScriptEditing::hover(const Game& game, const SourcePointer& source, std::uint32_t offset) const {
    const SyntaxTree& tree = *source->script();
    const std::optional<ScriptWord> word = scriptWordAt(tree, offset);
    if (!word)
        return std::nullopt;
    const DefinitionRef definition{source, word->definition};
    if (word->role == TextRole::MaterialName)
        return nameHover(game, definition);

    const ResolvedMaterial material{definition, game.compile(definition)};
    const Span subject = word->directive ? word->directive->span() : word->token->span;
    Hover hover{.span = word->token->span, .imagePath = imageOfWord(game, *word)};
    addValues(hover, material, [&](const ExplainedValue& value) {
        return value.key != "tools" && !value.span.empty() && subject.contains(value.span);
    });
    if (!word->directive)
        hover.title = hover.values.empty() ? "" : word->token->text;
    else if (word->directive->keyword)
        describeKeyword(hover, *word->directive->keyword, *word, tree.dialect);
    else
        describeForeignKeyword(hover, word->directive->word().text, tree.dialect);
    for (const Note& note : material.compiled.notes) {
        if (subject.contains(note.span) || (note.ineffective && note.span.contains(subject)))
            addParagraph(hover, explainNote(*source, note));
    }
    return hover.title.empty() ? std::nullopt : std::optional{hover};
}

std::optional<Hover> ExplicitEditing::hover(const Game& game, const SourcePointer& source, std::uint32_t offset) const {
    const TomlPlace place = tomlPlaceAt(*source, offset);
    if (!place.key || place.word.empty())
        return std::nullopt;
    const DefinitionRef definition{source, place.definition};
    if (definition.outline().nameSpan.contains(place.word))
        return nameHover(game, definition);

    const std::string_view word = withoutQuotes(place.word.in(source->text()));
    Hover hover{.span = place.word, .title = place.path};
    const FormatKey* key = place.key;
    if (place.kind == TomlPlace::Kind::Key) {
        const std::vector<const FormatKey*> keys = key->keysWith(place.selected);
        const auto found = std::ranges::find(keys, word, &FormatKey::name);
        if (found == keys.end())
            return std::nullopt;
        key = *found;
        hover.title = childPath(place.path, word);
    }
    addParagraph(hover, key->help);
    if (const auto written = place.written.find(hover.title); written != place.written.end()) {
        if (const FormatChoice* choice = key->findChoice(written->second))
            addParagraph(hover, choice->help);
        if (key->type == ValueType::Text && key->traits.meaning == Meaning::ImagePath)
            hover.imagePath = imageNamed(game, written->second);
    }
    return hover;
}

std::optional<Hover> hoverAt(const Game& game, const SourcePointer& source, std::uint32_t offset) {
    return editingOf(*source).hover(game, source, offset);
}

}  // namespace lacquer
