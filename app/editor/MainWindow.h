#pragma once

#include "widgets/shell/Shell.h"

namespace lacquer {

/// The shell with every panel in it.
class MainWindow : public Shell {
    Q_OBJECT

public:
    explicit MainWindow(QSettings& settings);
};

}  // namespace lacquer
