#pragma once

#include <QString>

#include <string_view>

namespace lacquer {

enum class LightStyle;

QString lightStyleTitle(LightStyle style);

/// A name from a game's files, which may be Latin-1.
QString shownName(std::string_view bytes);

/// "delta" for `maps/delta.bsp`.
QString levelNameOf(std::string_view path);

}  // namespace lacquer
