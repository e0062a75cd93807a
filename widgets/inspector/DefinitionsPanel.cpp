#include "core/editing/text/LineDiff.h"
#include "core/host/DiskFile.h"
#include "core/jobs/explain/Explain.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/inspector/CodeView.h"
#include "widgets/inspector/Panels.h"
#include "widgets/inspector/ReasonList.h"
#include "widgets/inspector/SideBySide.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLabel>

#include <algorithm>

namespace lacquer {
namespace {

class DefinitionsPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(DefinitionsPanel)

public:
    explicit DefinitionsPanel(Workspace& workspace)
        : m_workspace{workspace}, m_list{new ReasonList{"rivals", tr("Definitions of this name"), this}},
          m_legend{new QLabel{this}}, m_diff{new CodeView{"rivalDiff", tr("Differences"), this}} {
        m_legend->setObjectName(QStringLiteral("rivalLegend"));
        m_legend->setTextFormat(Qt::PlainText);
        m_legend->setContentsMargins(5, 3, 3, 3);
        m_legend->setForegroundRole(QPalette::PlaceholderText);
        m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* right = new QWidget;
        auto* column = new QVBoxLayout{right};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_legend);
        column->addWidget(m_diff);
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->addWidget(new SideBySide{m_list, right, 47, this});
        m_empty = new EmptyState{"overridden", this};
        setFocusProxy(m_list);
        connect(&workspace, &Workspace::materialChanged, this, &LazyPanel::invalidate);
    }

protected:
    void refresh() override {
        constexpr std::size_t mostListed = 100;
        const auto& selected = m_workspace.selection().definition;
        std::vector<RankedDefinition> all =
            selected ? m_workspace.game()->definitionsOf(selected->name()) : std::vector<RankedDefinition>{};
        all.resize(std::min(all.size(), mostListed));
        m_empty->setVisible(all.size() < 2);
        m_empty->raise();
        if (selected)
            m_empty->setText(tr("No other definition"), translated(explainStanding(*m_workspace.game(), *selected)));
        else
            m_empty->setText(tr("No definition"),
                             tr("Where scripts define one name several times, this shows which one the game uses."));

        std::vector<ReasonRow> rows;
        rows.reserve(all.size());
        for (const RankedDefinition& one : all)
            rows.push_back(rowOf(one));
        if (!all.empty())
            addExplanation(rows, *selected, all.front().definition);
        m_list->setRows(std::move(rows));
        if (all.size() < 2)
            return;
        const auto current = std::ranges::find(all, *selected, &RankedDefinition::definition);
        m_list->setCurrentIndex(m_list->model()->index(static_cast<int>(current - all.begin()), 0));
        showDiff(all.front().definition, current == all.begin() ? all[1].definition : *selected);
    }

private:
    static QString placeOf(const DefinitionRef& definition) {
        const GameFile& file = definition.source->file();
        return tr("%1:%2 in %3")
            .arg(toQString(file.path).section(u'/', -1), QString::number(definition.line()),
                 toQString(fileNameOf(file.container)));
    }

    ReasonRow rowOf(const RankedDefinition& ranked) const {
        const bool used = ranked.standing == Standing::Used;
        const bool broken = firstErrorOf(ranked.definition).has_value();
        const QIcon usedIcon = broken ? severityIcon(Severity::Error) : themeIcon("good", Tone::Good);
        const QString usedText = broken ? tr("Used, but broken") : tr("Used");
        return {.icon = used ? usedIcon : themeIcon("overridden", Tone::Quiet),
                .name = placeOf(ranked.definition),
                .reason = used ? usedText : (broken ? tr("Not used, and broken") : tr("Not used")),
                .open = [this, definition = ranked.definition] { m_workspace.reveal(definition); }};
    }

    std::optional<Message> firstErrorOf(const DefinitionRef& definition) const {
        const std::vector<Diagnostic> problems = m_workspace.game()->compile(definition).diagnostics;
        const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        return error == problems.end() ? std::nullopt : std::optional{error->message};
    }

    void addExplanation(std::vector<ReasonRow>& rows, const DefinitionRef& selected, const DefinitionRef& first) const {
        rows.push_back({.kind = ReasonRow::Kind::Heading, .name = tr("Why")});
        rows.push_back({.name = translated(explainStanding(*m_workspace.game(), selected))});
        if (const auto error = firstErrorOf(first))
            rows.push_back(
                {.icon = severityIcon(Severity::Error), .name = placeOf(first), .reason = translated(*error)});
    }

    void showDiff(const DefinitionRef& first, const DefinitionRef& second) {
        std::vector<CodeLine> lines;
        for (const DiffLine& line : diffDefinitions(first, second)) {
            if (line.side == DiffLine::Side::First)
                lines.push_back({first.source.get(), line.span, QStringLiteral("- "), Tone::Error});
            else if (line.side == DiffLine::Side::Second)
                lines.push_back({second.source.get(), line.span, QStringLiteral("+ "), Tone::Good});
            else
                lines.push_back({second.source.get(), line.span, QStringLiteral("  ")});
        }
        const auto firstChange =
            std::ranges::find_if(lines, [](const CodeLine& line) { return line.tone.has_value(); });
        const QString legend = firstChange == lines.end()
                                   ? tr("The two say the same.")
                                   : QStringLiteral("\u2212 %1\n+ %2").arg(placeOf(first), placeOf(second));
        m_diff->setLines(lines, m_workspace.options().encoding);
        if (legend != m_legend->text())
            m_diff->scrollToLine(
                firstChange == lines.end() ? 0 : std::max(static_cast<int>(firstChange - lines.begin()) - 2, 0));
        m_legend->setText(legend);
    }

    Workspace& m_workspace;
    ReasonList* m_list;
    QLabel* m_legend;
    CodeView* m_diff;
    EmptyState* m_empty = nullptr;
};

}  // namespace

void installDefinitions(Shell& shell) {
    shell.addPanel({.id = PanelId::Definitions,
                    .title = DefinitionsPanel::tr("Definitions"),
                    .widget = new DefinitionsPanel{shell.workspace()},
                    .group = PanelGroup::Inspector});
}

}  // namespace lacquer
