#include "widgets/files/Writing.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QCoreApplication>
#include <QDir>

namespace lacquer {
namespace {

struct Writing {
    Q_DECLARE_TR_FUNCTIONS(lacquer::Writing)
};

/// One paragraph for each file that would lose something.
Result<QStringList> lossesOf(const ChangeSet& changes) {
    const Result<std::vector<ChangePreview>> previews = previewChanges(changes);
    if (!previews)
        return previews.failure();
    QStringList losses;
    for (const ChangePreview& preview : *previews) {
        if (!preview.loss.empty())
            losses << QDir::toNativeSeparators(toQString(preview.path)) + u'\n' + translated(preview.loss);
    }
    return losses;
}

bool acceptsLosses(Shell& shell, const QStringList& losses) {
    constexpr qsizetype mostShown = 6;
    const QString more = losses.size() > mostShown ? QStringLiteral("\n\n…") : QString{};
    const QString question =
        Writing::tr("Replace %n files, and lose what they hold?", nullptr, static_cast<int>(losses.size()));
    return ask(&shell, losses.size() == 1 ? Writing::tr("Replace this file, and lose what it holds?") : question,
               losses.mid(0, mostShown).join(u"\n\n") + more,
               {{Writing::tr("Replace"), QMessageBox::DestructiveRole}}) == 0;
}

template <typename Value>
bool succeeded(Shell& shell, const Result<Value>& result, const QString& advice = {}) {
    if (!result)
        shell.workspace().notify(Severity::Error, (translated(result.failure().message) + u' ' + advice).trimmed());
    return static_cast<bool>(result);
}

/// The renaming is done on the window's thread, which a task that was cancelled never reaches.
void stageInBackground(Shell& shell, const QString& title, const std::shared_ptr<const ChangeSet>& changes,
                       Losses losses, const std::function<void()>& written) {
    shell.workspace().tasks().run(
        title, &shell,
        [changes, losses](const Progress& progress) { return StagedChanges::stage(*changes, losses, progress); },
        [&shell, written](Result<StagedChanges> staged) {
            if (succeeded(shell, staged) && succeeded(shell, staged->commit()))
                written();
        });
}

}  // namespace

bool writeAsking(Shell& shell, const ChangeSet& changes, const QString& advice) {
    const Result<QStringList> losses = lossesOf(changes);
    if (!succeeded(shell, losses, advice) || (!losses->isEmpty() && !acceptsLosses(shell, *losses)))
        return false;
    return succeeded(shell, writeChanges(changes, losses->isEmpty() ? Losses::Refuse : Losses::Accept), advice);
}

void writeWholeInBackground(Shell& shell, const QString& title, const std::shared_ptr<const ChangeSet>& changes,
                            const std::function<void()>& written) {
    stageInBackground(shell, title, changes, Losses::Refuse, written);
}

void writeInBackground(Shell& shell, const QString& title,
                       const std::function<Result<ChangeSet>(const Progress&)>& plan,
                       const std::function<void()>& written) {
    struct Planned {
        std::shared_ptr<const ChangeSet> changes;
        QStringList losses;
    };
    shell.workspace().tasks().run(
        title, &shell,
        [plan](const Progress& progress) -> Result<Planned> {
            Result<ChangeSet> changes = plan(progress);
            const Result<QStringList> losses = changes ? lossesOf(*changes) : changes.failure();
            if (!losses)
                return losses.failure();
            return Planned{std::make_shared<const ChangeSet>(std::move(*changes)), *losses};
        },
        [&shell, title, written](const Result<Planned>& planned) {
            if (succeeded(shell, planned) && (planned->losses.isEmpty() || acceptsLosses(shell, planned->losses)))
                stageInBackground(shell, title, planned->changes,
                                  planned->losses.isEmpty() ? Losses::Refuse : Losses::Accept, written);
        });
}

}  // namespace lacquer
