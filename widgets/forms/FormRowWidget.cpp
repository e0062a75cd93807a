#include "widgets/forms/FormRowWidget.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/FlowLayout.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace lacquer {
namespace {

constexpr int rowMargin = 8;
constexpr int depthIndent = 10;
constexpr int labelHeight = 20;

/// A sentence that wraps, after its severity's icon if it has one.
class NoteLabel : public QLabel {
public:
    NoteLabel(const QString& text, std::optional<Severity> severity, QWidget* parent)
        : QLabel{parent}, m_severity{severity} {
        setObjectName(QStringLiteral("note"));
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setText(text);
        setForegroundRole(severity ? QPalette::Text : QPalette::PlaceholderText);
        setContentsMargins(severity ? 19 : 2, 2, 0, 2);
    }

    QSize sizeHint() const override {
        const int width = fontMetrics().horizontalAdvance(text()) + contentsMargins().left() + 4;
        return {m_severity ? wholeLineWidth : width, fontMetrics().height() + 4};
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        if (m_severity) {
            QPainter painter{this};
            severityIcon(*m_severity).paint(&painter, {0, 2, 14, fontMetrics().height()});
        }
    }

private:
    std::optional<Severity> m_severity;
};

}  // namespace

void retire(QWidget* widget) {
    // Otherwise the focus would jump to whatever comes next, and the form would scroll there.
    if (QWidget* focused = QApplication::focusWidget(); focused == widget || widget->isAncestorOf(focused))
        widget->parentWidget()->setFocus();
    widget->hide();
    widget->parentWidget()->layout()->removeWidget(widget);
    widget->setParent(nullptr);
    widget->deleteLater();
}

FormRowWidget::FormRowWidget(const FormLink& link, const FormRow& row, QWidget* parent)
    : QWidget{parent}, m_link{link, row}, m_grid{new QGridLayout{this}}, m_flow{new FlowLayout},
      m_buttons{new QHBoxLayout} {
    setObjectName(toQString(row.id));
    auto* fields = new QWidget{this};
    fields->setLayout(m_flow);
    m_buttons->setContentsMargins(3, 0, 0, 0);
    m_buttons->setSpacing(0);
    auto* buttons = new QWidget{this};
    buttons->setLayout(m_buttons);
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(0, 1);
    m_grid->setRowMinimumHeight(0, labelHeight);
    m_grid->addWidget(fields, 0, 0);
    m_grid->addWidget(buttons, 0, 1, Qt::AlignTop);
    const QString label = toQString(row.label);
    m_up = addButton("up", tr("Move %1 up").arg(label), [this] { moveBy(true); });
    m_down = addButton("down", tr("Move %1 down").arg(label), [this] { moveBy(false); });
    m_remove = addButton("close", tr("Remove %1").arg(label), [this] { m_link.remove(); });
}

QToolButton* FormRowWidget::addButton(const char* icon, const QString& name, const std::function<void()>& run) {
    auto* button = new QToolButton{this};
    button->setObjectName(objectName() + u'/' + QLatin1String{icon});
    button->setIcon(themeIcon(icon, Tone::Quiet));
    button->setIconSize({12, 12});
    button->setFixedSize(18, 22);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    connect(button, &QToolButton::clicked, this, run);
    m_buttons->addWidget(button);
    return button;
}

void FormRowWidget::moveBy(bool up) {
    const std::string neighbour = up ? m_row.previous : m_row.next;
    const bool byKeyboard = (up ? m_up : m_down)->hasFocus();
    m_link.move(up);
    if (byKeyboard)
        emit moved(neighbour, up);
}

void FormRowWidget::focusMoveButton(bool up) {
    ((up ? m_up->isEnabled() : !m_down->isEnabled()) ? m_up : m_down)->setFocus();
}

void FormRowWidget::setRow(const FormRow& row) {
    m_row = row;
    setAccessibleName(toQString(row.label));
    updateEditors();
    updateNotes();
    const bool ordered = !row.previous.empty() || !row.next.empty();
    m_up->setVisible(ordered);
    m_up->setEnabled(!row.previous.empty());
    m_down->setVisible(ordered);
    m_down->setEnabled(!row.next.empty());
    m_remove->setVisible(row.removable);
    update();
}

