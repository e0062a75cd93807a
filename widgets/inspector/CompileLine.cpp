#include "core/host/DiskFile.h"
#include "core/jobs/mapcompiler/EditNeed.h"
#include "widgets/inspector/Panels.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStatusBar>

namespace lacquer {
namespace {

class CompileLine : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(CompileLine)

public:
    explicit CompileLine(Workspace& workspace) : m_workspace{workspace} {
        setObjectName(QStringLiteral("compileLine"));
        setTextFormat(Qt::PlainText);
        setContentsMargins(8, 0, 8, 0);
        connect(&workspace, &Workspace::gameChanged, this, &CompileLine::followGame);
        connect(&workspace, &Workspace::gameOpened, this, [this] { present({}); });
    }

private:
    void followGame() {
        m_task.cancel();
        if (m_workspace.game() == m_workspace.savedGame()) {
            take({});
            return;
        }
        m_task = m_workspace.tasks().run(
            {}, this,
            [saved = m_workspace.savedGame(), edited = m_workspace.game(),
             uses = m_workspace.usageIndex()](const Progress&) { return needOfEdit(*saved, *edited, uses.get()); },
            [this](const std::optional<EditNeed>& need) { take(need); });
    }

    /// An edit that was saved still needs its compile, so only one that was taken back clears the line.
    void take(const std::optional<EditNeed>& need) {
        if (need || m_comparedWith.lock() == m_workspace.savedGame())
            present(need);
    }

    void present(const std::optional<EditNeed>& need) {
        m_comparedWith = m_workspace.savedGame();
        setText(need ? translated(describeNeed(*need)) : QString{});
        setToolTip(!need || need->material.empty()
                       ? tr("The game shows it as soon as it loads the level again.")
                       : QStringLiteral("<p>%1</p>")
                             .arg(tr("The map compiler must run again on levels that use %1.")
                                      .arg(toQString(need->material))
                                      .toHtmlEscaped()));
        setVisible(need.has_value());
    }

    Workspace& m_workspace;
    Task m_task;
    std::weak_ptr<const Game> m_comparedWith;
};

}  // namespace

void installCompileLine(Shell& shell) {
    auto* line = new CompileLine{shell.workspace()};
    shell.statusBar()->insertPermanentWidget(0, line);
    line->hide();
}

}  // namespace lacquer
