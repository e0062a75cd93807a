#include "widgets/stages/StageActions.h"

#include "core/editing/stages/StageConversion.h"
#include "core/editing/stages/StageEdits.h"
#include "core/editing/stages/StageRecipes.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lacquer {
namespace {

/// Where a stage is after the one at `from` has gone to `to`.
int placeAfterMove(int stage, int from, int to) {
    if (stage < 0 || stage == from)
        return stage < 0 ? stage : to;
    const int without = stage > from ? stage - 1 : stage;
    return without >= to ? without + 1 : without;
}

}  // namespace

StageActions::StageActions(Workspace& workspace, QWidget* panel)
    : QObject{panel}, m_workspace{workspace}, m_panel{panel}, m_menu{new QMenu{tr("&Stage"), panel}},
      m_recipes{new QMenu{tr("&Add Stage"), panel}} {
    m_recipes->setIcon(themeIcon("add"));
    m_recipes->setToolTipsVisible(true);
    for (const StageRecipe& recipe : stageRecipes()) {
        const std::string name = "add-stage-" + std::string{recipe.id};
        QAction* action = makeAction(this, name.c_str(), translated(recipe.title), nullptr, {},
                                     [this, &recipe] { addRecipe(recipe); });
        action->setToolTip(translated(recipe.help));
        m_recipes->addAction(action);
    }
    addEditCommands();
    m_menu->addSeparator();
    addViewCommands();
    connect(&workspace, &Workspace::materialChanged, this, &StageActions::updateEnabled);
    connect(&workspace, &Workspace::selectionChanged, this, &StageActions::updateEnabled);
    updateEnabled();
}

