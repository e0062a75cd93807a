#pragma once

#include <QObject>

class QAction;

namespace lacquer {

class ViewScene;

/// Shows the saved version while a key is held, wherever the focus is, or for as long as an action is checked.
class SavedVersionKey : public QObject {
    Q_OBJECT

public:
    SavedVersionKey(ViewScene& scene, QWidget* parent);

    QAction* action() const { return m_action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ViewScene& m_scene;
    QAction* m_action;
};

}  // namespace lacquer
