#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lacquer {

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

inline double megabytes(const QString& field) {
    QFile status{QStringLiteral("/proc/self/status")};
    if (!status.open(QIODevice::ReadOnly))
        qFatal("This system does not tell a program's memory");
    const QRegularExpression line{field + QStringLiteral(R"(:\s*(\d+))")};
    return line.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / 1024;
}

}  // namespace lacquer
