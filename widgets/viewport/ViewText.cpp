#include "widgets/viewport/ViewText.h"

#include "core/material/Text.h"

namespace lacquer {

QString shownName(std::string_view bytes) {
    return QString::fromStdString(toUtf8(bytes));
}

QString levelNameOf(std::string_view path) {
    constexpr std::string_view folder = "maps/";
    if (startsWithIgnoringCase(path, folder))
        path.remove_prefix(folder.size());
    return shownName(endsWithIgnoringCase(path, ".bsp") ? withoutExtension(path) : path);
}

}  // namespace lacquer
