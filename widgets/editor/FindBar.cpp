#include "widgets/editor/FindBar.h"

#include "widgets/common/Actions.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/model/Document.h"
#include "widgets/model/Translate.h"
#include "widgets/search/SearchField.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace lacquer {

FindBar::FindBar(QWidget* parent)
    : QWidget{parent}, m_field{new SearchField{"findText", tr("Find"), this}}, m_count{new QLabel{this}},
      m_replaceRow{new QWidget{this}}, m_replacement{new QLineEdit{m_replaceRow}} {
    m_count->setObjectName("matchCount");
    m_count->setAlignment(Qt::AlignCenter);
    m_count->setMinimumWidth(70);
    auto* findRow = new QHBoxLayout;
    findRow->setSpacing(1);
    findRow->addWidget(m_field, 1);
    findRow->addWidget(m_count);
    for (QAction* action :
         {makeAction(this, "previousMatch", tr("Previous Match"), "up", {}, [this] { findNext(true); }),
          makeAction(this, "nextMatch", tr("Next Match"), "down", {}, [this] { findNext(false); }),
          makeAction(this, "closeFind", tr("Close"), "close", {}, [this] { finish(); })})
        findRow->addWidget(toolButtonFor(action, this));

    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    setTabOrder(&m_field->line(), m_replacement);
    auto* replaceRow = new QHBoxLayout{m_replaceRow};
    replaceRow->setContentsMargins({});
    replaceRow->addWidget(m_replacement, 1);
    for (QAction* action : {makeAction(this, "replaceOne", tr("Replace"), nullptr, {}, [this] { replaceOne(); }),
                            makeAction(this, "replaceAll", tr("Replace All"), nullptr, {}, [this] { replaceAll(); })})
        replaceRow->addWidget(pushButtonFor(action, m_replaceRow));

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(findRow);
    column->addWidget(m_replaceRow);
    hide();

    connect(m_field, &SearchField::changed, this, [this] {
        search();
        if (m_editor)
            selectFrom(m_editor->selectedSpan().begin, false);
    });
}

void FindBar::setEditor(TextEditor* editor) {
    if (m_editor)
        m_editor->setSearchMatches({});
    disconnect(m_following);
    m_editor = editor;
    if (editor != nullptr)
        m_following = connect(&editor->file(), &Document::changed, this, &FindBar::search);
    search();
}

void FindBar::begin(bool replacing) {
    if (!m_editor)
        return;
    show();
    m_replaceRow->setVisible(replacing);
    m_field->begin(m_editor->textCursor().selectedText());
    search();
}

SearchQuery FindBar::currentQuery() const {
    SearchQuery query = m_field->query();
    if (m_editor)
        query.encoding = m_editor->file().encoding();
    return query;
}

void FindBar::search() {
    const SearchQuery query = currentQuery();
    m_matches = m_editor && !isHidden() ? findInText(m_editor->file().bytes(), query) : std::vector<Span>{};
    if (m_editor)
        m_editor->setSearchMatches(m_matches);
    const auto problem = searchProblem(query);
    const QString count =
        query.text.isEmpty() ? QString{} : tr("%n found", nullptr, static_cast<int>(m_matches.size()));
    m_count->setText(problem ? tr("Invalid") : count);
    m_count->setToolTip(problem ? plainToolTip(translated(*problem)) : QString{});
}

void FindBar::findNext(bool backwards) {
    if (isHidden())
        begin(false);
    if (m_editor)
        selectFrom(backwards ? m_editor->selectedSpan().begin : m_editor->selectedSpan().end, backwards);
}

void FindBar::selectFrom(std::uint32_t offset, bool backwards) {
    if (m_matches.empty())
        return;
    const auto count = std::ssize(m_matches);
    const auto next = std::ranges::lower_bound(m_matches, offset, {}, &Span::begin) - m_matches.begin();
    const auto index = (next + (backwards ? count - 1 : 0)) % count;
    m_editor->selectSpan(m_matches[static_cast<std::size_t>(index)]);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(count));
}

void FindBar::replaceOne() {
    if (!m_editor || !m_editor->file().encode(m_replacement->text()))
        return;
    Document& document = m_editor->file();
    const TextEdit all = replaceInText(document.bytes(), currentQuery(), m_replacement->text());
    std::uint32_t from = m_editor->selectedSpan().begin;
    if (const auto one = std::ranges::find(all, m_editor->selectedSpan(), &Replacement::span); one != all.end()) {
        document.apply({*one}, tr("Replace"));
        from += static_cast<std::uint32_t>(one->text.size());
    }
    selectFrom(from, false);
}

void FindBar::replaceAll() {
    if (m_editor && m_editor->file().encode(m_replacement->text())) {
        Document& document = m_editor->file();
        document.apply(replaceInText(document.bytes(), currentQuery(), m_replacement->text()), tr("Replace All"));
    }
}

void FindBar::finish() {
    if (m_editor)
        m_editor->setFocus();
    hide();
    search();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (enter && focusWidget() == m_replacement)
        replaceOne();
    else if (enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

}  // namespace lacquer
