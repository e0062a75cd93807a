#include "widgets/browser/MaterialCommands.h"

#include "core/assets/images/Bitmap.h"
#include "core/game/UsageIndex.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/browser/BrowserPanel.h"
#include "widgets/browser/MaterialListModel.h"
#include "widgets/browser/RenameDialog.h"
#include "widgets/common/Actions.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/Writing.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/shell/Shell.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

struct DroppedImage {
    QString gamePath;
    bool hasHoles = false;
    /// Holds a copy of an image from outside, so that recipes can be shown with it.
    std::shared_ptr<QTemporaryDir> folder;
    GamePointer game;
};

Result<DroppedImage> inspectDroppedImage(const QString& path, const FileSystem& files, const QString& gameFolder) {
    const auto bytes = readDiskFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.failure();
    const auto bitmap = decodeImage(*bytes, path.toStdString());
    if (!bitmap)
        return bitmap.failure();
    DroppedImage image;
    for (std::size_t alpha = 3; alpha < bitmap->rgba.size() && !image.hasHoles; alpha += 4)
        image.hasHoles = bitmap->rgba[alpha] < 128;
    for (const QString& root : toQStrings(files.roots())) {
        if (path.startsWith(root + u'/') && files.find(path.mid(root.size() + 1).toStdString()) != nullptr) {
            image.gamePath = path.mid(root.size() + 1);
            return image;
        }
    }
    const QFileInfo info{path.toLower()};
    const QString stem =
        info.completeBaseName().replace(QRegularExpression{QStringLiteral("[^a-z0-9_-]+")}, QStringLiteral("_"));
    image.gamePath = gameFolder + u'/' + stem.left(58 - gameFolder.size()) + u'.' + info.suffix();
    image.folder = std::make_shared<QTemporaryDir>();
    if (!image.folder->isValid())
        return Failure{
            {LACQUER_TR_NOOP("Cannot make a temporary folder: %1"), image.folder->errorString().toStdString()}};
    if (const auto written = writeDiskFile(image.folder->filePath(image.gamePath), *bytes); !written)
        return written.failure();
    auto game = openGame({.inputs = {image.folder->path()}});
    if (!game)
        return game.failure();
    image.game = *game;
    return image;
}

/// Beside the user's own material that is selected, since the level editor lists materials by folder.
QString folderForDroppedImage(const Workspace& workspace) {
    static const QRegularExpression plainFolder{QStringLiteral("^(textures/[a-z0-9_-]{1,20})/")};
    const auto& definition = workspace.selection().definition;
    const bool isOwn =
        definition && !definition->source->file().packed && workspace.game()->isInput(*definition->source);
    const auto match = plainFolder.match(isOwn ? toQString(definition->name()) : QString{});
    return match.hasMatch() ? match.captured(1) : u"textures/custom"_s;
}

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
    QAction* fresh = makeAction(this, "newMaterial", tr("&New Material…"), "add", QKeySequence::New, [this] {
        const Selection& selection = m_workspace.selection();
        const QString selected = toQString(selection.name());
        const GameFile* image =
            selection.image.empty() ? nullptr : m_workspace.game()->files()->findImage(selection.image);
        const QString folder =
            selected.count(u'/') > 1 ? selected.section(u'/', 0, -2) : QStringLiteral("textures/custom");
        create(image != nullptr ? NewMaterialDialog::Start{selected, toQString(image->path)}
                                : NewMaterialDialog::Start{freeMaterialName(*m_workspace.game(), folder + u"/new"_s)});
    });
    QAction* write =
        makeAction(this, "writeScript", tr("Give It a Script…"), nullptr, {}, [fresh] { fresh->trigger(); });
    QAction* fromImage = makeAction(this, "newFromImage", tr("New from &Image File…"), "image", {}, [this] {
        const QString path = QFileDialog::getOpenFileName(&m_shell, tr("Choose an Image"), {},
                                                          tr("Images (*.tga *.jpg *.jpeg *.png *.bmp *.pcx)"));
        if (!path.isEmpty())
            createFromImageFile(path);
    });
    const QList<QAction*> ofDefinition{
        makeAction(this, "duplicateMaterial", tr("D&uplicate Material…"), "duplicate", {}, [this] { duplicate(); }),
        makeAction(this, "deleteMaterial", tr("&Delete Material"), "delete", {}, [this] { remove(); })};
    const QList<QAction*> ofSelection{
        makeAction(this, "renameMaterial", tr("&Rename…"), "edit", Qt::Key_F2, [this] { rename(); }),
        makeAction(this, "copyName", tr("&Copy Name"), nullptr, {},
                   [this] { QGuiApplication::clipboard()->setText(toQString(m_workspace.selection().name())); }),
        makeAction(this, "findImageUsers", tr("&Materials That Use This Image"), nullptr, {},
                   [this] { findImageUsers(); })};

    m_shell.addMenuActions(Menu::Go, {find});
    m_shell.addQuickActions({find});
    m_shell.addMenuActions(Menu::Material, {fresh, fromImage});
    m_shell.addMenuActions(Menu::Material, ofDefinition + ofSelection);
    m_panel->addListActions(QList<QAction*>{fresh} + ofDefinition + ofSelection);
    m_panel->addToolAction(fresh);
    const auto enable = [=, this] {
        const Selection& selection = m_workspace.selection();
        for (QAction* action : ofDefinition)
            action->setEnabled(selection.definition.has_value());
        for (QAction* action : ofSelection)
            action->setEnabled(!selection.name().empty());
        write->setEnabled(!selection.image.empty());
    };
    connect(&m_workspace, &Workspace::selectionChanged, this, enable);
    enable();
}

