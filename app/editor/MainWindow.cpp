#include "app/editor/MainWindow.h"

#include "widgets/viewport/Viewport.h"

namespace lacquer {

MainWindow::MainWindow(QSettings& settings) : Shell{settings} {
    // The order here is the order of tabs and of groups in menus.
    installViewport(*this);

    resize(1366, 740);
    resetLayout();
}

}  // namespace lacquer
