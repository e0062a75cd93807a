#include "widgets/viewport/controls/SavedVersionKey.h"

#include "widgets/common/Actions.h"
#include "widgets/viewport/ViewState.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

namespace lacquer {
namespace {

constexpr Qt::Key savedVersionKey = Qt::Key_F6;

/// The release goes to whichever widget has the focus, so this watches the application while the key is held.
class SavedVersionKey : public QObject {
    Q_DECLARE_TR_FUNCTIONS(lacquer::SavedVersionKey)

public:
    SavedVersionKey(ViewState& state, QObject* parent) : QObject{parent}, m_state{state} {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool released = key != nullptr && key->key() == savedVersionKey && !key->isAutoRepeat();
        if (released || event->type() == QEvent::WindowDeactivate) {
            QCoreApplication::instance()->removeEventFilter(this);
            m_state.setOption(&ViewOptions::savedVersion, false);
        }
        return false;
    }

private:
    ViewState& m_state;
};

}  // namespace

QAction* makeSavedVersionAction(ViewState& state, QWidget* parent) {
    const QString key = QKeySequence{savedVersionKey}.toString(QKeySequence::NativeText);
    QAction* action = makeToggle(parent, "savedVersion", SavedVersionKey::tr("Saved Version (Hold %1)").arg(key),
                                 "history", {}, [&state](bool on) { state.setOption(&ViewOptions::savedVersion, on); });
    QObject::connect(&state, &ViewState::stateChanged, action,
                     [&state, action] { action->setChecked(state.options().savedVersion); });
    auto* shortcut = new QShortcut{savedVersionKey, parent};
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, parent, [&state, release = new SavedVersionKey{state, parent}] {
        state.setOption(&ViewOptions::savedVersion, true);
        QCoreApplication::instance()->installEventFilter(release);
    });
    return action;
}

}  // namespace lacquer
