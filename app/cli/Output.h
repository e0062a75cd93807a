#pragma once

#include "core/material/Diagnostic.h"

#include <QString>

// What commands print. Results go to standard output and problems to standard error, both as UTF-8.

namespace lacquer {

class SourceFile;

/// A name from a game must not end the line or steer the terminal.
std::string withoutControlCharacters(std::string text);

/// A line of a command's result.
void printLine(std::string_view text);

/// A remark that is no part of the result, such as a summary.
void printRemark(std::string_view text);

/// `file:line:column: severity: message [id]`
void printDiagnostic(const SourceFile& source, const Diagnostic& diagnostic);
void printDiagnostic(std::string_view file, Position position, const Diagnostic& diagnostic);
/// The same, or without a source `lacquer-cli: severity: message [id]`.
void printNote(const SourceFile* source, const Diagnostic& diagnostic);
/// What those print.
std::string diagnosticLine(std::string_view file, Position position, const Diagnostic& diagnostic);
std::string noteLine(const SourceFile* source, const Diagnostic& diagnostic);

/// `lacquer-cli: severity: message`, for a problem that has no line.
void printProblem(Severity severity, const Message& message);

/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);

/// A path below the working folder becomes relative, as compilers print it.
std::string displayPath(std::string_view path);

}  // namespace lacquer
