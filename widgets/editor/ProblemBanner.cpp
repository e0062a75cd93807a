#include "widgets/editor/ProblemBanner.h"

#include "widgets/common/Actions.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemStore.h"

namespace lacquer {

ProblemBanner::ProblemBanner(Workspace& workspace, ProblemStore& problems, QWidget* parent)
    : Banner{parent}, m_workspace{workspace}, m_problems{problems} {
    setObjectName("problemHere");
    m_fix = makeAction(this, "fixShownProblem", tr("Fix"), nullptr, {}, [this] {
        const SourcePointer source = m_workspace.selection().document->source();
        m_problems.checked(source);
        if (const Diagnostic* problem = shownProblem(); problem != nullptr && !problem->fixes.empty())
            m_problems.applyFix(source, Fix{problem->fixes.front()});
    });
    addButton(m_fix);
    connect(&problems, &ProblemStore::fileChecked, this, &ProblemBanner::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &ProblemBanner::refresh);
}

const Diagnostic* ProblemBanner::shownProblem() const {
    const Selection& selection = m_workspace.selection();
    const SourcePointer& source = selection.document->source();
    const LineIndex& lines = source->lines();
    const int caretLine = lines.lineOf(selection.document->caret());
    const auto isHere = [&](const Diagnostic& problem) { return lines.lineOf(problem.span.begin) == caretLine; };
    const Diagnostic* best = nullptr;
    for (const Diagnostic& problem : m_problems.find(source)->diagnostics) {
        const bool costsThis =
            problem.severity == Severity::Error &&
            (!problem.lostMaterials.empty() || problem.material.empty() ||
             (selection.definition && selection.definition->outline().span.touches(problem.span.begin)));
        if ((isHere(problem) || costsThis) && (best == nullptr || std::pair{!isHere(problem), problem.severity} <
                                                                      std::pair{!isHere(*best), best->severity}))
            best = &problem;
    }
    return best;
}

void ProblemBanner::refresh() {
    const Selection& selection = m_workspace.selection();
    if (selection.document == nullptr || !selection.image.empty()) {
        hide();
        return;
    }
    // Until this revision is checked the last message stays, so that the banner does not blink with each key.
    if (m_problems.find(selection.document->source()) == nullptr)
        return;
    const Diagnostic* problem = shownProblem();
    if (problem == nullptr) {
        hide();
        return;
    }
    m_fix->setVisible(!problem->fixes.empty());
    m_fix->setToolTip(problem->fixes.empty() ? QString{} : plainToolTip(translated(problem->fixes.front().title)));
    showMessage(problem->severity, tr("Line %1: %2")
                                       .arg(selection.document->source()->lines().lineOf(problem->span.begin))
                                       .arg(translated(problem->message)));
}

}  // namespace lacquer
