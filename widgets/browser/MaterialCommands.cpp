#include "widgets/browser/MaterialCommands.h"

#include "core/editing/NameSieve.h"
#include "core/host/DiskFile.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/sets/SetPlan.h"
#include "widgets/browser/BrowserPanel.h"
#include "widgets/browser/MaterialListModel.h"
#include "widgets/browser/RenameDialog.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/shell/Shell.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

#include <map>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The image that the caret is on, else the selected stage's, else the material's first.
std::string imageAtCaret(const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    if (!selection.definition)
        return selection.image;
    const auto& loads = workspace.material()->imageLoads;
    const std::uint32_t caret = selection.document->caret();
    auto load = std::ranges::find_if(loads, [caret](const ImageLoad& each) { return each.span.touches(caret); });
    if (load == loads.end() && selection.stage >= 0) {
        const Span stage = selection.definition->outline().stages[static_cast<std::size_t>(selection.stage)];
        load = std::ranges::find_if(loads, [stage](const ImageLoad& each) { return stage.contains(each.span); });
    }
    if (load == loads.end())
        load = loads.begin();
    return load == loads.end() ? std::string{} : load->spelling;
}

}  // namespace

MaterialCommands::MaterialCommands(Shell& shell)
    : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()}, m_panel{new BrowserPanel{shell}} {
    shell.addPanel({PanelId::Browser, tr("Materials"), m_panel, Area::Browser, true, Qt::CTRL | Qt::Key_1});
    addActions();
}

void MaterialCommands::addActions() {
    QAction* find = makeAction(this, "findMaterial", tr("Go to &Material…"), "search", Qt::CTRL | Qt::Key_P,
                               [this] { findMaterial(); });
    QAction* fresh = m_shell.findAction("newMaterial");
    const QList<QAction*> ofDefinition{
        makeAction(this, "duplicateMaterial", tr("D&uplicate Material…"), "duplicate", {}, [this] { duplicate(); }),
        makeAction(this, "deleteMaterial", tr("&Delete Material"), "delete", {}, [this] { remove(); })};
    const QList<QAction*> ofSelection{
        makeAction(this, "renameMaterial", tr("&Rename…"), "edit", Qt::Key_F2, [this] { renameSelection(m_shell); }),
        makeAction(this, "copyName", tr("&Copy Name"), nullptr, {},
                   [this] {
                       const QStringList names = toQStrings(m_workspace.group());
                       QGuiApplication::clipboard()->setText(names.isEmpty() ? toQString(m_workspace.selection().name())
                                                                             : names.join(u'\n'));
                   }),
        makeAction(this, "findImageUsers", tr("&Materials That Use This Image"), nullptr, {},
                   [this] { findImageUsers(); })};

    m_shell.addMenuActions(Menu::Go, {find});
    m_shell.addQuickActions({find});
    m_shell.addMenuActions(Menu::Material, ofDefinition + ofSelection);
    m_panel->addListActions(QList<QAction*>{fresh, m_shell.findAction("makeFamily")} + ofDefinition + ofSelection);
    m_panel->addToolAction(fresh);
    const auto enable = [=, this] {
        const Selection& selection = m_workspace.selection();
        for (QAction* action : ofDefinition)
            action->setEnabled(selection.definition.has_value());
        for (QAction* action : ofSelection)
            action->setEnabled(!selection.name().empty());
    };
    connect(&m_workspace, &Workspace::selectionChanged, this, enable);
    enable();
}

void MaterialCommands::findMaterial() {
    MaterialListModel& model = m_panel->model();
    const auto entriesFor = [this, &model](const QString& typed) {
        const GamePointer game = m_workspace.game();
        NameSieve sieve{typed.toStdString(), NameSieve::Match::Letters, QuickPick::mostEntries};
        sieve.addMaterials(*game);
        std::vector<QuickPick::Entry> entries;
        for (const std::string_view found : sieve.take()) {
            const std::optional<DefinitionRef> definition = game->leaderOf(found);
            entries.push_back(
                {toQString(found),
                 definition ? toQString(fileNameOf(definition->source->file().path)) : tr("no script"),
                 [this, name = std::string{found}] {
                     m_workspace.revealMaterial(name);
                     m_shell.showPanel(PanelId::Text, true);
                 },
                 [&model, game, found, definition] { return QIcon{model.pictureOf({found, definition})}; }});
        }
        return entries;
    };
    auto* pick = new QuickPick{&m_shell, tr("Type parts of a material's or an image's name"), entriesFor, 32};
    connect(&model.thumbnails(), &MaterialThumbnails::ready, pick, &QuickPick::repaintRows);
}

QString MaterialCommands::askForName(const QString& name) {
    FormDialog dialog{tr("Duplicate Material"), {}, tr("Duplicate"), &m_shell};
    auto* field = new QLineEdit{name, &dialog};
    field->setObjectName("materialName");
    dialog.form().addRow(tr("&Name:"), field);
    field->setFocus();
    field->setSelection(static_cast<int>(name.lastIndexOf(u'/')) + 1, static_cast<int>(name.size()));
    const auto check = [&] {
        const QString problem =
            translated(problemWithNewName(*m_workspace.game(), field->text().trimmed().toStdString()));
        dialog.setFeedback(field->text() == name ? QString{} : problem, problem.isEmpty());
    };
    connect(field, &QLineEdit::textChanged, &dialog, check);
    check();
    // A reload from the disk may move the selection while the dialog is open.
    const std::string selected = m_workspace.selection().name();
    const bool accepted = dialog.exec() == QDialog::Accepted;
    return accepted && m_workspace.selection().definition && m_workspace.selection().name() == selected
               ? field->text().trimmed()
               : QString{};
}

void MaterialCommands::duplicate() {
    const QString name = askForName(freeMaterialName(*m_workspace.game(), toQString(m_workspace.selection().name())));
    if (name.isEmpty())
        return;
    const Selection selection = m_workspace.selection();
    selection.document->apply(duplicateDefinition(*selection.definition, name.toStdString()), tr("Duplicate Material"));
    m_workspace.revealMaterial(name.toStdString());
}

void MaterialCommands::remove() {
    const std::vector<DefinitionRef> definitions = m_workspace.selectedDefinitions();
    std::map<SourcePointer, TextEdit> edits;
    QString remark;
    for (const DefinitionRef& definition : definitions) {
        edits[definition.source].push_back(deleteDefinition(definition).front());
        remark = remark.isEmpty() ? remarkOnLostName(m_workspace, definition.name()) : remark;
    }
    const Gesture gesture = Document::beginGesture();
    for (const auto& [source, edit] : edits)
        m_workspace.documentFor(*source).apply(edit, tr("Delete Material"), gesture);
    const QString done = definitions.size() == 1
                             ? tr("Deleted %1. Undo brings it back.").arg(toQString(definitions.front().name()))
                             : tr("Materials deleted: %1. Undo brings them back.").arg(definitions.size());
    m_workspace.notify(remark.isEmpty() ? Severity::Hint : Severity::Warning, done + u' ' + remark);
}

void MaterialCommands::findImageUsers() {
    const QString image = toQString(imageAtCaret(m_workspace));
    if (image.isEmpty())
        m_workspace.notify(Severity::Hint, tr("This material uses no image file."));
    else
        m_panel->search(u"image:"_s + (image.contains(u' ') ? u'"' + image + u'"' : image));
}

}  // namespace lacquer
