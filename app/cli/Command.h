#pragma once

#include <QString>
#include <QStringList>

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace lacquer {

enum class ExitStatus {
    /// Also when there are warnings.
    Fine = 0,
    ErrorsInInput = 1,
    /// Also when a path cannot be read or written.
    WrongCall = 2,
};

/// One option or positional argument, and the variable that receives it. What the variable holds is the default.
struct Option {
    /// "-o,--output" for an option, "INPUT" for a positional argument.
    std::string names;
    /// A bool makes a flag. A list takes the remaining positional arguments, or one value each time an option is given.
    std::variant<bool*, int*, double*, QString*, QStringList*> target;
    std::string help;
    /// Stands for the value in the help, such as "DIR".
    std::string valueName;
    /// If not empty, any other value is a wrong call.
    std::vector<std::string> choices;
    bool required = false;
};

/// One verb of `lacquer-cli`. Only main.cpp knows the library that parses the arguments.
class Command {
public:
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    /// One sentence for the help, as an order: "Convert scripts."
    virtual std::string summary() const = 0;
    /// Only such a command pays for what an OpenGL context needs.
    virtual bool draws() const { return false; }

    /// The targets are members of this command.
    virtual std::vector<Option> options() = 0;
    /// Called once the options have their values.
    virtual ExitStatus run() = 0;
};

}  // namespace lacquer
