#pragma once

#include <QAction>

#include <functional>

class QMenu;
class QPushButton;
class QToolBar;
class QToolButton;

namespace lacquer {

/// The key that a command gets on macOS, where the system keeps some of ours for itself. Qt's Ctrl is Command there.
QKeySequence keyOnMacOs(const QKeySequence& key);

/// An action with an object name for tests, an icon of the theme (or null), and its shortcut in its tooltip.
QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered);

/// Also names the first in the tooltip.
void setKeys(QAction& action, const QList<QKeySequence>& keys);

/// A checkable action. `toggled` is called when the user changes it, not when the program does.
QAction* makeToggle(QObject* parent, const char* name, const QString& text, const char* iconName,
                    const QKeySequence& shortcut, const std::function<void(bool)>& toggled);

/// A flat icon button that the keyboard reaches.
QToolButton* toolButtonFor(QAction* action, QWidget* parent);

/// A button that opens the menu, and is named by its title.
QToolButton* addMenuButton(QToolBar& bar, QMenu* menu, const char* iconName,
                           Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// A button that follows the action's text, and whether it is visible, enabled and checked.
QPushButton* pushButtonFor(QAction* action, QWidget* parent);

/// The most items that a menu shows.
inline constexpr int longestMenu = 15;

/// If there are more, puts the menu's items in submenus by the alphabet. Those after its first separator stay.
void foldByAlphabet(QMenu& menu);

/// Users' text for a menu, tab or button, where `&` would mark a mnemonic.
QString withoutMnemonics(QString text);

}  // namespace lacquer
