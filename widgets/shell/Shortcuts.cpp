#include "widgets/shell/Shortcuts.h"

#include "widgets/common/Actions.h"
#include "widgets/shell/Shell.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSettings>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr QLatin1String numberGestureKey{"text/numberGesture"};

QString settingsKeyOf(const QAction& action) {
    return u"shortcuts/"_s + action.objectName();
}

bool worksEverywhere(const QAction& action) {
    return action.shortcutContext() == Qt::WindowShortcut;
}

/// A scene's key comes before any other while the scene is being worked on. Other keys must be unambiguous.
bool mayMeet(const QAction& a, const QAction& b) {
    const auto ofScene = [](const QAction& action) { return action.shortcutContext() == Qt::WidgetShortcut; };
    if (ofScene(a) || ofScene(b))
        return ofScene(a) && ofScene(b);
    return worksEverywhere(a) || worksEverywhere(b) || a.parent() == b.parent();
}

}  // namespace

NumberGesture numberGesture(const QSettings& settings) {
    return static_cast<NumberGesture>(
        std::clamp(settings.value(numberGestureKey).toInt(), 0, static_cast<int>(NumberGesture::MiddleButton)));
}

bool isGesture(const QMouseEvent& event, NumberGesture gesture) {
    if (gesture == NumberGesture::MiddleButton)
        return event.buttons() == Qt::MiddleButton;
    const std::array<Qt::KeyboardModifiers, 4> keys{Qt::AltModifier | Qt::ControlModifier, Qt::AltModifier,
                                                    Qt::ControlModifier, Qt::MetaModifier};
    return !event.buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton) &&
           event.modifiers().testAnyFlags(keys.at(static_cast<std::size_t>(gesture)));
}

QString keysText(const QList<QKeySequence>& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts << key.toString(QKeySequence::NativeText);
    return texts.join(u", ");
}

Shortcuts::Shortcuts(Shell& shell) : QObject{&shell}, m_shell{shell} {
    qApp->installEventFilter(this);
}

void Shortcuts::collect(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu())
            collect(menu->actions(), path + action->iconText() + u": "_s);
        else if (!action->objectName().isEmpty() && std::ranges::count(m_commands, action, &Command::action) == 0)
            m_commands.push_back({action, path + QAction{action->text()}.iconText(), action->shortcuts()});
    }
}

void Shortcuts::collect() {
    collect(m_shell.menuBar()->actions(), {});
    for (const auto& [name, twinName] : {std::pair{"save", "saveScene"}, std::pair{"renameMaterial", "renameObject"}}) {
        QAction* twin = m_shell.findAction(twinName);
        std::erase_if(m_commands, [twin](const Command& command) { return command.action == twin; });
        std::ranges::find(m_commands, m_shell.findAction(name), &Command::action)->twin = twin;
    }
    Keys stored;
    for (const Command& command : m_commands) {
        const QVariant value = m_shell.settings().value(settingsKeyOf(*command.action));
        const QKeySequence key{value.toString(), QKeySequence::PortableText};
        stored.push_back(!value.isValid() ? command.defaults : QList<QKeySequence>(key.isEmpty() ? 0 : 1, key));
    }
    apply(stored);
}

Shortcuts::Keys Shortcuts::keys() const {
    Keys keys;
    for (const Command& command : m_commands)
        keys.push_back(command.action->shortcuts());
    return keys;
}

void Shortcuts::apply(const Keys& keys) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        for (QAction* action : {m_commands[i].action, m_commands[i].twin}) {
            if (action != nullptr && action->shortcuts() != keys[i])
                setKeys(*action, keys[i]);
        }
    }
    emit changed();
}

void Shortcuts::change(const Keys& keys, NumberGesture gesture) {
    QSettings& settings = m_shell.settings();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const QString name = settingsKeyOf(*m_commands[i].action); keys[i] == m_commands[i].defaults)
            settings.remove(name);
        else
            settings.setValue(name, keys[i].value(0).toString(QKeySequence::PortableText));
    }
    settings.setValue(numberGestureKey, static_cast<int>(gesture));
    apply(keys);
}

