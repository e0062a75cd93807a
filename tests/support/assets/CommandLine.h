#pragma once

#include "tests/support/assets/GameFolder.h"

#include <QCoreApplication>
#include <QProcess>

namespace lacquer {

struct CliRun {
    int status = -1;
    std::string output;
    std::string errors;
};

/// Runs `lacquer-cli` in the folder, with the words of the line as its arguments; `''` is an empty one.
inline CliRun runCliIn(const GameFolder& folder, const char* line) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QStringList arguments = QProcess::splitCommand(QString::fromUtf8(line));
    std::ranges::replace(arguments, QStringLiteral("''"), QString{});
    process.start(QCoreApplication::applicationDirPath() + QStringLiteral("/../bin/lacquer-cli"), arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace lacquer