void MaterialCommands::findMaterial() {
    MaterialListModel& model = m_panel->model();
    std::vector<QuickPick::Entry> entries;
    // The browser's catalog may be a moment behind, and someone who knows the name types at once.
    const CatalogPointer catalog =
        model.catalog()->game == m_workspace.game()
            ? model.catalog()
            : buildCatalog(m_workspace.game(), model.isLoading() ? nullptr : model.catalog());
    for (const CatalogEntry& entry : catalog->entries) {
        entries.push_back(
            {toQString(entry.name),
             entry.definition ? toQString(entry.definition->source->file().path).section(u'/', -1) : tr("no script"),
             [this, catalog, &entry] {
                 m_workspace.revealMaterial(entry.name);
                 m_shell.showPanel(PanelId::Text, true);
             },
             [&model, &entry] { return QIcon{model.pictureOf(entry)}; }});
    }
    auto* pick = new QuickPick{&m_shell, tr("Type parts of a material's or an image's name"), std::move(entries), 32};
    connect(&model.thumbnails(), &MaterialThumbnails::ready, pick, &QuickPick::repaintRows);
}

void MaterialCommands::createFromImageFile(const QString& path) {
    m_workspace.tasks().run(
        tr("Reading the image"), this,
        [path, files = m_workspace.game()->files(), folder = folderForDroppedImage(m_workspace)](const Progress&) {
            return inspectDroppedImage(path, *files, folder);
        },
        [this, path](const Result<DroppedImage>& image) {
            if (!image) {
                m_workspace.notify(Severity::Error, translated(image.failure().message));
                return;
            }
            const QString name =
                freeMaterialName(*m_workspace.game(), toQString(withoutExtension(image->gamePath.toStdString())));
            create({name, image->gamePath, image->hasHoles ? QStringLiteral("cut-out") : QString{}, image->game},
                   image->game ? path : QString{});
        });
}

void MaterialCommands::create(const NewMaterialDialog::Start& start, const QString& fileToCopy) {
    NewMaterialDialog dialog{m_workspace, m_panel->model().thumbnails().painter(), start, &m_shell};
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString name = dialog.name();
    const QString image = fileToCopy.isEmpty() ? dialog.image() : name + u'.' + QFileInfo{start.image}.suffix();
    const auto add = [this, name, image, recipe = dialog.recipe(), script = dialog.script()] {
        const GamePointer game = m_workspace.game();
        const Format format = recipe.isExplicit ? Format::Explicit : Format::Script;
        addDefinition(m_workspace, script.value_or(fittingFileFor(*game, name.toStdString(), format)),
                      recipeText(recipe, name, image, *game->files()));
        m_shell.showPanel(PanelId::Text, true);
    };
    if (fileToCopy.isEmpty())
        add();
    else
        copyImageAndThen(fileToCopy, image, add);
}

