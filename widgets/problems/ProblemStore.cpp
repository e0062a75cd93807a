#include "widgets/problems/ProblemStore.h"

#include "core/host/DiskFile.h"
#include "core/host/OtherEngines.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ListEdit.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QUndoStack>

namespace lacquer {
namespace {

bool isAboutImageFile(std::string_view id) {
    return id == "image-refused" || id == "image-upside-down" || id == "image-older-engines" ||
           id == "image-lacks-alpha" || id == "image-twin";
}

}  // namespace

ProblemStore::ProblemStore(Shell& shell) : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()} {
    // A word that is half typed is no mistake yet, and a check between two keys would delay the second one's picture.
    m_soon.setSingleShot(true);
    m_soon.setInterval(350);
    m_later.setSingleShot(true);
    m_later.setInterval(1000);
    connect(&m_soon, &QTimer::timeout, this, &ProblemStore::checkSelectedFile);
    connect(&m_later, &QTimer::timeout, this, &ProblemStore::checkEverything);
    connect(&m_workspace, &Workspace::gameChanged, this, [this] {
        m_gameTask.cancel();
        m_assetTask.cancel();
        m_soon.start();
        m_later.start();
    });
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] {
        const Document* document = m_workspace.selection().document;
        if (document != nullptr && (!m_file.source || m_file.source->file() != document->file()))
            checkSelectedFile();
    });
    connect(&m_workspace, &Workspace::filesChanged, this, [this] {
        m_complete = false;
        emit completenessChanged();
    });
    connect(&m_workspace, &Workspace::gameOpened, this, [this] {
        m_disabled = loadGamePreferences(m_shell.settings(), m_workspace.options()).disabledChecks;
        m_all.clear();
        m_ofSources.clear();
        m_ofOtherFiles.clear();
        m_facts.reset();
        m_fromGame.clear();
        m_complete = false;
        emit gameChecked();
    });
    connect(&m_workspace, &Workspace::usageIndexChanged, this, [this] {
        checkSelectedFile();
        // A small game's index is about to come.
        if (m_workspace.usageIndex())
            checkEverything();
    });
}

bool ProblemStore::hasManyPacks() const {
    constexpr std::size_t mostOwnPacks = 100;
    const Game& game = *m_workspace.game();
    const auto isInput = [&](const std::string& container) { return isInScope(game, container, {}); };
    return std::cmp_greater(std::ranges::count_if(game.files()->containers(), isInput), mostOwnPacks);
}

CheckOptions ProblemStore::options() const {
    CheckOptions options{
        .uses = m_workspace.usageIndex().get(), .baseGames = m_coversBaseGames, .packs = !hasManyPacks()};
    for (const QString& id : m_disabled)
        options.disabled.insert(id.toStdString());
    return options;
}

void ProblemStore::checkSelectedFile() {
    m_soon.stop();
    m_fileTask.cancel();
    const Document* document = m_workspace.selection().document;
    if (document == nullptr)
        return;
    // The options only point to the index, so the task holds it.
    m_fileTask = m_workspace.tasks().run(
        {}, this,
        [game = m_workspace.game(), source = document->source(), chosen = options(), index = m_workspace.usageIndex()](
            const Progress&) { return FileProblems{source, checkFile(*game, source, chosen)}; },
        [this](FileProblems problems) {
            m_file = std::move(problems);
            markOtherFiles();
        });
}

void ProblemStore::checkEverything() {
    m_later.stop();
    m_gameTask.cancel();
    m_assetTask.cancel();
    m_gameTask = m_workspace.tasks().runWhenIdle(
        {}, this,
        [game = m_workspace.game(), chosen = options(), index = m_workspace.usageIndex()](const Progress& progress) {
            return checkGame(*game, chosen, progress);
        },
        [this](std::vector<Problem> problems) {
            m_ofSources = std::move(problems);
            // Much of that depends on the index, whose arrival leads here again.
            if (m_workspace.usageIndex())
                checkOtherFiles();
            joinProblems();
        });
}

void ProblemStore::checkOtherFiles() {
    if (!m_facts || m_facts->files() != m_workspace.game()->files()) {
        m_facts = std::make_shared<AssetFacts>(m_workspace.game()->files(), m_facts.get());
        m_otherEngines = std::make_shared<OtherEngines>();
    }
    m_assetTask = m_workspace.tasks().runWhenIdle(
        {}, this,
        [game = m_workspace.game(), chosen = options(), index = m_workspace.usageIndex(), facts = m_facts,
         others = m_otherEngines](const Progress& progress) {
            std::vector<Problem> problems = checkAssets(*game, chosen, *facts, progress);
            std::ranges::move(others->differences(*game, chosen, problems, progress), std::back_inserter(problems));
            return problems;
        },
        [this](std::vector<Problem> problems) {
            // Listing them anew would take away the user's selection.
            const auto areAlike = [](const Problem& a, const Problem& b) {
                return a.source == b.source && a.file == b.file &&
                       a.diagnostic.message.english() == b.diagnostic.message.english();
            };
            const bool changed = !std::ranges::equal(problems, m_ofOtherFiles, areAlike);
            m_ofOtherFiles = std::move(problems);
            if (!std::exchange(m_complete, true))
                emit completenessChanged();
            if (!changed)
                return;
            joinProblems();
            markOtherFiles();
        });
}

