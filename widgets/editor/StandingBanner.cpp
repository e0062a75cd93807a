#include "widgets/editor/StandingBanner.h"

#include "core/host/DiskFile.h"
#include "core/jobs/override/Override.h"
#include "widgets/common/Actions.h"
#include "widgets/files/Saver.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QFileInfo>

namespace lacquer {

namespace {

/// A different definition that wins over this one on some machines, and loses on others.
std::optional<DefinitionRef> tiedRival(const Game& game, const DefinitionRef& definition) {
    const std::vector<DefinitionRef> tied = possibleWinners(game, definition.name());
    if (std::ranges::count(tied, definition) == 0 || game.standingOf(definition) == Standing::ExplicitWins)
        return std::nullopt;
    const auto rival = std::ranges::find_if(
        tied, [&](const DefinitionRef& other) { return !areSameToEngine(game, definition, other); });
    return rival != tied.end() ? std::optional{*rival} : std::nullopt;
}

}  // namespace

StandingBanner::StandingBanner(Shell& shell, Saver& saver, QWidget* parent) : Banner{parent}, m_shell{shell} {
    setObjectName("standing");
    m_goToWinner = makeAction(this, "showWinner", tr("Go to Winner"), nullptr, {}, [&shell] {
        shell.workspace().revealMaterial(shell.workspace().selection().name());
        shell.showPanel(PanelId::Definitions);
    });
    m_makeWin =
        makeAction(this, "makeWin", tr("Make This One Win…"), nullptr, {}, [&saver] { saver.makeSelectionWin(); });
    addButton(m_goToWinner);
    addButton(m_makeWin);
    connect(&shell.workspace(), &Workspace::materialChanged, this, &StandingBanner::refresh);
}

void StandingBanner::refresh() {
    const Game& game = *m_shell.workspace().game();
    const auto& definition = m_shell.workspace().selection().definition;
    const Standing standing = definition ? game.standingOf(*definition) : Standing::Used;
    const auto rivals = definition ? game.definitionsOf(definition->name()) : std::vector<RankedDefinition>{};
    const bool hasWinner = !rivals.empty() && rivals.front().standing == Standing::Used;
    const std::optional<DefinitionRef> tied = hasWinner ? tiedRival(game, *definition) : std::nullopt;
    m_goToWinner->setVisible(hasWinner && !tied);
    m_makeWin->setVisible(tied ||
                          (hasWinner && rivals.front().definition.source->isScript() && standing != Standing::Used &&
                           standing != Standing::FileSkipped && standing != Standing::Unreachable));
    if (tied) {
        showMessage(Severity::Warning,
                    tr("%1 defines this name too, on line %2. Between two loose scripts the game may use either.")
                        .arg(toQString(tied->source->file().path), QString::number(tied->line())));
        return;
    }
    // A file that the game skips has an error of its own, which comes and goes with each brace that is typed.
    if (standing == Standing::Used || (standing == Standing::FileSkipped && !hasWinner)) {
        hide();
        return;
    }
    if (hasWinner) {
        const DefinitionRef& winner = rivals.front().definition;
        const GameFile& file = winner.source->file();
        showMessage(Severity::Error, tr("The game ignores this copy. It uses %1, line %2, in %3.")
                                         .arg(toQString(file.path), QString::number(winner.line()),
                                              toQString(fileNameOf(file.container))));
    } else if (standing == Standing::FileShadowed) {
        showMessage(Severity::Error, tr("The game never reads this file: a stronger one has the same name."));
    } else {
        showMessage(Severity::Error, tr("The game cannot reach this definition, so editing it changes nothing."));
    }
}

}  // namespace lacquer
