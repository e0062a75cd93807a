#pragma once

#include "core/game/Game.h"
#include "core/host/GameInputs.h"
#include "widgets/model/Document.h"
#include "widgets/model/Playhead.h"
#include "widgets/model/Tasks.h"

#include <QDateTime>

#include <set>

namespace lacquer {

class UsageCache;
class UsageIndex;

/// What every panel shows. It follows the caret of the current document.
struct Selection {
    /// Null if no file is open.
    Document* document = nullptr;
    /// In the document's current revision. Not set if the file has no definition, or if an image is selected.
    std::optional<DefinitionRef> definition;
    /// Among the definition's written stages, or -1.
    int stage = -1;
    /// The name of an image without a script, if that is selected instead of a definition.
    std::string image;

    /// Of the definition or the image; empty if nothing is selected.
    std::string name() const { return definition ? definition->name() : image; }
};

/// Which of the selected definition's written stages the viewport draws. It is reset with each other material.
struct StageVisibility {
    std::set<int> hidden;
    int solo = -1;
    /// The last stage to draw, or -1 for all.
    int upTo = -1;

    bool shows(int stage) const {
        return solo >= 0 ? stage == solo : !hidden.contains(stage) && (upTo < 0 || stage <= upTo);
    }
    bool operator==(const StageVisibility&) const = default;
};

/// The state that panels share: the game, the open documents, one selection and the preview's settings.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    /// With every unsaved edit. Never null: it is an empty game until one is opened.
    const GamePointer& game() const { return m_game; }
    /// As it is on the disk.
    const GamePointer& savedGame() const { return m_savedGame; }
    /// When the reading of that began.
    const QDateTime& readAt() const { return m_readAt; }
    /// Which levels, models and skins use each material. Null until a worker has built it.
    const std::shared_ptr<const UsageIndex>& usageIndex() const { return m_usageIndex; }
    /// Opens a game on a worker, closes every document without asking, and calls `then`. A failure becomes a notice.
    /// If a document was edited meanwhile, `mayDropEdits` is asked first, and the old game stays if it says no.
    void open(const GameOptions& options, const std::function<void(bool opened)>& then = {},
              const std::function<bool()>& mayDropEdits = {});
    /// Whether no game is open, nor on its way. `Tasks::changed` comes just before that changes.
    bool lacksGame() const { return m_options.inputs.isEmpty() && !m_opening.isRunning(); }
    /// Reads the game again on a worker and keeps the documents: for files that came or went, or another dialect.
    /// If that is cancelled or fails, the options stay as they were and `then` is not called.
    void reload(const GameOptions& options, const std::function<void()>& then = {});
    void reload() { reload(options()); }
    /// The options of the game, or of the reload that is under way.
    const GameOptions& options() const { return m_reloading.isRunning() ? m_wantedOptions : m_options; }

    const std::vector<Document*>& documents() const { return m_documents; }
    Document* findDocument(std::string_view location) const;
    /// Opens the file if need be, without selecting it. Use it to edit any file of the game.
    Document& documentFor(const SourceFile& source);
    /// A file that is in the game from now on, and on the disk once it is saved.
    Document& createDocument(const GameFile& file, std::string bytes);
    /// For edits to many documents: the game follows them once, when `edit` returns. If their new texts are
    /// `parsedIn` a game already, the window does not wait for that.
    void editTogether(const std::function<void()>& edit, const Game* parsedIn = nullptr);
    /// Drops unsaved edits without asking.
    void close(Document& document);
    /// The document that is only being looked at, if any. The next one that is revealed takes its place.
    Document* passingDocument() const { return m_passing; }
    void keep(Document& document);
    /// Records what the disk now holds for the document, under another name if `file` differs.
    void markSaved(Document& document, const GameFile& file, std::optional<std::string> bytes);

    /// The scene is a document too, but not one of the game's: it is never selected, and stays when another game is
    /// opened. Null until there is one.
    Document* scene() const { return m_scene; }
    /// Drops the last scene without asking. `bytes` must read as a scene.
    void openScene(const GameFile& file, std::string bytes, std::optional<std::string> savedBytes);
    std::vector<Document*> documentsAndScene() const;

