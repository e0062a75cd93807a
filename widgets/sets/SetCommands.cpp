#include "widgets/sets/SetCommands.h"

#include "core/editing/stages/StageConversion.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/browser/BrowserPanel.h"
#include "widgets/common/Actions.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/Saver.h"
#include "widgets/files/Writing.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/sets/FamilyDialog.h"
#include "widgets/sets/ImageFiles.h"
#include "widgets/sets/NewMaterialDialog.h"
#include "widgets/sets/SetDialog.h"
#include "widgets/sets/SetModel.h"
#include "widgets/shell/Shell.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace lacquer {

using namespace Qt::StringLiterals;

namespace {

struct SetCommands {
    Q_DECLARE_TR_FUNCTIONS(lacquer::SetCommands)
};

/// Runs the work as a task. `use` comes once the task has ended, since it opens a dialog.
template <typename Work, typename Use>
void readImagesAndThen(Shell& shell, const Work& work, const Use& use) {
    shell.workspace().tasks().run(SetCommands::tr("Reading the images"), &shell, work, [&shell, use](auto result) {
        if (!result)
            return shell.workspace().notify(Severity::Error, translated(result.failure().message));
        QTimer::singleShot(0, &shell, [use, value = std::move(*result)] { use(value); });
    });
}

/// Empty if the user has none and names none.
QString folderForNewFiles(Shell& shell) {
    const QString folder = workingFolderOf(*shell.workspace().savedGame());
    return !folder.isEmpty()
               ? folder
               : askForModFolder(shell, SetCommands::tr("The game finds only files that lie inside it, so the new ones "
                                                        "go into a mod folder."));
}

void writeMaterials(Shell& shell, const std::vector<PlacedMaterial>& materials, const QString& folder,
                    const std::function<void()>& then) {
    const auto plan = [materials, saved = shell.workspace().savedGame(),
                       container = folder.toStdString()](const Progress& progress) -> Result<ChangeSet> {
        const Result<GamePointer> game = reopenedWith(*saved, {container}, progress);
        return game ? planSet(materials, **game, container, progress) : game.failure();
    };
    writeInBackground(shell, SetCommands::tr("Writing the new files"), plan,
                      [&shell, folder, then] { shell.workspace().reload(adoptModFolder(shell, folder), then); });
}

void withImagesInGame(Shell& shell, PlacedMaterial material, const std::function<void()>& then) {
    material.recipe = nullptr;
    if (std::ranges::none_of(material.images, &PlacedImage::isNew))
        then();
    else if (const QString folder = folderForNewFiles(shell); !folder.isEmpty())
        writeMaterials(shell, {material}, folder, then);
}

/// Where the image lies, or else beside the user's own selected material, since the level editor lists by folder.
std::string nameForImage(const Workspace& workspace, const Proposal& proposal) {
    static const QRegularExpression plainFolder{u"^(textures/[a-z0-9_-]{1,20})/"_s};
    constexpr std::size_t roomForEndings = 12;
    if (const std::string& path = proposal.pictures.front().image->file.gamePath; !path.empty())
        return pathBelow(soundStem(folderOf(path)), proposal.name);
    const auto& definition = workspace.selection().definition;
    const bool isOwn =
        definition && !definition->source->file().packed && workspace.game()->isInput(*definition->source);
    const auto match = plainFolder.match(isOwn ? toQString(definition->name()) : QString{});
    return pathBelow(match.hasMatch() ? match.captured(1).toStdString() : "textures/custom", proposal.name)
        .substr(0, longestMaterialName - roomForEndings);
}

void createMaterial(Shell& shell, const NewMaterialDialog::Start& start) {
    NewMaterialDialog dialog{shell.workspace(), start, &shell};
    if (dialog.exec() != QDialog::Accepted)
        return;
    const PlacedMaterial material = dialog.material();
    withImagesInGame(shell, material, [&shell, material, script = dialog.script()] {
        const GamePointer game = shell.workspace().game();
        const Format format = formatOf(*material.recipe, game->dialect());
        addDefinition(shell.workspace(), script.value_or(fittingFileFor(*game, material.name, format)),
                      recipeText(*material.recipe, material.name, material.ingredients, game->dialect()));
        shell.showPanel(PanelId::Text, true);
    });
}

/// It starts with the selection's image, since on plain white most recipes look the same.
void createBesideSelection(Shell& shell) {
    const Workspace& workspace = shell.workspace();
    const Game& game = *workspace.game();
    const Selection& selection = workspace.selection();
    const QString selected = toQString(selection.name());
    if (const GameFile* image = selection.image.empty() ? nullptr : game.files()->findImage(selection.image))
        return createMaterial(shell, {selected, toQString(image->path)});
    const QString folder = selected.count(u'/') > 1 ? selected.section(u'/', 0, -2) : u"textures/custom"_s;
    createMaterial(shell, {freeMaterialName(game, folder + u"/new"_s),
                           toQString(selection.definition ? mainImageOf(game, *selection.definition) : "")});
}

void createFromImageFile(Shell& shell, const QString& path) {
    const auto files = shell.workspace().game()->files();
    readImagesAndThen(
        shell, [path, files](const Progress&) { return proposalForFile(path, *files); },
        [&shell](const Proposal& proposal) {
            const QString name = toQString(nameForImage(shell.workspace(), proposal));
            createMaterial(shell, {freeMaterialName(*shell.workspace().game(), name), {}, proposal});
        });
}

/// The set is added to its script as that is on the disk.
bool saveScriptsOfSet(Shell& shell, const std::vector<PlacedMaterial>& materials, const QString& folder) {
    const Workspace& workspace = shell.workspace();
    return std::ranges::all_of(materials, [&](const PlacedMaterial& material) {
        if (material.recipe == nullptr)
            return true;
        const GamePointer game = workspace.game();
        const Format format = formatOf(*material.recipe, game->dialect());
        Document* script =
            workspace.findDocument(fittingFileFor(*game, material.name, format, {folder.toStdString()}).location());
        return script == nullptr || !script->isModified() ||
               (ask(&shell, SetCommands::tr("Save %1 first?").arg(script->fileName()),
                    SetCommands::tr("The new materials are added to that file."), {{SetCommands::tr("Save")}}) == 0 &&
                shell.findChild<Saver*>()->save(*script));
    });
}

void offerSet(Shell& shell, const ProposedSet& set, const QString& gameFolder) {
    Workspace& workspace = shell.workspace();
    if (set.proposals.empty())
        return workspace.notify(Severity::Warning, set.problems.empty() ? SetCommands::tr("There are no images in it.")
                                                                        : translated(set.problems.front().message));
    SetDialog dialog{workspace, set, gameFolder, &shell};
    while (dialog.exec() == QDialog::Accepted) {
        const std::vector<PlacedMaterial> materials = dialog.model().materials();
        const QString folder = folderForNewFiles(shell);
        if (folder.isEmpty() || !saveScriptsOfSet(shell, materials, folder))
            continue;
        const auto scripted = std::ranges::find_if(materials, &PlacedMaterial::recipe);
        const std::string first = (scripted != materials.end() ? *scripted : materials.front()).name;
        const QString query = u"name:"_s + dialog.folder();
        return writeMaterials(shell, materials, folder, [&shell, first, query, folder] {
            shell.findChild<BrowserPanel*>()->search(query);
            shell.workspace().revealMaterial(first);
            shell.workspace().notify(
                Severity::Hint, SetCommands::tr("The set is written into %1.").arg(QDir::toNativeSeparators(folder)));
        });
    }
}

/// With no `paths`, of all images below the folder.
void createSet(Shell& shell, const QString& folder, const QStringList& paths) {
    const auto files = shell.workspace().game()->files();
    const std::string inGame = pathInGame(folder, *files).toStdString();
    const std::string own = soundStem(QDir{folder}.dirName().replace(u'.', u'_').toStdString());
    const std::string gameFolder = !inGame.empty() ? soundStem(inGame) : own == "textures" ? own : "textures/" + own;
    readImagesAndThen(
        shell,
        [folder, paths, files](const Progress& progress) {
            const QStringList images = paths.isEmpty() ? imageFilesIn(folder, true, progress) : paths;
            return proposeSet(foundOnDisk(folder, images, *files), files->dialect(), progress);
        },
        [&shell, gameFolder](const ProposedSet& set) { offerSet(shell, set, toQString(gameFolder)); });
}

void createFamily(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Selection selection = workspace.selection();
    const Result<DefinitionRef> base = selection.definition
                                           ? *selection.definition
                                           : scriptOfUnscripted(*workspace.game(), selection.image, workspace.usage());
    if (!base)
        return workspace.notify(Severity::Warning, translated(base.failure().message));
    FamilyDialog dialog{shell, *base};
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Result<std::vector<FamilyMember>> members = dialog.members();
    const SourceFile& source = *base->source;
    const std::string text = members ? textOfFamily(*members, source.format()) : "";
    if (text.empty())
        return workspace.notify(Severity::Warning, members ? SetCommands::tr("No material was made.")
                                                           : translated(members.failure().message));
    const Game& game = *workspace.game();
    const bool staysTogether =
        selection.definition && !source.file().packed && game.isOwn(*base) && source.takesDefinitions();
    addDefinition(workspace,
                  staysTogether ? source.file() : fittingFileFor(game, members->front().name, source.format()), text);
}

}  // namespace