QAction* StageActions::addCommand(const char* name, const QString& text, const char* icon, const QKeySequence& key,
                                  const std::function<void()>& run) {
    QAction* action = makeAction(this, name, text, icon, key, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_panel->addAction(action);
    m_menu->addAction(action);
    return action;
}

void StageActions::addEditCommands() {
    m_duplicate = addCommand("duplicate-stage", tr("D&uplicate Stage"), "duplicate", Qt::CTRL | Qt::Key_D, [this] {
        apply(duplicateStage(*m_workspace.selection().definition, stage(), dialect()), tr("Duplicate Stage"),
              stage() + 1);
    });
    m_delete = addCommand("delete-stage", tr("&Delete Stage"), "delete", Qt::Key_Delete,
                          [this] { remove(tr("Delete Stage")); });
    m_moveUp = addCommand("move-stage-up", tr("Move Stage U&p"), "up", Qt::CTRL | Qt::Key_Up,
                          [this] { move(stage(), stage() - 1); });
    m_moveDown = addCommand("move-stage-down", tr("Move Stage Do&wn"), "down", Qt::CTRL | Qt::Key_Down,
                            [this] { move(stage(), stage() + 1); });
    m_menu->addSeparator();
    QAction* cut = addCommand("cut-stage", tr("Cu&t Stage"), nullptr, QKeySequence::Cut, [this] {
        copy();
        remove(tr("Cut Stage"));
    });
    m_needEditableStage = {
        m_duplicate, m_delete, cut,
        addCommand("copy-stage", tr("&Copy Stage"), nullptr, QKeySequence::Copy, [this] { copy(); })};
    m_paste = addCommand("paste-stage", tr("Paste Sta&ge"), "paste", QKeySequence::Paste, [this] { paste(); });
}

void StageActions::addViewCommands() {
    const auto changing = [this](void (*change)(StageVisibility&, int)) {
        return [this, change] {
            StageVisibility visibility = m_workspace.stageVisibility();
            change(visibility, stage());
            m_workspace.setStageVisibility(visibility);
        };
    };
    m_needStage = {
        addCommand("hide-stage", tr("&Hide or Show Stage"), "eye", Qt::Key_H,
                   changing([](StageVisibility& shown, int stage) {
                       if (shown.hidden.erase(stage) == 0)
                           shown.hidden.insert(stage);
                   })),
        addCommand("solo-stage", tr("&Solo Stage"), "solo", Qt::Key_S, changing([](StageVisibility& shown, int stage) {
                       shown = {.hidden = shown.hidden, .solo = shown.solo == stage ? -1 : stage};
                   })),
        addCommand("stages-up-to", tr("Show Stages up to H&ere"), "up-to", Qt::Key_U,
                   changing([](StageVisibility& shown, int stage) {
                       shown = {.hidden = shown.hidden, .upTo = shown.upTo == stage ? -1 : stage};
                   }))};
    addCommand("show-all-stages", tr("Show A&ll Stages"), nullptr, Qt::Key_A,
               [this] { m_workspace.setStageVisibility({}); });
}

void StageActions::updateEnabled() {
    const Selection& selection = m_workspace.selection();
    const bool editable = selection.definition && canEditStages(*selection.definition);
    for (QAction* action : m_needStage)
        action->setEnabled(stage() >= 0);
    for (QAction* action : m_needEditableStage)
        action->setEnabled(editable && stage() >= 0);
    m_moveUp->setEnabled(editable && stage() > 0);
    m_moveDown->setEnabled(editable && stage() >= 0 && stage() + 1 < stageCount());
    m_paste->setEnabled(editable || !selection.image.empty());
    m_recipes->menuAction()->setEnabled(m_paste->isEnabled());
    for (QAction* recipe : m_recipes->actions())
        recipe->setEnabled(m_paste->isEnabled());
}

int StageActions::stage() const {
    return m_workspace.selection().stage;
}

int StageActions::stageCount() const {
    const auto& definition = m_workspace.selection().definition;
    return definition ? static_cast<int>(definition->outline().stages.size()) : 0;
}

Dialect StageActions::dialect() const {
    return m_workspace.game()->dialect();
}

void StageActions::addRecipe(const StageRecipe& recipe) {
    insert(recipeStage(recipe, *m_workspace.game(), m_workspace.material()->material), stageCount(), tr("Add Stage"));
}

void StageActions::insert(std::string_view stages, int position, const QString& label) {
    const Selection selection = m_workspace.selection();
    const GamePointer game = m_workspace.game();
    // An image without a script gets one that draws it as before, and the new stage in the same step.
    const Result<DefinitionRef> definition =
        selection.definition ? *selection.definition : scriptOfUnscripted(*game, selection.image, m_workspace.usage());
    if (definition && !selection.definition)
        position = static_cast<int>(definition->outline().stages.size());
    const Result<TextEdit> edit =
        definition ? insertStages(*game, *definition, position, stages) : definition.failure();
    if (!edit) {
        m_workspace.notify(Severity::Warning, translated(edit.failure().message));
    } else if (selection.definition) {
        apply(*edit, label, position);
    } else {
        addDefinition(m_workspace, selection.image, applyEdit(definition->source->text(), *edit));
        m_workspace.selectStage(position);
    }
}

void StageActions::apply(const TextEdit& edit, const QString& label, int selectAfter) {
    const Selection selection = m_workspace.selection();
    if (!selection.document->apply(edit, label))
        return;
    // The caret may have lost its place, and with it the material.
    const SourcePointer& source = selection.document->source();
    if (selection.definition->index < std::ssize(source->definitions()))
        m_workspace.reveal({source, selection.definition->index}, selectAfter);
}

void StageActions::move(int from, int to) {
    const auto& definition = m_workspace.selection().definition;
    const TextEdit edit = definition ? moveStage(*definition, from, to, dialect()) : TextEdit{};
    if (edit.empty())
        return;
    const StageVisibility before = m_workspace.stageVisibility();
    apply(edit, tr("Move Stage"), to);
    StageVisibility after{.solo = placeAfterMove(before.solo, from, to), .upTo = before.upTo};
    for (const int hidden : before.hidden)
        after.hidden.insert(placeAfterMove(hidden, from, to));
    m_workspace.setStageVisibility(after);
}

void StageActions::copy() {
    const Selection& selection = m_workspace.selection();
    QGuiApplication::clipboard()->setText(
        toQString(copyStage(*selection.definition, stage()), selection.document->encoding()));
}

void StageActions::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    const Selection& selection = m_workspace.selection();
    const bool intoScript = selection.definition && selection.definition->source->isScript();
    if (const auto bytes = intoScript ? selection.document->encode(text) : text.toStdString())
        insert(*bytes, stage() >= 0 ? stage() + 1 : stageCount(), tr("Paste Stage"));
}

void StageActions::remove(const QString& label) {
    apply(removeStage(*m_workspace.selection().definition, stage(), dialect()), label,
          std::min(stage(), stageCount() - 2));
}

}  // namespace lacquer
