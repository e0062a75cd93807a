#include "core/host/DiskFile.h"
#include "core/jobs/explain/SortOrder.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/common/Theme.h"
#include "widgets/inspector/Panels.h"
#include "widgets/inspector/ReasonList.h"
#include "widgets/inspector/SideBySide.h"
#include "widgets/inspector/SortScale.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

class SortPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(SortPanel)

public:
    explicit SortPanel(Workspace& workspace)
        : m_workspace{workspace}, m_scale{new SortScale{this}},
          m_reasons{new ReasonList{"sortReasons", tr("Why it has this sort"), this}},
          m_order{new ReasonList{"sortOrder", tr("The game's materials in draw order"), this}},
          m_onlyLevel{new QCheckBox{tr("Only those in this level"), this}},
          m_empty{new EmptyState{"layers", m_reasons}} {
        m_reasons->setButton(themeIcon("edit", Tone::Accent), tr("Make this change (Space)"));
        m_empty->setText(tr("No material"), tr("Pick one to see when it is drawn, and why."));
        m_onlyLevel->setObjectName(QStringLiteral("sortOnlyLevel"));
        m_onlyLevel->setChecked(true);
        m_onlyLevel->setMinimumWidth(40);
        auto* right = new QWidget;
        auto* column = new QVBoxLayout{right};
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(m_order);
        column->addWidget(m_onlyLevel);
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(1);
        layout->addWidget(m_scale);
        layout->addWidget(new SideBySide{m_reasons, right, 57, this}, 1);
        setFocusProxy(m_reasons);
        m_pause.setSingleShot(true);
        m_pause.setInterval(700);
        connect(&m_pause, &QTimer::timeout, this, &SortPanel::sortGame);

        connect(&workspace, &Workspace::materialChanged, this, &LazyPanel::invalidate);
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            m_sorting.cancel();
            m_sortedGame.reset();
            m_sortedFiles.reset();
            invalidate();
        });
        connect(m_onlyLevel, &QCheckBox::clicked, this, &SortPanel::showOrder);
        connect(m_scale, &SortScale::clicked, this,
                [this](float sort) { m_order->showRow(headingId(sort), QListView::PositionAtTop); });
    }

protected:
    void refresh() override {
        const auto& compiled = m_workspace.material();
        m_scale->setSort(compiled ? std::optional{compiled->material.sort} : std::nullopt);
        m_empty->setVisible(compiled == nullptr);
        m_reasons->setRows(compiled ? reasonRows(*compiled) : std::vector<ReasonRow>{});
        if (!m_orderIsShown)
            showOrder();
        markSelected();
        // Compiling the whole game waits for a pause in the typing.
        if (m_sortedFiles.lock() == m_workspace.game()->files())
            m_pause.start();
        else
            sortGame();
    }

