#include "core/light/LightFlags.h"

#include "core/assets/WordReader.h"
#include "core/material/Text.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <sstream>

namespace lacquer {
namespace {

class FlagWords {
public:
    explicit FlagWords(const std::string& text) {
        std::istringstream stream{asciiLower(text)};
        for (std::string word; stream >> word;)
            m_words.push_back(word);
    }

    bool has(std::string_view flag) const { return std::ranges::count(m_words, flag) > 0; }

    /// `-x` and `-nox` may follow one another.
    bool isOn(std::initializer_list<std::string_view> names) const {
        bool on = false;
        for (const std::string& word : m_words) {
            for (const std::string_view name : names)
                on = word == std::string{"-"}.append(name) || (on && word != std::string{"-no"}.append(name));
        }
        return on;
    }

    float last(std::string_view flag, float fallback) const {
        const std::vector<float> all = valuesOf({flag});
        return all.empty() ? fallback : all.back();
    }

    float positive(std::string_view flag) const { return last(flag, 1) > 0 ? last(flag, 1) : 1; }

    float product(std::initializer_list<std::string_view> flags) const {
        float result = 1;
        for (const float value : valuesOf(flags))
            result *= value;
        return result;
    }

private:
    std::vector<float> valuesOf(std::initializer_list<std::string_view> flags) const {
        std::vector<float> values;
        for (std::size_t at = 0; at + 1 < m_words.size(); ++at) {
            if (const float value = leadingFloat(m_words[at + 1]).value_or(0);
                std::ranges::count(flags, m_words[at]) > 0 && std::isfinite(value))
                values.push_back(value);
        }
        return values;
    }

    std::vector<std::string> m_words;
};

glm::vec3 saturated(const glm::vec3& color, float factor) {
    const float grey = glm::dot(color, {0.3086F, 0.6094F, 0.082F});
    return glm::max(grey + factor * (color - grey), 0.0F);
}

}  // namespace

LightFlags lightFlagsOf(const Entity& world, std::string_view defaults) {
    constexpr float mostBounces = 16;
    std::istringstream runs{std::string{world.text("_q3map2_cmdline")}};
    std::string last;
    for (std::string run; std::getline(runs, run, ';');) {
        if (FlagWords{run}.has("-light"))
            last = run;
    }
    const FlagWords words{std::string{defaults} + ' ' + last};
    const float contrast = std::clamp(words.last("-contrast", 0), -254.0F, 255.0F);
    return {.isRecorded = !last.empty(),
            .fast = last.empty() || words.has("-fast") || words.has("-faster"),
            .patchShadows = words.has("-patchshadows"),
            .oneSky = last.empty() || words.has("-onesky"),
            .noSuns = world.number("_noshadersun") != 0,
            .collapses = !words.has("-nocollapse"),
            .deluxe = words.isOn({"deluxe", "deluxemap"}),
            .supersamples = words.last("-samples", 1) > 1 || words.last("-super", 1) > 1,
            .blurs = words.has("-filter"),
            .dirty = words.has("-dirty") || words.has("-dirt"),
            .bounces = static_cast<int>(std::clamp(words.last("-bounce", 0), 0.0F, mostBounces)),
            .areaScale = words.product({"-areascale", "-area", "-scale"}),
            .skyScale = words.product({"-skyscale", "-sky", "-scale"}),
            .pointScale = words.product({"-pointscale", "-point", "-scale"}),
            .ambient = world.number("_ambient", world.number("ambient")) * world.vector("_color", glm::vec3{1}),
            .minLight = world.number("_minlight") * world.vector("_color", glm::vec3{1}),
            .contrast = 259 * (contrast + 255) / (255 * (259 - contrast)),
            .gamma = words.positive("-gamma"),
            .exposure = std::max(0.0F, words.last("-exposure", 0)),
            .saturation = words.positive("-saturation"),
            .compensate = words.positive("-compensate"),
            .brightness = words.positive("-brightness"),
            .maxLight = std::clamp(world.number("_maxlight", 255), 1.0F, 255.0F),
            .srgbLight = words.isOn({"srgb", "srgblight"}),
            .srgbColors = words.isOn({"srgb", "srgbcolor"}),
            .srgbTextures = words.isOn({"srgb", "srgbtex"})};
}

glm::vec3 LightFlags::toned(glm::vec3 light, float factor) const {
    light = glm::max(128.0F + (glm::max(light, minLight) - 128.0F) * contrast, 0.0F);
    if (gamma != 1)
        light = 255.0F * glm::pow(light / 255.0F, glm::vec3{1 / gamma});
    if (const float largest = glm::compMax(light); exposure != 0 && largest > 0)
        light *= 255 * (1 - std::exp(-largest / exposure)) / largest;
    return (saturation != 1 ? saturated(light, saturation) : light) * (factor / compensate);
}

glm::u8vec3 LightFlags::stored(const glm::vec3& light, float factor) const {
    glm::vec3 color = toned(light, factor);
    const float largest = glm::compMax(color);
    if (!std::isfinite(color.r + color.g + color.b))
        return glm::u8vec3{255};
    color = glm::clamp(color * (maxLight / std::max(largest, maxLight)), 0.0F, 255.0F);
    return srgbLight ? glm::u8vec3{255.0F * glm::convertLinearToSRGB(color / 255.0F) + 0.5F} : glm::u8vec3{color};
}

bool LightFlags::isClipped(glm::u8vec3 bytes) const {
    return static_cast<float>(glm::compMax(bytes)) >= maxLight - 1;
}

glm::vec3 LightFlags::lightOf(glm::u8vec3 bytes, float factor, const glm::vec3& known) const {
    constexpr float dimmestTelling = 64;
    glm::vec3 light =
        srgbLight ? 255.0F * glm::convertSRGBToLinear(glm::vec3{bytes} / 255.0F) : glm::vec3{bytes} + 0.5F;
    if (isClipped(bytes))
        light *= std::max(1.0F, glm::compMax(toned(known, factor) / glm::max(light, dimmestTelling)));
    light *= compensate / std::max(factor, 1e-3F);
    if (saturation != 1)
        light = saturated(light, 1 / saturation);
    if (const float largest = glm::compMax(light); exposure != 0 && largest > 0)
        light *= -exposure * std::log(std::max(1 - largest / 255, 1e-3F)) / largest;
    if (gamma != 1)
        light = 255.0F * glm::pow(light / 255.0F, glm::vec3{gamma});
    return 128.0F + (light - 128.0F) / contrast;
}

}  // namespace lacquer
