#pragma once

#include <QHash>
#include <QList>
#include <QString>

// The manual's Markdown, which is built into the program. A page is named by its path from the project's root.

namespace lacquer {

/// Stands for the table of pages in the README.
inline constexpr char manualContents[] = "README.md";

/// Empty if there is no such page.
QString manualPage(const QString& page);

/// The text with the user's keys in place of the default ones that it names.
QString withChangedKeys(const QString& text, const QHash<QString, QString>& keys, bool isMarkdown);

/// What a link calls the heading: "Other engines' keywords" gives "other-engines-keywords".
QString headingAnchor(const QString& heading);

struct ManualHit {
    QString page;
    QString pageTitle;
    QString heading;
    /// Plain text around the first word that was asked for.
    QString excerpt;
};

/// The sections that hold every word, whatever its case, with the likeliest first.
QList<ManualHit> searchManual(const QStringList& words);

}  // namespace lacquer
