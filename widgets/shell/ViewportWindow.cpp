#include "widgets/shell/ViewportWindow.h"

#include "widgets/common/Actions.h"
#include "widgets/shell/Shell.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QVBoxLayout>

namespace lacquer {
namespace {

class ViewportWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ViewportWindow)

public:
    explicit ViewportWindow(Shell& shell)
        : QWidget{&shell, Qt::Window}, m_shell{shell},
          m_apart{makeToggle(this, "viewportApart", tr("Viewport in Its &Own Window"), nullptr, {},
                             [this](bool apart) { setApart(apart); })} {
        setObjectName(QStringLiteral("viewportWindow"));
        setWindowTitle(tr("Viewport"));
        (new QVBoxLayout{this})->setContentsMargins({});
        // This makes the menus' keys work here too.
        addActions(shell.menuBar()->actions());
        connect(&shell, &Shell::layoutReset, this, [this] { setApart(false); });
        connect(&shell, &Shell::savingSession, this, [this] { remember(); });
        if (shell.settings().value("window/viewportApart").toBool())
            QTimer::singleShot(0, this, [this] { setApart(true); });
    }

    QAction* action() const { return m_apart; }

protected:
    void closeEvent(QCloseEvent* event) override {
        // The end of the program closes it too, and the next start should find it apart.
        if (m_shell.isVisible())
            setApart(false);
        event->accept();
    }

private:
    bool isApart() const { return isAncestorOf(m_shell.viewport()); }

    void remember() {
        m_shell.settings().setValue("window/viewportApart", isApart());
        if (isApart())
            m_shell.settings().setValue("window/viewportGeometry", saveGeometry());
    }

    void setApart(bool apart) {
        m_apart->setChecked(apart);
        if (apart == isApart())
            return;
        if (apart) {
            const QSize size = m_shell.viewport()->size();
            m_shell.lendViewport(*layout());
            if (!restoreGeometry(m_shell.settings().value("window/viewportGeometry").toByteArray()))
                placeOnAnotherScreen(size);
            show();
        } else {
            remember();
            m_shell.setViewport(m_shell.viewport());
            hide();
        }
        remember();
        m_shell.focusViewport();
    }

    void placeOnAnotherScreen(QSize size) {
        QList<QScreen*> others = m_shell.screen()->virtualSiblings();
        others.removeAll(m_shell.screen());
        if (others.isEmpty()) {
            resize(size);
            return;
        }
        setGeometry(others.first()->availableGeometry().adjusted(60, 60, -60, -60));
        setWindowState(Qt::WindowMaximized);
    }

    Shell& m_shell;
    QAction* m_apart;
};

}  // namespace

void installViewportWindow(Shell& shell) {
    QAction* focus = makeAction(&shell, "show-viewport", ViewportWindow::tr("Viewport"), nullptr, Qt::CTRL | Qt::Key_0,
                                [&shell] { shell.focusViewport(); });
    shell.addMenuActions(Menu::Window, {focus, (new ViewportWindow{shell})->action()});
}

}  // namespace lacquer
