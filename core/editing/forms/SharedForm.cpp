#include "core/editing/forms/SharedForm.h"

#include "core/editing/FormatEditing.h"
#include "core/editing/text/Pieces.h"

#include <algorithm>

namespace lacquer {
namespace {

std::vector<Form> plainFormsOf(const std::vector<FormTarget>& targets) {
    std::vector<Form> forms;
    for (const FormTarget& target : targets) {
        const bool hasStage = target.stage < std::ssize(target.definition.outline().stages);
        forms.push_back(hasStage ? editingOf(*target.definition.source).form(target, {}) : Form{});
    }
    return forms;
}

bool isTickRow(const FormRow& row) {
    return row.fields.size() == 1 && row.fields.front().kind == FieldKind::Ticks;
}

bool isTicked(std::string_view value, std::string_view word) {
    return std::ranges::any_of(splitLines(value), [&](std::string_view one) { return equalsIgnoringCase(one, word); });
}

/// Null for each form that lacks it.
std::vector<const FormRow*> rowsNamed(const std::vector<Form>& forms, std::string_view id) {
    std::vector<const FormRow*> rows;
    std::ranges::transform(forms, std::back_inserter(rows), [&](const Form& form) { return form.find(id); });
    return rows;
}

/// The ticks that all rows have, or else those that only some have.
std::vector<std::string> ticksAmong(const std::vector<const FormRow*>& rows, bool ofAll) {
    std::vector<std::string> words;
    for (const FormRow* row : rows) {
        for (const std::string_view word : splitLines(row->fields.front().value)) {
            const auto hasIt = [&](const FormRow* other) { return isTicked(other->fields.front().value, word); };
            if (std::ranges::count(words, word) == 0 && std::ranges::all_of(rows, hasIt) == ofAll)
                words.emplace_back(word);
        }
    }
    return words;
}

/// How many fields at the start mean the same in every row. After a choice that differs, they do not.
std::size_t sharedFieldCount(const std::vector<const FormRow*>& rows) {
    const std::vector<Field>& fields = rows.front()->fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto isAlike = [&](const FormRow* row) {
            return i < row->fields.size() && row->fields[i].kind == fields[i].kind &&
                   row->fields[i].label == fields[i].label;
        };
        if (!std::ranges::all_of(rows, isAlike))
            return i;
    }
    return fields.size();
}

std::string valueInWords(const Field& field) {
    if (field.kind == FieldKind::Blend) {
        const Blend blend = blendFromValue(field.value);
        const auto nameOf = [](const std::vector<FieldOption>& options, BlendFactor factor) {
            const auto found = std::ranges::find(options, static_cast<int>(factor), &FieldOption::value);
            return found != options.end() ? found->name : std::string{};
        };
        return nameOf(field.options, blend.source) + ' ' + nameOf(field.secondOptions, blend.destination);
    }
    return std::string{fileNameOf(field.value)};
}

void noteDifferences(FormRow& row, const std::vector<const FormRow*>& rows) {
    constexpr std::size_t mostListed = 4;
    std::vector<std::vector<std::string>> seen;
    std::vector<std::string> listed;
    for (const FormRow* other : rows) {
        std::vector<std::string> values;
        std::vector<std::string> words;
        for (const Field& field : other->fields) {
            values.push_back(asciiLower(field.value));
            if (!field.value.empty())
                words.push_back(valueInWords(field));
        }
        if (std::ranges::count(seen, values) != 0 || seen.size() > mostListed)
            continue;
        seen.push_back(std::move(values));
        listed.push_back(seen.size() > mostListed ? "…" : joined(words, " "));
    }
    if (listed.size() > 1)
        row.notes.push_back({Severity::Hint, {LACQUER_TR_NOOP("They differ: %1"), joined(listed, ", ")}});
}

}  // namespace

Form sharedForm(Form first, const std::vector<FormTarget>& targets) {
    const std::vector<Form> forms = plainFormsOf(targets);
    Form shared;
    for (FormRow& row : first.rows) {
        const std::vector<const FormRow*> rows = rowsNamed(forms, row.id);
        if (std::ranges::count(rows, nullptr) != 0)
            continue;
        // They are about the first alone, and so would their fixes be.
        std::erase_if(row.notes, [](const RowNote& note) { return note.severity.has_value(); });
        row.ineffective = false;
        if (isTickRow(row)) {
            row.fields.front().value = joined(ticksAmong(rows, true), "\n");
            if (const std::vector<std::string> some = ticksAmong(rows, false); !some.empty())
                row.notes.push_back({Severity::Hint, {LACQUER_TR_NOOP("Only some have: %1"), joined(some, ", ")}});
        } else {
            row.fields.resize(sharedFieldCount(rows));
            noteDifferences(row, rows);
        }
        shared.rows.push_back(std::move(row));
    }
    if (targets.front().stage >= 0 && std::ranges::any_of(forms, [](const Form& form) { return form.rows.empty(); }))
        return shared;
    for (const Form& form : forms) {
        for (const Addition& addition : form.additions) {
            if (std::ranges::count(shared.additions, addition.id, &Addition::id) == 0)
                shared.additions.push_back(addition);
        }
    }
    return shared;
}

std::vector<TextEdit> changeSharedFields(const std::vector<FormTarget>& targets, std::string_view row,
                                         const std::vector<FieldChange>& changes) {
    const std::vector<Form> forms = targets.size() > 1 ? plainFormsOf(targets) : std::vector<Form>{};
    const std::vector<const FormRow*> rows = rowsNamed(forms, row);
    if (std::ranges::count(rows, nullptr) != 0 || changes.empty())
        return {};
    const bool ticks = !rows.empty() && isTickRow(*rows.front());
    const std::string before = ticks ? joined(ticksAmong(rows, true), "\n") : "";
    std::vector<TextEdit> edits;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        std::vector<FieldChange> own = changes;
        for (const std::string_view word : splitLines(ticks ? std::string_view{rows[i]->fields.front().value} : "")) {
            if (!isTicked(before, word) && !isTicked(own.front().value, word))
                own.front().value.append(own.front().value.empty() ? "" : "\n").append(word);
        }
        edits.push_back(changeFields(targets[i], row, own));
    }
    return edits;
}

std::vector<TextEdit> addToSharedForm(const std::vector<FormTarget>& targets, std::string_view addition,
                                      std::string_view kind) {
    const std::vector<Form> forms = plainFormsOf(targets);
    std::vector<TextEdit> edits;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const bool isOffered =
            targets.size() == 1 || std::ranges::count(forms[i].additions, addition, &Addition::id) != 0;
        edits.push_back(isOffered ? addToForm(targets[i], addition, kind) : TextEdit{});
    }
    return edits;
}

}  // namespace lacquer