void MaterialCommands::copyImageAndThen(const QString& file, const QString& gamePath,
                                        const std::function<void()>& then) {
    QString folder = workingFolderOf(*m_workspace.savedGame());
    if (folder.isEmpty())
        folder = askForModFolder(
            m_shell, tr("The game finds only images that lie inside it, so this one is copied into a mod folder."));
    if (folder.isEmpty())
        return;
    const Result<std::string> bytes = readDiskFile(file, limits::fileBytes);
    if (!bytes)
        m_workspace.notify(Severity::Error, translated(bytes.failure().message));
    else if (writeAsking(m_shell, {.files = {{pathBelow(folder.toStdString(), gamePath.toStdString()), *bytes,
                                              unchangedSince({})}}}))
        m_workspace.reload(adoptModFolder(m_shell, folder), then);
}

QString MaterialCommands::askForName(const QString& title, const QString& acceptText, const QString& name,
                                     const QString& remark) {
    FormDialog dialog{title, remark, acceptText, &m_shell};
    auto* field = new QLineEdit{name, &dialog};
    field->setObjectName("materialName");
    dialog.form().addRow(tr("&Name:"), field);
    field->setFocus();
    field->setSelection(static_cast<int>(name.lastIndexOf(u'/')) + 1, static_cast<int>(name.size()));
    const auto check = [&] {
        const QString problem = problemWithNewName(*m_workspace.game(), field->text().trimmed());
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

QString MaterialCommands::usageRemark() const {
    const auto& usage = m_workspace.usageIndex();
    if (!usage || usage->usesOf(m_workspace.selection().name()).empty())
        return {};
    return tr("Levels or models such as %1 use this name, and will no longer find the script.")
        .arg(toQString(usage->usesOf(m_workspace.selection().name()).front().path));
}

void MaterialCommands::duplicate() {
    const QString name =
        askForName(tr("Duplicate Material"), tr("Duplicate"),
                   freeMaterialName(*m_workspace.game(), toQString(m_workspace.selection().name())), {});
    if (name.isEmpty())
        return;
    const Selection selection = m_workspace.selection();
    selection.document->apply(duplicateDefinition(*selection.definition, name.toStdString()), tr("Duplicate Material"));
    m_workspace.revealMaterial(name.toStdString());
}

void MaterialCommands::rename() {
    if (canRenameEverywhere(*m_workspace.savedGame(), m_workspace.selection()))
        return renameEverywhere(m_shell);
    const QString name =
        askForName(tr("Rename Material"), tr("Rename"), toQString(m_workspace.selection().name()), usageRemark());
    const Selection selection = m_workspace.selection();
    if (!name.isEmpty())
        selection.document->apply(renameDefinition(*selection.definition, name.toStdString()), tr("Rename Material"));
}

void MaterialCommands::remove() {
    const Selection selection = m_workspace.selection();
    const QString remark = usageRemark();
    selection.document->apply(deleteDefinition(*selection.definition), tr("Delete Material"));
    m_workspace.notify(remark.isEmpty() ? Severity::Hint : Severity::Warning,
                       tr("Deleted %1. Undo brings it back.").arg(toQString(selection.name())) + u' ' + remark);
}

void MaterialCommands::findImageUsers() {
    const QString image = toQString(imageAtCaret(m_workspace));
    if (image.isEmpty())
        m_workspace.notify(Severity::Hint, tr("This material uses no image file."));
    else
        m_panel->search(u"image:"_s + (image.contains(u' ') ? u'"' + image + u'"' : image));
}

}  // namespace lacquer
