#pragma once

#include <QString>

#include <string_view>

namespace lacquer {

class Shell;
class Workspace;

/// A warning if levels or models use the name, or else empty.
QString remarkOnLostName(const Workspace& workspace, std::string_view name);
/// Asks for a new name for the selection, one of its images or its folder; shows what that changes; and writes it.
void renameSelection(Shell& shell);

}  // namespace lacquer
