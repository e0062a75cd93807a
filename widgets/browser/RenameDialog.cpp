#include "widgets/browser/RenameDialog.h"

#include "core/game/UsageIndex.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/rename/Rename.h"
#include "core/jobs/rename/Renaming.h"
#include "core/jobs/sets/SetPlan.h"
#include "widgets/browser/BrowserPanel.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Saver.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// Whether the selection is on the disk as the user's own, so that other files may name it.
bool canRenameEverywhere(const Game& savedGame, const Selection& selection) {
    if (!selection.definition)
        return !selection.image.empty();
    const std::vector<RankedDefinition> saved = savedGame.definitionsOf(selection.name());
    const GameFile& file = selection.definition->source->file();
    // Of two definitions with one name, the one that loses is renamed to tell them apart.
    return !saved.empty() && saved.front().definition.source->file() == file && !file.packed &&
           savedGame.isOwn(saved.front().definition) &&
           (saved.size() == 1 || saved.front().definition.index == selection.definition->index);
}

class RenameDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(lacquer::RenameDialog)

public:
    RenameDialog(const Workspace& workspace, QWidget* parent)
        : FormDialog{tr("Rename"),
                     tr("Your scripts, levels, map sources, models, skins and scenes follow. You see the changes "
                        "first."),
                     tr("Continue"), parent},
          m_game{workspace.game()}, m_lostName{remarkOnLostName(workspace, workspace.selection().name())},
          m_isTextOnly{workspace.selection().definition &&
                       !canRenameEverywhere(*workspace.savedGame(), workspace.selection())} {
        m_subject->setObjectName("renameSubject");
        m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_name->setObjectName("materialName");
        addSubjects(workspace);
        form().addRow(tr("&What:"), m_subject);
        form().addRow(tr("&New name:"), m_name);
        connect(m_subject, &QComboBox::currentIndexChanged, this, [this] { startName(); });
        connect(m_name, &QLineEdit::textChanged, this, [this] { check(); });
        startName();
        m_name->setFocus();
    }

    std::string from() const { return m_subject->currentData().toString().toStdString(); }
    std::string to() const { return m_name->text().trimmed().toStdString(); }
    /// No other file follows.
    bool changesOnlyText() const { return m_isTextOnly && m_subject->currentIndex() == 0; }

private:
    void addSubjects(const Workspace& workspace) {
        const auto offer = [this](const QString& label, const QString& name) {
            if (m_subject->findData(name) < 0)
                m_subject->addItem(label.arg(name), name);
        };
        const Selection& selection = workspace.selection();
        if (selection.definition)
            offer(tr("The material %1"), toQString(selection.name()));
        std::vector<std::string> paths;
        for (const ImageLoad& load : workspace.material()->imageLoads) {
            if (const GameFile* file = m_game->files()->find(load.path); file != nullptr && !file->packed) {
                offer(tr("The image %1"), toQString(file->path));
                paths.push_back(file->path);
            }
        }
        if (m_subject->count() == 0)
            offer(tr("The image %1"), toQString(selection.name()));
        paths.insert(paths.begin(), selection.name());
        for (const std::string& path : paths) {
            for (std::string_view folder = folderOf(path); !folderOf(folder).empty(); folder = folderOf(folder))
                offer(tr("The folder %1"), toQString(pathBelow(folder)));
        }
    }

    void startName() {
        const std::string old = from();
        const QString name = toQString(old).chopped(old.ends_with('/') ? 1 : 0);
        const auto start = static_cast<int>(name.lastIndexOf(u'/')) + 1;
        m_name->setText(name);
        m_name->setSelection(start, static_cast<int>(isImagePath(old) ? name.lastIndexOf(u'.') : name.size()) - start);
        check();
    }

    void check() {
        if (to() == from() || pathBelow(to()) == from())
            return setFeedback({}, false);
        if (changesOnlyText()) {
            const Message problem = equalsIgnoringCase(to(), from()) ? Message{} : problemWithNewName(*m_game, to());
            const QString remark = tr("This definition is unsaved, packed or hidden, so only its text changes.");
            return setFeedback(problem.empty() ? remark + u' ' + m_lostName : translated(problem), problem.empty());
        }
        const Result<Renaming> renaming = Renaming::make(*m_game, from(), to());
        setFeedback(renaming ? QString{} : translated(renaming.failure().message), static_cast<bool>(renaming));
    }

    GamePointer m_game;
    QString m_lostName;
    bool m_isTextOnly;
    QComboBox* m_subject = new QComboBox{this};
    QLineEdit* m_name = new QLineEdit{this};
};

class RenamePreview : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(lacquer::RenamePreview)

public:
    RenamePreview(const RenamePlan& plan, QWidget* parent)
        : FormDialog{tr("Rename"), tr("These files are written at once, all or none. To take it back, rename again."),
                     tr("Rename"), parent} {
        m_tree->setObjectName("renameChanges");
        m_tree->setAccessibleName(tr("Changes"));
        m_tree->setHeaderHidden(true);
        m_tree->setUniformRowHeights(true);
        m_tree->setTextElideMode(Qt::ElideMiddle);
        std::vector<RenamedFile> edited;
        std::vector<RenamedFile> moved;
        for (const RenamedFile& file : plan.files)
            (file.names.empty() && file.remark.empty() ? moved : edited).push_back(file);
        if (QTreeWidgetItem* left = addGroup(tr("Cannot follow: %1"), plan.leftBehind, true))
            left->setForeground(0, themeColor(Tone::Warning));
        addGroup(tr("Changed: %1"), edited, false);
        addGroup(tr("Moved: %1"), moved, false);
        form().addRow(m_tree);
        setFeedback(plan.leftBehind.empty() ? QString{}
                                            : tr("Files in a pk3 or a base game keep the old names, and may no longer "
                                                 "find what they name."),
                    true);
        resize(820, 560);
    }