    const Selection& selection() const { return m_selection; }
    /// The selection, compiled with the current usage and settings. Null if nothing is selected.
    const std::shared_ptr<const CompiledMaterial>& material() const { return m_material; }
    /// The names of the materials that are selected together, or none. It lasts while the selection is one of them.
    const std::vector<std::string>& group() const { return m_group; }
    void setGroup(std::vector<std::string> names);
    /// The selection's, and then those of the others in the group.
    std::vector<DefinitionRef> selectedDefinitions() const;
    void select(Document& document);
    /// Each opens the file, puts the caret there and scrolls the text to it. They leave the keyboard focus alone.
    void reveal(const DefinitionRef& definition, int stage = -1);
    void reveal(const SourceFile& source, Span span);
    /// A span of the selected document.
    void reveal(Span span);
    /// The definition that the game uses for the name, else any definition of it, else the image. False for none.
    bool revealMaterial(std::string_view name);
    /// A stage of the selected definition, or -1 for the definition itself.
    void selectStage(int stage);
    void selectImage(std::string name);

    const PlayerSettings& settings() const { return m_settings; }
    void setSettings(const PlayerSettings& settings);
    Usage usage() const { return m_usage; }
    void setUsage(Usage usage);
    const StageVisibility& stageVisibility() const { return m_stageVisibility; }
    void setStageVisibility(StageVisibility visibility);
    /// The level that the viewport shows, by name ("delta"), or empty for the material alone.
    const QString& level() const { return m_level; }
    void setLevel(const QString& level);

    Playhead& playhead() { return m_playhead; }
    Tasks& tasks() { return m_tasks; }

    /// Tells the user something, in plain text, without interrupting. A hint goes to the status bar.
    void notify(Severity severity, const QString& text) { emit notice(severity, text); }

signals:
    /// Another game took the place of the last. `filesChanged` and `gameChanged` come before it.
    void gameOpened();
    /// `game()->files()` is a new file system: drop whatever was read from the old one.
    void filesChanged();
    /// `game()` or `savedGame()` is new. This comes with every keystroke.
    void gameChanged();
    void usageIndexChanged();
    void documentOpened(lacquer::Document* document);
    /// The document lives until control returns to the event loop.
    void documentClosed(lacquer::Document* document);
    void passingDocumentChanged();
    void sceneOpened();
    /// Another scene is open, or it has another name or other saved bytes.
    void sceneFileChanged();
    /// That, or an edit.
    void sceneChanged();
    /// The user has asked for the scene, so it should come into view.
    void sceneRevealed();
    /// Another document, definition, stage or image is selected. An edit within the same one does not emit it.
    void selectionChanged();
    void groupChanged();
    /// `material()` is new: after an edit, another selection, or other settings. It comes before `selectionChanged`.
    void materialChanged();
    /// The settings or the usage changed.
    void settingsChanged();
    void stageVisibilityChanged();
    void levelChanged();
    /// The text editor should show this span of the selected document.
    void revealed(lacquer::Span span);
    void notice(lacquer::Severity severity, const QString& text);

private:
    Document& add(Document* document);
    void remove(Document& document);
    void adopt(GamePointer saved, const QDateTime& readAt);
    void indexUsage();
    void rebuildGame(const Game* parsedIn = nullptr);
    void followEdit(Document& document);
    void replayElsewhere(const Document& first, Gesture gesture, bool undone);
    void setSelection(Document* document, std::string image, bool gameIsNew = false);
    void compileSelection();

    GameOptions m_options;
    GameOptions m_wantedOptions;
    GamePointer m_game;
    GamePointer m_savedGame;
    QDateTime m_readAt;
    std::shared_ptr<const UsageIndex> m_usageIndex;
    std::shared_ptr<UsageCache> m_usageCache;
    std::vector<Document*> m_documents;
    bool m_editsTogether = false;
    Document* m_passing = nullptr;
    Document* m_scene = nullptr;
    Selection m_selection;
    std::vector<std::string> m_group;
    bool m_isReplaying = false;
    std::shared_ptr<const CompiledMaterial> m_material;
    PlayerSettings m_settings;
    Usage m_usage = Usage::Any;
    StageVisibility m_stageVisibility;
    QString m_level;
    Playhead m_playhead;
    Task m_opening;
    Task m_reloading;
    Task m_indexing;
    std::vector<std::function<void()>> m_afterReload;
    Tasks m_tasks;
};

}  // namespace lacquer
