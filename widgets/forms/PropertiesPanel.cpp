#include "widgets/forms/PropertiesPanel.h"

#include "core/editing/forms/SharedForm.h"
#include "core/editing/stages/StageConversion.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/common/Theme.h"
#include "widgets/forms/AdditionBar.h"
#include "widgets/forms/FormRowWidget.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace lacquer {
namespace {

/// Lists what Tab can reach under a widget, in the order of its layout.
void collectTabStops(QWidget& widget, QList<QWidget*>& stops) {
    if ((widget.focusPolicy() & Qt::TabFocus) != 0)
        stops << &widget;
    for (int i = 0; widget.layout() != nullptr && i < widget.layout()->count(); ++i) {
        if (QWidget* child = widget.layout()->itemAt(i)->widget())
            collectTabStops(*child, stops);
    }
}

class PropertiesPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(PropertiesPanel)

public:
    explicit PropertiesPanel(Shell& shell)
        : m_workspace{shell.workspace()}, m_link{shell}, m_group{new Banner}, m_parts{new QTabBar{this}},
          m_add{new QToolButton{this}}, m_scroll{new QScrollArea{this}}, m_page{new QWidget},
          m_rowLayout{new QVBoxLayout{m_page}}, m_additions{new AdditionBar{m_page}},
          m_empty{new EmptyState{"edit", m_scroll}} {
        m_rowLayout->setContentsMargins({});
        m_rowLayout->setSpacing(0);
        m_rowLayout->addWidget(m_additions);
        m_rowLayout->addStretch(1);
        m_scroll->setWidget(m_page);
        m_scroll->setWidgetResizable(true);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_scroll->setFocusPolicy(Qt::NoFocus);
        m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_page->setBackgroundRole(QPalette::Base);
        m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        m_group->setObjectName("groupBanner");
        layout->addWidget(m_group);
        layout->addLayout(makeHeader());
        layout->addWidget(m_scroll);
        setFocusProxy(m_parts);

        m_createScript =
            makeAction(this, "create-script", tr("Create Its Script"), nullptr, {}, [this] { createScript(); });
        m_empty->addButton(m_createScript);
        connect(m_additions, &AdditionBar::chosen, this, &PropertiesPanel::add);
        connect(&m_workspace, &Workspace::materialChanged, this, &LazyPanel::invalidate);
        connect(&m_workspace, &Workspace::groupChanged, this, &LazyPanel::invalidate);
        connect(&m_workspace, &Workspace::selectionChanged, this, &LazyPanel::invalidate);
    }

protected:
    void refresh() override {
        const Selection& selection = m_workspace.selection();
        if (!m_link.target()) {
            std::ranges::for_each(std::exchange(m_rows, {}), retire);
            m_link = FormLink{m_link.shell()};
            m_scroll->verticalScrollBar()->setValue(0);
        }
        showParts();
        m_empty->setVisible(!selection.definition);
        m_createScript->setVisible(!selection.image.empty());
        if (selection.image.empty())
            m_empty->setText(tr("No material"), tr("Pick one under Materials to edit it here."));
        else
            m_empty->setText(tr("This image has no script"),
                             tr("The game draws it with its lightmap. A script starts from the same look."));
        const std::vector<FormTarget> targets = m_link.targets();
        Form form = targets.empty() ? Form{} : formOf(targets.front(), *m_workspace.material(), m_workspace.settings());
        if (targets.size() > 1) {
            form = sharedForm(std::move(form), targets);
            const QString text = form.rows.empty()
                                     ? tr("Not all of the %1 selected materials have this stage.")
                                     : tr("Selected materials with a script: %1. A change here goes to all.");
            m_group->showMessage(Severity::Hint, text.arg(targets.size()));
        }
        m_group->setVisible(targets.size() > 1);
        showForm(std::move(form));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { alignLabels(); }

private:
    QLayout* makeHeader() {
        m_parts->setObjectName(QStringLiteral("formParts"));
        m_parts->setAccessibleName(tr("Part of the material"));
        m_parts->setDrawBase(false);
        m_parts->setExpanding(false);
        connect(m_parts, &QTabBar::currentChanged, this, [this](int index) { m_workspace.selectStage(index - 1); });
        m_add->setObjectName(QStringLiteral("addLine"));
        m_add->setText(tr("Add Line"));
        m_add->setIcon(themeIcon("add"));
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_add->setAutoRaise(true);
        m_add->setPopupMode(QToolButton::InstantPopup);
        m_add->setMenu(new QMenu{m_add});
        connect(m_add->menu(), &QMenu::aboutToShow, this, [this] { m_additions->fillMenu(*m_add->menu()); });
        auto* header = new QHBoxLayout;
        header->setContentsMargins(0, 2, 3, 0);
        header->addWidget(m_parts, 1);
        header->addWidget(m_add);
        return header;
    }

    void showParts() {
        constexpr int mostSpelledOut = 5;
        constexpr std::size_t mostTabs = 64;
        const Selection& selection = m_workspace.selection();
        const int count = selection.definition
                              ? static_cast<int>(std::min(selection.definition->outline().stages.size(), mostTabs)) + 1
                              : 0;
        const QSignalBlocker following{m_parts};
        while (m_parts->count() > count)
            m_parts->removeTab(m_parts->count() - 1);
        while (m_parts->count() < count)
            m_parts->addTab(tr("Material"));
        for (int stage = 1; stage < count; ++stage) {
            m_parts->setTabText(stage, count <= mostSpelledOut ? tr("Stage %1").arg(stage) : QString::number(stage));
            m_parts->setAccessibleTabName(stage, tr("Stage %1").arg(stage));
        }
        m_parts->setCurrentIndex(selection.stage + 1);
        m_add->setVisible(count > 0);
    }

    void showForm(Form form) {
        std::vector<FormRowWidget*> old = std::exchange(m_rows, {});
        for (const FormRow& row : form.rows) {
            const auto same =
                std::ranges::find(old, row.id, [](const FormRowWidget* widget) { return widget->row().id; });
            FormRowWidget* widget = same != old.end() ? *same : makeRow(row);
            std::erase(old, widget);
            if (const int place = static_cast<int>(m_rows.size()); m_rowLayout->indexOf(widget) != place) {
                m_rowLayout->removeWidget(widget);
                m_rowLayout->insertWidget(place, widget);
            }
            widget->setRow(row);
            widget->show();
            m_rows.push_back(widget);
        }
        std::ranges::for_each(old, retire);
        m_additions->setAdditions(std::move(form.additions));
        alignLabels();
        orderTabStops();
    }

    FormRowWidget* makeRow(const FormRow& row) {
        auto* widget = new FormRowWidget{m_link, row, m_page};
        connect(widget, &FormRowWidget::moved, this, [this](const std::string& id, bool up) {
            for (FormRowWidget* other : m_rows) {
                if (other->row().id == id)
                    other->focusMoveButton(up);
            }
        });
        return widget;
    }

    void alignLabels() {
        int wanted = 64;
        for (const FormRowWidget* row : m_rows)
            wanted = std::max(wanted, row->wantedLabelWidth());
        const bool narrow = width() < 25 * fontMetrics().height();
        for (FormRowWidget* row : m_rows)
            row->setLabelWidth(narrow ? 0 : std::min(wanted, width() * 3 / 10));
    }

    void orderTabStops() {
        QList<QWidget*> stops{m_parts, m_add};
        collectTabStops(*m_page, stops);
        for (qsizetype i = 1; i < stops.size(); ++i)
            setTabOrder(stops[i - 1], stops[i]);
    }

    /// Adds the line, then shows its row and hands it the keyboard.
    void add(const Addition& addition, const std::string& kind) {
        const std::vector<FormRowWidget*> before = m_rows;
        m_link.add(addition, kind);
        const auto added = std::ranges::find_if(
            m_rows, [&](FormRowWidget* row) { return std::ranges::find(before, row) == before.end(); });
        if (added == m_rows.end())
            return;
        QList<QWidget*> stops;
        collectTabStops(**added, stops);
        stops.removeIf([](const QWidget* stop) { return !stop->isVisible(); });
        if (!stops.isEmpty())
            stops.front()->setFocus();
        QTimer::singleShot(0, *added, [this, row = *added] { m_scroll->ensureWidgetVisible(row, 0, 0); });
    }

    void createScript() {
        const std::string name = m_workspace.selection().image;
        if (const Result<DefinitionRef> script = scriptOfUnscripted(*m_workspace.game(), name, m_workspace.usage()))
            addDefinition(m_workspace, name, script->source->text());
        else
            m_workspace.notify(Severity::Warning, translated(script.failure().message));
    }

    Workspace& m_workspace;
    FormLink m_link;
    Banner* m_group;
    QTabBar* m_parts;
    QToolButton* m_add;
    QScrollArea* m_scroll;
    QWidget* m_page;
    QVBoxLayout* m_rowLayout;
    AdditionBar* m_additions;
    EmptyState* m_empty;
    QAction* m_createScript = nullptr;
    std::vector<FormRowWidget*> m_rows;
};

}  // namespace

void installProperties(Shell& shell) {
    shell.addPanel({.id = PanelId::Properties,
                    .title = PropertiesPanel::tr("Properties"),
                    .widget = new PropertiesPanel{shell},
                    .shortcut = Qt::CTRL | Qt::Key_4});
}

}  // namespace lacquer