private:
    static QString headingId(float sort) { return toQString('#' + formatNumber(sort)); }

    std::function<void()> revealing(Span span) const {
        if (span.empty() || !m_workspace.selection().definition)
            return {};
        return [this, span] { m_workspace.reveal(span); };
    }

    std::vector<ReasonRow> reasonRows(const CompiledMaterial& compiled) const {
        const auto& definition = m_workspace.selection().definition;
        std::vector<ReasonRow> rows{
            {.kind = ReasonRow::Kind::Heading, .name = tr("Why %1").arg(sortTitle(compiled.material.sort))}};
        // The answer comes first, and the rules that did not apply last.
        std::vector<ReasonRow> passed{{.kind = ReasonRow::Kind::Heading, .name = tr("Rules tried first")}};
        for (const SortStep& step : explainSort({definition, compiled})) {
            (step.applies ? rows : passed)
                .push_back({.icon = step.applies ? themeIcon("check", Tone::Good) : themeIcon("remove", Tone::Quiet),
                            .name = translated(step.text),
                            .strong = step.applies,
                            .open = revealing(step.span)});
        }
        const std::vector<SortChange> changes =
            definition ? sortChanges(*m_workspace.game(), *definition) : std::vector<SortChange>{};
        if (!changes.empty())
            rows.push_back({.kind = ReasonRow::Kind::Heading, .name = tr("One change would move it")});
        for (const SortChange& change : changes) {
            rows.push_back({.id = toQString("to " + formatNumber(change.sort)),
                            .icon = themeIcon(change.sort < compiled.material.sort ? "back" : "forward", Tone::Quiet),
                            .name = translated(change.title),
                            .value = sortTitle(change.sort),
                            .act = [this, change] {
                                m_workspace.selection().document->apply(change.edit, translated(change.title));
                            }});
        }
        if (passed.size() > 1)
            rows.insert(rows.end(), passed.begin(), passed.end());
        return rows;
    }

    /// One worker at a time; when it ends, `refresh` starts another if the game has changed again.
    void sortGame() {
        if (m_sorting.isRunning() || m_sortedGame.lock() == m_workspace.game())
            return;
        m_sortedGame = m_workspace.game();
        m_sortedFiles = m_workspace.game()->files();
        m_sorting = m_workspace.tasks().runWhenIdle(
            {}, this,
            [game = m_workspace.game(), level = m_workspace.level().toStdString()](const Progress& progress) {
                // The viewport says what is wrong with a level that cannot be read.
                const Result<LoadOrder> loaded = level.empty() ? LoadOrder{} : LoadOrder::ofLevel(game, level);
                const LoadOrder order = loaded ? *loaded : LoadOrder{};
                return std::pair{materialsInDrawOrder(*game, order, progress), order};
            },
            [this](std::pair<std::vector<SortedMaterial>, LoadOrder> result) {
                auto& [sorted, order] = result;
                const auto same = [](const SortedMaterial& a, const SortedMaterial& b) {
                    return a.sort == b.sort && a.definition.name() == b.definition.name();
                };
                m_orderIsShown = m_orderIsShown && std::ranges::equal(m_sorted, sorted, same) &&
                                 order.names() == m_loadOrder.names();
                m_loadOrder = std::move(order);
                m_sorted = std::move(sorted);
                m_sorting = {};
                invalidate();
            });
    }

    QString explainTie(const SortedMaterial& material) const {
        if (m_loadOrder.names().empty())
            return tr("Listed by name. Among equal sorts, what a level loads first is drawn first: open one to see its "
                      "order.");
        return m_loadOrder.has(material.name())
                   ? tr("Among equal sorts, what this level loads first is drawn first. That is the order here.")
                   : tr("This level does not load it. Such materials are listed last, by name.");
    }

    /// For the first material of a tie.
    QString tieTitle(const SortedMaterial& first, int count) const {
        return m_loadOrder.has(first.name()) ? tr("%n tied, in load order", nullptr, count)
                                             : tr("%n tied, by name", nullptr, count);
    }

    void showOrder() {
        m_orderIsShown = true;
        m_onlyLevel->setVisible(!m_loadOrder.names().empty());
        std::vector<SortedMaterial> shown = m_sorted;
        std::erase_if(shown, [this](const SortedMaterial& material) {
            return std::isnan(material.sort) ||
                   (!m_onlyLevel->isHidden() && m_onlyLevel->isChecked() && !m_loadOrder.has(material.name()));
        });
        std::map<float, int> counts;
        for (const SortedMaterial& material : shown)
            ++counts[material.sort];

        std::vector<ReasonRow> rows;
        std::optional<float> section;
        for (const SortedMaterial& material : shown) {
            const int count = counts[material.sort];
            const QString tie = count > 1 ? explainTie(material) : QString{};
            if (std::exchange(section, material.sort) != material.sort) {
                rows.push_back({.kind = ReasonRow::Kind::Heading,
                                .id = headingId(material.sort),
                                .name = sortTitle(material.sort),
                                .value = count > 1 ? tieTitle(material, count) : QString{},
                                .reason = tie});
            }
            const std::string name = material.definition.name();
            rows.push_back({.kind = ReasonRow::Kind::Name,
                            .id = toQString(asciiLower(name)),
                            .name = toQString(name),
                            .reason = tie,
                            .tied = count > 1,
                            .ditto = true,
                            .open = [this, name] { m_workspace.revealMaterial(name); }});
        }
        m_scale->setCounts(std::move(counts));
        m_order->setRows(std::move(rows));
        m_order->setCurrentIndex({});
        markSelected();
    }

    void markSelected() {
        const QModelIndex index = m_order->indexOf(toQString(asciiLower(m_workspace.selection().name())));
        if (index == m_order->currentIndex())
            return;
        m_order->setCurrentIndex(index);
        m_order->showRow(index.data(ReasonList::IdRole).toString(), QListView::PositionAtCenter);
    }

    Workspace& m_workspace;
    SortScale* m_scale;
    ReasonList* m_reasons;
    ReasonList* m_order;
    QCheckBox* m_onlyLevel;
    EmptyState* m_empty;
    QTimer m_pause;
    Task m_sorting;
    std::weak_ptr<const Game> m_sortedGame;
    std::weak_ptr<const FileSystem> m_sortedFiles;
    std::vector<SortedMaterial> m_sorted;
    LoadOrder m_loadOrder;
    bool m_orderIsShown = false;
};

}  // namespace

void installSortView(Shell& shell) {
    shell.addPanel({.id = PanelId::Sort,
                    .title = SortPanel::tr("Sort"),
                    .widget = new SortPanel{shell.workspace()},
                    .shortcut = Qt::CTRL | Qt::Key_6,
                    .group = PanelGroup::Inspector});
}

}  // namespace lacquer