void FormRowWidget::updateEditors() {
    std::size_t kept = 0;
    while (kept < std::min(m_editors.size(), m_row.fields.size()) &&
           m_editors[kept]->field().hasShapeOf(m_row.fields[kept]))
        ++kept;
    for (; m_editors.size() > kept; m_editors.pop_back())
        retire(&m_editors.back()->widget());
    for (std::size_t i = kept; i < m_row.fields.size(); ++i) {
        m_editors.push_back(makeFieldEditor({m_link, static_cast<int>(i), m_row.fields[i], m_flow->parentWidget()}));
        // A wave's curve comes before its numbers, where a low dock still shows it.
        const Field& field = m_row.fields[i];
        m_flow->insertWidget(field.kind == FieldKind::Wave ? field.firstPart + 1 : static_cast<int>(i),
                             &m_editors.back()->widget());
    }
    for (FieldEditor* editor : m_editors) {
        editor->setRow(m_row);
        editor->widget().show();
    }
}

void FormRowWidget::updateNotes() {
    std::vector<RowNote> notes = m_row.notes;
    // A keyword without arguments has room to say what it does.
    if (m_row.fields.empty() && *m_row.help != '\0')
        notes.push_back({.text = {m_row.help}});
    QStringList texts;
    for (const RowNote& note : notes)
        texts << translated(note.text);
    if (std::exchange(m_noteTexts, texts) == texts)
        return;
    std::ranges::for_each(std::exchange(m_notes, {}), retire);
    for (std::size_t i = 0; i < notes.size(); ++i)
        addNote(notes[i], i);
    for (QWidget* widget : m_notes) {
        m_flow->addWidget(widget);
        widget->show();
    }
}

void FormRowWidget::addNote(const RowNote& note, std::size_t index) {
    m_notes << new NoteLabel{translated(note.text), note.severity, m_flow->parentWidget()};
    for (std::size_t i = 0; i < note.fixes.size(); ++i) {
        if (!note.fixes[i].otherFile.empty())
            continue;
        auto* button = new QToolButton{m_flow->parentWidget()};
        button->setObjectName(QStringLiteral("fix"));
        button->setIcon(themeIcon("fix", Tone::Hint));
        button->setText(withoutMnemonics(translated(note.fixes[i].title)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        // The fix is looked up when it is used, since its offsets move with every edit.
        connect(button, &QToolButton::clicked, this, [this, index, i] {
            if (index < m_row.notes.size() && i < m_row.notes[index].fixes.size()) {
                const Fix fix = m_row.notes[index].fixes[i];
                m_link.apply(fix.edit, translated(fix.title));
            }
        });
        m_notes << button;
    }
}

int FormRowWidget::wantedLabelWidth() const {
    return fontMetrics().horizontalAdvance(toQString(m_row.label)) + m_row.depth * depthIndent + rowMargin + 2;
}

void FormRowWidget::setLabelWidth(int width) {
    if ((width == 0) != (m_labelWidth == 0)) {
        QWidget* fields = m_flow->parentWidget();
        QWidget* buttons = m_buttons->parentWidget();
        // Both are added anew, because their order in the layout is their order for Tab.
        m_grid->removeWidget(fields);
        m_grid->removeWidget(buttons);
        m_grid->addWidget(fields, width == 0 ? 1 : 0, 0, 1, width == 0 ? 2 : 1);
        m_grid->addWidget(buttons, 0, 1, Qt::AlignTop);
    }
    m_labelWidth = width;
    m_grid->setContentsMargins(rowMargin + width, width == 0 ? 1 : 4, 3, 5);
}

QRect FormRowWidget::labelRect() const {
    const int indent = m_row.depth * depthIndent;
    if (m_labelWidth == 0)
        return {rowMargin + indent, 1, m_buttons->parentWidget()->x() - rowMargin - indent, labelHeight};
    const QLayoutItem* first = m_flow->itemAt(0);
    const int lineHeight = first != nullptr ? first->sizeHint().height() + 2 * first->geometry().top() : 0;
    return {rowMargin + indent, 4, m_labelWidth - indent - rowMargin / 2, std::max(lineHeight, labelHeight)};
}

void FormRowWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(QRect{rowMargin, height() - 1, width() - 2 * rowMargin, 1}, themeTint(Tone::Border, 0.55F));
    QFont label = font();
    label.setStrikeOut(m_row.ineffective);
    painter.setFont(label);
    painter.setPen(themeColor(m_row.ineffective || m_row.span.empty() ? Tone::Quiet : Tone::Keyword));
    painter.drawText(labelRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(toQString(m_row.label), Qt::ElideMiddle, labelRect().width()));
}

void FormRowWidget::mousePressEvent(QMouseEvent* event) {
    if (labelRect().contains(event->pos()) && !m_row.span.empty() && m_link.target())
        m_link.workspace().reveal(m_row.span);
}

bool FormRowWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !labelRect().contains(static_cast<QHelpEvent*>(event)->pos()))
        return QWidget::event(event);
    const QString tip = (toQString(m_row.label) + u'\n' + translated(m_row.help)).trimmed();
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(tip), this, labelRect());
    return true;
}

}  // namespace lacquer
