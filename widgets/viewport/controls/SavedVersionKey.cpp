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

}  // namespace

SavedVersionKey::SavedVersionKey(ViewState& state, QWidget* parent) : QObject{parent}, m_state{state} {
    const QString key = QKeySequence{savedVersionKey}.toString(QKeySequence::NativeText);
    m_action = makeToggle(this, "savedVersion", tr("Saved Version (Hold %1)").arg(key), "history", {},
                          [this](bool on) { m_state.setOption(&ViewOptions::savedVersion, on); });
    connect(&state, &ViewState::stateChanged, this, [this] { m_action->setChecked(m_state.options().savedVersion); });

    auto* shortcut = new QShortcut{savedVersionKey, parent};
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, this, [this] {
        m_state.setOption(&ViewOptions::savedVersion, true);
        // The release goes to whichever widget has the focus.
        QCoreApplication::instance()->installEventFilter(this);
    });
}

bool SavedVersionKey::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool released = key != nullptr && key->key() == savedVersionKey && !key->isAutoRepeat();
    if (released || event->type() == QEvent::WindowDeactivate) {
        QCoreApplication::instance()->removeEventFilter(this);
        m_state.setOption(&ViewOptions::savedVersion, false);
    }
    return false;
}

}  // namespace lacquer
