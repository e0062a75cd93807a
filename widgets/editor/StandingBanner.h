#pragma once

#include "widgets/common/Banner.h"

namespace lacquer {

class Saver;
class Shell;

/// Over the text: says that the game does not use the selected definition, or may not, and offers what to do.
class StandingBanner : public Banner {
    Q_OBJECT

public:
    StandingBanner(Shell& shell, Saver& saver, QWidget* parent);

private:
    void refresh();

    Shell& m_shell;
    QAction* m_goToWinner;
    QAction* m_makeWin;
};

}  // namespace lacquer
