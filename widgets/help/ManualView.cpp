#include "widgets/help/ManualView.h"

#include "widgets/help/Manual.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int pageMargin = 12;

/// The runs of one format in a block. They stay valid while formats are changed.
QList<std::pair<QTextCursor, QTextCharFormat>> runsOf(const QTextBlock& block) {
    QList<std::pair<QTextCursor, QTextCharFormat>> runs;
    for (auto run = block.begin(); !run.atEnd(); ++run) {
        QTextCursor cursor{block};
        cursor.setPosition(run.fragment().position());
        cursor.setPosition(run.fragment().position() + run.fragment().length(), QTextCursor::KeepAnchor);
        runs.append({cursor, run.fragment().charFormat()});
    }
    return runs;
}

QTextBlock headingCalled(const QTextDocument& document, const QString& anchor) {
    QTextBlock block = document.begin();
    while (!anchor.isEmpty() && block.isValid() &&
           (block.blockFormat().headingLevel() == 0 || headingAnchor(block.text()) != anchor))
        block = block.next();
    return block;
}

/// The section's first row that starts with the term, or else its first mention.
QTextBlock blockAbout(const QTextBlock& heading, const QString& term) {
    const int level = heading.blockFormat().headingLevel();
    const auto isTerm = [&](const auto& run) {
        return run.second.fontFixedPitch() && run.first.selectedText().compare(term, Qt::CaseInsensitive) == 0;
    };
    QTextBlock mention;
    for (QTextBlock block = heading.next(); block.isValid(); block = block.next()) {
        if (const int next = block.blockFormat().headingLevel(); next > 0 && next <= level)
            break;
        if (std::ranges::none_of(runsOf(block), isTerm))
            continue;
        const QTextCursor cursor{block};
        if (cursor.currentTable() != nullptr && cursor.currentTable()->cellAt(cursor).column() == 0)
            return block;
        mention = mention.isValid() ? mention : block;
    }
    return mention;
}

QTextEdit::ExtraSelection markOn(const QTextCursor& cursor) {
    QTextEdit::ExtraSelection mark{cursor, {}};
    mark.format.setBackground(themeTint(Tone::Accent, 0.3F));
    return mark;
}

/// The block, or all of its row in a table.
QTextCursor lineOf(const QTextBlock& block) {
    QTextCursor cursor{block};
    if (const QTextTable* table = cursor.currentTable()) {
        const int row = table->cellAt(cursor).row();
        cursor = table->cellAt(row, 0).firstCursorPosition();
        cursor.setPosition(table->cellAt(row, table->columns() - 1).lastPosition(), QTextCursor::KeepAnchor);
    } else {
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    }
    return cursor;
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(themeColor(Tone::Border));
    format.setCellSpacing(0);
    format.setCellPadding(4);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

}  // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser{parent} {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    // The page flows anew when the panel is first shown, and whenever it is resized.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &ManualView::keepTargetInView, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_target.reset(); });
    connect(this, &QTextEdit::selectionChanged, this, [this] { m_target.reset(); });
}

ManualView::~ManualView() {
    setExtraSelections({});
    setDocument(nullptr);
}

bool ManualView::showTopic(const HelpTopic& topic) {
    loadPage(QString::fromStdString(topic.page));
    const QTextBlock heading = headingCalled(*document(), QString::fromStdString(topic.section));
    if (document()->isEmpty() || !heading.isValid())
        return false;
    const QTextBlock target = topic.term.empty() ? heading : blockAbout(heading, QString::fromStdString(topic.term));
    if (!target.isValid())
        return false;
    setExtraSelections(target == document()->begin() ? QList<ExtraSelection>{} : QList{markOn(lineOf(target))});
    setTextCursor(QTextCursor{target});
    m_heading = heading.position();
    m_target = target.position();
    keepTargetInView();
    return true;
}

void ManualView::setChangedKeys(QHash<QString, QString> keys) {
    m_changedKeys = std::move(keys);
    m_page.clear();
}

void ManualView::showSearch(const QStringList& words) {
    QString html;
    for (const ManualHit& hit : searchManual(words)) {
        const QString title = hit.heading == hit.pageTitle ? hit.heading : hit.pageTitle + u" › "_s + hit.heading;
        html += u"<p><a href='%1#%2' style='color: %3; text-decoration: none'><b>%4</b></a><br>%5</p>"_s.arg(
            hit.page, headingAnchor(hit.heading), themeColor(Tone::Accent).name(), title.toHtmlEscaped(),
            withChangedKeys(hit.excerpt, m_changedKeys, false).toHtmlEscaped());
    }
    m_page.clear();
    m_images.clear();
    auto results = std::make_unique<QTextDocument>();
    if (html.isEmpty())
        results->setPlainText(tr("No part of the manual has all of these words. The manual is in English."));
    else
        results->setHtml(html);
    adopt(std::move(results));
}

