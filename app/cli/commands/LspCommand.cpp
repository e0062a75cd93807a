#include "app/cli/DisableOption.h"
#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/commands/Commands.h"
#include "app/lsp/Server.h"

#include <iostream>

namespace lacquer {
namespace {

class LspCommand : public Command {
public:
    std::string name() const override { return "lsp"; }
    std::string summary() const override { return "Run the language server on standard input and output."; }

    std::vector<Option> options() override {
        return {m_game.baseGameOption(),
                m_game.dialectOption(),
                m_game.assumeImagesOption(),
                m_disable.option(),
                {.names = "--stdio", .target = &m_stdio, .help = "Changes nothing; some editors always pass it."},
                {.names = "--clientProcessId",
                 .target = &m_client,
                 .help = "Changes nothing either: the server ends with its input.",
                 .valueName = "ID"}};
    }

    ExitStatus run() override {
        const std::optional<CheckOptions> checks = m_disable.readAndReport();
        if (!checks)
            return ExitStatus::WrongCall;
        const Result<> served = lsp::serve(std::cin, std::cout, m_game.request(), *checks);
        if (served)
            return ExitStatus::Fine;
        printProblem(Severity::Error, served.failure().message);
        return ExitStatus::ErrorsInInput;
    }

private:
    GameArguments m_game;
    DisableOption m_disable;
    bool m_stdio = false;
    QString m_client;
};

}  // namespace

std::unique_ptr<Command> makeLspCommand() {
    return std::make_unique<LspCommand>();
}

}  // namespace lacquer
