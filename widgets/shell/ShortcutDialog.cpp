#include "widgets/shell/ShortcutDialog.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/shell/Shell.h"
#include "widgets/shell/Shortcuts.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace lacquer {
namespace {

class ShortcutDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ShortcutDialog)

public:
    ShortcutDialog(Shell& shell, const Shortcuts& shortcuts)
        : FormDialog{tr("Keys and Mouse"),
                     tr("Pick a command, click into New key, and press the key that it should have."), tr("OK"),
                     &shell},
          m_shortcuts{shortcuts}, m_keys{shortcuts.keys()}, m_filter{new QLineEdit{this}},
          m_table{new QTreeWidget{this}}, m_edit{new QKeySequenceEdit{this}}, m_gesture{new QComboBox{this}} {
        m_filter->setObjectName(QStringLiteral("commandFilter"));
        m_filter->setPlaceholderText(tr("Find a command or a key"));
        m_filter->setAccessibleName(m_filter->placeholderText());
        m_filter->setClearButtonEnabled(true);
        connect(m_filter, &QLineEdit::textChanged, this, [this] { refresh(); });
        form().addRow(m_filter);
        addTable();
        addKeyRow();
        m_gesture->setObjectName(QStringLiteral("numberGesture"));
        for (int i = 0; i <= static_cast<int>(NumberGesture::MiddleButton); ++i)
            m_gesture->addItem(Shortcuts::titleOf(static_cast<NumberGesture>(i)));
        m_gesture->setCurrentIndex(static_cast<int>(numberGesture(shell.settings())));
        auto* last = new QHBoxLayout;
        last->addWidget(m_gesture);
        last->addStretch();
        last->addWidget(
            pushButtonFor(makeAction(this, "resetKeys", tr("Reset All"), nullptr, {}, [this] { reset(); }), this));
        form().addRow(tr("Change a number in the text:"), last);
        setTabOrder(m_edit, m_gesture);
        m_table->setCurrentItem(m_table->topLevelItem(0));
        m_filter->setFocus();
    }

    const Shortcuts::Keys& keys() const { return m_keys; }
    NumberGesture gesture() const { return static_cast<NumberGesture>(m_gesture->currentIndex()); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // The field would wait for a sequence of keys, but a command has one.
        if (watched == m_edit && event->type() == QEvent::KeyPress)
            QTimer::singleShot(0, this, [this] { takePressedKey(); });
        return FormDialog::eventFilter(watched, event);
    }

