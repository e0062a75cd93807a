#pragma once

#include "renderer/World.h"

#include <QTimer>

class QAction;
class QMenu;
class QToolBar;
class QToolButton;

namespace lacquer {

class ViewState;
class ViewSurface;

/// Counts what the scene cannot draw as its author meant, such as missing images and what the back end lacks, and lists
/// it.
class NoticeButton : public QObject {
    Q_OBJECT

public:
    NoticeButton(ViewState& state, ViewSurface& surface, QToolBar& bar);

private:
    void refresh();
    void fillMenu();

    ViewState& m_state;
    ViewSurface& m_surface;
    QToolButton* m_button;
    QMenu* m_menu;
    QAction* m_place;
    QTimer m_delay;
    std::vector<Notice> m_notices;
};

}  // namespace lacquer