private:
    static QString arrow(std::string_view from, std::string_view to) {
        return toQString(from) + u"  \u2192  "_s + toQString(to);
    }

    QTreeWidgetItem* addGroup(const QString& title, const std::vector<RenamedFile>& files, bool stays) {
        if (files.empty())
            return nullptr;
        auto* group = new QTreeWidgetItem{m_tree, {title.arg(files.size())}};
        QFont bold = m_tree->font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setExpanded(true);
        for (const auto& [file, path, names, remark, edit] : files) {
            const QString label = toQString(stays ? pathBelow(fileNameOf(file.container), file.path) : file.path);
            auto* row = new QTreeWidgetItem{group, {path != file.path ? arrow(file.path, path) : label}};
            if (!remark.empty())
                new QTreeWidgetItem{row, {translated(remark)}};
            for (const auto& [before, after] : names)
                new QTreeWidgetItem{row, {stays ? toQString(before) : arrow(before, after)}};
            constexpr int mostShownAtFirst = 4;
            row->setExpanded(row->childCount() <= mostShownAtFirst);
        }
        return group;
    }

    QTreeWidget* m_tree = new QTreeWidget{this};
};

struct RenameSteps {
    Q_DECLARE_TR_FUNCTIONS(lacquer::RenameSteps)
};

struct PlannedRename {
    RenamePlan plan;
    /// What the selection is called afterwards.
    std::string selected;
};

bool saveBeforeRenaming(Shell& shell) {
    const std::vector<Document*> documents = shell.workspace().documentsAndScene();
    std::vector<Document*> unsaved;
    std::ranges::copy_if(documents, std::back_inserter(unsaved),
                         [](const Document* document) { return document->isModified() && !document->isUntitled(); });
    return unsaved.empty() ||
           (ask(&shell, RenameSteps::tr("Save your changes first?"),
                RenameSteps::tr("Renaming changes the files on the disk."), {{RenameSteps::tr("Save All")}}) == 0 &&
            shell.findChild<Saver*>()->saveAll(unsaved));
}

/// So that the change is not taken for another program's.
void showRenamedFiles(Workspace& workspace, const PlannedRename& planned) {
    for (const FileChange& change : planned.plan.changes.files) {
        const auto* move = std::get_if<Move>(&change.content);
        for (Document* document : workspace.documentsAndScene()) {
            if (document->location() != (move != nullptr ? move->from : change.path) || document->isModified())
                continue;
            if (const auto* bytes = std::get_if<std::string>(&change.content)) {
                document->replaceAll(*bytes, RenameSteps::tr("Rename"));
                workspace.markSaved(*document, GameFile{document->file()}, *bytes);
            } else if (document != workspace.scene()) {
                workspace.close(*document);
            }
        }
    }
    const Result<GameOptions> options = withProjectReread(workspace.options());
    workspace.reload(options ? *options : workspace.options(),
                     [&workspace, name = planned.selected] { workspace.revealMaterial(name); });
}

}  // namespace

QString remarkOnLostName(const Workspace& workspace, std::string_view name) {
    const auto& usage = workspace.usageIndex();
    if (!usage)
        return RenameSteps::tr("The levels are still being read, and some may use this name.");
    if (usage->usesOf(name).empty())
        return {};
    return RenameSteps::tr("Levels or models such as %1 use this name, and will no longer find the script.")
        .arg(toQString(usage->usesOf(name).front().path));
}

void renameSelection(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const std::string selected = workspace.selection().name();
    RenameDialog dialog{workspace, &shell};
    // A reload from the disk may move the selection while the dialog is open.
    if (dialog.exec() != QDialog::Accepted || workspace.selection().name() != selected)
        return;
    if (const Selection& selection = workspace.selection(); dialog.changesOnlyText() && selection.definition) {
        selection.document->apply(renameDefinition(*selection.definition, dialog.to()), RenameSteps::tr("Rename"));
        return;
    }
    if (!saveBeforeRenaming(shell))
        return;
    workspace.tasks().run(
        RenameSteps::tr("Looking for the name"), &shell,
        [options = workspace.options(), from = dialog.from(), to = dialog.to(),
         selected](const Progress& progress) -> Result<PlannedRename> {
            // Nothing watches the disk for a new map source.
            const Result<GamePointer> game = openGame(options, progress);
            Result<RenamePlan> plan = game ? planRename(**game, from, to, progress) : game.failure();
            if (!plan)
                return plan.failure();
            const Result<std::string> renamed = Renaming::make(**game, from, to)->of(selected, NameRole::Material);
            return PlannedRename{std::move(*plan), renamed ? *renamed : selected};
        },
        [&shell](Result<PlannedRename> result) {
            if (!result)
                return shell.workspace().notify(Severity::Error, translated(result.failure().message));
            if (RenamePreview{result->plan, &shell}.exec() != QDialog::Accepted)
                return;
            const auto planned = std::make_shared<const PlannedRename>(std::move(*result));
            writeWholeInBackground(shell, RenameSteps::tr("Renaming"), {planned, &planned->plan.changes},
                                   [&shell, planned] {
                                       // A search for the old name would show nothing.
                                       shell.findChild<BrowserPanel*>()->search({});
                                       showRenamedFiles(shell.workspace(), *planned);
                                   });
        });
}

}  // namespace lacquer
