#include "widgets/model/Workspace.h"

#include "core/game/UsageIndex.h"
#include "core/host/OpenGame.h"
#include "core/host/UsageCache.h"
#include "widgets/common/Memory.h"
#include "widgets/model/Translate.h"

#include <QScopedValueRollback>
#include <QUndoStack>

#include <algorithm>

namespace lacquer {

namespace {

std::vector<std::string> unsavedTextsOf(const std::vector<Document*>& documents) {
    std::vector<std::string> unsaved;
    for (const Document* document : documents) {
        if (document->isModified())
            unsaved.emplace_back(document->bytes());
    }
    return unsaved;
}

}  // namespace

Workspace::Workspace(QObject* parent)
    : QObject{parent}, m_game{*openGame({})}, m_savedGame{m_game}, m_usageCache{std::make_shared<UsageCache>()} {
    connect(&m_tasks, &Tasks::ranOutOfMemory, this,
            [this] { notify(Severity::Error, tr("There is not enough memory for that.")); });
}

Workspace::~Workspace() = default;

void Workspace::open(const GameOptions& options, const std::function<void(bool)>& then,
                     const std::function<bool()>& mayDropEdits) {
    m_opening.cancel();
    m_opening = m_tasks.run(
        tr("Opening the game"), this, [options](const Progress& progress) { return openGame(options, progress); },
        [this, options, then, mayDropEdits, before = unsavedTextsOf(documents()),
         began = QDateTime::currentDateTimeUtc()](Result<GamePointer> game) {
            if (game && mayDropEdits && unsavedTextsOf(documents()) != before && !mayDropEdits())
                return;
            if (game) {
                m_reloading.cancel();
                m_options = options;
                setSelection(nullptr, {});
                while (!m_documents.empty())
                    remove(*m_documents.back());
                setLevel({});
                m_usageIndex = nullptr;
                adopt(*game, began);
                emit usageIndexChanged();
                emit gameOpened();
            } else {
                notify(Severity::Error, translated(game.failure().message));
            }
            if (then)
                then(static_cast<bool>(game));
        });
}

void Workspace::reload(const GameOptions& options, const std::function<void()>& then) {
    if (!m_reloading.isRunning())
        m_afterReload.clear();
    m_wantedOptions = options;
    if (then)
        m_afterReload.push_back(then);
    m_reloading.cancel();
    m_reloading = m_tasks.run(
        tr("Reading the game again"), this,
        [options, last = m_savedGame](const Progress& progress) { return openGame(options, progress, last.get()); },
        [this, began = QDateTime::currentDateTimeUtc()](Result<GamePointer> game) {
            const auto waiting = std::exchange(m_afterReload, {});
            if (!game) {
                notify(Severity::Error, translated(game.failure().message));
                return;
            }
            m_options = m_wantedOptions;
            adopt(*game, began);
            for (const auto& call : waiting)
                call();
        });
}

void Workspace::adopt(GamePointer saved, const QDateTime& readAt) {
    m_readAt = readAt;
    m_savedGame = std::move(saved);
    for (Document* document : m_documents) {
        const SourcePointer source = m_savedGame->sourceAt(document->location());
        if (source && source->file() != document->file())
            document->setFile(source->file());
    }
    rebuildGame();
    for (Document* document : m_documents)
        document->setNamedEncoding(m_options.encoding);
    compileSelection();
    emit filesChanged();
    setSelection(m_selection.document, m_selection.image, true);
    indexUsage();
}

void Workspace::indexUsage() {
    m_indexing.cancel();
    m_indexing = m_tasks.runWhenIdle(
        m_usageIndex ? QString{} : tr("Reading levels and models"), this,
        [files = m_game->files(), cache = m_usageCache](const Progress& progress) {
            std::shared_ptr<const UsageIndex> index = cache->indexOf(*files, progress);
            // The last game has gone by now.
            returnFreedMemory();
            return index;
        },
        [this](const std::shared_ptr<const UsageIndex>& index) {
            if (std::exchange(m_usageIndex, index) != index)
                emit usageIndexChanged();
        });
}

void Workspace::rebuildGame(const Game* parsedIn) {
    std::vector<std::pair<GameFile, std::string>> texts;
    for (const Document* document : m_documents) {
        const SourcePointer source = m_savedGame->sourceAt(document->location());
        if (!source || source->text() != document->bytes())
            texts.emplace_back(document->file(), document->bytes());
    }
    m_game = texts.empty() ? m_savedGame
                           : m_savedGame->withTexts(std::move(texts), parsedIn != nullptr ? parsedIn : m_game.get());
    for (Document* document : m_documents)
        document->setSource(m_game->sourceAt(document->location()));
}

void Workspace::editTogether(const std::function<void()>& edit, const Game* parsedIn) {
    m_editsTogether = true;
    edit();
    m_editsTogether = false;
    rebuildGame(parsedIn);
    setSelection(m_selection.document, m_selection.image, true);
}

Document* Workspace::findDocument(std::string_view location) const {
    const auto found = std::ranges::find(m_documents, location, &Document::location);
    return found == m_documents.end() ? nullptr : *found;
}

Document& Workspace::documentFor(const SourceFile& source) {
    const std::string location = source.file().location();
    if (Document* document = findDocument(location))
        return *document;
    // The caller may hold an older revision, such as the one that a search ran on.
    const SourcePointer current = m_game->sourceAt(location);
    if (!current)
        return createDocument(source.file(), std::string{source.text()});
    const std::string bytes{current->text()};
    auto* document = new Document{current->file(), bytes, bytes, this};
    document->setSource(current);
    return add(document);
}

Document& Workspace::createDocument(const GameFile& file, std::string bytes) {
    auto* document = new Document{file, std::move(bytes), std::nullopt, this};
    m_game = m_game->withText(file, document->bytes());
    document->setSource(m_game->sourceAt(file.location()));
    add(document);
    setSelection(m_selection.document, m_selection.image, true);
    return *document;
}

Document& Workspace::add(Document* document) {
    document->setNamedEncoding(m_options.encoding);
    m_documents.push_back(document);
    connect(document, &Document::changed, this, [this, document] { followEdit(*document); });
    connect(document, &Document::gestureReplayed, this,
            [this, document](Gesture gesture, bool undone) { replayElsewhere(*document, gesture, undone); });
    connect(document, &Document::caretMoved, this, [this, document] {
        if (m_selection.document == document)
            setSelection(document, {});
    });
    emit documentOpened(document);
    return *document;
}

void Workspace::close(Document& document) {
    const bool changesGame = document.isModified() || !m_savedGame->sourceAt(document.location());
    if (m_selection.document == &document) {
        auto others = m_documents;
        const auto index = std::ranges::find(others, &document) - others.begin();
        std::erase(others, &document);
        setSelection(others.empty() ? nullptr : *(others.begin() + std::min(index, std::ssize(others) - 1)), {});
    }
    remove(document);
    if (changesGame) {
        rebuildGame();
        setSelection(m_selection.document, m_selection.image, true);
    }
}

void Workspace::remove(Document& document) {
    keep(document);
    std::erase(m_documents, &document);
    document.disconnect(this);
    emit documentClosed(&document);
    document.deleteLater();
}

void Workspace::keep(Document& document) {
    if (m_passing == &document) {
        m_passing = nullptr;
        emit passingDocumentChanged();
    }
}

void Workspace::openScene(const GameFile& file, std::string bytes, std::optional<std::string> savedBytes) {
    const std::unique_ptr<Document> last{
        std::exchange(m_scene, new Document{file, std::move(bytes), std::move(savedBytes), this})};
    connect(m_scene, &Document::changed, this, &Workspace::sceneChanged);
    const auto announceFile = [this] {
        emit sceneFileChanged();
        emit sceneChanged();
    };
    connect(m_scene, &Document::fileChanged, this, announceFile);
    emit sceneOpened();
    announceFile();
}

std::vector<Document*> Workspace::documentsAndScene() const {
    std::vector<Document*> all = m_documents;
    if (m_scene != nullptr)
        all.push_back(m_scene);
    return all;
}

void Workspace::markSaved(Document& document, const GameFile& file, std::optional<std::string> bytes) {
    if (&document == m_scene) {
        document.setFile(GameFile{file});
        document.setSavedBytes(std::move(bytes));
        return;
    }
    Document* replaced = findDocument(file.location());
    if (replaced != nullptr && replaced != &document)
        close(*replaced);
    m_savedGame = bytes ? m_savedGame->withText(file, *bytes) : m_savedGame->without(file);
    const bool keepsGame = document.file() == file && bytes == document.bytes();
    document.setFile(GameFile{file});
    document.setSavedBytes(std::move(bytes));
    // Saving many files must not read all the others again for each.
    if (!keepsGame || std::ranges::none_of(m_documents, &Document::isModified))
        rebuildGame();
    setSelection(m_selection.document, m_selection.image, true);
    // A reload that is under way may have read the old bytes.
    if (m_reloading.isRunning())
        reload();
}

void Workspace::followEdit(Document& document) {
    keep(document);
    // The text on view cannot be without its source even for a moment.
    if (m_editsTogether && m_selection.document != &document)
        return;
    m_game = m_game->withText(document.file(), document.bytes());
    document.setSource(m_game->sourceAt(document.location()));
    setSelection(m_selection.document, m_selection.document == &document ? std::string{} : m_selection.image, true);
}

void Workspace::replayElsewhere(const Document& first, Gesture gesture, bool undone) {
    if (m_isReplaying)
        return;
    const QScopedValueRollback replaying{m_isReplaying, true};
    std::vector<Document*> others;
    std::ranges::copy_if(m_documents, std::back_inserter(others), [&](const Document* other) {
        return other != &first && (undone ? other->gestureToUndo() : other->gestureToRedo()) == gesture;
    });
    if (others.empty())
        return;
    editTogether([&] {
        for (Document* other : others)
            undone ? other->undoStack().undo() : other->undoStack().redo();
    });
}

void Workspace::setGroup(std::vector<std::string> names) {
    if (names.size() < 2)
        names.clear();
    if (names == m_group)
        return;
    m_group = std::move(names);
    emit groupChanged();
}

std::vector<DefinitionRef> Workspace::selectedDefinitions() const {
    if (!m_selection.definition)
        return {};
    std::vector<DefinitionRef> definitions{*m_selection.definition};
    for (const std::string& name : m_group) {
        const std::vector<RankedDefinition> named = m_game->definitionsOf(name);
        if (!named.empty() && !equalsIgnoringCase(name, m_selection.name()))
            definitions.push_back(named.front().definition);
    }
    return definitions;
}

void Workspace::select(Document& document) {
    setSelection(&document, {});
}

void Workspace::reveal(const DefinitionRef& definition, int stage) {
    DefinitionRef current = definition;
    if (const SourcePointer source = m_game->sourceAt(definition.source->file().location())) {
        // The text may have been edited since the caller looked.
        const auto& all = source->definitions();
        const auto named = std::ranges::find(all, definition.name(), &DefinitionOutline::name);
        if (definition.index < std::ssize(all) && DefinitionRef{source, definition.index}.name() == definition.name())
            current.source = source;
        else if (named != all.end())
            current = {source, static_cast<int>(named - all.begin())};
    }
    const DefinitionOutline& outline = current.outline();
    const bool hasStage = stage >= 0 && stage < std::ssize(outline.stages);
    reveal(*current.source,
           hasStage ? outline.stages[static_cast<std::size_t>(stage)] : Span{outline.nameSpan.begin, outline.span.end});
}

void Workspace::reveal(const SourceFile& source, Span span) {
    const bool wasOpen = findDocument(source.file().location()) != nullptr;
    Document& document = documentFor(source);
    document.setCaret(span.begin);
    select(document);
    if (!wasOpen && !document.isModified()) {
        if (m_passing != nullptr)
            close(*m_passing);
        m_passing = &document;
        emit passingDocumentChanged();
    }
    emit revealed(span);
}

void Workspace::reveal(Span span) {
    if (m_selection.document != nullptr)
        reveal(*m_selection.document->source(), span);
}

bool Workspace::revealMaterial(std::string_view name) {
    const auto named = m_game->definitionsOf(name);
    if (!named.empty())
        reveal(named.front().definition);
    else if (const auto found = m_game->find(name))
        reveal(*found);
    else if (m_game->files()->findImage(name) != nullptr)
        selectImage(std::string{withoutExtension(name)});
    else
        return false;
    return true;
}

void Workspace::selectStage(int stage) {
    if (const auto definition = m_selection.definition)
        reveal(*definition, stage);
}

void Workspace::selectImage(std::string name) {
    setSelection(m_selection.document, std::move(name));
}

void Workspace::setSelection(Document* document, std::string image, bool gameIsNew) {
    Selection next{.document = document, .image = std::move(image)};
    if (document != nullptr && next.image.empty()) {
        const SourcePointer& source = document->source();
        if (const int index = source->definitionNear(document->caret()); index >= 0) {
            next.definition = DefinitionRef{source, index};
            next.stage = source->stageAt(index, document->caret());
        }
    }
    const auto indexOf = [](const Selection& s) { return s.definition ? s.definition->index : -1; };
    const auto stageCountOf = [](const Selection& s) {
        return s.definition ? s.definition->outline().stages.size() : 0;
    };
    const Selection last = std::exchange(m_selection, next);
    const bool otherMaterial = last.document != document || indexOf(last) != indexOf(next) || last.image != next.image;
    const bool resetsStages =
        (otherMaterial || stageCountOf(last) != stageCountOf(next)) && m_stageVisibility != StageVisibility{};
    if (resetsStages)
        m_stageVisibility = {};
    if (otherMaterial || gameIsNew)
        compileSelection();

    if (std::ranges::none_of(m_group, [&](const std::string& name) { return equalsIgnoringCase(name, next.name()); }))
        setGroup({});
    if (gameIsNew)
        emit gameChanged();
    if (otherMaterial || gameIsNew)
        emit materialChanged();
    if (resetsStages)
        emit stageVisibilityChanged();
    if (otherMaterial || last.stage != next.stage || last.name() != next.name())
        emit selectionChanged();
}

void Workspace::compileSelection() {
    if (m_selection.definition)
        m_material = std::make_shared<CompiledMaterial>(m_game->compile(*m_selection.definition, m_usage, m_settings));
    else if (!m_selection.image.empty())
        m_material =
            std::make_shared<CompiledMaterial>(m_game->resolve(m_selection.image, m_usage, m_settings).compiled);
    else
        m_material = nullptr;
}

void Workspace::setSettings(const PlayerSettings& settings) {
    if (std::exchange(m_settings, settings) == settings)
        return;
    compileSelection();
    emit settingsChanged();
    emit materialChanged();
}

void Workspace::setUsage(Usage usage) {
    if (std::exchange(m_usage, usage) == usage)
        return;
    compileSelection();
    emit settingsChanged();
    emit materialChanged();
}

void Workspace::setStageVisibility(StageVisibility visibility) {
    if (visibility == m_stageVisibility)
        return;
    m_stageVisibility = std::move(visibility);
    emit stageVisibilityChanged();
}

void Workspace::setLevel(const QString& level) {
    if (level == m_level)
        return;
    m_level = level;
    emit levelChanged();
}

}  // namespace lacquer