private:
    void addTable() {
        m_table->setObjectName(QStringLiteral("commands"));
        m_table->setAccessibleName(tr("Commands"));
        m_table->setHeaderLabels({tr("Command"), tr("Key")});
        m_table->setRootIsDecorated(false);
        m_table->setUniformRowHeights(true);
        m_table->setAllColumnsShowFocus(true);
        m_table->setMinimumSize(640, 320);
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->header()->resizeSection(1, 190);
        for (const Shortcuts::Command& command : m_shortcuts.commands())
            (new QTreeWidgetItem{m_table, QStringList{command.title}})->setSizeHint(0, {0, fontMetrics().height() + 6});
        connect(m_table, &QTreeWidget::currentItemChanged, this, [this] { refresh(); });
        connect(m_table, &QTreeWidget::itemDoubleClicked, m_edit, qOverload<>(&QWidget::setFocus));
        form().addRow(m_table);
    }

    void addKeyRow() {
        m_edit->setObjectName(QStringLiteral("newKey"));
        m_edit->setAccessibleName(tr("New key:"));
        m_edit->installEventFilter(this);
        m_take = makeAction(this, "takeKey", tr("Take It from the Other"), nullptr, {}, [this] { takeKey(); });
        auto* row = new QHBoxLayout;
        row->addWidget(m_edit, 1);
        for (QAction* action : {m_take, makeAction(this, "clearKey", tr("No Key"), nullptr, {}, [this] { assign({}); }),
                                makeAction(this, "defaultKey", tr("Default"), nullptr, {},
                                           [this] { assign(m_shortcuts.commands()[current()].defaults); })})
            row->addWidget(pushButtonFor(action, this));
        form().addRow(tr("New key:"), row);
    }

    std::size_t current() const { return static_cast<std::size_t>(std::max(0, m_table->currentIndex().row())); }

    void assign(const QList<QKeySequence>& keys) {
        m_keys[current()] = keys;
        refresh();
    }

    void takePressedKey() {
        const QKeySequence pressed = m_edit->keySequence();
        if (pressed.isEmpty())
            return;
        m_table->setFocus();
        const bool leaves = pressed == QKeySequence{Qt::Key_Escape} || pressed == QKeySequence{Qt::Key_Tab};
        assign(leaves ? m_keys[current()] : QList{QKeySequence{pressed[0]}});
    }

    void takeKey() {
        for (const std::size_t rival : m_shortcuts.rivalsOf(current(), m_keys))
            m_keys[rival].removeIf([this](const QKeySequence& key) { return m_keys[current()].contains(key); });
        refresh();
    }

    void reset() {
        std::ranges::transform(m_shortcuts.commands(), m_keys.begin(), &Shortcuts::Command::defaults);
        m_gesture->setCurrentIndex(0);
        refresh();
    }

    QString problemOf(std::size_t command) const {
        const std::vector<std::size_t> rivals = m_shortcuts.rivalsOf(command, m_keys);
        if (rivals.empty())
            return m_shortcuts.objectionTo(command, m_keys);
        return tr("“%1” and “%2” have the same key.")
            .arg(m_shortcuts.commands()[command].title, m_shortcuts.commands()[rivals.front()].title);
    }

    void refresh() {
        QString problem = problemOf(current());
        QTreeWidgetItem* firstShown = nullptr;
        for (std::size_t i = 0; i < m_keys.size(); ++i) {
            QTreeWidgetItem* item = m_table->topLevelItem(static_cast<int>(i));
            const QString own = problemOf(i);
            QFont font = m_table->font();
            font.setBold(m_keys[i] != m_shortcuts.commands()[i].defaults);
            item->setText(1, keysText(m_keys[i]));
            item->setFont(1, font);
            item->setIcon(1, own.isEmpty() ? QIcon{} : themeIcon("error", Tone::Error));
            item->setToolTip(1, own);
            // No filter hides a conflict.
            item->setHidden(own.isEmpty() && !QString{item->text(0) + u' ' + item->text(1)}.contains(
                                                 m_filter->text().trimmed(), Qt::CaseInsensitive));
            if (firstShown == nullptr && !item->isHidden())
                firstShown = item;
            if (problem.isEmpty())
                problem = own;
        }
        m_edit->clear();
        m_take->setVisible(!m_shortcuts.rivalsOf(current(), m_keys).empty());
        setFeedback(problem.isEmpty() ? tr("Keys that you have changed are bold.") : problem, problem.isEmpty());
        if (firstShown != nullptr && m_table->topLevelItem(static_cast<int>(current()))->isHidden())
            m_table->setCurrentItem(firstShown);
    }

    const Shortcuts& m_shortcuts;
    Shortcuts::Keys m_keys;
    QLineEdit* m_filter;
    QTreeWidget* m_table;
    QKeySequenceEdit* m_edit;
    QComboBox* m_gesture;
    QAction* m_take = nullptr;
};

}  // namespace

void installShortcutDialog(Shell& shell, Shortcuts& shortcuts) {
    QAction* action = makeAction(&shell, "editKeys", ShortcutDialog::tr("&Keys and Mouse…"), nullptr, {}, [&] {
        if (ShortcutDialog dialog{shell, shortcuts}; dialog.exec() == QDialog::Accepted)
            shortcuts.change(dialog.keys(), dialog.gesture());
    });
    action->setMenuRole(QAction::NoRole);
    shell.addMenuActions(Menu::Settings, {action});
}

}  // namespace lacquer
