#include "widgets/common/Actions.h"

#include "widgets/common/Theme.h"

#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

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

QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered) {
    auto* action = new QAction{text, parent};
    action->setObjectName(QLatin1String{name});
    if (iconName != nullptr)
        action->setIcon(themeIcon(iconName));
#ifdef Q_OS_MACOS
    action->setShortcut(keyOnMacOs(shortcut));
#else
    action->setShortcut(shortcut);
#endif
    if (!shortcut.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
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

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

}  // namespace lacquer
