#include "widgets/editor/StandingBanner.h"

#include "core/game/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QFileInfo>

namespace lacquer {

StandingBanner::StandingBanner(Shell& shell, QWidget* parent) : Banner{parent}, m_shell{shell} {
    setObjectName("standing");
    m_goToWinner = makeAction(this, "showWinner", tr("Go to Winner"), nullptr, {}, [&shell] {
        shell.workspace().revealMaterial(shell.workspace().selection().name());
        shell.showPanel("definitions");
    });
    addButton(m_goToWinner);
    connect(&shell.workspace(), &Workspace::materialChanged, this, &StandingBanner::refresh);
}

void StandingBanner::refresh() {
    const Game& game = *m_shell.workspace().game();
    const auto& definition = m_shell.workspace().selection().definition;
    const Standing standing = definition ? game.standingOf(*definition) : Standing::Used;
    const auto rivals = definition ? game.definitionsOf(definition->name()) : std::vector<RankedDefinition>{};
    const bool hasWinner = !rivals.empty() && rivals.front().standing == Standing::Used;
    // A file that the game skips has an error of its own, which comes and goes with each brace that is typed.
    if (standing == Standing::Used || (standing == Standing::FileSkipped && !hasWinner)) {
        hide();
        return;
    }
    m_goToWinner->setVisible(hasWinner);
    if (hasWinner) {
        const DefinitionRef& winner = rivals.front().definition;
        const GameFile& file = winner.source->file();
        showMessage(
            Severity::Error,
            tr("The game ignores this copy, so editing it changes nothing. It uses %1, line %2, in %3.")
                .arg(toQString(file.path), QString::number(winner.line()), QFileInfo{file.container}.fileName()));
    } else if (standing == Standing::FileShadowed) {
        showMessage(Severity::Error, tr("The game never reads this file: a stronger one has the same name."));
    } else {
        showMessage(Severity::Error, tr("The game cannot reach this definition, so editing it changes nothing."));
    }
}

}  // namespace lacquer
