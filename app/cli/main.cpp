#include "app/cli/commands/Commands.h"
#include "app/logging/Console.h"
#include "app/logging/Logging.h"
#include "core/host/offscreen/OffscreenRenderer.h"
#include "core/material/Overloaded.h"

#include <CLI/CLI.hpp>

#include <QCoreApplication>

#include <clocale>
#include <iostream>

namespace lacquer {
namespace {

CLI::Option* addText(CLI::App& parser, const Option& option, QString* target) {
    const auto store = [target](const std::string& value) { *target = QString::fromStdString(value); };
    return parser.add_option_function<std::string>(option.names, store, option.help)
        ->default_str(target->toStdString());
}

CLI::Option* addList(CLI::App& parser, const Option& option, QStringList* target) {
    const auto store = [target](const std::vector<std::string>& values) {
        target->clear();
        for (const std::string& value : values)
            target->append(QString::fromStdString(value));
    };
    // `--game A B` must leave B to the positional arguments.
    return parser.add_option_function<std::vector<std::string>>(option.names, store, option.help)
        ->allow_extra_args(!option.names.starts_with('-'));
}

std::string listed(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words)
        text.append(text.empty() ? "" : ", ").append(word);
    return text;
}

void addOption(CLI::App& parser, const Option& option) {
    const auto addNumber = [&](auto* target) {
        return parser.add_option(option.names, *target, option.help)->capture_default_str();
    };
    CLI::Option* added = std::visit(
        Overloaded{[&](bool* target) { return parser.add_flag(option.names, *target, option.help); },
                   [&](int* target) { return addNumber(target); }, [&](double* target) { return addNumber(target); },
                   [&](QString* target) { return addText(parser, option, target); },
                   [&](QStringList* target) { return addList(parser, option, target); }},
        option.target);
    added->required(option.required)->type_name(option.valueName);
    // What a script's unset variable gives.
    if (option.required && option.names.starts_with('-'))
        added->check(
            [](const std::string& value) -> std::string { return value.empty() ? "It cannot be empty." : ""; });
    if (!option.choices.empty()) {
        added->check(CLI::IsMember(option.choices).description(""));
        added->description(option.help + "\nOne of: " + listed(option.choices) + '.');
    }
}

// Qt decodes the arguments properly on every system. CLI11 wants them last first, without the program's name.
std::vector<std::string> reversedArguments() {
    const QStringList arguments = QCoreApplication::arguments();
    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    return reversed;
}

ExitStatus runCommandLine(int& argc, char** argv) {
    std::unique_ptr<QCoreApplication> application;
    const auto adopt = [&application](std::unique_ptr<QCoreApplication> made) {
        application = std::move(made);
        // Qt has just adopted the user's locale, in which the C library may read "1.5" as 1.
        std::setlocale(LC_NUMERIC, "C");
    };
    adopt(std::make_unique<QCoreApplication>(argc, argv));
    CLI::App parser{"Checks, explains, converts, draws and packs Quake 3 materials.", "lacquer-cli"};
    parser.set_version_flag("--version", "lacquer-cli " LACQUER_VERSION);
    parser.footer("Exit status: 0 fine or only warnings, 1 errors in the input, 2 wrong call or unreadable path.");
    parser.require_subcommand(0, 1);
    const auto commands = allCommands();
    for (const auto& command : commands) {
        CLI::App* verb = parser.add_subcommand(command->name(), command->summary());
        for (const Option& option : command->options())
            addOption(*verb, option);
    }
    try {
        parser.parse(reversedArguments());
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::WrongCall;
    }
    for (const auto& command : commands) {
        if (!parser.got_subcommand(command->name()))
            continue;
        if (command->draws()) {
            application = nullptr;
            adopt(makeOffscreenApplication(argc, argv));
        }
        return command->run();
    }
    std::cerr << parser.help();
    return ExitStatus::WrongCall;
}

}  // namespace
}  // namespace lacquer

int main(int argc, char** argv) {
    using lacquer::ExitStatus;
    try {
        lacquer::prepareConsole();
        lacquer::startLogging();
        const ExitStatus status = lacquer::runCommandLine(argc, argv);
        if (std::cout.flush())
            return static_cast<int>(status);
        std::cerr << "lacquer-cli: error: Cannot write to standard output.\n";
    } catch (const std::bad_alloc&) {
        std::cerr << "lacquer-cli: error: There is not enough memory for this input.\n";
    } catch (const std::exception& error) {
        std::cerr << "lacquer-cli: error: " << error.what() << '\n';
    }
    return static_cast<int>(ExitStatus::WrongCall);
}
