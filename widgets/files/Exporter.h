#pragma once

#include "core/jobs/convert/Convert.h"

#include <QObject>

namespace lacquer {

class Shell;
class Workspace;

/// Exports the selected material, its file or the whole game to the other format, and reports what did not get there.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(Shell& shell);

private:
    void askWhat();
    void report(const Conversion& conversion, const QString& folder);

    Shell& m_shell;
    Workspace& m_workspace;
};

}  // namespace lacquer
