#include "app/cli/commands/Commands.h"

namespace lacquer {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(makeCheckCommand());
    commands.push_back(makeConvertCommand());
    commands.push_back(makeInspectCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeOverrideCommand());
    commands.push_back(makeRenameCommand());
    commands.push_back(makePackCommand());
    commands.push_back(makeRelightCommand());
    commands.push_back(makePlayCommand());
    commands.push_back(makeWebCommand());
    commands.push_back(makeBenchCommand());
    commands.push_back(makeLspCommand());
    return commands;
}

}  // namespace lacquer
