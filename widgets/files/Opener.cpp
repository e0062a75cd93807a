#include "widgets/files/Opener.h"

#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/InputKinds.h"
#include "core/host/InstalledGames.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/files/ModFolder.h"
#include "widgets/files/Saver.h"
#include "widgets/model/SceneEditor.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/NoticeStack.h"
#include "widgets/shell/Shell.h"

#include <QCompleter>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int mostRecentGames = 10;

QStringList absolutePaths(QStringList paths) {
    for (QString& path : paths)
        path = absoluteInputPath(path);
    return paths;
}

/// The source that an input names, also where the game reached the file by another path.
SourcePointer sourceNamedBy(const Game& game, const QString& path) {
    if (SourcePointer source = game.sourceAt(path.toStdString()))
        return source;
    const QFileInfo wanted{path};
    const auto found = std::ranges::find_if(game.sources(), [&](const SourcePointer& source) {
        return wanted.isFile() && !source->file().packed && QFileInfo{toQString(source->file().location())} == wanted;
    });
    return found == game.sources().end() ? nullptr : *found;
}

QString levelNameOfFile(const QString& path) {
    return toQString(levelNameOf(placeOfLevelFile(path).path));
}

/// Those in use, by name, and the loose ones first. Sorting all of a large game's would hold up the window.
std::vector<DefinitionRef> someInputMaterials(const Game& game) {
    constexpr std::size_t enoughPacked = 5000;
    std::multimap<std::pair<bool, std::string>, DefinitionRef> named;
    for (const SourcePointer& source : game.sources()) {
        if ((source->file().packed && named.size() >= enoughPacked) || !game.isInput(*source))
            continue;
        for (const DefinitionRef& one : definitionsIn(source)) {
            if (game.standingOf(one) == Standing::Used)
                named.emplace(std::pair{source->file().packed, asciiLower(one.name())}, one);
        }
    }
    std::vector<DefinitionRef> sorted;
    sorted.reserve(named.size());
    for (auto& [name, definition] : named)
        sorted.push_back(std::move(definition));
    return sorted;
}

}  // namespace