void installSetCommands(Shell& shell) {
    QAction* fresh = makeAction(&shell, "newMaterial", SetCommands::tr("&New Material…"), "add", QKeySequence::New,
                                [&shell] { createBesideSelection(shell); });
    QAction* write = makeAction(&shell, "writeScript", SetCommands::tr("Give It a Script…"), nullptr, {},
                                [fresh] { fresh->trigger(); });
    QAction* fromImage =
        makeAction(&shell, "newFromImage", SetCommands::tr("New from &Image File…"), "image", {}, [&shell] {
            offerMaterialsFor(shell, QFileDialog::getOpenFileNames(&shell, SetCommands::tr("Choose an Image"), {},
                                                                   imageFileFilter()));
        });
    QAction* set = makeAction(&shell, "newSet", SetCommands::tr("New Set from a F&older…"), "folder", {}, [&shell] {
        const QString folder = QFileDialog::getExistingDirectory(&shell, SetCommands::tr("Choose a Folder of Images"));
        if (!folder.isEmpty())
            createSet(shell, folder, {});
    });
    QAction* family = makeAction(&shell, "makeFamily", SetCommands::tr("Make a &Family…"), "layers", {},
                                 [&shell] { createFamily(shell); });
    shell.addMenuActions(Menu::Material, {fresh, fromImage, set, family});

    const auto enable = [&shell, write, family] {
        const Selection& selection = shell.workspace().selection();
        write->setEnabled(!selection.image.empty());
        family->setEnabled(!selection.name().empty());
    };
    QObject::connect(&shell.workspace(), &Workspace::selectionChanged, write, enable);
    enable();
}