/// What is wrong with an image shows at the line that names it too.
void ProblemStore::markOtherFiles() {
    std::vector<Diagnostic>& marks = m_file.diagnostics;
    std::erase_if(marks, [](const Diagnostic& mark) { return isAboutImageFile(mark.id); });
    for (const Problem& problem : m_ofOtherFiles) {
        if (problem.source && problem.source == m_file.source && isAboutImageFile(problem.diagnostic.id) &&
            problem.diagnostic.severity != Severity::Hint)
            marks.push_back(problem.diagnostic);
    }
    std::ranges::stable_sort(marks, {}, [](const Diagnostic& mark) { return mark.span.begin; });
    emit fileChecked();
}

void ProblemStore::joinProblems() {
    m_all = m_ofSources;
    m_all.insert(m_all.end(), m_ofOtherFiles.begin(), m_ofOtherFiles.end());
    sortProblems(*m_workspace.game(), m_all);
    emit gameChecked();
}

void ProblemStore::applyRepair(const Problem& problem) {
    if (ask(&m_shell, tr("Change %1 on the disk?").arg(toQString(problem.file->path)), tr("This cannot be undone."),
            {{withoutMnemonics(translated(problem.repair->title))}}) != 0)
        return;
    writeInBackground(
        m_shell, translated(problem.repair->title),
        [changes = problem.repair->changes](const Progress&) { return changes(); },
        [&workspace = m_workspace] { workspace.reload(); });
}

std::vector<Problem> ProblemStore::fromGame() const {
    std::vector<Problem> current;
    for (const Problem& said : m_fromGame) {
        std::optional<Problem> problem = carriedOver(*m_workspace.game(), said);
        if (problem && !m_disabled.contains(toQString(problem->diagnostic.id)))
            current.push_back(std::move(*problem));
    }
    return current;
}

void ProblemStore::addFromGame(const Problem& problem) {
    m_fromGame.push_back(problem);
    emit gameChecked();
}

void ProblemStore::clearFromGame() {
    m_fromGame.clear();
    emit gameChecked();
}

const FileProblems* ProblemStore::find(const SourcePointer& source) const {
    return m_file.source == source ? &m_file : nullptr;
}

const FileProblems& ProblemStore::checked(const SourcePointer& source) {
    if (m_file.source != source) {
        m_file = {source, checkFile(*m_workspace.game(), source, options())};
        markOtherFiles();
    }
    return m_file;
}

void ProblemStore::applyFix(const SourcePointer& source, const Fix& fix) {
    if (!fix.otherFile.empty()) {
        applyFixToList(source, fix.otherFile);
        return;
    }
    Document& document = m_workspace.documentFor(*source);
    if (document.bytes() != source->text()) {
        m_workspace.notify(Severity::Hint, tr("The file has changed since it was checked. Try again."));
        return;
    }
    if (!fix.edit.empty())
        m_workspace.reveal(*document.source(), {fix.edit.front().span.begin, fix.edit.front().span.begin});
    document.apply(fix.edit, translated(fix.title));
    checkSelectedFile();
    checkEverything();
}

/// The step joins the history of the script that has the problem, where Undo finds it.
void ProblemStore::applyFixToList(const SourcePointer& source, const std::string& listPath) {
    Document& document = m_workspace.documentFor(*source);
    const GamePointer game = m_workspace.game();
    const GameFile* list = game->files()->find(listPath);
    const Result<std::string> bytes = game->files()->read(listPath, limits::scriptBytes);
    // The list may have been edited since the last check, so the fix is worked out anew.
    for (const Diagnostic& problem : checkFile(*game, document.source(), options())) {
        const auto fix = std::ranges::find(problem.fixes, listPath, &Fix::otherFile);
        if (fix == problem.fixes.end() || !bytes)
            continue;
        m_workspace.select(document);
        m_workspace.keep(document);
        const GameFile beside{.path = listPath, .container = document.file().container};
        const auto before = list->packed ? std::nullopt : std::optional{*bytes};
        document.undoStack().push(new ListEdit{m_workspace, (before ? *list : beside).location(), before,
                                               applyEdit(before.value_or(""), fix->edit), translated(fix->title)});
        return;
    }
    m_workspace.reload();
}

void ProblemStore::applyCertainFixes(const SourcePointer& source) {
    if (!m_workspace.documentFor(*source).replaceAll(withCertainFixes(*m_workspace.game(), source, options()),
                                                     tr("Apply Certain Fixes")))
        m_workspace.notify(Severity::Hint, tr("No problem of this file has a certain fix."));
}

void ProblemStore::setCoversBaseGames(bool covers) {
    m_coversBaseGames = covers;
    m_complete = false;
    emit gameChecked();
    checkEverything();
}

void ProblemStore::setCheckEnabled(const QString& id, bool enabled) {
    m_disabled.removeAll(id);
    if (!enabled)
        m_disabled << id;
    GamePreferences preferences = loadGamePreferences(m_shell.settings(), m_workspace.options());
    preferences.disabledChecks = m_disabled;
    storeGamePreferences(m_shell.settings(), m_workspace.options(), preferences);
    checkSelectedFile();
    checkEverything();
}

}  // namespace lacquer
