#include "widgets/viewport/controls/SavedVersionKey.h"

#include "widgets/common/Actions.h"
#include "widgets/viewport/ViewState.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

namespace lacquer {
namespace {

/// The release goes to whichever widget has the focus, so this watches the application while the key is held.
class SavedVersionKey : public QObject {
    Q_DECLARE_TR_FUNCTIONS(lacquer::SavedVersionKey)

public:
    SavedVersionKey(ViewState& state, QAction& action) : QObject{&action}, m_state{state}, m_action{action} {
        action.installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == &m_action && event->type() == QEvent::Shortcut) {
            m_state.setOption(&ViewOptions::savedVersion, true);
            QCoreApplication::instance()->installEventFilter(this);
            return true;
        }
        const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
        // With Shift, a key may have another name when it is let go.
        const bool released = key != nullptr && !key->isAutoRepeat() &&
                              (key->key() == m_action.shortcut()[0].key() ||
                               m_action.shortcut()[0].keyboardModifiers() != Qt::NoModifier);
        if (released || event->type() == QEvent::WindowDeactivate) {
            QCoreApplication::instance()->removeEventFilter(this);
            m_state.setOption(&ViewOptions::savedVersion, false);
        }
        return false;
    }

private:
    ViewState& m_state;
    QAction& m_action;
};

}  // namespace

QAction* makeSavedVersionAction(ViewState& state, QWidget* parent) {
    QAction* action = makeToggle(parent, "savedVersion", SavedVersionKey::tr("Saved Version (Hold)"), "history",
                                 Qt::Key_F6, [&state](bool on) { state.setOption(&ViewOptions::savedVersion, on); });
    action->setAutoRepeat(false);
    QObject::connect(&state, &ViewState::stateChanged, action,
                     [&state, action] { action->setChecked(state.options().savedVersion); });
    new SavedVersionKey{state, *action};
    return action;
}

}  // namespace lacquer
