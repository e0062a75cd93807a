#include "widgets/problems/ProblemsPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QItemSelection>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScrollBar>
#include <QStatusBar>
#include <QToolButton>
#include <QTreeWidget>

namespace lacquer {

ProblemsPanel::ProblemsPanel(Shell& shell, ProblemStore& store)
    : m_shell{shell}, m_workspace{shell.workspace()}, m_store{store},
      m_list{makeTwoLineList("problemList", tr("Problems"), m_model, this)}, m_filter{new QLineEdit{this}},
      m_empty{new EmptyState{"good", m_list}} {
    addCommands();
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolRow());
    column->addWidget(m_list, 1);
    setFocusProxy(m_list);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(
        m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
            const Problem* problem = m_model.problemAt(selected.indexes().value(0));
            m_fix->setEnabled(problem != nullptr && (problem->repair || !problem->diagnostic.fixes.empty()));
            if (m_fix->isEnabled())
                m_fix->setToolTip(plainToolTip(
                    translated(problem->repair ? problem->repair->title : problem->diagnostic.fixes.front().title)));
            if (problem != nullptr && problem->source)
                m_workspace.reveal(*SourcePointer{problem->source}, problem->diagnostic.span);
        });
    connect(m_list, &QListView::activated, this, [this] { m_shell.showPanel(PanelId::Text, true); });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu{m_list};
        menu->setObjectName("problemMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillProblemMenu(*menu);
        menu->popup(m_list->viewport()->mapToGlobal(point));
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    connect(&store, &ProblemStore::gameChecked, this, &ProblemsPanel::refresh);
    const auto followOpening = [this] {
        if (m_workspace.options().inputs.isEmpty() && m_model.rowCount() == 0)
            refresh();
    };
    connect(&m_workspace.tasks(), &Tasks::changed, this, followOpening, Qt::QueuedConnection);
    // Listing the rows anew would take away the user's selection.
    connect(&store, &ProblemStore::completenessChanged, this,
            [this] { m_model.rowCount() == 0 ? refresh() : showCounts(); });
    connect(&m_workspace, &Workspace::revealed, this, [this] {
        if (m_thisFile->isChecked() && !m_list->hasFocus())
            refresh();
    });
    shell.addPanel({PanelId::Problems, tr("Problems"), this, Area::Details, true, Qt::CTRL | Qt::SHIFT | Qt::Key_M});
    for (std::size_t i = 0; i < m_statusCounts.size(); ++i) {
        QToolButton*& button = m_statusCounts[i];
        button = new QToolButton{&shell};
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip(m_shown[i]->toolTip());
        button->setAccessibleName(m_shown[i]->toolTip());
        connect(button, &QToolButton::clicked, this, [this] { m_shell.showPanel(PanelId::Problems); });
        shell.statusBar()->addPermanentWidget(button);
    }
    refresh();
}

void ProblemsPanel::addCommands() {
    m_fix = makeAction(this, "fixProblem", tr("Fix"), "fix", {}, [this] {
        const Problem problem = *m_model.problemAt(m_list->selectionModel()->selectedIndexes().value(0));
        if (problem.repair)
            m_store.applyRepair(problem);
        else
            m_store.applyFix(problem.source, problem.diagnostic.fixes.front());
    });
    m_checks = makeAction(this, "chooseChecks", tr("Choose &Checks…"), "settings", {}, [this] { chooseChecks(); });
    m_shell.addMenuActions(Menu::Game, {m_checks});
    m_shell.addMenuActions(
        Menu::Edit, {makeAction(this, "applyCertainFixes", tr("Apply Certain Fixes to This File"), nullptr, {}, [this] {
            if (const Document* document = m_workspace.selection().document)
                m_store.applyCertainFixes(SourcePointer{document->source()});
        })});
}

QWidget* ProblemsPanel::makeToolRow() {
    auto* tools = new QWidget{this};
    auto* row = new QHBoxLayout{tools};
    row->setContentsMargins(2, 3, 2, 3);
    row->setSpacing(2);
    const std::array titles{tr("Errors"), tr("Warnings"), tr("Hints")};
    for (std::size_t i = 0; i < m_shown.size(); ++i) {
        const auto severity = static_cast<Severity>(i);
        const std::string name = "list-" + std::string{severityName(severity)};
        m_shown[i] = makeToggle(this, name.c_str(), titles[i], nullptr, {}, [this](bool) { refresh(); });
        m_shown[i]->setIcon(severityIcon(severity));
        m_shown[i]->setToolTip(titles[i]);
        m_shown[i]->setChecked(true);
        QToolButton* button = toolButtonFor(m_shown[i], tools);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    m_filter->setObjectName("problemFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter problems"));
    m_filter->setClearButtonEnabled(true);
    row->addWidget(m_filter, 1);
    m_thisFile = makeToggle(this, "problemsOfFile", tr("Only This File"), "file", {}, [this](bool) { refresh(); });
    row->addWidget(toolButtonFor(m_thisFile, tools));
    QAction* baseGames = makeToggle(this, "problemsOfBaseGames", tr("Check Base Games Too"), "layers", {},
                                    [this](bool on) { m_store.setCoversBaseGames(on); });
    const auto offerBaseGames = [this, baseGames] {
        baseGames->setEnabled(!m_workspace.options().baseGames.isEmpty() || m_store.hasManyPacks());
        baseGames->setText(m_store.hasManyPacks() ? tr("Check All Packs Too") : tr("Check Base Games Too"));
        baseGames->setToolTip(baseGames->text());
    };
    connect(&m_workspace, &Workspace::filesChanged, this, offerBaseGames);
    offerBaseGames();
    row->addWidget(toolButtonFor(baseGames, tools));
    row->addWidget(toolButtonFor(m_checks, tools));
    QToolButton* fix = toolButtonFor(m_fix, tools);
    fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(fix);
    return tools;
}

