#pragma once

#include "core/material/Message.h"
#include "core/material/TextEdit.h"

namespace lacquer {

/// An error stops the game or loses a file or a material. Everything else is a warning or a hint.
enum class Severity { Error, Warning, Hint };

struct Fix {
    Message title;
    TextEdit edit;
    /// Whether it is safe without the author looking, so that `check --fix` may apply it.
    bool certain = false;
    /// The game path of the file to edit, where that is not the file that has the problem.
    std::string otherFile;
};

/// A problem at a place in a file.
struct Diagnostic {
    /// Stable, such as "unknown-keyword". Points to static text.
    std::string_view id;
    Severity severity = Severity::Error;
    Span span;
    Message message;
    std::vector<Fix> fixes;
    /// The material in which it lies, if any.
    std::string material;
    /// For a problem that loses a whole file, the materials lost with it.
    std::vector<std::string> lostMaterials;

    bool isError() const { return severity == Severity::Error; }
    bool losesFile() const { return isError() && material.empty(); }
};

constexpr std::string_view severityName(Severity severity) {
    if (severity == Severity::Error)
        return "error";
    return severity == Severity::Warning ? "warning" : "hint";
}

}  // namespace lacquer
