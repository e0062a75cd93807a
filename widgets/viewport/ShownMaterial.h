#pragma once

#include "core/script/compiler/CompiledMaterial.h"

#include <QString>

#include <memory>

namespace lacquer {

class Workspace;

/// How the picture of the selected material relates to what the game would draw.
enum class Reading {
    /// It is the game's, or nothing is selected.
    Game,
    /// The game refuses the text, and this is what the author seems to mean.
    Recovered,
    /// Nothing recovers, and this is the last picture that did.
    Stale,
    /// The text is sound, but the game uses another definition of the name.
    UnusedCopy,
};

/// What the viewport draws for the selection.
struct ShownMaterial {
    Reading reading = Reading::Game;
    /// Null if there is nothing to show.
    std::shared_ptr<const CompiledMaterial> compiled;
    /// Whether it must be drawn in place of what the game has under its name.
    bool overrides = false;

    std::string name() const { return compiled ? compiled->material.name : std::string{}; }
};

/// Follows the selection, and remembers the last material that could be drawn so that broken text never blanks the
/// view.
class MaterialFollower {
public:
    ShownMaterial follow(const Workspace& workspace);

private:
    bool continuesLastGood(const Workspace& workspace) const;

    std::shared_ptr<const CompiledMaterial> m_lastGood;
    std::string m_location;
    int m_index = 0;
};

/// The selected definition as it is on the disk, under the name that is shown. Nothing if it was never saved.
ShownMaterial savedVersionOf(const Workspace& workspace, const std::string& name);

}  // namespace lacquer
