#pragma once

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lacquer {

/// Gives a test a row for each case in that folder of `tests/cases`, with the columns `folder` and `expected`.
inline void addCaseRows(const QString& cases) {
    QTest::addColumn<QString>("folder");
    QTest::addColumn<QJsonObject>("expected");
    const QFileInfoList folders = QDir{cases}.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    QVERIFY(!folders.isEmpty());
    for (const QFileInfo& folder : folders) {
        QFile file{folder.filePath() + QStringLiteral("/case.json")};
        QVERIFY(file.open(QIODevice::ReadOnly));
        QTest::newRow(qPrintable(folder.fileName()))
            << folder.filePath() << QJsonDocument::fromJson(file.readAll()).object();
    }
}

}  // namespace lacquer