bool ProblemsPanel::passesFilter(const Problem& problem) const {
    const Document* document = m_workspace.selection().document;
    if (m_thisFile->isChecked() &&
        (!problem.source || document == nullptr || problem.source->file() != document->file()))
        return false;
    return m_filter->text().isEmpty() || (translated(problem.diagnostic.message) + ProblemListModel::placeOf(problem))
                                             .contains(m_filter->text(), Qt::CaseInsensitive);
}

void ProblemsPanel::refresh() {
    std::vector<Problem> rows;
    m_counts = {};
    const auto consider = [&](const Problem& problem) {
        const auto severity = static_cast<std::size_t>(problem.diagnostic.severity);
        ++m_counts[severity];
        if (m_shown[severity]->isChecked() && passesFilter(problem))
            rows.push_back(problem);
    };
    for (const Failure& failure : m_workspace.game()->problems())
        consider({.diagnostic = {.message = failure.message}});
    std::ranges::for_each(m_store.fromGame(), consider);
    std::ranges::for_each(m_store.all(), consider);

    m_empty->setVisible(rows.empty());
    if (!m_store.isComplete())
        m_empty->setText(m_workspace.lacksGame() ? tr("No game is open") : tr("Checking…"));
    else if (m_counts == std::array<int, 3>{} && m_store.leavesOutPacks())
        m_empty->setText(tr("No problems in the loose files"),
                         tr("This game has many packs. The button above checks them too."));
    else if (m_counts == std::array<int, 3>{})
        m_empty->setText(tr("No problems"),
                         tr("Scripts are checked as you type, and with them images, levels, models and packages."));
    else
        m_empty->setText(tr("Nothing matches"), tr("The buttons and the filter above hide the rest."));
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.setProblems(std::move(rows));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_fix->setEnabled(false);
    showCounts();
}

void ProblemsPanel::showCounts() {
    const bool isWhole = m_workspace.options().inputs.isEmpty() ? m_workspace.lacksGame() : m_store.isComplete();
    for (std::size_t i = 0; i < m_counts.size(); ++i) {
        const QString count = isWhole ? QString::number(m_counts[i])
                                      : (m_counts[i] > 0 ? QString::number(m_counts[i]) : QString{}) + u'…';
        m_shown[i]->setIconText(count);
        if (i < m_statusCounts.size()) {
            m_statusCounts[i]->setText(count);
            m_statusCounts[i]->setIcon(m_counts[i] > 0 ? m_shown[i]->icon()
                                                       : themeIcon(i == 0 ? "error" : "warning", Tone::Quiet));
        }
    }
}

void ProblemsPanel::fillProblemMenu(QMenu& menu) {
    const Problem* problem = m_model.problemAt(m_list->currentIndex());
    if (problem != nullptr && (problem->source || problem->file)) {
        if (problem->repair)
            menu.addAction(themeIcon("fix", Tone::Warning), withoutMnemonics(translated(problem->repair->title)), this,
                           [this, chosen = *problem] { m_store.applyRepair(chosen); });
        for (const Fix& fix : problem->diagnostic.fixes) {
            menu.addAction(themeIcon("fix", Tone::Warning), withoutMnemonics(translated(fix.title)), this,
                           [this, source = problem->source, fix] { m_store.applyFix(source, fix); });
        }
        menu.addSeparator();
        const QString id = toQString(problem->diagnostic.id);
        menu.addAction(tr("Turn Off %1 for This Game").arg(id), this,
                       [this, id] { m_store.setCheckEnabled(id, false); });
    }
    menu.addAction(m_checks);
}

void ProblemsPanel::chooseChecks() {
    FormDialog dialog{tr("Checks"), tr("Untick what you do not want to hear about in this game."), tr("Apply"),
                      &m_shell};
    auto* tree = new QTreeWidget{&dialog};
    tree->setAccessibleName(tr("Checks"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setMinimumSize(760, 380);
    for (const CheckInfo& check : allChecks()) {
        auto* item = new QTreeWidgetItem{tree, {toQString(check.id), translated(check.summary)}};
        item->setIcon(0, severityIcon(check.severity));
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setCheckState(0, m_store.disabledChecks().contains(item->text(0)) ? Qt::Unchecked : Qt::Checked);
        if (std::ranges::count(m_workspace.options().project.disabledChecks, check.id) != 0) {
            item->setCheckState(0, Qt::Unchecked);
            item->setDisabled(true);
            item->setText(1, tr("Turned off by lacquer.toml"));
        }
    }
    tree->resizeColumnToContents(0);
    dialog.form().addRow(tree);
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (int row = 0; row < tree->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *tree->topLevelItem(row);
        if (const bool enabled = item.checkState(0) == Qt::Checked;
            !item.isDisabled() && enabled == m_store.disabledChecks().contains(item.text(0)))
            m_store.setCheckEnabled(item.text(0), enabled);
    }
}

}  // namespace lacquer
