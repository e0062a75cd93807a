#pragma once

#include <QObject>

class QAction;

namespace lacquer {

class ViewState;

/// Shows the saved version while a key is held, wherever the focus is, or for as long as an action is checked.
class SavedVersionKey : public QObject {
    Q_OBJECT

public:
    SavedVersionKey(ViewState& state, QWidget* parent);

    QAction* action() const { return m_action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ViewState& m_state;
    QAction* m_action;
};

}  // namespace lacquer
