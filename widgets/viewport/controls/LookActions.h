#pragma once

#include <QObject>

class QAction;

namespace lacquer {

class ViewState;

/// Bloom and the sky behind a preview. In a scene they edit the scene's own.
class LookActions : public QObject {
    Q_OBJECT

public:
    /// `parent` is the viewport's tool bar.
    LookActions(ViewState& state, QWidget& parent);

    QAction* bloom() const { return m_bloom; }
    const QList<QAction*>& actions() const { return m_actions; }

private:
    void askForBloom();
    void askForSky();

    ViewState& m_state;
    QWidget& m_parent;
    QAction* m_bloom;
    QList<QAction*> m_actions;
};

}  // namespace lacquer
