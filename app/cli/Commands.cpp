#include "app/cli/Commands.h"

namespace lacquer {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    return commands;
}

}  // namespace lacquer
