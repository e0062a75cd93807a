#include "widgets/viewport/ViewText.h"

#include "core/host/DiskFile.h"
#include "core/material/Text.h"
#include "widgets/model/Translate.h"

#include <array>

namespace lacquer {

QString lightStyleTitle(LightStyle style) {
    constexpr std::array titles{LACQUER_TR_NOOP("On the Surfaces"), LACQUER_TR_NOOP("Glowing Sphere (Flash Blend)"),
                                LACQUER_TR_NOOP("Surfaces and Sphere")};
    return translated(titles[static_cast<std::size_t>(style)]);
}

QString levelNameOf(std::string_view path) {
    constexpr std::string_view folder = "maps/";
    if (startsWithIgnoringCase(path, folder))
        path.remove_prefix(folder.size());
    return toQString(endsWithIgnoringCase(path, ".bsp") ? withoutExtension(path) : path);
}

}  // namespace lacquer
