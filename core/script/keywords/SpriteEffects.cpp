// Jedi Academy's `surfaceSprites`.

#include "core/script/keywords/Effects.h"

namespace lacquer {

void compileSurfaceSprites(Compilation& c) {
    constexpr float nearestFade = 32;
    Scatter scatter = c.stage().scatter.value;
    const Choice* choice = c.choose(c.need(lineIgnored()), lineIgnored());
    if (choice == nullptr || !c.readNumbers({{&scatter.size.x, "size"},
                                             {&scatter.size.y, "size"},
                                             {&scatter.spacing, "spacing"},
                                             {&scatter.fadeStart, "fade_start"}},
                                            lineIgnored()))
        return c.cursor.skipLine();
    if (!(std::min({scatter.size.x, scatter.size.y, scatter.spacing}) > 0 && scatter.fadeStart >= nearestFade))
        return c.warn(
            "bad-number", c.span(),
            {LACQUER_TR_NOOP("The sizes and the spacing must be above 0, and the distance at least %1."), nearestFade},
            lineIgnored());
    // The line puts the stage's earlier sprite settings back.
    c.set(c.stage().scatter, {.shape = static_cast<ScatterShape>(choice->value),
                              .size = scatter.size,
                              .spacing = scatter.spacing,
                              .fadeStart = scatter.fadeStart,
                              .fadeEnd = usualSpriteFadeEnd * scatter.fadeStart});
}

void compileSpriteSetting(Compilation& c, SpriteSetting setting) {
    glm::vec2 value{0};
    for (int index = 0; index < std::ssize(c.keyword().arguments); ++index) {
        if (!c.readNumbers({{&value[index], {}}}, lineIgnored()))
            return;
    }
    Scatter& scatter = c.stage().scatter.value;
    switch (setting) {
    case SpriteSetting::FadeEnd:
        scatter.fadeEnd = value.x > scatter.fadeStart ? value.x : scatter.fadeEnd;
        break;
    case SpriteSetting::FadeGrowth:
        scatter.fadeGrowth = value.x;
        break;
    case SpriteSetting::Variance:
        scatter.variance = value;
        break;
    case SpriteSetting::Turned:
        scatter.turned = true;
        break;
    case SpriteSetting::Wind:
        scatter.sway = scatter.sway > 0 ? scatter.sway : value.x;
        break;
    case SpriteSetting::Sway:
        scatter.sway = value.x;
        break;
    case SpriteSetting::Lean:
        scatter.lean = value.x;
        break;
    case SpriteSetting::Milliseconds:
        scatter.seconds = value.x > 0 ? value.x / 1000 : scatter.seconds;
        break;
    case SpriteSetting::Growth:
        scatter.growth = value;
        break;
    case SpriteSetting::Alpha:
        scatter.alpha = value;
        break;
    case SpriteSetting::Weather:
        scatter.needsRain = true;
        break;
    }
}

}  // namespace lacquer
