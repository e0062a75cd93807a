#pragma once

#include "widgets/common/Banner.h"

namespace lacquer {

class Shell;

/// Over the text: says that the game does not use the selected definition, and leads to the one that it does use.
class StandingBanner : public Banner {
    Q_OBJECT

public:
    StandingBanner(Shell& shell, QWidget* parent);

private:
    void refresh();

    Shell& m_shell;
    QAction* m_goToWinner;
};

}  // namespace lacquer
