#include "widgets/files/WebExport.h"

#include "core/game/files/AssetLoading.h"
#include "core/game/files/Paths.h"
#include "core/host/DiskFile.h"
#include "core/host/WebFolders.h"
#include "core/jobs/needs/LevelOutline.h"
#include "widgets/common/Dialogs.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

class WebDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(lacquer::WebDialog)

public:
    WebDialog(Shell& shell, WebViewer viewer)
        : FormDialog{tr("Export Web Page"),
                     tr("A folder that draws your materials or your level in any browser, from a web host or from the "
                        "disk."),
                     tr("Export"), &shell},
          m_shell{shell}, m_viewer{std::make_shared<const WebViewer>(std::move(viewer))} {
        m_scope->setObjectName("webScope");
        m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_title->setObjectName("webTitle");
        m_details->setObjectName("webDetails");
        m_details->setReadOnly(true);
        m_details->setTabChangesFocus(true);
        m_details->setAccessibleName(tr("What the page holds"));
        m_details->setMinimumHeight(8 * fontMetrics().lineSpacing());
        m_opens->setObjectName("webOpens");
        m_opens->setChecked(shell.settings().value("web/opens", true).toBool());
        form().addRow(tr("&What:"), m_scope);
        form().addRow(tr("&Title:"), m_title);
        const QString usualFolder =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + u"/lacquer-web"_s;
        m_folder =
            addFolderRow(tr("&Folder:"), "webFolder", shell.settings().value("web/folder", usualFolder).toString());
        form().addRow(m_details);
        form().addRow(m_opens);
        offerScopes();
        connect(m_scope, &QComboBox::currentIndexChanged, this, [this] { plan(); });
        connect(m_folder, &QLineEdit::textChanged, this, [this] { judge(); });
        plan();
    }

    ~WebDialog() override { m_planning.cancel(); }

    void write() {
        if (!m_plan || !*m_plan)
            return;
        const QString folder = pathIn(*m_folder);
        m_shell.settings().setValue("web/folder", folder);
        m_shell.settings().setValue("web/opens", m_opens->isChecked());
        const auto page = std::make_shared<WebPlan>(std::move(**m_plan));
        if (const QString title = m_title->text().trimmed(); !title.isEmpty())
            page->request.title = title.toStdString();
        writeInBackground(
            m_shell, tr("Exporting"),
            [folder, page, viewer = m_viewer](const Progress& progress) {
                return webPageIn(folder, *page, *viewer, progress);
            },
            [&shell = m_shell, index = folder + u"/index.html"_s, opens = m_opens->isChecked()] {
                shell.announce(
                    Severity::Hint,
                    tr("Wrote %1. To publish it, upload the whole folder.").arg(QDir::toNativeSeparators(index)));
                if (opens)
                    QDesktopServices::openUrl(QUrl::fromLocalFile(index));
            });
    }

private:
    void offer(const QString& text, WebRequest request) {
        m_scope->addItem(text);
        m_requests.push_back(std::move(request));
    }

    void offerScopes() {
        const Workspace& workspace = m_shell.workspace();
        const Selection& selection = workspace.selection();
        if (const std::string level = workspace.level().toStdString(); !level.empty())
            offer(tr("This level, to fly through: %1").arg(toQString(levelNameOf(level))), {.level = level});
        offer(tr("Everything in %1").arg(gameTitle({.inputs = workspace.options().inputs})), {});
        if (selection.definition)
            offer(tr("This file: %1").arg(selection.document->fileName()), {.file = selection.definition->source});
        const std::string name = selection.name();
        if (const std::string folder{folderOf(name)}; !folder.empty())
            offer(tr("This folder: %1").arg(toQString(folder)), {.title = folder, .names = {folder + '/'}});
        if (!name.empty())
            offer(tr("This material: %1").arg(toQString(name)), {.names = {name}});
        // A user's folder over an installed game starts empty.
        const Game& game = *workspace.game();
        const auto isOwn = [&](const SourcePointer& source) { return game.isOwn(*source); };
        if (workspace.level().isEmpty() && m_scope->count() > 1 && std::ranges::none_of(game.sources(), isOwn))
            m_scope->setCurrentIndex(1);
    }

    void plan() {
        m_planning.cancel();
        m_plan.reset();
        m_details->clear();
        judge();
        m_planning = m_shell.workspace().tasks().run(
            {}, this,
            [game = m_shell.workspace().game(),
             request = m_requests[static_cast<std::size_t>(m_scope->currentIndex())]](const Progress& progress) {
                return planWebPage(game, request, progress);
            },
            [this](Result<WebPlan> planned) {
                m_plan = std::move(planned);
                if (*m_plan)
                    describe(**m_plan);
                judge();
            });
    }

    void describe(const WebPlan& page) {
        m_title->setPlaceholderText(toQString(page.request.title));
        QStringList lines{
            page.fromBaseGame.empty()
                ? tr("Nothing on the page comes from the base game.")
                : tr("These files come from the base game. Publish the page only if their licence allows that:")};
        for (const GameFile* file : page.fromBaseGame)
            lines << u"    "_s + toQString(file->path);
        if (!page.warnings.empty())
            lines << QString{};
        for (const Message& warning : page.warnings)
            lines << translated(warning);
        m_details->setPlainText(lines.join(u'\n'));
    }

    void judge() {
        if (!m_plan)
            return setFeedback(tr("Finding what the page needs…"), false);
        if (!*m_plan)
            return setFeedback(translated(m_plan->failure().message), false);
        if (pathIn(*m_folder).isEmpty())
            return setFeedback(tr("Name a folder. It is made if it does not exist."), false);
        const WebPlan& page = **m_plan;
        QStringList parts;
        if (!page.level)
            parts << tr("Materials: %1.").arg(page.materials.size());
        parts << tr("Files: %1 (%2), of which from the base game: %3.")
                     .arg(QString::number(page.files.size()),
                          QLocale{}.formattedDataSize(static_cast<qint64>(page.bytes), 1),
                          QString::number(page.fromBaseGame.size()));
        if (!page.warnings.empty())
            parts << tr("Warnings: %1.").arg(page.warnings.size());
        setFeedback(parts.join(u' '), true);
    }

    Shell& m_shell;
    std::shared_ptr<const WebViewer> m_viewer;
    QComboBox* m_scope = new QComboBox{this};
    QLineEdit* m_title = new QLineEdit{this};
    QLineEdit* m_folder = nullptr;
    QPlainTextEdit* m_details = new QPlainTextEdit{this};
    QCheckBox* m_opens = new QCheckBox{tr("&Open it in the browser"), this};
    std::vector<WebRequest> m_requests;
    Task m_planning;
    /// Not set while it is being made.
    std::optional<Result<WebPlan>> m_plan;
};

}  // namespace

void askForWebPage(Shell& shell) {
    Result<WebViewer> viewer = loadWebViewer();
    if (!viewer)
        return shell.announce(Severity::Error, translated(viewer.failure().message));
    WebDialog dialog{shell, std::move(*viewer)};
    if (dialog.exec() == QDialog::Accepted)
        dialog.write();
}

}  // namespace lacquer
