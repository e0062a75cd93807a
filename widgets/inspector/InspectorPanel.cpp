#include "core/host/DiskFile.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/explain/StatedValues.h"
#include "core/jobs/mapcompiler/ExplainLight.h"
#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/LazyPanel.h"
#include "widgets/common/Theme.h"
#include "widgets/inspector/Panels.h"
#include "widgets/inspector/ReasonList.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolButton>

#include <algorithm>

namespace lacquer {
namespace {

/// "stage.2.depth.write" gives 2 and "depth.write"; a key of the material gives -1 and itself.
std::pair<int, std::string_view> splitStageKey(std::string_view key) {
    constexpr std::string_view prefix = "stage.";
    if (!key.starts_with(prefix))
        return {-1, key};
    key.remove_prefix(prefix.size());
    const std::size_t dot = key.find('.');
    return {static_cast<int>(readNumber(key.substr(0, dot))), key.substr(dot + 1)};
}

std::string_view unquoted(std::string_view value) {
    return value.starts_with('"') ? value.substr(1, value.size() - 2) : value;
}

class InspectorPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit InspectorPanel(Workspace& workspace, QSettings& settings)
        : m_workspace{workspace}, m_filter{new QLineEdit{this}}, m_usage{new QComboBox{this}},
          m_list{new ReasonList{"values", tr("Values and their reasons"), this}},
          m_empty{new EmptyState{"list", m_list}},
          m_writeAll{makeAction(this, "write-all-out", tr("Write All Out"), "edit", {}, [this] { write({}); })},
          m_explicitKeys{makeToggle(this, "explicitKeys", tr("Explicit Keys"), "code", {}, [this, &settings](bool on) {
              settings.setValue(explicitKeysSetting, on);
              invalidate();
          })} {
        m_explicitKeys->setChecked(settings.value(explicitKeysSetting).toBool());
        m_explicitKeys->setToolTip(
            tr("Show the keys of the explicit format in place of a script's words, here and on hover"));
        m_writeAll->setToolTip(tr("Write every implied value into the script. The result stays the same."));
        m_list->setButton(themeIcon("edit", Tone::Accent), tr("Write it out (Space)"));
        auto* layout = new QVBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(makeHeader());
        layout->addWidget(m_list);
        setFocusProxy(m_list);
        connect(&workspace, &Workspace::materialChanged, this, &LazyPanel::invalidate);
        connect(&workspace, &Workspace::materialChanged, this, [this] { m_writeAll->setEnabled(hasScript()); });
        connect(&workspace, &Workspace::filesChanged, this, [this] { m_decodedImage.reset(); });
        connect(&workspace, &Workspace::selectionChanged, this, &InspectorPanel::followSelection);
        m_writeAll->setEnabled(false);
    }

    QAction* writeAllAction() const { return m_writeAll; }
    QAction* explicitKeysAction() const { return m_explicitKeys; }

protected:
    void refresh() override {
        m_usage->setCurrentIndex(m_usage->findData(static_cast<int>(m_workspace.usage())));
        std::vector<ReasonRow> rows;
        if (const auto& compiled = m_workspace.material()) {
            addVerdict(rows, *compiled);
            addLight(rows);
            addValues(rows, *compiled);
            addNotes(rows, *compiled);
            m_empty->setText(tr("No value matches"));
        } else {
            m_empty->setText(tr("No material"), tr("Pick one to see every value that the game gives it, and why."));
        }
        m_empty->setVisible(rows.empty());
        m_list->setRows(std::move(rows));
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        const bool narrow = width() < 25 * fontMetrics().height();
        m_writeAllButton->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }

    void appeared() override { followSelection(); }

private:
    QLayout* makeHeader() {
        m_filter->setObjectName(QStringLiteral("valueFilter"));
        m_filter->setPlaceholderText(tr("Filter"));
        m_filter->setAccessibleName(tr("Filter the values"));
        m_filter->setClearButtonEnabled(true);
        m_filter->addAction(themeIcon("search", Tone::Quiet), QLineEdit::LeadingPosition);
        connect(m_filter, &QLineEdit::textChanged, this, &LazyPanel::invalidate);
        const std::pair<Usage, QString> usages[] = {
            {Usage::Any, tr("Any use")},          {Usage::Lightmapped, tr("Lightmapped")},
            {Usage::VertexLit, tr("Vertex-lit")}, {Usage::Model, tr("On a model")},
            {Usage::Picture, tr("2D")},           {Usage::PictureNoMip, tr("2D, no mipmaps")},
            {Usage::White, tr("Fully lit")}};
        for (const auto& [usage, title] : usages)
            m_usage->addItem(title, static_cast<int>(usage));
        m_usage->setObjectName(QStringLiteral("inspectedUsage"));
        m_usage->setAccessibleName(tr("Usage"));
        m_usage->setToolTip(tr("What the material is used on. The game compiles it anew for each use."));
        m_usage->setMinimumWidth(60);
        connect(m_usage, &QComboBox::activated, this,
                [this] { m_workspace.setUsage(static_cast<Usage>(m_usage->currentData().toInt())); });
        m_writeAllButton = toolButtonFor(m_writeAll, this);
        m_writeAllButton->setMinimumWidth(24);
        auto* header = new QHBoxLayout;
        header->setContentsMargins(3, 3, 3, 3);
        header->setSpacing(4);
        header->addWidget(m_filter, 1);
        header->addWidget(m_usage);
        header->addWidget(toolButtonFor(m_explicitKeys, this));
        header->addWidget(m_writeAllButton);
        return header;
    }

