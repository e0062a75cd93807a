#pragma once

#include "widgets/shell/Shell.h"

namespace lacquer {

class Opener;
class Recovery;
class Saver;
class Session;
struct OpenRequest;

/// The shell with every panel in it.
class MainWindow : public Shell {
    Q_OBJECT

public:
    explicit MainWindow(QSettings& settings);

    /// Opens what the command line names. Without an input, that is the last session's game or else the sample.
    void start(const OpenRequest& request);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Saver* m_saver;
    Opener* m_opener;
    Session* m_session;
    Recovery* m_recovery = nullptr;
};

}  // namespace lacquer