Opener::Opener(Shell& shell, Saver& saver)
    : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()}, m_saver{saver} {
    auto* installed = new QMenu{tr("Open &Installed Game"), &shell};
    installed->setObjectName("installedGames");
    connect(installed, &QMenu::aboutToShow, this, [this, installed] { fillInstalled(*installed); });
    auto* recent = new QMenu{tr("Open &Recent"), &shell};
    recent->setObjectName("recentGames");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QAction* folder = makeAction(this, "openFolder", tr("Open &Game Folder…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                 [this] { chooseFolder(); });
    shell.addMenuActions(
        Menu::File, {makeAction(this, "open", tr("&Open File…"), "file", QKeySequence::Open, [this] { chooseFile(); }),
                     folder, makeAction(this, "openMod", tr("Open &Mod…"), nullptr, {}, [this] { chooseMod(); }),
                     installed->menuAction(), recent->menuAction()});
    shell.addMenuActions(Menu::Game, {makeAction(this, "reloadGame", tr("&Reload from Disk"), "refresh", Qt::Key_F5,
                                                 [this] { reload(); })});
    connect(&m_workspace, &Workspace::filesChanged, this, [this] {
        remember();
        reportProblems();
    });
}

void Opener::reload() {
    if (const Result<GameOptions> options = withProjectReread(m_workspace.options()))
        m_workspace.reload(*options);
    else
        m_workspace.notify(Severity::Error, translated(options.failure().message));
}

void Opener::open(OpenRequest request) {
    if (!m_saver.mayDrop(m_workspace.documents()))
        return;
    // They are about the game that goes.
    if (!m_workspace.options().inputs.isEmpty())
        m_shell.findChild<NoticeStack*>()->dismissNotices();
    QString scene;
    for (QString& input : request.inputs) {
        if (const QString game = gameOfLevelFile(input); !game.isEmpty())
            request.map = levelNameOfFile(std::exchange(input, game));
        if (const QString game = gameOfSceneFile(input); !game.isEmpty())
            scene = QFileInfo{std::exchange(input, game)}.absoluteFilePath();
    }
    request.baseGames = absolutePaths(request.baseGames);
    for (const QString& path : request.baseGames) {
        if (!QFileInfo::exists(path))
            m_workspace.notify(Severity::Warning,
                               tr("The base game %1 does not exist.").arg(QDir::toNativeSeparators(path)));
    }
    request.baseGames.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (request.inputs.isEmpty() && !request.baseGames.isEmpty())
        request.inputs << request.baseGames.takeLast();
    request.inputs = absolutePaths(request.inputs);

    const GamePreferences chosen = loadGamePreferences(m_shell.settings(), {.inputs = request.inputs});
    // That a game was last read as Quake 3 is no choice, unless the user made it one.
    const Result<GameOptions> options =
        resolveInputs({request.inputs, request.baseGames, request.dialect},
                      {.baseGames = request.earlier.baseGames.isEmpty() ? chosen.baseGames : request.earlier.baseGames,
                       .dialect = chosen.dialect || request.earlier.dialect == plainDialect ? chosen.dialect
                                                                                            : request.earlier.dialect,
                       .alsoCheck = chosen.alsoCheck,
                       .encoding = chosen.encoding});
    if (!options) {
        m_workspace.notify(Severity::Error, translated(options.failure().message));
        if (request.otherwise)
            request.otherwise();
        return;
    }
    m_reported.clear();
    m_workspace.open(
        *options,
        [this, request, scene](bool opened) {
            if (opened && request.then)
                request.then();
            else if (opened)
                show(request);
            else if (request.otherwise)
                request.otherwise();
            if (opened && !scene.isEmpty())
                openScene(sceneFileAt(scene));
        },
        [this] { return m_saver.mayDrop(m_workspace.documents()); });
}

void Opener::show(const OpenRequest& request) {
    SourcePointer file;
    for (const QString& input : request.inputs) {
        if (const SourcePointer source = sourceNamedBy(*m_workspace.game(), input)) {
            m_workspace.documentFor(*source);
            file = file ? file : source;
        }
    }
    if (file)
        m_workspace.reveal(*file, {});
    const bool isFound = !request.material.isEmpty() && m_workspace.revealMaterial(request.material.toStdString());
    if (!request.material.isEmpty() && !isFound)
        m_workspace.notify(Severity::Warning, tr("The game has no material or image named %1.").arg(request.material));
    if (m_workspace.selection().document == nullptr && m_workspace.selection().image.empty())
        showFirstMaterial();
    m_workspace.setLevel(request.map);
    if (isFound && !request.map.isEmpty())
        emit materialWantedInLevel();
    m_shell.showPanel(file ? PanelId::Text : PanelId::Browser, true);
}

void Opener::showFirstMaterial() {
    const Game& game = *m_workspace.game();
    // The sample's script is a lesson, to be read from the top.
    if (m_workspace.options().inputs == QStringList{sampleGameFolder()} &&
        m_workspace.revealMaterial("textures/sample/wall_glow"))
        return;
    // A surface of the mod itself that the game can draw makes a better first picture than a tool or a HUD icon.
    const std::vector<DefinitionRef> candidates = someInputMaterials(game);
    for (const std::string_view prefix : {"textures/", ""}) {
        for (const DefinitionRef& definition : candidates) {
            if (startsWithIgnoringCase(definition.name(), prefix) &&
                game.compile(definition).verdict == Verdict::Accepted) {
                m_workspace.reveal(definition);
                return;
            }
        }
    }
    const auto materials = game.materials();
    // Even a broken material of the mod is more to its author than one of the base game.
    const auto own = std::ranges::find_if(
        materials, [&](const RankedDefinition& material) { return game.isInput(*material.definition.source); });
    if (!materials.empty() && own == materials.end())
        m_workspace.notify(Severity::Hint, tr("These materials are the base game's. To make your own, drop an image or "
                                              "a folder of them on the window."));
    if (!materials.empty())
        m_workspace.reveal((own != materials.end() ? *own : materials.front()).definition);
}

void Opener::openPath(const QString& path) {
    if (path.isEmpty())
        return;
    const QString levelsGame = gameOfLevelFile(path);
    if (endsWithIgnoringCase(path.toStdString(), sceneFileSuffix)) {
        openScene(sceneFileAt(path));
    } else if (const SourcePointer source = sourceNamedBy(*m_workspace.game(), path)) {
        m_workspace.select(m_workspace.documentFor(*source));
        m_shell.showPanel(PanelId::Text, true);
    } else if (toQStrings(m_workspace.game()->files()->roots()).contains(levelsGame)) {
        // It may have been compiled a moment ago.
        m_workspace.reload(m_workspace.options(), [this, path] { m_workspace.setLevel(levelNameOfFile(path)); });
    } else if (levelsGame.isEmpty() && isForeignFile(path)) {
        m_workspace.notify(Severity::Warning, tr("Lacquer cannot open %1. It opens scripts, explicit materials, pk3s, "
                                                 "game folders, and levels in a game's maps folder.")
                                                  .arg(QFileInfo{path}.fileName()));
    } else if (levelsGame.isEmpty() && belongsToGame(path, *m_workspace.game())) {
        join(QDir::cleanPath(QFileInfo{path}.absoluteFilePath()));
    } else {
        open({.inputs = {path}});
    }
}

void Opener::openScene(const GameFile& file) {
    const Result<std::string> bytes = file.packed ? m_workspace.game()->files()->read(file, limits::sceneBytes)
                                                  : readDiskFile(file.location(), limits::sceneBytes);
    if (bytes)
        openScene(file, *bytes, *bytes);
    else
        m_workspace.notify(Severity::Error, translated(bytes.failure().message));
}

bool Opener::openScene(const GameFile& file, const std::string& bytes, const std::optional<std::string>& savedBytes) {
    if (const SceneReading reading = readScene(bytes); !reading.document) {
        m_workspace.notify(Severity::Error,
                           tr("The scene was not opened.") + u'\n' + problemsInWords(file, reading.problems));
        return false;
    }
    Document* last = m_workspace.scene();
    const auto lastSaved = last != nullptr ? last->savedBytes() : std::nullopt;
    if (last != nullptr && !m_saver.mayDrop({last}))
        return false;
    // If the changes were just saved to this very file, it is the scene that is open.
    if (last == nullptr || last->savedBytes() == lastSaved || last->file().location() != file.location() ||
        bytes != savedBytes)
        m_workspace.openScene(file, bytes, savedBytes);
    emit m_workspace.sceneRevealed();
    return true;
}

void Opener::join(const QString& path) {
    // A folder joins as its files, so that it does not become the place where new work is saved.
    QStringList files;
    for (const QFileInfo& file : QDir{path}.entryInfoList(sourceFilePatterns(), QDir::Files))
        files << file.absoluteFilePath();
    if (files.isEmpty())
        files << path;
    GameOptions options = m_workspace.options();
    options.inputs << files;
    options.inputs.removeDuplicates();
    m_workspace.reload(options, [this, first = files.first()] {
        if (const SourcePointer source = sourceNamedBy(*m_workspace.game(), first)) {
            m_workspace.select(m_workspace.documentFor(*source));
            m_shell.showPanel(PanelId::Text, true);
        }
    });
}

void Opener::openSample(OpenRequest request) {
    request.inputs = QStringList{sampleGameFolder()};
    if (!request.inputs.first().isEmpty())
        open(std::move(request));
    else
        m_workspace.notify(Severity::Warning, tr("The sample game is missing from this installation."));
}

void Opener::reportProblems() {
    QStringList fresh;
    const Game& game = *m_workspace.game();
    for (const Failure& problem : game.problems()) {
        if (const QString text = translated(problem.message); !m_reported.contains(text))
            fresh << text;
    }
    m_reported += fresh;
    constexpr int shown = 4;
    if (const auto more = static_cast<int>(fresh.size()) - shown; more > 0)
        fresh = fresh.first(shown) << tr("The Problems panel lists %n more.", nullptr, more);
    if (!fresh.isEmpty())
        m_workspace.notify(Severity::Warning, fresh.join(u'\n'));
}

QString Opener::startFolder() const {
    const QStringList& inputs = m_workspace.options().inputs;
    return inputs.isEmpty() || inputs.first() == sampleGameFolder() ? QDir::homePath()
                                                                    : QFileInfo{inputs.first()}.absolutePath();
}

void Opener::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        &m_shell, tr("Open File"), startFolder(),
        tr("Game files (*.shader *.shaderx *.mtr *.material.toml *.scene.toml *.pk3 *.dpk *.bsp);;All files (*)"));
    if (!path.isEmpty())
        openPath(path);
}

