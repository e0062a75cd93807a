#pragma once

#include "renderer/scenes/SceneDocument.h"

// The one description of a scene's values, which drives the file's reader and writer and the window's form.

namespace lacquer {

/// What a text names, so that a form can offer the game's.
enum class SceneTextKind { Free, Material, Picture, Sky, Model, Skin, Sound };

struct SceneField {
    const char* key = "";
    /// Both are marked for translation.
    const char* label = "";
    const char* help = "";
    /// Points into whatever was given to `fieldsOf`.
    std::variant<bool*, int*, std::span<float>, std::string*, Color8*, LightStyle*> value;
    /// For numbers.
    float lowest = 0;
    float highest = 0;
    float step = 1;
    SceneTextKind names = SceneTextKind::Free;
};

/// All but the kind, the name and whether it is hidden.
std::vector<SceneField> fieldsOf(SceneObject& object);
/// All but the objects, the bloom and the camera.
std::vector<SceneField> fieldsOf(SceneDocument& document);
std::vector<SceneField> fieldsOf(BloomSetting& bloom);
std::vector<SceneField> fieldsOf(Orbit& camera);

/// `#rrggbb`, with two more digits if it is not opaque.
std::string colorText(Color8 color);
std::optional<Color8> colorFromText(std::string_view text);

}  // namespace lacquer