bool offerMaterialsFor(Shell& shell, const QStringList& paths) {
    QStringList images = paths;
    images.removeIf([](const QString& path) { return !isImageFile(path) || QFileInfo{path}.isDir(); });
    const QString first = QDir::cleanPath(paths.value(0));
    const bool isInGame = QFileInfo{first}.isDir() && !pathInGame(first, *shell.workspace().game()->files()).isEmpty();
    if (images.size() == 1)
        createFromImageFile(shell, images.front());
    else if (!images.isEmpty())
        createSet(shell, QFileInfo{images.front()}.absolutePath(), images);
    else if (isInGame || (!first.isEmpty() && isFolderOfImages(first)))
        createSet(shell, first, {});
    else
        return false;
    return true;
}

void bringImageIntoGame(Shell& shell, const QString& path, const std::function<void(const std::string&)>& use) {
    const auto offerCopy = [&shell, use](const Proposal& proposal) {
        const Workspace& workspace = shell.workspace();
        PlacedMaterial material = place(proposal, nameForImage(workspace, proposal), *workspace.game());
        if (material.images.front().isNew) {
            FormDialog dialog{SetCommands::tr("Copy the Image"),
                              conversionsInWords(material).value(
                                  0, SetCommands::tr("The game finds only images that lie inside it.")),
                              SetCommands::tr("Copy"), &shell};
            auto* field = new QLineEdit{toQString(material.name), &dialog};
            field->setObjectName("imageName");
            field->setReadOnly(!material.images.front().original.empty());
            dialog.form().addRow(SetCommands::tr("&Name:"), field);
            const auto check = [&] {
                material = place(proposal, field->text().trimmed().toStdString(), *workspace.game());
                material.recipe = nullptr;
                const Message problem =
                    problemsOfSet({material}, *workspace.game(), workingFolderOf(*workspace.savedGame()).toStdString())
                        .front();
                dialog.setFeedback(problem.empty() ? toQString(material.images.front().path) : translated(problem),
                                   problem.empty());
            };
            QObject::connect(field, &QLineEdit::textChanged, &dialog, check);
            check();
            if (dialog.exec() != QDialog::Accepted)
                return;
        }
        withImagesInGame(shell, material, [use, image = material.images.front().path] { use(image); });
    };
    readImagesAndThen(
        shell,
        [path, files = shell.workspace().game()->files()](const Progress&) {
            return proposeFor(foundOnDisk(QFileInfo{path}.absolutePath(), {path}, *files).front(), {},
                              files->dialect());
        },
        offerCopy);
}

}  // namespace lacquer
