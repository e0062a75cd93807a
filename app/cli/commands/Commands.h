#pragma once

#include "app/cli/Command.h"

namespace lacquer {

// Each command has a file of its own, which defines one of these.

std::unique_ptr<Command> makeConvertCommand();
std::unique_ptr<Command> makeInspectCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeBenchCommand();
std::unique_ptr<Command> makeOverrideCommand();
std::unique_ptr<Command> makeRenameCommand();
std::unique_ptr<Command> makePackCommand();
std::unique_ptr<Command> makeRelightCommand();
std::unique_ptr<Command> makePlayCommand();
std::unique_ptr<Command> makeWebCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeLspCommand();

/// In the order of the help.
std::vector<std::unique_ptr<Command>> allCommands();

}  // namespace lacquer
