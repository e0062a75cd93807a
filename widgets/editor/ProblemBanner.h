#pragma once

#include "widgets/common/Banner.h"

namespace lacquer {

class ProblemStore;
class Workspace;
struct Diagnostic;

/// Under the text: the problem on the caret's line, or else the error that costs this material, with its fix.
class ProblemBanner : public Banner {
    Q_OBJECT

public:
    ProblemBanner(Workspace& workspace, ProblemStore& problems, QWidget* parent);

    void refresh();

private:
    const Diagnostic* shownProblem() const;

    Workspace& m_workspace;
    ProblemStore& m_problems;
    QAction* m_fix;
};

}  // namespace lacquer
