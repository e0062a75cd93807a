#include "widgets/common/Actions.h"

#include "widgets/common/Theme.h"

#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace lacquer {

QKeySequence keyOnMacOs(const QKeySequence& key) {
    // In place of: hide the program, Spotlight, switch programs, mirror the display, show the desktop, type a letter.
    constexpr std::array<std::pair<QKeyCombination, QKeyCombination>, 8> replacements{{
        {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::ALT | Qt::Key_F},
        {Qt::CTRL | Qt::Key_Space, Qt::ALT | Qt::Key_Escape},
        {Qt::CTRL | Qt::Key_Tab, Qt::META | Qt::Key_Tab},
        {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::META | Qt::SHIFT | Qt::Key_Tab},
        {Qt::CTRL | Qt::Key_F1, Qt::CTRL | Qt::ALT | Qt::Key_M},
        {Qt::Key_F11, Qt::CTRL | Qt::ALT | Qt::Key_S},
        {Qt::SHIFT | Qt::Key_F11, Qt::CTRL | Qt::ALT | Qt::Key_C},
        {Qt::ALT | Qt::Key_Z, Qt::CTRL | Qt::ALT | Qt::Key_Z},
    }};
    for (const auto& [ours, there] : replacements) {
        if (key == QKeySequence{ours})
            return there;
    }
    return key;
}

void setKeys(QAction& action, const QList<QKeySequence>& keys) {
    const auto ending = [&action] {
        const QString key = action.shortcut().toString(QKeySequence::NativeText);
        return key.isEmpty() ? key : QStringLiteral(" (%1)").arg(key);
    };
    QString tip = action.toolTip();
    if (tip.endsWith(ending()))
        tip.chop(ending().size());
    action.setShortcuts(keys);
    action.setToolTip(tip + ending());
}

QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered) {
    auto* action = new QAction{text, parent};
    action->setObjectName(QLatin1String{name});
    if (iconName != nullptr)
        action->setIcon(themeIcon(iconName));
    if (!shortcut.isEmpty()) {
#ifdef Q_OS_MACOS
        setKeys(*action, {keyOnMacOs(shortcut)});
#else
        setKeys(*action, {shortcut});
#endif
    }
    if (triggered)
        QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

QAction* makeToggle(QObject* parent, const char* name, const QString& text, const char* iconName,
                    const QKeySequence& shortcut, const std::function<void(bool)>& toggled) {
    QAction* action = makeAction(parent, name, text, iconName, shortcut, {});
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    if (toggled)
        QObject::connect(action, &QAction::triggered, parent, toggled);
    return action;
}

QToolButton* toolButtonFor(QAction* action, QWidget* parent) {
    auto* button = new QToolButton{parent};
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* addMenuButton(QToolBar& bar, QMenu* menu, const char* iconName, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton{&bar};
    button->setText(menu->title());
    button->setAccessibleName(menu->title());
    button->setToolTip(style == Qt::ToolButtonIconOnly ? menu->title() : QString{});
    button->setIcon(themeIcon(iconName));
    button->setToolButtonStyle(style);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    bar.addWidget(button);
    return button;
}

QPushButton* pushButtonFor(QAction* action, QWidget* parent) {
    auto* button = new QPushButton{parent};
    const auto follow = [button, action] {
        button->setText(action->text());
        button->setVisible(action->isVisible());
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip() == action->iconText() ? QString{} : action->toolTip());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void foldByAlphabet(QMenu& menu) {
    const QList<QAction*> all = menu.actions();
    const auto separator = std::ranges::find_if(all, &QAction::isSeparator);
    if (all.size() - std::ranges::count_if(all, &QAction::isSeparator) <= longestMenu)
        return;
    QList<QAction*> items{all.begin(), separator};
    const auto wordOf = [](const QAction* action) { return action->text().section(u'\t', 0, 0); };
    std::ranges::stable_sort(items, {}, [&](const QAction* action) { return wordOf(action).toLower(); });
    const qsizetype parts = (items.size() + longestMenu - 1) / longestMenu;
    for (qsizetype part = 0; part < parts; ++part) {
        const qsizetype begin = part * items.size() / parts;
        const QList<QAction*> some = items.mid(begin, (part + 1) * items.size() / parts - begin);
        auto* inner = new QMenu{QStringLiteral("%1 – %2").arg(wordOf(some.first()), wordOf(some.last())), &menu};
        inner->setToolTipsVisible(menu.toolTipsVisible());
        inner->addActions(some);
        for (QAction* action : some) {
            menu.removeAction(action);
            if (action->parent() == &menu)
                action->setParent(inner);
        }
        menu.insertMenu(separator != all.end() ? *separator : nullptr, inner);
    }
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

}  // namespace lacquer
