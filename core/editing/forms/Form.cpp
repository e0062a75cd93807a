#include "core/editing/Decimal.h"
#include "core/editing/FormatEditing.h"
#include "core/editing/forms/DerivedEdits.h"
#include "core/editing/text/Pieces.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr int mostFormDecimals = 6;

const FormatEditing& editingFor(const FormTarget& target) {
    return editingOf(*target.definition.source);
}

bool exists(const FormTarget& target) {
    return target.stage < std::ssize(target.definition.outline().stages);
}

/// The row with the smallest span around the offset.
FormRow* rowAround(Form& form, Span span) {
    FormRow* best = nullptr;
    for (FormRow& row : form.rows) {
        if (!row.span.empty() && row.span.touches(span.begin) &&
            (best == nullptr || row.span.size() < best->span.size()))
            best = &row;
    }
    return best;
}

void attachNotes(Form& form, const CompiledMaterial& compiled) {
    for (const Diagnostic& problem : compiled.diagnostics) {
        if (FormRow* row = rowAround(form, problem.span))
            row->notes.push_back({problem.severity, problem.message, problem.fixes});
    }
    for (const Note& note : compiled.notes) {
        for (FormRow& row : form.rows) {
            if (!note.ineffective || row.ineffective || row.span.empty() || !note.span.contains(row.span))
                continue;
            row.ineffective = true;
            if (row.notes.empty() && note.rule != Rule::Written)
                row.notes.push_back({.text = {ruleInfo(note.rule).explanation}});
        }
    }
}

/// Says at once, and not only at the next export, that a value has no script.
void noteImpossibleKey(Form& form, const FormTarget& target) {
    const ExplicitDefinition& definition = explicitOf(target.definition);
    const std::optional<std::string> key =
        definition.sound ? impossibleKeyOf(definition.content, target.dialect) : std::nullopt;
    // A row's id is its path, and rows come before those under them.
    const auto row = std::find_if(form.rows.rbegin(), form.rows.rend(),
                                  [&](const FormRow& one) { return key && (*key + '.').starts_with(one.id + '.'); });
    if (row != form.rows.rend()) {
        row->notes.push_back(
            {Severity::Hint,
             {LACQUER_TR_NOOP("A script for %1 cannot say this value, so the game cannot have this material."),
              dialectTitle(target.dialect)}});
    }
}

int decimalsIn(std::string_view text) {
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos)
        return 0;
    const std::string_view digits = text.substr(point + 1, text.find_first_not_of("0123456789", point + 1) - point - 1);
    return static_cast<int>(digits.find_last_not_of('0') + 1);
}

}  // namespace

bool Field::hasShapeOf(const Field& other) const {
    return kind == other.kind && label == other.label && options == other.options &&
           secondOptions == other.secondOptions && firstPart == other.firstPart;
}

const FormRow* Form::find(std::string_view id) const {
    const auto found = std::ranges::find(rows, id, &FormRow::id);
    return found == rows.end() ? nullptr : &*found;
}

Form formOf(const FormTarget& target, const CompiledMaterial& compiled, const PlayerSettings& settings) {
    if (!exists(target))
        return {};
    const WaveCeilings ceilings{.color = std::exp2(settings.overbrightBits)};
    Form form = editingFor(target).form(target, ceilings);
    if (form.rows.size() > mostFormRows) {
        form.rows.resize(mostFormRows);
        form.rows.back().notes.push_back(
            {Severity::Hint, {LACQUER_TR_NOOP("The form ends here. The other lines are in the text.")}});
    }
    attachNotes(form, compiled);
    if (!target.definition.source->isScript())
        noteImpossibleKey(form, target);
    return form;
}

TextEdit changeFields(const FormTarget& target, std::string_view row, const std::vector<FieldChange>& changes) {
    if (!exists(target) || changes.empty())
        return {};
    return withDerivedEdits(target, editingFor(target).changeFields(target, row, changes));
}

TextEdit addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) {
    return exists(target) ? withDerivedEdits(target, editingFor(target).addToForm(target, addition, kind)) : TextEdit{};
}

