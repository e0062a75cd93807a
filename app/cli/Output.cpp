#include "app/cli/Output.h"

#include "core/game/SourceFile.h"
#include "core/host/DiskFile.h"

#include <QDir>

#include <algorithm>
#include <iostream>

namespace lacquer {
namespace {

std::string placedLine(const std::string& place, Severity severity, const std::string& text) {
    return withoutControlCharacters(place + ": " + std::string{severityName(severity)} + ": " + text);
}

std::string placeIn(std::string_view file, Position position) {
    if (position.line == 0)
        return displayPath(file);
    return displayPath(file) + ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
}

std::string textWithId(const Diagnostic& diagnostic) {
    return diagnostic.message.english() + " [" + std::string{diagnostic.id} + ']';
}

}  // namespace

std::string withoutControlCharacters(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; }, '?');
    return text;
}

void printLine(std::string_view text) {
    std::cout << toUtf8(text) << '\n';
}

void printRemark(std::string_view text) {
    std::cerr << toUtf8(text) + '\n';
}

void printDiagnostic(const SourceFile& source, const Diagnostic& diagnostic) {
    printNote(&source, diagnostic);
}

void printDiagnostic(std::string_view file, Position position, const Diagnostic& diagnostic) {
    printRemark(diagnosticLine(file, position, diagnostic));
}

void printNote(const SourceFile* source, const Diagnostic& diagnostic) {
    printRemark(noteLine(source, diagnostic));
}

std::string diagnosticLine(std::string_view file, Position position, const Diagnostic& diagnostic) {
    return placedLine(placeIn(file, position), diagnostic.severity, textWithId(diagnostic));
}

std::string noteLine(const SourceFile* source, const Diagnostic& diagnostic) {
    if (source == nullptr)
        return placedLine("lacquer-cli", diagnostic.severity, textWithId(diagnostic));
    return diagnosticLine(source->file().location(), source->lines().positionOf(diagnostic.span.begin), diagnostic);
}

void printProblem(Severity severity, const Message& message) {
    printRemark(placedLine("lacquer-cli", severity, message.english()));
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string displayPath(std::string_view path) {
    const std::string folder = pathBelow(QDir::currentPath().toStdString());
    return toQString(path.substr(path.starts_with(folder) ? folder.size() : 0)).toStdString();
}

}  // namespace lacquer
