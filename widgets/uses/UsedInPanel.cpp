#include "widgets/uses/UsedInPanel.h"

#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace lacquer {
namespace {

bool isUseInLevel(const MaterialUse& use, const QString& level) {
    return use.kind == MaterialUse::Kind::Level &&
           equalsIgnoringCase(levelNameOf(use.path), levelNameOf(level.toStdString()));
}

}  // namespace

UsedInPanel::UsedInPanel(ViewState& state)
    : ReportPanel{"uses", "level", {tr("Name"), tr("Kind"), tr("Surfaces")}}, m_state{state},
      m_summary{addSummary("useSummary")} {
    m_menuActions = {makeAction(this, "previousUse", tr("Fly to Previous Use"), "back", Qt::SHIFT | Qt::Key_F9,
                                [this] { step(-1); }),
                     makeAction(this, "nextUse", tr("Fly to Next Use"), "forward", Qt::Key_F9, [this] { step(1); })};
    for (QAction* action : m_menuActions)
        controls().addWidget(toolButtonFor(action, this));

    const Workspace& workspace = state.workspace();
    connect(&workspace, &Workspace::selectionChanged, this, &UsedInPanel::scheduleRefresh);
    connect(&workspace, &Workspace::usageIndexChanged, this, &UsedInPanel::scheduleRefresh);
    connect(&state, &ViewState::worldChanged, this, &UsedInPanel::findSights);
    connect(&state, &ViewState::worldChanged, this, &UsedInPanel::showPlace);
    const auto open = [this](QTreeWidgetItem* item) { openRow(table().indexOfTopLevelItem(item)); };
    connect(&table(), &QTreeWidget::itemClicked, this, open);
    connect(&table(), &QTreeWidget::itemActivated, this, open);
}

std::vector<MaterialUse> UsedInPanel::uses() const {
    const Workspace& workspace = m_state.workspace();
    return workspace.usageIndex() ? workspace.usageIndex()->usesOf(workspace.selection().name())
                                  : std::vector<MaterialUse>{};
}

void UsedInPanel::refresh() {
    const Workspace& workspace = m_state.workspace();
    m_listed = uses();
    table().clear();
    if (workspace.selection().name().empty())
        showEmpty(tr("No material is selected"), tr("The levels and models that use it are listed here."));
    else if (!workspace.usageIndex())
        showEmpty(tr("Reading the game's levels and models…"));
    else if (m_listed.empty())
        showEmpty(tr("No level or model uses this material"), tr("The game's code may still ask for it by name."));
    else
        hideEmpty();
    for (const MaterialUse& use : m_listed) {
        const bool level = use.kind == MaterialUse::Kind::Level;
        const QString kind = use.kind == MaterialUse::Kind::Model ? tr("Model") : tr("Skin");
        auto* item = new QTreeWidgetItem{&table(),
                                         {toQString(level ? levelNameOf(use.path) : use.path),
                                          level ? tr("Level") : kind, QString::number(use.count)}};
        item->setIcon(0, themeIcon(level ? "level" : "shape", Tone::Quiet));
        item->setToolTip(0, plainToolTip(toQString(use.path)));
        item->setData(2, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
    }
    showPlace();
}

void UsedInPanel::openRow(int row) {
    const MaterialUse use = m_listed[static_cast<std::size_t>(row)];
    if (use.kind == MaterialUse::Kind::Level) {
        startTour(isUseInLevel(use, m_state.workspace().level()) ? m_state.workspace().level()
                                                                 : toQString(levelNameOf(use.path)),
                  0);
        return;
    }
    if (use.kind == MaterialUse::Kind::Skin && use.model.empty()) {
        m_state.workspace().notify(Severity::Hint, tr("No model lies beside %1.").arg(toQString(use.path)));
        return;
    }
    m_state.showModel(use.kind == MaterialUse::Kind::Model ? ModelChoice{use.path} : ModelChoice{use.model, use.path});
}

void UsedInPanel::flyToSelection() {
    startTour(QString{m_state.workspace().level()}, 0);
}

bool UsedInPanel::isTouring() const {
    const Workspace& workspace = m_state.workspace();
    return !m_tour.level.isEmpty() && m_tour.level == workspace.level() &&
           m_tour.material == workspace.selection().name();
}

void UsedInPanel::step(int direction) {
    const bool touring = isTouring();
    if (touring && !m_tour.sights)
        return;
    if (const int place = m_tour.place + direction; touring && place >= 0 && place < std::ssize(*m_tour.sights)) {
        flyTo(place);
        return;
    }
    std::vector<MaterialUse> levels = uses();
    std::erase_if(levels, [](const MaterialUse& use) { return use.kind != MaterialUse::Kind::Level; });
    if (levels.empty()) {
        m_state.workspace().notify(Severity::Hint, tr("No level uses this material."));
        return;
    }
    const QString open = m_state.workspace().level();
    auto index =
        std::ranges::find_if(levels, [&](const auto& use) { return isUseInLevel(use, open); }) - levels.begin();
    if (touring)
        index += direction + std::ssize(levels);
    const MaterialUse& next = levels[static_cast<std::size_t>(index) % levels.size()];
    startTour(isUseInLevel(next, open) ? open : toQString(levelNameOf(next.path)), direction > 0 ? 0 : -1);
}

void UsedInPanel::startTour(const QString& level, int place) {
    m_search.cancel();
    m_tour = {.material = m_state.workspace().selection().name(), .level = level, .place = place};
    m_state.workspace().setLevel(level);
    findSights();
}

void UsedInPanel::findSights() {
    if (!isTouring()) {
        m_tour = {};
        return;
    }
    if (m_tour.sights || m_state.level() != m_tour.level)
        return;
    m_search.cancel();
    m_search = m_state.workspace().tasks().run(
        {}, this,
        [level = m_state.viewer()->world().level(), material = m_tour.material](const Progress&) {
            return sightsOf(*level, material);
        },
        [this](std::vector<MaterialSight> sights) {
            if (!isTouring()) {
                m_tour = {};
                return;
            }
            m_tour.sights = std::move(sights);
            flyTo(m_tour.place < 0 ? static_cast<int>(m_tour.sights->size()) - 1 : m_tour.place);
        });
}

void UsedInPanel::flyTo(int place) {
    m_tour.place = place;
    if (!m_tour.sights->empty())
        m_state.setCamera((*m_tour.sights)[static_cast<std::size_t>(place)].view);
    showPlace();
}

void UsedInPanel::showPlace() {
    if (!isOnShow())
        return;
    for (int row = 0; row < table().topLevelItemCount(); ++row) {
        if (isUseInLevel(m_listed[static_cast<std::size_t>(row)], m_state.level()))
            table().setCurrentItem(table().topLevelItem(row));
    }
    if (!isTouring() || !m_tour.sights)
        m_summary->setText(m_listed.empty() ? QString{} : tr("Click a row to see the material there."));
    else if (m_tour.sights->empty())
        m_summary->setText(tr("%1 names the material, but shows it nowhere.").arg(m_tour.level));
    else
        m_summary->setText(
            tr("Place %1 of %2 in %3").arg(m_tour.place + 1).arg(m_tour.sights->size()).arg(m_tour.level));
}

}  // namespace lacquer
