#pragma once

#include "core/editing/forms/Form.h"
#include "core/editing/stages/StageEdits.h"
#include "core/editing/stages/StageRecipes.h"
#include "core/editing/text/Pieces.h"
#include "core/host/OpenGame.h"
#include "core/jobs/convert/Convert.h"
#include "core/script/syntax/Lines.h"

#include <random>

// Seeded form and tree edits, for property tests.

namespace lacquer {

/// Two materials in an untidy style: mixed line endings, Latin-1, comments, and several directives on a line.
inline std::string editedScript() {
    return "// caf\xE9\r\ntextures/t/a\r\n{\r\n\tsurfaceparm nomarks // flag\r\n\tq3map_surfacelight 400\n"
           "\tdeformVertexes wave 100 sin 0 3 0 .5\r\n\tcull none  sort 4\r\n"
           "\t{ map $lightmap rgbGen identity } // light\r\n\r\n"
           "\t// the wall\r\n\t{\r\n\t\tmap textures/t/a.tga\r\n\t\tblendfunc GL_DST_COLOR GL_ZERO /* why */\r\n\t}\r\n"
           "\t{\n    animMap 4 textures/t/a.tga textures/t/b.tga\n    blendFunc add\n"
           "    rgbGen wave sin .5 .5 0 1 // pulse\n    tcMod scale 2 2\n    tcMod scroll 1 0 // drift\n\t}\r\n}\r\n"
           "\r\ntextures/t/b\r\n{\r\n\t{ map textures/t/b.tga }\r\n}";
}

inline std::string editedExplicitFile() {
    const GameFile file{.path = "scripts/a.shader", .container = "/game"};
    const GamePointer game = (*openGame({.assumeImages = true}))->withText(file, editedScript());
    const SourcePointer source = game->sourceAt(file.location());
    return writeExplicit({{commentedMaterial(*game, {source, 0}), commentedMaterial(*game, {source, 1})}});
}

struct RandomEdit {
    std::string name;
    TextEdit edit;
    /// The lines, the stage or the material that it has any business with.
    Span allowed;
};

template <typename List>
const auto& anyOf(const List& list, std::mt19937& random) {
    return list[random() % std::size(list)];
}

inline std::string randomValue(const Field& field, std::mt19937& random) {
    constexpr std::array awkward{"textures/t/b.tga", "two words", "a\"b\\", "}", "x//y", "/*", "# z"};
    switch (field.kind) {
    case FieldKind::Number:
        return numberLike(static_cast<double>(random() % 600) / 100 - 2, 2, field.value);
    case FieldKind::Toggle:
        return random() % 2 == 0 ? "true" : "false";
    case FieldKind::Choice:
        return anyOf(field.options, random).name;
    case FieldKind::Ticks:
        return random() % 3 == 0 ? ""
                                 : field.value + (field.value.empty() ? "" : "\n") + anyOf(field.options, random).name;
    case FieldKind::Images:
        return random() % 2 == 0 ? "a\nb" : field.value + (field.value.empty() ? "" : "\n") + anyOf(awkward, random);
    case FieldKind::Blend:
        return std::to_string(anyOf(field.options, random).value) + ' ' +
               std::to_string(anyOf(field.secondOptions, random).value);
    default:
        return anyOf(awkward, random);
    }
}

/// The span's whole lines, with the ending of the last.
inline Span linesAround(std::string_view text, Span span) {
    return {lineAround(text, span.begin).begin, lineAround(text, span.end).end + 2};
}

inline RandomEdit randomTreeEdit(const Game& game, const DefinitionRef& definition, std::mt19937& random) {
    const DefinitionOutline& outline = definition.outline();
    const std::size_t count = std::max<std::size_t>(outline.stages.size(), 1);
    const int stage = static_cast<int>(random() % count);
    const Span material = linesAround(definition.source->text(), outline.span);
    const auto inserted = [&](const std::string& text) {
        const Result<TextEdit> edit = insertStages(game, definition, static_cast<int>(random() % (count + 1)), text);
        return edit ? *edit : TextEdit{};
    };
    switch (count > 5 ? 0 : random() % 5) {
    case 0:
        return {"remove stage", removeStage(definition, stage), material};
    case 1:
        return {"duplicate stage", duplicateStage(definition, stage), material};
    case 2:
        return {"move stage", moveStage(definition, stage, static_cast<int>(random() % count)), material};
    case 3:
        return {"paste stage", inserted(copyStage(definition, stage)), material};
    default:
        return {"add recipe",
                inserted(recipeStage(anyOf(stageRecipes(), random), game, game.compile(definition).material)),
                material};
    }
}

inline RandomEdit randomEdit(const Game& game, const DefinitionRef& definition, std::mt19937& random) {
    const DefinitionOutline& outline = definition.outline();
    const FormTarget target{definition, static_cast<int>(random() % (outline.stages.size() + 1)) - 1};
    const Form form = formOf(target, game.compile(definition));
    const auto kind = random() % 10;
    if (kind < 2 || form.rows.empty())
        return randomTreeEdit(game, definition, random);

    const std::string_view text = definition.source->text();
    const Span block =
        linesAround(text, target.stage < 0 ? outline.span : outline.stages[static_cast<std::size_t>(target.stage)]);
    const FormRow& row = anyOf(form.rows, random);
    const Span own = row.span.empty() ? block : linesAround(text, row.span);
    if (kind < 4 && !form.additions.empty()) {
        const Addition& addition = anyOf(form.additions, random);
        return {"add " + addition.id,
                addToForm(target, addition.id, addition.kinds.empty() ? "" : anyOf(addition.kinds, random).name),
                block};
    }
    if (kind == 4 && (!row.next.empty() || !row.previous.empty()))
        return {"move " + row.id, moveRow(target, row.id, row.next.empty()), block};
    // A TOML list that loses its only entry closes its brackets too.
    if (kind == 5 || row.fields.empty())
        return {"remove " + row.id, removeRow(target, row.id), row.id.ends_with(".0") ? block : own};
    const std::size_t index = random() % row.fields.size();
    const std::string value = randomValue(row.fields[index], random);
    // Ticks are lines of their own, anywhere in the material.
    return {"change " + row.id + " to " + value, changeFields(target, row.id, {{static_cast<int>(index), value}}),
            row.fields[index].kind == FieldKind::Ticks ? block : own};
}

}  // namespace lacquer