std::vector<std::size_t> Shortcuts::rivalsOf(std::size_t command, const Keys& keys) const {
    const auto meet = [](const QAction* a, const QAction* b) {
        return a != nullptr && b != nullptr && mayMeet(*a, *b);
    };
    const Command& own = m_commands[command];
    std::vector<std::size_t> rivals;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Command& other = m_commands[i];
        if (i != command && std::ranges::find_first_of(keys[i], keys[command]) != keys[i].end() &&
            (meet(own.action, other.action) || meet(own.twin, other.action) || meet(own.action, other.twin)))
            rivals.push_back(i);
    }
    return rivals;
}

QString Shortcuts::objectionTo(std::size_t command, const Keys& keys) const {
    if (keys[command].isEmpty() || keys[command] == m_commands[command].defaults)
        return {};
    const QKeySequence& key = keys[command].first();
    for (const QAction* menu : m_shell.menuBar()->actions()) {
        if (QKeySequence::mnemonic(menu->text()) == key)
            return tr("%1 opens the menu %2.").arg(keysText({key}), menu->iconText());
    }
    const bool isFunctionKey = key[0].key() >= Qt::Key_F1 && key[0].key() <= Qt::Key_F35;
    const bool types = !isFunctionKey && (key[0].keyboardModifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
    const bool edits = std::ranges::any_of(
        std::array{QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste, QKeySequence::SelectAll},
        [&key](QKeySequence::StandardKey use) { return QKeySequence{use} == key; });
    return worksEverywhere(*m_commands[command].action) && (types || edits)
               ? tr("%1 is needed for typing.").arg(keysText({key}))
               : QString{};
}

QString Shortcuts::titleOf(NumberGesture gesture) {
    const auto with = [](Qt::Modifier modifier) {
        return QKeySequence{modifier | Qt::Key_A}.toString(QKeySequence::NativeText).chopped(1);
    };
    const std::array titles{tr("%1drag or %2drag").arg(with(Qt::ALT), with(Qt::CTRL)), tr("%1drag").arg(with(Qt::ALT)),
                            tr("%1drag").arg(with(Qt::CTRL)), tr("%1drag").arg(with(Qt::META)),
                            tr("Drag with the middle button")};
    return titles.at(static_cast<std::size_t>(gesture));
}

QHash<QString, QString> Shortcuts::changedKeys() const {
    QHash<QString, QString> changes;
    for (const Command& command : m_commands) {
        const QList<QKeySequence> now = command.action->shortcuts();
        for (const QKeySequence& key : now != command.defaults ? command.defaults : QList<QKeySequence>{}) {
            // The manual cannot tell which of two panels' commands a shared key means.
            const auto shares = [&key](const Command& other) { return other.defaults.contains(key); };
            if (std::ranges::count_if(m_commands, shares) == 1)
                changes[key.toString().replace(u"++"_s, u"+Plus"_s).replace(u"+-"_s, u"+Minus"_s)] =
                    now.isEmpty() ? tr("(no key)") : keysText(now);
        }
    }
    if (const NumberGesture gesture = numberGesture(m_shell.settings()); gesture != NumberGesture::AltOrCtrl)
        changes[u"Alt+drag or Ctrl+drag"_s] = titleOf(gesture);
    return changes;
}

bool Shortcuts::eventFilter(QObject* watched, QEvent* event) {
    // A text field would take a key such as Ctrl+E as "end of line". Its Undo and Redo are its own.
    if (event->type() != QEvent::ShortcutOverride || QApplication::activeModalWidget() != nullptr ||
        !(watched->inherits("QLineEdit") || watched->inherits("QPlainTextEdit")))
        return false;
    const QKeySequence key{static_cast<QKeyEvent*>(event)->keyCombination()};
    return std::ranges::any_of(m_commands, [&key](const Command& command) {
        const QAction& action = *command.action;
        return worksEverywhere(action) && action.shortcuts().contains(key) && action.objectName() != u"undo" &&
               action.objectName() != u"redo";
    });
}

}  // namespace lacquer
