#include "app/editor/MainWindow.h"

namespace lacquer {

MainWindow::MainWindow(QSettings& settings) : Shell{settings} {
    // The order here is the order of tabs and of groups in menus.

    resize(1366, 740);
    resetLayout();
}

}  // namespace lacquer
