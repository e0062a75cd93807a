#pragma once

#include <QString>

#include <string_view>

namespace lacquer {

enum class LightStyle;

QString lightStyleTitle(LightStyle style);

/// "delta" for `maps/delta.bsp`.
QString levelNameOf(std::string_view path);

}  // namespace lacquer
