#pragma once

#include "core/editing/text/HelpTopic.h"
#include "widgets/common/Theme.h"

#include <QCoreApplication>
#include <QHash>
#include <QTextBrowser>

namespace lacquer {

/// Shows a page of the manual, or the results of a search. It follows no link by itself.
class ManualView : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ManualView)

public:
    explicit ManualView(QWidget* parent);
    ~ManualView() override;

    /// The user's keys, by the default keys that the manual names. They count from the next page on.
    void setChangedKeys(QHash<QString, QString> keys);
    /// Opens the page, scrolls to the topic and marks it. False if the page lacks it, or if there is no such page.
    bool showTopic(const HelpTopic& topic);
    void showSearch(const QStringList& words);
    /// Marks each place where the page has one of the words, and scrolls to the first in the topic.
    void markWords(const QStringList& words);
    /// Leaves the topic for the place that the reader had scrolled to.
    void scrollBackTo(int value);

    /// Where a link of the current page leads. The page is empty if that is outside the manual.
    HelpTopic topicOf(const QUrl& link) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void loadPage(const QString& page);
    void styleBlock(const QTextBlock& block);
    void adopt(std::unique_ptr<QTextDocument> fresh);
    void fitImages(QTextDocument& page);
    void keepTargetInView();

    std::unique_ptr<QTextDocument> m_document;
    QString m_page;
    QHash<QString, QString> m_changedKeys;
    ThemeMode m_theme = ThemeMode::Dark;
    std::vector<std::pair<QString, QImage>> m_images;
    /// The width that the page's images are fitted to.
    int m_fittedWidth = 0;
    /// Positions of the topic's heading and of its row. They hold the scroll bar until the reader moves it.
    int m_heading = 0;
    std::optional<int> m_target;
};

}  // namespace lacquer
