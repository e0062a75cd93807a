#include "widgets/shell/History.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QScopedValueRollback>

namespace lacquer {

History::History(Shell& shell)
    : QObject{&shell}, m_workspace{shell.workspace()},
      m_back{
          makeAction(this, "goBack", tr("&Back"), "back", QKeySequence::Back, [this] { travel(m_earlier, m_later); })},
      m_forward{makeAction(this, "goForward", tr("F&orward"), "forward", QKeySequence::Forward,
                           [this] { travel(m_later, m_earlier); })} {
    shell.addMenuActions(Menu::Go, {m_back, m_forward});
    // Only jumps count, and not each name that the caret passes or that is being typed.
    connect(&m_workspace, &Workspace::revealed, this, &History::record);
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] {
        if (!m_workspace.selection().image.empty())
            record();
    });
    connect(&m_workspace, &Workspace::gameOpened, this, [this] {
        m_current = {};
        m_earlier.clear();
        m_later.clear();
        record();
    });
    record();
}

void History::record() {
    const Selection& selection = m_workspace.selection();
    const Visit visit{selection.definition ? selection.document->location() : std::string{}, selection.name()};
    if (!m_travelling && visit != m_current && !m_current.name.empty()) {
        m_earlier.push_back(m_current);
        m_later.clear();
    }
    m_current = visit;
    m_back->setEnabled(!m_earlier.empty());
    m_forward->setEnabled(!m_later.empty());
}

void History::travel(std::vector<Visit>& from, std::vector<Visit>& to) {
    const QScopedValueRollback travelling{m_travelling, true};
    const Visit visit = from.back();
    from.pop_back();
    to.push_back(m_current);
    const auto definitions = m_workspace.game()->definitionsOf(visit.name);
    const auto same = std::ranges::find(definitions, visit.location, [](const RankedDefinition& each) {
        return each.definition.source->file().location();
    });
    if (same != definitions.end())
        m_workspace.reveal(same->definition);
    else
        m_workspace.revealMaterial(visit.name);
    record();
}

}  // namespace lacquer
