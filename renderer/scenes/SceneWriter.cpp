#include "core/material/Overloaded.h"
#include "core/material/explicit/FormatNode.h"
#include "renderer/scenes/SceneFields.h"
#include "renderer/scenes/SceneFile.h"

namespace lacquer {
namespace {

std::string sceneNumbers(std::span<const float> numbers) {
    std::string text;
    for (const float number : numbers)
        text += (text.empty() ? "" : ", ") + formatNumber(number);
    return numbers.size() == 1 ? text : '[' + text + ']';
}

std::string valueText(const SceneField& field) {
    return std::visit(
        Overloaded{[](const bool* flag) -> std::string { return *flag ? "true" : "false"; },
                   [](const int* number) { return std::to_string(*number); },
                   [](std::span<float> numbers) { return sceneNumbers(numbers); },
                   [](const std::string* text) { return tomlString(*text); },
                   [](const Color8* color) { return tomlString(colorText(*color)); },
                   [](const LightStyle* style) { return tomlString(lightStyleIds[static_cast<std::size_t>(*style)]); }},
        field.value);
}

/// Leaves out what is as usual.
template <typename Owner>
std::string linesOf(Owner& owner, Owner usual) {
    const std::vector<SceneField> fields = fieldsOf(owner);
    const std::vector<SceneField> usualFields = fieldsOf(usual);
    std::string lines;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const std::string text = valueText(fields[index]); text != valueText(usualFields[index]))
            lines += fields[index].key + (" = " + text) + '\n';
    }
    return lines;
}

std::string commentLines(const std::vector<std::string>& comments) {
    std::string lines;
    for (const std::string& comment : comments)
        lines += comment + '\n';
    return lines;
}

}  // namespace

std::string writeScene(SceneDocument document) {
    const SceneDocument usual;
    std::string text = commentLines(document.comments) + "format = " + tomlString(sceneFileFormat) +
                       "\nversion = " + std::to_string(sceneFileVersion) + '\n' + linesOf(document, usual);
    if (const std::string lines = linesOf(document.bloom, usual.bloom); !lines.empty())
        text += "\n[bloom]\n" + lines;
    if (const std::string lines = linesOf(document.camera, usual.camera); !lines.empty())
        text += "\n[camera]\n" + lines;
    for (SceneObject& object : document.objects) {
        text += '\n' + commentLines(object.comments) + "[[object]]\nname = " + tomlString(object.name) +
                "\nkind = " + tomlString(objectKindIds[static_cast<std::size_t>(object.kind)]) + '\n' +
                linesOf(object, defaultObject(object.kind)) + (object.hidden ? "hidden = true\n" : "");
    }
    return text;
}

}  // namespace lacquer
