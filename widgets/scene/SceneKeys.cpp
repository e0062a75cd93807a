#include "widgets/scene/SceneKeys.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QUndoGroup>

namespace lacquer {

QAction* withSceneKey(QAction* action, const QKeySequence& key) {
    action->setShortcutContext(Qt::WidgetShortcut);
    setKeys(*action, {key});
    return action;
}

SceneKeys::SceneKeys(Shell& shell, ViewState& view, Places places, QList<QAction*> actions, QObject* parent)
    : QObject{parent}, m_shell{shell}, m_view{view}, m_places{places}, m_actions{std::move(actions)} {
    places.panel->installEventFilter(this);
    places.viewport->installEventFilter(this);
    connect(&view.editor(), &SceneEditor::edited, this, [this] { chooseHistory(true); });
    // The window turns to the text's history with each other material. This comes after it.
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::sceneOpened})
        connect(&shell.workspace(), signal, this, [this] { chooseHistory(isAtWork(QApplication::focusWidget())); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focus) {
        // A menu or a dialog only borrows the focus.
        if (focus != nullptr && qobject_cast<QMenuBar*>(focus) == nullptr && !focus->window()->isModal() &&
            focus->window()->windowType() != Qt::Popup)
            chooseHistory(isAtWork(focus));
    });
    // The viewport is deleted before the panel, and moves the focus as it goes.
    connect(places.viewport, &QObject::destroyed, this, [this] { qApp->disconnect(this); });
}

bool SceneKeys::isAtWork(const QWidget* focus) const {
    return focus != nullptr && m_view.editor().number() != 0 &&
           (m_places.panel->isAncestorOf(focus) || (focus == m_places.viewport && m_view.inScene()));
}

void SceneKeys::chooseHistory(bool ofScene) {
    auto* histories = m_shell.findChild<QUndoGroup*>();
    if (histories == nullptr || m_shell.workspace().scene() == nullptr)
        return;
    const Document* document = ofScene ? m_shell.workspace().scene() : m_shell.workspace().selection().document;
    histories->addStack(&m_shell.workspace().scene()->undoStack());
    histories->setActiveStack(document != nullptr ? &document->undoStack() : nullptr);
}

QAction* SceneKeys::actionFor(const QKeyEvent& event) const {
    const QKeySequence key{QKeyCombination{event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())}};
    const auto found =
        std::ranges::find_if(m_actions, [&key](const QAction* action) { return action->shortcut() == key; });
    return found != m_actions.end() && isAtWork(QApplication::focusWidget()) ? *found : nullptr;
}

bool SceneKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    QAction* action = actionFor(*static_cast<QKeyEvent*>(event));
    if (action == nullptr)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && action->isEnabled())
        action->trigger();
    return true;
}

}  // namespace lacquer
