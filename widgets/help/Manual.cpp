#include "widgets/help/Manual.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

struct ManualSection {
    QString heading;
    /// Without Markdown's marks, except those around code.
    QString text;
};

QList<ManualSection> sectionsOf(const QString& markdown) {
    static const QRegularExpression link{uR"(!?\[([^\]]*)\]\([^)]*\))"_s};
    static const QRegularExpression marks{uR"(\*|\\?\||-{3,})"_s};
    QList<ManualSection> sections;
    bool inCode = false;
    for (QString line : markdown.split(u'\n')) {
        if (line.startsWith(u"```"))
            inCode = !inCode;
        else if (!inCode && line.startsWith(u'#'))
            sections.append({line.section(u' ', 1).remove(u'`'), {}});
        else if (!sections.isEmpty())
            sections.last().text += line.replace(link, u"\\1"_s).replace(marks, u" "_s) + u' ';
    }
    return sections;
}

/// 0 if a word is missing.
qsizetype relevanceOf(const ManualSection& section, const QStringList& words) {
    qsizetype score = section.heading.compare(words.join(u' '), Qt::CaseInsensitive) == 0 ? 1000 : 0;
    for (const QString& word : words) {
        const bool inHeading = section.heading.contains(word, Qt::CaseInsensitive);
        const qsizetype count = section.text.count(word, Qt::CaseInsensitive);
        if (!inHeading && count == 0)
            return 0;
        const bool asCode = section.text.contains(u'`' + word + u'`', Qt::CaseInsensitive);
        score += (inHeading ? 100 : 0) + (asCode ? 10 : 0) + std::min<qsizetype>(count, 9);
    }
    return score;
}

QString excerptOf(QString text, const QString& word) {
    constexpr qsizetype before = 50;
    constexpr qsizetype length = 170;
    text = text.remove(u'`').simplified();
    const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype begin = found > before ? text.lastIndexOf(u' ', found - before) + 1 : 0;
    const qsizetype end = text.indexOf(u' ', begin + length);
    return (begin > 0 ? u"…"_s : QString{}) + (end < 0 ? text.mid(begin) : text.mid(begin, end - begin) + u'…');
}

QStringList manualPageNames() {
    QStringList pages;
    for (const QString& folder : {u"docs/guide/"_s, u"docs/reference/"_s, u"docs/internals/"_s}) {
        const QDir directory{QString{u":/manual/"_s + folder}};
        for (const QString& name : directory.entryList({u"*.md"_s}))
            pages.append(folder + name);
    }
    return pages;
}

}  // namespace

QString manualPage(const QString& page) {
    static const QRegularExpression comment{u"<!--.*?-->"_s, QRegularExpression::DotMatchesEverythingOption};
    QFile file{u":/manual/"_s + page};
    if (!page.endsWith(u".md") || !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    const QString text = QString::fromUtf8(file.readAll()).remove(comment);
    return page == QLatin1String{manualContents} ? text.mid(text.indexOf(u"## Manual")) : text;
}

QString withChangedKeys(const QString& text, const QHash<QString, QString>& keys, bool isMarkdown) {
    static const QRegularExpression key{uR"(Alt\+drag or Ctrl\+drag|\b((Ctrl|Alt|Shift)\+)+(\w+|[./])|\bF\d+\b)"_s};
    static const QRegularExpression mark{uR"(([\\`*_|\[\]]))"_s};
    QString changed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(text)) {
        if (!keys.contains(match.captured()))
            continue;
        QString now = keys[match.captured()];
        changed += text.sliced(copied, match.capturedStart() - copied);
        changed += isMarkdown ? now.replace(mark, uR"(\\1)"_s) : now;
        copied = match.capturedEnd();
    }
    return changed + text.sliced(copied);
}

QString headingAnchor(const QString& heading) {
    static const QRegularExpression punctuation{uR"([^\w\- ])"_s, QRegularExpression::UseUnicodePropertiesOption};
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

QList<ManualHit> searchManual(const QStringList& words) {
    if (words.isEmpty())
        return {};
    std::multimap<qsizetype, ManualHit, std::greater<>> ranked;
    for (const QString& page : manualPageNames()) {
        const QList<ManualSection> sections = sectionsOf(manualPage(page));
        for (const ManualSection& section : sections) {
            if (const qsizetype relevance = relevanceOf(section, words); relevance > 0) {
                ranked.emplace(relevance, ManualHit{page, sections.first().heading, section.heading,
                                                    excerptOf(section.text, words.first())});
            }
        }
    }
    QList<ManualHit> hits;
    for (const auto& [relevance, hit] : ranked)
        hits.append(hit);
    return hits;
}

}  // namespace lacquer
