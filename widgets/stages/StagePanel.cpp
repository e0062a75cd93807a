#include "widgets/stages/StagePanel.h"

#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/stages/StageActions.h"
#include "widgets/stages/StageModel.h"
#include "widgets/stages/StageView.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace lacquer {
namespace {

class StagePanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(StagePanel)

public:
    explicit StagePanel(Shell& shell)
        : m_workspace{shell.workspace()}, m_actions{new StageActions{m_workspace, this}},
          m_model{new StageModel{m_workspace, this}}, m_view{new StageView{*m_model, shell.imageThumbnails(), this}},
          m_empty{new EmptyState{"layers", m_view}} {
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_view);
        layout->addLayout(makeButtons());
        setFocusProxy(m_view);
        m_empty->setText(tr("No material"), tr("Pick one under Materials to see its stages."));

        for (const auto changed :
             {&Workspace::materialChanged, &Workspace::selectionChanged, &Workspace::stageVisibilityChanged})
            connect(&m_workspace, changed, this, &LazyPanel::invalidate);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &StagePanel::select);
        connect(m_view, &StageView::stageDragged, m_actions, &StageActions::move);
        m_view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_view, &QWidget::customContextMenuRequested, this, &StagePanel::showMenu);
    }

    StageActions& commands() const { return *m_actions; }

protected:
    void refresh() override {
        const QScopedValueRollback following{m_following, true};
        m_model->refresh();
        m_empty->setVisible(m_workspace.material() == nullptr);
        m_view->setCurrentIndex(m_model->indexOfStage(m_workspace.selection().stage));
    }

private:
    QLayout* makeButtons() {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(3, 2, 3, 2);
        row->setSpacing(1);
        QToolButton* add = toolButtonFor(m_actions->recipeMenu().menuAction(), this);
        add->setObjectName(QStringLiteral("addStage"));
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        add->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(add);
        row->addStretch();
        for (QAction* action : m_actions->toolActions())
            row->addWidget(toolButtonFor(action, this));
        return row;
    }

    void select(const QModelIndex& index) {
        if (!m_following && index.isValid())
            m_workspace.selectStage(StageModel::stageOf(index));
    }

    void showMenu(const QPoint& position) {
        auto* menu = new QMenu{this};
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addMenu(&m_actions->recipeMenu());
        menu->addActions(m_actions->menu().actions());
        menu->popup(m_view->viewport()->mapToGlobal(position));
    }

    Workspace& m_workspace;
    StageActions* m_actions;
    StageModel* m_model;
    StageView* m_view;
    EmptyState* m_empty;
    /// True while the view follows the caret, which must then stay where it is.
    bool m_following = false;
};

}  // namespace

void installStages(Shell& shell) {
    auto* panel = new StagePanel{shell};
    shell.addPanel({.id = PanelId::Stages,
                    .title = StagePanel::tr("Stages"),
                    .widget = panel,
                    .area = Area::Stages,
                    .shortcut = Qt::CTRL | Qt::Key_3});
    shell.addMenuActions(Menu::Material,
                         {panel->commands().recipeMenu().menuAction(), panel->commands().menu().menuAction()});
}

}  // namespace lacquer
