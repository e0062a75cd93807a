#pragma once

#include <string>

namespace lacquer {

/// The number rounded to that many decimals, without an exponent, trailing zeros or the sign of a zero.
std::string plainDecimal(double number, int decimals);

}  // namespace lacquer