    bool hasScript() const {
        const auto& definition = m_workspace.selection().definition;
        return definition && definition->source->isScript();
    }

    bool matches(const ReasonRow& row) const {
        return (row.name + u' ' + row.value + u' ' + row.reason)
            .contains(m_filter->text().trimmed(), Qt::CaseInsensitive);
    }

    std::function<void()> goingTo(Span span) {
        if (span.empty() || !m_workspace.selection().definition)
            return {};
        return [this, span] {
            const QScopedValueRollback leading{m_leading, true};
            m_workspace.reveal(span);
        };
    }

    void addVerdict(std::vector<ReasonRow>& rows, const CompiledMaterial& compiled) {
        if (compiled.verdict == Verdict::Accepted)
            return;
        const auto error = std::ranges::find(compiled.diagnostics, Severity::Error, &Diagnostic::severity);
        const bool hasError = error != compiled.diagnostics.end();
        rows.push_back(
            {.id = QStringLiteral("verdict"),
             .icon = severityIcon(compiled.verdict == Verdict::NothingToDraw ? Severity::Hint : Severity::Error),
             .name = translated(hasError ? error->message : explainVerdict(compiled.verdict)),
             .open = goingTo(hasError ? error->span : Span{})});
    }

    ReasonRow headingOf(int stage, const CompiledMaterial& compiled) const {
        ReasonRow row{.kind = ReasonRow::Kind::Heading, .id = QStringLiteral("#%1").arg(stage), .name = tr("Material")};
        if (stage < 0)
            return row;
        const auto index = static_cast<std::size_t>(stage);
        const StageSource source =
            index < compiled.stageSources.size() ? compiled.stageSources[index] : StageSource{stage};
        row.name = source.merged < 0
                       ? tr("Stage %1").arg(source.written + 1)
                       : tr("Stages %1 and %2, drawn as one").arg(source.written + 1).arg(source.merged + 1);
        return row;
    }

    /// Not set until a worker has decoded the image.
    std::optional<glm::vec3> colorOfImage(const std::string& path) {
        if (m_decodedImage != path) {
            m_decoding.cancel();
            m_decodedImage = path;
            m_decodedColor.reset();
            m_decoding = m_workspace.tasks().run(
                {}, this,
                [files = m_workspace.game()->files(), path](const Progress&) {
                    return colorOfLightImage(*files, path);
                },
                [this](glm::vec3 color) {
                    m_decodedColor = color;
                    invalidate();
                });
        }
        return m_decodedColor;
    }

    void addLight(std::vector<ReasonRow>& rows) {
        const auto& definition = m_workspace.selection().definition;
        const auto light = definition ? explainLight(*m_workspace.game(), *definition) : std::nullopt;
        if (!light)
            return;
        const std::size_t start = rows.size();
        const auto add = [&](ReasonRow row) {
            row.kind = ReasonRow::Kind::Value;
            if (!matches(row))
                return;
            if (rows.size() == start)
                rows.push_back({.kind = ReasonRow::Kind::Heading, .name = tr("Light, for the map compiler")});
            rows.push_back(std::move(row));
        };
        if (light->emits) {
            const auto color = light->writtenColor ? light->writtenColor : colorOfImage(light->image);
            add({.id = QStringLiteral("light.color"),
                 .name = tr("emitted colour"),
                 .value = color ? toQString(formatLightColor(*color)) : QString{},
                 .reason = translated(light->colorReason),
                 .strong = light->writtenColor.has_value()});
        }
        add({.id = QStringLiteral("light.image"),
             .name = tr("light image"),
             .value = toQString(light->image),
             .reason = translated(light->imageReason),
             .strong = false});
    }

