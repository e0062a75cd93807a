#pragma once

#include <QString>

namespace lacquer {

enum class LightStyle;

QString lightStyleTitle(LightStyle style);

}  // namespace lacquer
