#include "app/editor/MainWindow.h"

#include "widgets/browser/MaterialCommands.h"
#include "widgets/common/Actions.h"
#include "widgets/editor/TextCommands.h"
#include "widgets/files/DiskWatcher.h"
#include "widgets/files/DocumentCommands.h"
#include "widgets/files/Exporter.h"
#include "widgets/files/Opener.h"
#include "widgets/files/Saver.h"
#include "widgets/forms/PropertiesPanel.h"
#include "widgets/help/ManualPanel.h"
#include "widgets/inspector/Panels.h"
#include "widgets/model/Workspace.h"
#include "widgets/pack/PackDialog.h"
#include "widgets/play/TestInGame.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/problems/ProblemsPanel.h"
#include "widgets/scene/ScenePanel.h"
#include "widgets/search/GameSearchPanel.h"
#include "widgets/session/EncodingMenu.h"
#include "widgets/session/GameSettings.h"
#include "widgets/session/Recovery.h"
#include "widgets/session/Session.h"
#include "widgets/sets/SetCommands.h"
#include "widgets/shell/History.h"
#include "widgets/shell/ShortcutDialog.h"
#include "widgets/shell/Shortcuts.h"
#include "widgets/shell/ViewportWindow.h"
#include "widgets/shell/WindowCommands.h"
#include "widgets/stages/StagePanel.h"
#include "widgets/uses/UsedInPanel.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/viewport/ViewportPanel.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace lacquer {

MainWindow::MainWindow(QSettings& settings)
    : Shell{settings}, m_saver{new Saver{*this}}, m_opener{new Opener{*this, *m_saver}},
      m_session{new Session{*this, *m_opener}} {
    setAcceptDrops(true);
    auto* problems = new ProblemStore{*this};
    new DiskWatcher{*this};

    // The order here is the order of tabs and of groups in menus.
    auto* shortcuts = new Shortcuts{*this};
    installShortcutDialog(*this, *shortcuts);
    new DocumentCommands{*this, *m_saver};
    installExport(*this);
    installSetCommands(*this);
    new MaterialCommands{*this};
    new History{*this};
    new TextCommands{*this, *m_saver, *problems};
    installStages(*this);
    installProperties(*this);
    installInspector(*this);
    installCompileLine(*this);
    installSortView(*this);
    installDefinitions(*this);
    installExplicitView(*this);
    ViewportPanel& viewport = installViewport(*this);
    connect(m_opener, &Opener::materialWantedInLevel, findChild<UsedInPanel*>(), &UsedInPanel::flyToSelection);
    installScenes(*this, viewport, *m_opener, *m_saver);

    new TestInGame{*this, *m_saver, *problems, viewport.state()};
    installEncodingMenu(*this);
    new ProblemsPanel{*this, *problems};
    new GameSearchPanel{*this};
    new GameSettings{*this};
    installPackDialog(*this, viewport);
    installManual(*this, *shortcuts);
    installViewportWindow(*this);
    installWindowCommands(*this);
    m_recovery = new Recovery{*this, *m_opener};

    QAction* quit = makeAction(this, "quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q, [this] { close(); });
    quit->setMenuRole(QAction::QuitRole);
    addMenuActions(Menu::File, {quit});
    shortcuts->collect();
    m_session->restoreLayout();
}

void MainWindow::start(const OpenRequest& request) {
    if (!request.inputs.isEmpty() || !request.baseGames.isEmpty())
        m_opener->open(request);
    else
        m_session->restoreGame(request);
    m_recovery->offerLeftovers();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_saver->mayDrop(workspace().documentsAndScene()));
    if (event->isAccepted()) {
        m_session->save();
        m_recovery->forget();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that the file came from waits until this returns, so no dialog may open here.
    QTimer::singleShot(0, this, [this, paths] {
        if (!offerMaterialsFor(*this, paths))
            m_opener->openPath(paths.value(0));
    });
}

}  // namespace lacquer