    std::vector<StatedValue> statedValues(const ResolvedMaterial& material) const {
        const std::vector<ExplainedValue> values = explainValues(material);
        if (!m_explicitKeys->isChecked() && (hasScript() || !material.definition))
            return inScriptWords(values, material, m_workspace.game()->dialect());
        std::vector<StatedValue> keys;
        keys.reserve(values.size());
        for (const ExplainedValue& value : values)
            keys.push_back(
                {{"%1", splitStageKey(value.key).second}, {"%1", unquoted(value.value)}, value, value.written()});
        return keys;
    }

    void addValues(std::vector<ReasonRow>& rows, const CompiledMaterial& compiled) {
        std::optional<int> section;
        for (const StatedValue& stated : statedValues({m_workspace.selection().definition, compiled})) {
            const ExplainedValue& value = stated.source;
            const int stage = splitStageKey(value.key).first;
            ReasonRow row{.kind = ReasonRow::Kind::Value,
                          .id = toQString(value.key),
                          .name = translated(stated.word),
                          .value = translated(stated.value),
                          .reason = translated(value.explanation),
                          .strong = stated.written,
                          .open = goingTo(value.span)};
            if (!matches(row))
                continue;
            if (std::exchange(section, stage) != stage)
                rows.push_back(headingOf(stage, compiled));
            row.ditto = rows.back().reason == row.reason;
            if (!value.written() && hasScript()) {
                row.canAct = [this, key = value.key] { return !editFor(key).empty(); };
                row.act = [this, key = value.key] { write(key); };
            }
            rows.push_back(std::move(row));
        }
    }

    void addNotes(std::vector<ReasonRow>& rows, const CompiledMaterial& compiled) {
        const auto& definition = m_workspace.selection().definition;
        for (const bool ineffective : {true, false}) {
            const std::size_t start = rows.size();
            for (const Note& note : compiled.notes) {
                // That alpha is skipped changes no picture, and would be said of most stages.
                if (!definition || note.ineffective != ineffective || note.rule == Rule::AlphaGenSkip)
                    continue;
                const SourceFile& source = *definition->source;
                ReasonRow row{.name = toQString(note.span.in(source.text()).substr(0, 80)).simplified(),
                              .value = tr("line %1").arg(source.lines().lineOf(note.span.begin)),
                              .reason = translated(explainNote(source, note)),
                              .open = goingTo(note.span)};
                if (!matches(row))
                    continue;
                if (rows.size() == start)
                    rows.push_back({.kind = ReasonRow::Kind::Heading,
                                    .name = ineffective ? tr("Without effect") : tr("Other rules that apply")});
                rows.push_back(std::move(row));
            }
        }
    }

    TextEdit editFor(std::string_view key) const {
        return hasScript() ? writeOut(*m_workspace.game(), *m_workspace.selection().definition, key) : TextEdit{};
    }

    void write(std::string_view key) {
        const QScopedValueRollback leading{m_leading, true};
        if (const TextEdit edit = editFor(key); !edit.empty())
            m_workspace.selection().document->apply(edit, key.empty() ? tr("Write All Out") : tr("Write It Out"));
        else
            m_workspace.notify(Severity::Hint, tr("Every value that a keyword can say is written already."));
    }

    void followSelection() {
        if (m_leading || !isInView() || !m_workspace.material())
            return;
        const int written = m_workspace.selection().stage;
        const std::optional<std::size_t> stage = stageThatDraws(*m_workspace.material(), written);
        m_list->showRow(stage ? QStringLiteral("#%1").arg(*stage) : QString{}, QListView::PositionAtTop);
        if (written < 0)
            m_list->scrollToTop();
    }

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QComboBox* m_usage;
    ReasonList* m_list;
    EmptyState* m_empty;
    QAction* m_writeAll;
    QAction* m_explicitKeys;
    QToolButton* m_writeAllButton = nullptr;
    /// The light image that was last asked for.
    std::optional<std::string> m_decodedImage;
    std::optional<glm::vec3> m_decodedColor;
    Task m_decoding;
    /// True while the list moves the caret, and so must not scroll after it.
    bool m_leading = false;
};

}  // namespace

void installInspector(Shell& shell) {
    auto* panel = new InspectorPanel{shell.workspace(), shell.settings()};
    shell.addPanel({.id = PanelId::Inspector,
                    .title = InspectorPanel::tr("Values"),
                    .widget = panel,
                    .shortcut = Qt::CTRL | Qt::Key_5,
                    .group = PanelGroup::Inspector});
    shell.addMenuActions(Menu::Settings, {panel->explicitKeysAction()});
    shell.addMenuActions(Menu::Material, {panel->writeAllAction()});
}

}  // namespace lacquer
