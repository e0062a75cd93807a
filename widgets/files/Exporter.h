#pragma once

namespace lacquer {

class Shell;

/// Exports the selected material, its file or the whole game to the other format, and reports what did not get there.
void installExport(Shell& shell);

}  // namespace lacquer