void Opener::chooseFolder() {
    const QString path = QFileDialog::getExistingDirectory(&m_shell, tr("Open Game Folder"), startFolder());
    openPath(path);
}

void Opener::chooseMod() {
    FormDialog dialog{tr("Open Mod"),
                      tr("A mod lies over its base game: its files are used first, and the rest come from the base."),
                      tr("Open"), &m_shell};
    QStringList bases;
    for (const InstalledGame& game : findInstalledGames()) {
        if (game.mod.isEmpty())
            bases << QDir::toNativeSeparators(game.folder);
    }
    const GameOptions& current = m_workspace.options();
    QLineEdit* mod = dialog.addFolderRow(tr("&Mod folder:"), "modFolder", workingFolderOf(*m_workspace.savedGame()));
    QLineEdit* base = dialog.addFolderRow(tr("&Base game:"), "baseFolder", current.baseGames.value(0, bases.value(0)));
    base->setCompleter(new QCompleter{bases, base});
    const auto check = [&] {
        const bool sound = QFileInfo::exists(pathIn(*mod)) && QFileInfo::exists(pathIn(*base));
        dialog.setFeedback(sound ? QString{} : tr("Name two folders that exist, such as mymod and baseq3."), sound);
    };
    connect(mod, &QLineEdit::textChanged, &dialog, check);
    connect(base, &QLineEdit::textChanged, &dialog, check);
    check();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const GameOptions options{.inputs = {pathIn(*mod)}, .baseGames = {pathIn(*base)}};
    GamePreferences preferences = loadGamePreferences(m_shell.settings(), options);
    preferences.baseGames = options.baseGames;
    storeGamePreferences(m_shell.settings(), options, preferences);
    open({options.inputs, options.baseGames});
}

