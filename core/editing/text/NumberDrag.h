#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

struct DraggableNumber {
    Span span;
    double value = 0;
    /// What one step of dragging adds.
    double step = 0.01;
    double minimum = -1e9;
    double maximum = 1e9;
    /// As it is written, which is what zero steps give back.
    std::string spelling;
};

std::optional<DraggableNumber> numberAt(const SourceFile& source, std::uint32_t offset);

/// The number's text after so many steps, within its range and with no more decimals than it or its step has.
std::string draggedText(const DraggableNumber& number, int steps);

}  // namespace lacquer
