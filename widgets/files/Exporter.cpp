#include "widgets/files/Exporter.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemListModel.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabWidget>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr QKeyCombination exportKey = Qt::CTRL | Qt::Key_E;

enum class ExportScope { Material, File, Game };

/// Not inside the game, where explicit files would take the place of its scripts.
QString defaultExportFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + u"/lacquer-export"_s;
}

/// On X11 a text field takes Ctrl+E as "end of line". This leaves the key to the action.
class ExportKeyGuard : public QObject {
public:
    explicit ExportKeyGuard(QObject* parent) : QObject{parent} {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::ShortcutOverride &&
               static_cast<QKeyEvent*>(event)->keyCombination() == exportKey;
    }
};

}  // namespace

Exporter::Exporter(Shell& shell) : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()} {
    new ExportKeyGuard{this};
    shell.addMenuActions(Menu::File,
                         {makeAction(this, "export", tr("&Export…"), "export", exportKey, [this] { askWhat(); })});
}

void Exporter::askWhat() {
    const GamePointer game = m_workspace.game();
    const std::optional<DefinitionRef> definition = m_workspace.selection().definition;
    const Document* document = m_workspace.selection().document;
    const SourcePointer file = document != nullptr ? document->source() : nullptr;

    FormDialog dialog{
        tr("Export"),
        tr("The explicit format spells out every value, so that a reader needs none of the engine's hidden rules."),
        tr("Export"), &m_shell};
    auto* scope = new QComboBox{&dialog};
    scope->setObjectName("exportScope");
    if (definition)
        scope->addItem(tr("This material: %1").arg(toQString(definition->name())),
                       static_cast<int>(ExportScope::Material));
    if (file)
        scope->addItem(tr("This file: %1").arg(document->fileName()), static_cast<int>(ExportScope::File));
    scope->setCurrentIndex(scope->count() - 1);
    scope->addItem(tr("Everything in %1").arg(gameTitle({.inputs = m_workspace.options().inputs})),
                   static_cast<int>(ExportScope::Game));
    auto* format = new QComboBox{&dialog};
    format->setObjectName("exportFormat");
    format->addItems({tr("Explicit format (.material.toml)"), tr("Script (.shader)")});
    format->setCurrentIndex(file && file->script() == nullptr ? 1 : 0);
    dialog.form().addRow(tr("&What:"), scope);
    dialog.form().addRow(tr("&As:"), format);
    QLineEdit* folder = dialog.addFolderRow(
        tr("&Folder:"), "exportFolder", m_shell.settings().value("export/folder", defaultExportFolder()).toString());
    const auto check = [&] {
        const bool named = !pathIn(*folder).isEmpty();
        dialog.setFeedback(named ? tr("Unsaved edits are exported too.")
                                 : tr("Name a folder. It is made if it does not exist."),
                           named);
    };
    connect(folder, &QLineEdit::textChanged, &dialog, check);
    check();
    folder->setFocus();
    folder->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;

    const auto chosen = static_cast<ExportScope>(scope->currentData().toInt());
    const ConvertOptions options{.to = format->currentIndex() == 0 ? Format::Explicit : Format::Script,
                                 .file = chosen == ExportScope::Game ? nullptr : file,
                                 .definition = chosen == ExportScope::Material ? definition : std::nullopt};
    m_shell.settings().setValue("export/folder", pathIn(*folder));
    const auto conversion = std::make_shared<Conversion>();
    const QString target = pathIn(*folder);
    const auto plan = [game, options, conversion, target](const Progress& progress) -> Result<ChangeSet> {
        Result<Conversion> converted = convert(*game, options, progress);
        if (!converted)
            return converted.failure();
        *conversion = std::move(*converted);
        return conversionChanges(*conversion, target.toStdString());
    };
    writeInBackground(m_shell, tr("Exporting"), plan, [this, conversion, target] { report(*conversion, target); });
}

void Exporter::report(const Conversion& conversion, const QString& folder) {
    const QString summary = tr("Exported to %1. Materials: %2. Files: %3.")
                                .arg(QDir::toNativeSeparators(folder), QString::number(conversion.materials()),
                                     QString::number(conversion.files.size()));
    if (conversion.notes.empty()) {
        m_shell.announce(Severity::Hint, summary);
        return;
    }
    auto* dialog = new QDialog{&m_shell};
    dialog->setObjectName("exportReport");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Export Report"));
    dialog->resize(760, 460);
    auto* tabs = new QTabWidget{dialog};
    // A row has room for only the start of a message.
    QLabel* wholeMessage = plainLabel({}, dialog);
    wholeMessage->setObjectName("exportMessage");
    const auto spellOut = [tabs, wholeMessage] {
        wholeMessage->setText(qobject_cast<QListView*>(tabs->currentWidget())->currentIndex().data().toString());
    };
    connect(tabs, &QTabWidget::currentChanged, wholeMessage, spellOut);
    const auto addTab = [&](const QString& title, std::vector<Problem> rows) {
        if (rows.empty())
            return;
        auto* model = new ProblemListModel{dialog};
        model->setProblems(std::move(rows));
        QListView* list = makeTwoLineList("exportNotes", title, *model, tabs);
        list->setCurrentIndex(model->index(0));
        connect(list->selectionModel(), &QItemSelectionModel::currentChanged, wholeMessage, spellOut);
        tabs->addTab(list, QStringLiteral("%1 (%2)").arg(title).arg(model->rowCount()));
        connect(list, &QListView::activated, this, [this, model](const QModelIndex& index) {
            if (const Problem& problem = *model->problemAt(index); problem.source)
                m_workspace.reveal(*problem.source, problem.diagnostic.span);
        });
    };
    using enum ConvertNote::Kind;
    for (const auto& [kind, title] : {std::pair{LeftOut, tr("Left out")},
                                      {Missing, tr("Missing files")},
                                      {Hidden, tr("Hidden by others")},
                                      {Remark, tr("Remarks")}}) {
        std::vector<Problem> rows;
        for (const ConvertNote& note : conversion.notes) {
            if (note.kind == kind)
                rows.push_back({note.source, note.diagnostic});
        }
        addTab(title, std::move(rows));
    }
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close, dialog};
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons->addButton(tr("Show Folder"), QDialogButtonBox::ActionRole), &QPushButton::clicked, dialog,
            [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* column = new QVBoxLayout{dialog};
    column->addWidget(plainLabel(summary, dialog));
    column->addWidget(tabs, 1);
    column->addWidget(wholeMessage);
    column->addWidget(buttons);
    connect(&m_workspace, &Workspace::gameOpened, dialog, &QDialog::reject);
    dialog->show();
}

}  // namespace lacquer
