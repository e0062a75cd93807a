#include "widgets/search/SearchField.h"

#include "widgets/common/Actions.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace lacquer {

SearchField::SearchField(const char* name, const QString& prompt, QWidget* parent)
    : QWidget{parent}, m_line{new QLineEdit{this}} {
    m_line->setObjectName(QLatin1String{name});
    m_line->setPlaceholderText(prompt);
    m_line->setAccessibleName(prompt);
    setFocusProxy(m_line);
    connect(m_line, &QLineEdit::textChanged, this, &SearchField::changed);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_line, 1);
    const auto addOption = [&](const char* icon, const QString& text) {
        QAction* option = makeToggle(this, icon, text, icon, {}, [this](bool) { emit changed(); });
        row->addWidget(toolButtonFor(option, this));
        return option;
    };
    m_matchCase = addOption("match-case", tr("Match Case"));
    m_wholeWords = addOption("whole-word", tr("Whole Words"));
    m_expression = addOption("expression", tr("Regular Expression"));
}

SearchQuery SearchField::query() const {
    return {m_line->text(), m_matchCase->isChecked(), m_wholeWords->isChecked(), m_expression->isChecked()};
}

void SearchField::begin(const QString& text) {
    if (!text.isEmpty() && !text.contains(QChar::ParagraphSeparator))
        m_line->setText(text);
    m_line->selectAll();
    m_line->setFocus(Qt::ShortcutFocusReason);
}

}  // namespace lacquer
