#pragma once

#include "renderer/frontend/Frame.h"

namespace lacquer {

struct PortalView {
    View view;
    /// Whether its camera swings or turns.
    bool moves = false;
};

/// The view through the first mirror or portal among the items, which are in draw order. A frame has at most one.
std::optional<PortalView> findPortalView(const Frame& frame, const View& view, std::span<const DrawItem> items);

}  // namespace lacquer
