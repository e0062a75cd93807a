#pragma once

#include <QObject>

class QAction;
class QLabel;

namespace lacquer {

class Banner;
class EmptyState;
class ViewState;
class ViewSurface;

/// What lies over the picture: why it is empty, how it differs from the game's, and how to move in it. None of it takes
/// room from the picture, which would otherwise jump with each keystroke that breaks or mends the text.
class ViewOverlay : public QObject {
    Q_OBJECT

public:
    ViewOverlay(ViewState& state, ViewSurface& surface, QAction* openLevel, const QAction* savedVersion);

    /// The user has found out how to move in this kind of subject.
    void dropHint();

private:
    void refresh();
    void refreshEmptyState();
    void refreshBanner();
    void refreshCaption();
    QString whatTheGameDoes() const;

    ViewState& m_state;
    ViewSurface& m_surface;
    const QAction* m_savedVersion;
    QAction* m_asInGame;
    EmptyState* m_empty;
    EmptyState* m_noOpenGl;
    Banner* m_banner;
    Banner* m_loading;
    QLabel* m_caption;
    bool m_knowsOrbit = false;
    bool m_knowsFlight = false;
    bool m_knowsScene = false;
};

}  // namespace lacquer
