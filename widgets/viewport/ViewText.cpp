#include "widgets/viewport/ViewText.h"

#include "widgets/model/Translate.h"

#include <array>

namespace lacquer {

QString lightStyleTitle(LightStyle style) {
    constexpr std::array titles{LACQUER_TR_NOOP("On the Surfaces"), LACQUER_TR_NOOP("Glowing Sphere (Flash Blend)"),
                                LACQUER_TR_NOOP("Surfaces and Sphere")};
    return translated(titles[static_cast<std::size_t>(style)]);
}

}  // namespace lacquer
