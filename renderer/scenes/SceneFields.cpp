#include "renderer/scenes/SceneFields.h"

#include <glm/gtc/type_ptr.hpp>

#include <charconv>

namespace lacquer {
namespace {

constexpr float reach = limits::sceneReach;

std::span<float> numbersIn(float& number) {
    return {&number, 1};
}

template <glm::length_t Count>
std::span<float> numbersIn(glm::vec<Count, float>& vector) {
    return {glm::value_ptr(vector), Count};
}

SceneField textField(const char* key, const char* label, const char* help, std::string& text, SceneTextKind names) {
    return {.key = key, .label = label, .help = help, .value = &text, .names = names};
}

SceneField colorField(SceneObject& object) {
    const char* help = LACQUER_TR_NOOP("The vertex and entity colour, for materials that use one.");
    if (isShape(object.kind))
        help = LACQUER_TR_NOOP("Tints the light on the shape. Its opacity is the vertices' alpha.");
    else if (object.kind == ObjectKind::Light)
        help = LACQUER_TR_NOOP("The light's colour.");
    return {"color", LACQUER_TR_NOOP("Colour"), help, &object.color};
}

SceneField repeatField(SceneObject& object) {
    return {"repeat",
            LACQUER_TR_NOOP("Repeat"),
            LACQUER_TR_NOOP("How often the texture repeats, across and down."),
            numbersIn(object.repeat),
            -256,
            256,
            0.25F};
}

SceneField sidesField(SceneObject& object) {
    return {"size", LACQUER_TR_NOOP("Size"), LACQUER_TR_NOOP("Width and height."), numbersIn(object.sides), 1, reach};
}

SceneField radiusField(SceneObject& object, const char* help) {
    return {"radius", LACQUER_TR_NOOP("Radius"), help, numbersIn(object.radius), 1, reach};
}

SceneField seedField(SceneObject& object) {
    return {"seed", LACQUER_TR_NOOP("Seed"), LACQUER_TR_NOOP("Another number gives another shape."), &object.seed, 0,
            999'999};
}

std::vector<SceneField> pictureFields(SceneObject& object) {
    return {textField("material", LACQUER_TR_NOOP("Material"),
                      LACQUER_TR_NOOP("A material, an image or a RoQ video. Without one it is a plain rectangle."),
                      object.material, SceneTextKind::Picture),
            {"position", LACQUER_TR_NOOP("Position"),
             LACQUER_TR_NOOP("Its top left corner, on a screen of 640 by 480."), numbersIn(object.corner), -reach,
             reach},
            sidesField(object),
            repeatField(object),
            colorField(object)};
}

/// What follows the position and the angles.
std::vector<SceneField> sizeFields(SceneObject& object) {
    const SceneField size{
        "size", LACQUER_TR_NOOP("Size"), LACQUER_TR_NOOP("Along its own X, Y and Z."), numbersIn(object.size), 1,
        reach};
    switch (object.kind) {
    case ObjectKind::Plane:
    case ObjectKind::Cloth:
    case ObjectKind::Picture:
        return {sidesField(object), repeatField(object)};
    case ObjectKind::Cube:
    case ObjectKind::Sphere:
    case ObjectKind::Cylinder:
        return {size, repeatField(object)};
    case ObjectKind::Terrain:
        return {size, repeatField(object), seedField(object)};
    case ObjectKind::Model:
        return {{"scale", LACQUER_TR_NOOP("Scale"), LACQUER_TR_NOOP("1 is the model's own size."),
                 numbersIn(object.scale), 0.01F, 64, 0.05F}};
    case ObjectKind::Sprite:
        return {radiusField(object, LACQUER_TR_NOOP("Half of the sprite's width."))};
    case ObjectKind::Plume:
        return {{"height", LACQUER_TR_NOOP("Height"), LACQUER_TR_NOOP("How far the particles rise."),
                 numbersIn(object.height), 0, reach},
                radiusField(object, LACQUER_TR_NOOP("Half of a particle's width, at the top.")),
                {"particles", LACQUER_TR_NOOP("Particles"), LACQUER_TR_NOOP("How many are in the air at once."),
                 &object.particles, 1, limits::sceneParticles},
                {"life", LACQUER_TR_NOOP("Life"), LACQUER_TR_NOOP("The seconds that a particle takes to rise."),
                 numbersIn(object.lifeSeconds), 0.1F, 60, 0.1F},
                seedField(object)};
    case ObjectKind::Sound:
        return {
            radiusField(object, LACQUER_TR_NOOP("How far the sound is heard. A level's speakers reach 1330.")),
            {"volume", LACQUER_TR_NOOP("Volume"), LACQUER_TR_NOOP("1 is as loud as the file."),
             numbersIn(object.volume), 0, 1, 0.05F},
            {"start", LACQUER_TR_NOOP("Start"), LACQUER_TR_NOOP("The playhead's second at which it begins."),
             numbersIn(object.startSeconds), 0, 3600, 0.1F},
            {"loop", LACQUER_TR_NOOP("Loop"), LACQUER_TR_NOOP("Plays again and again, and not once."), &object.loop},
            {"flat", LACQUER_TR_NOOP("Everywhere"),
             LACQUER_TR_NOOP("Sounds the same wherever the camera is, as music does."), &object.flat}};
    case ObjectKind::Light:
        return {radiusField(object, LACQUER_TR_NOOP("How far the light reaches.")),
                {"style", LACQUER_TR_NOOP("Style"),
                 LACQUER_TR_NOOP("A light brightens surfaces, or is a glowing sphere (flash blend), or both."),
                 &object.style}};
    }
    return {};
}

}  // namespace

std::vector<SceneField> fieldsOf(SceneObject& object) {
    if (object.kind == ObjectKind::Picture)
        return pictureFields(object);
    std::vector<SceneField> fields;
    const char* materialHelp = LACQUER_TR_NOOP("A material or an image. Without one, a plain material stands in.");
    if (object.kind == ObjectKind::Model) {
        fields = {
            textField("model", LACQUER_TR_NOOP("Model"),
                      LACQUER_TR_NOOP("An MD3, MDC, IQM or Ghoul 2 file. A part of a player brings the other two."),
                      object.model, SceneTextKind::Model),
            textField("skin", LACQUER_TR_NOOP("Skin"), LACQUER_TR_NOOP("A skin file, if the model needs one."),
                      object.skin, SceneTextKind::Skin)};
        materialHelp = LACQUER_TR_NOOP("Replaces all of the model's own materials.");
    }
    if (object.kind == ObjectKind::Sound)
        fields = {textField("sound", LACQUER_TR_NOOP("Sound"), LACQUER_TR_NOOP("A WAV or Ogg file."), object.sound,
                            SceneTextKind::Sound)};
    if (!isPoint(object.kind))
        fields.push_back(
            textField("material", LACQUER_TR_NOOP("Material"), materialHelp, object.material, SceneTextKind::Material));
    fields.push_back({"position", LACQUER_TR_NOOP("Position"),
                      LACQUER_TR_NOOP("X, Y and Z in the game's units. Z is up, and the floor is at 0."),
                      numbersIn(object.position), -reach, reach});
    if (!isPoint(object.kind))
        fields.push_back({"angles", LACQUER_TR_NOOP("Angles"), LACQUER_TR_NOOP("Pitch, yaw and roll in degrees."),
                          numbersIn(object.angles), -360, 360});
    std::ranges::move(sizeFields(object), std::back_inserter(fields));
    if (object.kind != ObjectKind::Sound)
        fields.push_back(colorField(object));
    return fields;
}

std::vector<SceneField> fieldsOf(SceneDocument& document) {
    return {{"flat", LACQUER_TR_NOOP("2D only"), LACQUER_TR_NOOP("Shows only the pictures, over a checker."),
             &document.flat},
            {"room", LACQUER_TR_NOOP("Room"), LACQUER_TR_NOOP("The chequered room; under a sky, its floor."),
             &document.room},
            textField("sky", LACQUER_TR_NOOP("Sky"), LACQUER_TR_NOOP("A sky material as the backdrop."), document.sky,
                      SceneTextKind::Sky),
            {"brightness", LACQUER_TR_NOOP("Brightness"),
             LACQUER_TR_NOOP("Scales the lightmaps and the light grid. Dim them to judge dynamic lights."),
             numbersIn(document.brightness), 0, 2, 0.05F}};
}

std::vector<SceneField> fieldsOf(BloomSetting& bloom) {
    return {{"enabled", LACQUER_TR_NOOP("Bloom"), LACQUER_TR_NOOP("Lets bright pixels glow."), &bloom.enabled},
            {"threshold", LACQUER_TR_NOOP("Threshold"),
             LACQUER_TR_NOOP("Only what is brighter than this glows. 0 is black and 1 is white."),
             numbersIn(bloom.threshold), 0, 1, 0.01F},
            {"strength", LACQUER_TR_NOOP("Strength"), LACQUER_TR_NOOP("How much of the glow is added."),
             numbersIn(bloom.strength), 0, BloomSetting::mostStrength, 0.05F}};
}

std::vector<SceneField> fieldsOf(Orbit& camera) {
    const auto field = [](const char* key, std::span<float> numbers, float lowest, float highest) {
        return SceneField{.key = key, .value = numbers, .lowest = lowest, .highest = highest};
    };
    return {field("target", numbersIn(camera.target), -reach, reach),
            field("distance", numbersIn(camera.distance), 1, reach),
            field("pitch", numbersIn(camera.pitchDegrees), -90, 90),
            field("yaw", numbersIn(camera.yawDegrees), -360, 360), field("fov", numbersIn(camera.fovDegrees), 10, 120)};
}

std::string colorText(Color8 color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int channel = 0; channel < (color.a == 255 ? 3 : 4); ++channel)
        text += {digits[color[channel] / 16U], digits[color[channel] % 16U]};
    return text;
}

std::optional<Color8> colorFromText(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    Color8 color{255};
    int channel = 0;
    for (text.remove_prefix(1); !text.empty(); text.remove_prefix(2)) {
        if (std::from_chars(text.data(), text.data() + 2, color[channel++], 16).ptr != text.data() + 2)
            return std::nullopt;
    }
    return color;
}

}  // namespace lacquer
