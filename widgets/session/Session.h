#pragma once

#include <QTimer>

namespace lacquer {

class Opener;
class Shell;
struct OpenRequest;

/// Brings the layout, game, open files, material and level back at the next start.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Shell& shell, Opener& opener);

    /// Call it once every panel is added.
    void restoreLayout();
    /// Opens the sample game if there was no last game, or if that is gone. `wishes` may name a dialect, material and
    /// map.
    void restoreGame(const OpenRequest& wishes);
    void save();

private:
    void restoreSelection(const QVariantMap& session);

    Shell& m_shell;
    Opener& m_opener;
    QTimer m_delay;
};

}  // namespace lacquer
