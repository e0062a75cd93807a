#pragma once

#include <QToolBar>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace lacquer {

/// The row of buttons under the viewport. Of the panels at the window's bottom it shows one, or none.
class Drawer : public QToolBar {
    Q_OBJECT

public:
    explicit Drawer(QMainWindow& window);

    /// A panel that is not `listed` gets its button when it is first opened.
    void add(QDockWidget& dock, bool listed);
    /// False once the user has moved it elsewhere.
    bool holds(QDockWidget& dock) const;
    void open(QDockWidget& dock);
    /// Without the viewport above it, the drawer stays open.
    void setFoldable(bool foldable);
    void setOpen(bool open);
    QAction* foldAction() const { return m_fold; }
    /// Closes all but one of its panels, after a change of the layout.
    void tidy();
    void forgetHeight() { m_height = 0; }

private:
    struct Entry {
        QDockWidget* dock = nullptr;
        QAction* button = nullptr;
        bool listed = true;
    };

    QDockWidget* shown() const;
    int currentHeight() const;

    QMainWindow& m_window;
    std::vector<Entry> m_entries;
    QAction* m_gap;
    QAction* m_float;
    QAction* m_fold;
    QDockWidget* m_last = nullptr;
    int m_height = 0;
};

}  // namespace lacquer