void Opener::fillInstalled(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    for (const InstalledGame& game : findInstalledGames()) {
        const QString title = game.mod.isEmpty() ? game.title : QStringLiteral("%1: %2").arg(game.title, game.mod);
        menu.addAction(
                withoutMnemonics(title), this,
                [this, game] {
                    open({.inputs = {game.folder}, .earlier = {{}, game.baseFolders, dialectWithKey(game.dialect)}});
                })
            ->setStatusTip(QDir::toNativeSeparators(game.folder));
    }
    if (menu.isEmpty())
        menu.addAction(tr("No game was found in the usual places"))->setEnabled(false);
    menu.addSeparator();
    menu.addAction(tr("Sample Game"), this, [this] { openSample(); });
    foldByAlphabet(menu);
}

void Opener::remember() {
    const GameOptions& options = m_workspace.options();
    QVariantList recent = m_shell.settings().value("recent").toList();
    recent.removeIf([&](const QVariant& entry) { return gameOptionsFrom(entry.toMap()).inputs == options.inputs; });
    if (!options.inputs.isEmpty())
        recent.prepend(toVariant(options));
    m_shell.settings().setValue("recent", recent.mid(0, mostRecentGames));
}

void Opener::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QVariant& entry : m_shell.settings().value("recent").toList()) {
        const GameOptions options = gameOptionsFrom(entry.toMap());
        const QString folder = QDir::toNativeSeparators(QFileInfo{options.inputs.value(0)}.absolutePath());
        menu.addAction(withoutMnemonics(gameTitle(options) + u"  —  "_s + folder), this, [this, options] {
            open({.inputs = options.inputs, .earlier = {{}, options.baseGames, options.dialect}});
        });
    }
    const bool none = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("Clear This List"), this, [this] { m_shell.settings().remove("recent"); })->setDisabled(none);
}

}  // namespace lacquer
