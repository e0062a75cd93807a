#include "core/host/DiskFile.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/explain/Explain.h"
#include "core/script/writer/ScriptWriter.h"
#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/inspector/CodeView.h"
#include "widgets/inspector/Panels.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace lacquer {
namespace {

/// A script's material as `.material.toml` or the other way round, with the lines that the last edit changed marked.
class ExplicitPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(ExplicitPanel)

public:
    explicit ExplicitPanel(Workspace& workspace)
        : m_workspace{workspace}, m_caption{new QLabel{this}},
          m_view{new CodeView{"otherFormat", tr("The material in the other format"), this}},
          m_empty{new EmptyState{"code", m_view}},
          m_copy{makeAction(this, "copy-other-format", tr("Copy"), "duplicate", {},
                            [this] { QGuiApplication::clipboard()->setText(toQString(m_shown->text())); })} {
        m_caption->setObjectName(QStringLiteral("otherFormatCaption"));
        m_caption->setTextFormat(Qt::PlainText);
        m_caption->setForegroundRole(QPalette::PlaceholderText);
        m_caption->setWordWrap(true);
        m_empty->setText(tr("No material"), tr("Pick one to see it in the explicit format, where nothing is implied."));
        QToolButton* copy = toolButtonFor(m_copy, this);
        copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        auto* header = new QHBoxLayout;
        header->setContentsMargins(8, 2, 3, 2);
        header->addWidget(m_caption, 1);
        header->addWidget(copy);
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(header);
        layout->addWidget(m_view, 1);
        setFocusProxy(m_view);
        connect(&workspace, &Workspace::materialChanged, this, &LazyPanel::invalidate);
        connect(&workspace, &Workspace::selectionChanged, this, &ExplicitPanel::followSelection);
    }

protected:
    void refresh() override {
        const SourcePointer before = std::exchange(m_shown, converted());
        m_empty->setVisible(m_shown == nullptr);
        m_copy->setEnabled(m_shown != nullptr);
        std::vector<CodeLine> lines;
        const auto* first = m_shown && !m_shown->definitions().empty() ? &m_shown->definitions().front() : nullptr;
        const bool sameMaterial = first != nullptr && before && !before->definitions().empty() &&
                                  before->definitions().front().name == first->name &&
                                  before->file() == m_shown->file();
        for (int line = 1; m_shown && line < m_shown->lines().lineCount(); ++line)
            lines.push_back({m_shown.get(), m_shown->lines().lineSpan(line)});
        if (sameMaterial)
            markChanges(lines, *before);
        m_view->setLines(lines);
    }

    void appeared() override { followSelection(); }

private:
    /// Also sets the caption. Null if nothing is selected.
    SourcePointer converted() {
        m_caption->clear();
        const auto& compiled = m_workspace.material();
        if (!compiled)
            return nullptr;
        const auto& definition = m_workspace.selection().definition;
        const Game& game = *m_workspace.game();
        const Dialect dialect = game.dialect();
        const CommentedMaterial content =
            definition ? commentedMaterial(game, *definition) : CommentedMaterial{compiled->material};
        if (definition && !definition->source->isScript()) {
            WrittenScript script = writeScript(content, dialect);
            m_caption->setText(script.impossibleKey
                                   ? tr("The nearest script: none can say '%1'.").arg(toQString(*script.impossibleKey))
                                   : tr("This material as a script."));
            return std::make_shared<SourceFile>(GameFile{.path = "shown.shader"}, std::move(script.text), dialect);
        }
        const bool broken = compiled->verdict >= Verdict::Rejected;
        m_caption->setText(
            broken ? tr("What the script means, as far as that is clear. It cannot be exported until it is mended.")
                   : tr("This material as a .material.toml file."));
        return std::make_shared<SourceFile>(GameFile{.path = "shown" + std::string{explicitFileSuffix}},
                                            writeExplicit({{content}}), dialect);
    }

    /// A line is unchanged if it was at the same distance from the start or from the end.
    void markChanges(std::vector<CodeLine>& lines, const SourceFile& before) const {
        const int oldCount = before.lines().lineCount() - 1;
        const int count = static_cast<int>(lines.size());
        const auto same = [&](int line, int oldLine) {
            return oldLine >= 0 && oldLine < oldCount &&
                   lines[static_cast<std::size_t>(line)].span.in(m_shown->text()) ==
                       before.lines().lineSpan(oldLine + 1).in(before.text());
        };
        for (int line = 0; line < count; ++line) {
            if (!same(line, line) && !same(line, line + oldCount - count))
                lines[static_cast<std::size_t>(line)].tone = Tone::Accent;
        }
    }

    void followSelection() {
        if (!isInView() || !m_shown || m_shown->definitions().empty() || !m_workspace.material())
            return;
        const std::optional<std::size_t> stage = stageThatDraws(*m_workspace.material(), m_workspace.selection().stage);
        const DefinitionOutline& outline = m_shown->definitions().front();
        const Span span = stage && *stage < outline.stages.size() ? outline.stages[*stage] : outline.span;
        m_view->scrollToLine(m_shown->lines().lineOf(span.begin) - 1);
    }

    Workspace& m_workspace;
    QLabel* m_caption;
    CodeView* m_view;
    EmptyState* m_empty;
    QAction* m_copy;
    SourcePointer m_shown;
};

}  // namespace

void installExplicitView(Shell& shell) {
    shell.addPanel({.id = PanelId::Explicit,
                    .title = ExplicitPanel::tr("Explicit"),
                    .widget = new ExplicitPanel{shell.workspace()},
                    .group = PanelGroup::Inspector});
}

}  // namespace lacquer
