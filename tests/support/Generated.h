#pragma once

#include <QFile>
#include <QTest>

namespace lacquer {

/// Fails the test unless the file holds exactly this text. With LACQUER_UPDATE_GENERATED=1 it is rewritten instead.
inline void verifyGeneratedFile(const QString& path, std::string_view text) {
    const QByteArray wanted{text.data(), static_cast<qsizetype>(text.size())};
    QFile file{path};
    if (qEnvironmentVariableIsSet("LACQUER_UPDATE_GENERATED")) {
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write(wanted), wanted.size());
        return;
    }
    QVERIFY2(file.open(QIODevice::ReadOnly | QIODevice::Text) && file.readAll() == wanted,
             qPrintable(path + QStringLiteral(" is out of date. Run this test with LACQUER_UPDATE_GENERATED=1.")));
}

}  // namespace lacquer