TextEdit removeRow(const FormTarget& target, std::string_view row) {
    return exists(target) ? withDerivedEdits(target, editingFor(target).removeRow(target, row)) : TextEdit{};
}

TextEdit moveRow(const FormTarget& target, std::string_view row, bool up) {
    return exists(target) ? withDerivedEdits(target, editingFor(target).moveRow(target, row, up)) : TextEdit{};
}

std::string blendValue(Blend blend) {
    return std::to_string(static_cast<int>(blend.source)) + ' ' + std::to_string(static_cast<int>(blend.destination));
}

Blend blendFromValue(std::string_view value) {
    return {static_cast<BlendFactor>(readNumber(value)),
            static_cast<BlendFactor>(readNumber(value.substr(value.find(' ') + 1)))};
}

std::string numberLike(double number, int decimals, std::string_view model) {
    constexpr double largest = 1e9;
    const double bounded = std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
    std::string text = plainDecimal(bounded, std::clamp(decimals, 0, mostFormDecimals));
    if (isNumber(model) && readNumber(model) == readNumber(text))
        return std::string{model};
    if ((model.starts_with('.') || model.starts_with("-.")) && (text.starts_with("0.") || text.starts_with("-0.")))
        text.erase(text.find('0'), 1);
    return text;
}

int decimalsFor(std::string_view text, double step) {
    return std::min(std::max(decimalsIn(text), decimalsIn(numberLike(step, mostFormDecimals, {}))), mostFormDecimals);
}

std::vector<FieldOption> optionsOf(std::span<const Choice> choices, Dialect dialect) {
    std::vector<FieldOption> options;
    for (const Choice& choice : choices) {
        // Numbered words, such as text1, share an entry and yet differ in meaning.
        const bool numbered = choice.name.find_last_of("0123456789") + 1 == choice.name.size();
        if ((!choice.alias || numbered) && choice.dialects.has(dialect))
            options.push_back({std::string{choice.name}, choice.help, choice.value});
    }
    return options;
}

bool isFlagKeyword(const Keyword& keyword) {
    const auto isBare = [](const Choice& choice) { return choice.arguments.empty(); };
    return keyword.accumulates && keyword.arguments.size() == 1 && !keyword.arguments.front().choices.empty() &&
           std::ranges::all_of(keyword.arguments.front().choices, isBare);
}

FormRow flagRow(const Keyword& keyword, const std::vector<std::string>& words, Dialect dialect) {
    Field field{.kind = FieldKind::Ticks, .options = optionsOf(keyword.arguments.front().choices, dialect)};
    std::vector<std::string> names;
    for (const std::string& word : words) {
        const auto known = std::ranges::find_if(
            field.options, [&](const FieldOption& option) { return equalsIgnoringCase(option.name, word); });
        names.push_back(known == field.options.end() ? field.options.emplace_back(FieldOption{word}).name
                                                     : known->name);
    }
    field.value = joined(names, "\n");
    FormRow row{
        .id = std::string{keyword.name}, .label = std::string{keyword.name}, .help = keyword.help, .fields = {field}};
    if (!words.empty())
        row.notes.push_back({.text = {LACQUER_TR_NOOP("Most of these take effect when the map is compiled.")}});
    return row;
}

std::optional<RowNote> audienceNote(const Keyword& keyword, const Choice* choice) {
    if (keyword.audience == Audience::MapCompiler)
        return RowNote{.text = {LACQUER_TR_NOOP("Takes effect when the map is compiled.")}};
    if (keyword.audience == Audience::LevelEditor)
        return RowNote{.text = {LACQUER_TR_NOOP("Only the level editor reads this.")}};
    if (!keyword.previewed || (choice != nullptr && !choice->previewed))
        return RowNote{.text = {LACQUER_TR_NOOP("The game uses this, but the preview does not show it.")}};
    return std::nullopt;
}

bool containsIgnoringCase(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::any_of(words, [&](std::string_view one) { return equalsIgnoringCase(one, word); });
}

}  // namespace lacquer