void ManualView::markWords(const QStringList& words) {
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            marks.append(markOn(found));
    }
    setExtraSelections(marks);
    if (const QTextCursor first = document()->find(words.value(0), m_heading); !first.isNull())
        m_target = first.position();
    keepTargetInView();
}

void ManualView::scrollBackTo(int value) {
    m_target.reset();
    document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(value);
}

HelpTopic ManualView::topicOf(const QUrl& link) const {
    const QString page = QUrl{u"/"_s + m_page}.resolved(link).path().mid(1);
    if (!link.isRelative() || manualPage(page).isEmpty())
        return {};
    return {page.toStdString(), page == QLatin1String{manualContents} ? "" : link.fragment().toStdString()};
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitImages(*document());
}

void ManualView::loadPage(const QString& page) {
    // A page holds the colours of the theme in which it was read.
    if (page == m_page && m_theme == currentTheme())
        return;
    // A document that a view already shows would be laid out again after each word.
    auto fresh = std::make_unique<QTextDocument>();
    fresh->setUndoRedoEnabled(false);
    fresh->setMarkdown(withChangedKeys(manualPage(page), m_changedKeys, true),
                       QTextDocument::MarkdownFeatures{QTextDocument::MarkdownDialectGitHub} |
                           QTextDocument::MarkdownNoHTML);
    m_page = page;
    m_theme = currentTheme();
    m_images.clear();
    for (QTextBlock block = fresh->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : fresh->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    adopt(std::move(fresh));
}

void ManualView::adopt(std::unique_ptr<QTextDocument> fresh) {
    m_target.reset();
    m_fittedWidth = 0;
    setExtraSelections({});
    fresh->setDocumentMargin(pageMargin);
    fitImages(*fresh);
    setDocument(fresh.get());
    m_document = std::move(fresh);
}

void ManualView::styleBlock(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    if (isCode) {
        format.setBackground(themeTint(Tone::Quiet, 0.12F));
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 16);
        format.setBottomMargin(4);
    }
    QTextCursor{block}.setBlockFormat(format);
    for (auto [cursor, style] : runsOf(block)) {
        if (const QString name = style.toImageFormat().name(); !name.isEmpty()) {
            if (const QImage image{u":/manual/docs/images/"_s + name.section(u'/', -1)}; !image.isNull())
                m_images.emplace_back(name, image);
        }
        if (isCode || style.fontFixedPitch()) {
            style.setFontFamilies({codeFont().family()});
            style.clearProperty(QTextFormat::FontPointSize);
        }
        if (style.isAnchor() && topicOf(QUrl{style.anchorHref()}).page.empty()) {
            style.setAnchor(false);
            style.clearProperty(QTextFormat::AnchorHref);
            style.clearForeground();
            style.setFontUnderline(false);
        } else if (style.isAnchor()) {
            style.setForeground(themeColor(Tone::Accent));
        }
        cursor.setCharFormat(style);
    }
}

void ManualView::fitImages(QTextDocument& page) {
    const int room = std::max(100, width() - verticalScrollBar()->sizeHint().width() - 2 * pageMargin - 4);
    if (m_images.empty() || std::exchange(m_fittedWidth, room) == room)
        return;
    for (const auto& [name, image] : m_images) {
        QImage fitted =
            image.scaledToWidth(qRound(std::min(room, image.width()) * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        // The document looks it up by the resolved name, which lacks the "../".
        page.addResource(QTextDocument::ImageResource, page.baseUrl().resolved(QUrl{name}), fitted);
    }
    page.markContentsDirty(0, page.characterCount());
}

void ManualView::keepTargetInView() {
    if (!m_target)
        return;
    const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
    // Asking finishes the layout, and so gives the scroll bar its range.
    layout.documentSize();
    const auto topOf = [&](int position) {
        return qRound(layout.blockBoundingRect(document()->findBlock(position)).top());
    };
    const int lowest = topOf(*m_target) - viewport()->height() / 2;
    verticalScrollBar()->setValue(std::max(topOf(m_heading) - pageMargin, lowest));
}

}  // namespace lacquer
