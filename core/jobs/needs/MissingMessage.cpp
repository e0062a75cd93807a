#include "core/jobs/needs/LevelNeeds.h"

namespace lacquer {

Message missingMessage(const Need& need) {
    if (!need.fault.empty())
        return Message{need.fault}.then(need.asset == Asset::Material
                                            ? Message{LACQUER_TR_NOOP("Players will see the dark grid.")}
                                            : Message{LACQUER_TR_NOOP("It is named by %1."), need.namer.name});
    if (need.isLightmap)
        return {LACQUER_TR_NOOP("The lightmap %1 is missing, so the surfaces that need it lose their shadows."),
                need.name};
    const char* sentence = LACQUER_TR_NOOP("The file %1 is missing.");
    if (need.isSwitch)
        sentence =
            LACQUER_TR_NOOP("The material %1 has neither a script nor an image, so the switch to it does nothing.");
    else if (need.asset == Asset::Material)
        sentence =
            LACQUER_TR_NOOP("The material %1 has neither a script nor an image, so players will see the dark grid.");
    else if (need.asset == Asset::Image || need.asset == Asset::Box)
        sentence = LACQUER_TR_NOOP("The image %1 is missing.");
    else if (need.asset == Asset::Model)
        sentence = LACQUER_TR_NOOP("The model %1 is missing, so players will not see it.");
    else if (need.asset == Asset::Sound)
        sentence = LACQUER_TR_NOOP("The sound %1 is missing, so players will hear nothing, or a beep.");
    Message message{sentence, need.name};
    return endsWithIgnoringCase(need.namer.name, ".bsp")
               ? message
               : message.then({LACQUER_TR_NOOP("It is named by %1."), need.namer.name});
}

}  // namespace lacquer
