#include "widgets/files/Exporter.h"

#include "core/host/DiskFile.h"
#include "core/jobs/convert/Convert.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/files/WebExport.h"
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
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabWidget>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

struct Exporter {
    Q_DECLARE_TR_FUNCTIONS(lacquer::Exporter)
};

enum class ExportScope { Material, File, Game };

/// Not inside the game, where explicit files would take the place of its scripts.
QString defaultExportFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + u"/lacquer-export"_s;
}

void reportExport(Shell& shell, const Conversion& conversion, const QString& folder) {
    const QString summary = Exporter::tr("Exported to %1. Materials: %2. Files: %3.")
                                .arg(QDir::toNativeSeparators(folder), QString::number(conversion.materials()),
                                     QString::number(conversion.files.size()));
    if (conversion.notes.empty()) {
        shell.announce(Severity::Hint, summary);
        return;
    }
    auto* dialog = new QDialog{&shell};
    dialog->setObjectName("exportReport");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Exporter::tr("Export Report"));
    dialog->resize(760, 460);
    auto* tabs = new QTabWidget{dialog};
    // A row has room for only the start of a message.
    QLabel* wholeMessage = plainLabel({}, dialog);
    wholeMessage->setObjectName("exportMessage");
    const auto spellOut = [tabs, wholeMessage] {
        wholeMessage->setText(qobject_cast<QListView*>(tabs->currentWidget())->currentIndex().data().toString());
    };
    QObject::connect(tabs, &QTabWidget::currentChanged, wholeMessage, spellOut);
    const auto addTab = [&](const QString& title, std::vector<Problem> rows) {
        if (rows.empty())
            return;
        auto* model = new ProblemListModel{dialog};
        model->setProblems(std::move(rows));
        QListView* list = makeTwoLineList("exportNotes", title, *model, tabs);
        list->setCurrentIndex(model->index(0));
        QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, wholeMessage, spellOut);
        tabs->addTab(list, QStringLiteral("%1 (%2)").arg(title).arg(model->rowCount()));
        QObject::connect(list, &QListView::activated, dialog, [&shell, model](const QModelIndex& index) {
            if (const Problem& problem = *model->problemAt(index); problem.source)
                shell.workspace().reveal(*problem.source, problem.diagnostic.span);
        });
    };
    using enum ConvertNote::Kind;
    for (const auto& [kind, title] : {std::pair{LeftOut, Exporter::tr("Left out")},
                                      {Missing, Exporter::tr("Missing files")},
                                      {Hidden, Exporter::tr("Hidden by others")},
                                      {Remark, Exporter::tr("Remarks")}}) {
        std::vector<Problem> rows;
        for (const ConvertNote& note : conversion.notes) {
            if (note.kind == kind)
                rows.push_back({note.source, note.diagnostic});
        }
        addTab(title, std::move(rows));
    }
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close, dialog};
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(Exporter::tr("Show Folder"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, dialog,
                     [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* column = new QVBoxLayout{dialog};
    column->addWidget(plainLabel(summary, dialog));
    column->addWidget(tabs, 1);
    column->addWidget(wholeMessage);
    column->addWidget(buttons);
    QObject::connect(&shell.workspace(), &Workspace::gameOpened, dialog, &QDialog::reject);
    dialog->show();
}

void askWhatToExport(Shell& shell) {
    const GamePointer game = shell.workspace().game();
    const std::optional<DefinitionRef> definition = shell.workspace().selection().definition;
    const Document* document = shell.workspace().selection().document;
    const SourcePointer file = document != nullptr ? document->source() : nullptr;

    FormDialog dialog{
        Exporter::tr("Export"),
        Exporter::tr(
            "The explicit format spells out every value, so that a reader needs none of the engine's hidden rules."),
        Exporter::tr("Export"), &shell};
    auto* scope = new QComboBox{&dialog};
    scope->setObjectName("exportScope");
    if (definition)
        scope->addItem(Exporter::tr("This material: %1").arg(toQString(definition->name())),
                       static_cast<int>(ExportScope::Material));
    if (file)
        scope->addItem(Exporter::tr("This file: %1").arg(document->fileName()), static_cast<int>(ExportScope::File));
    scope->setCurrentIndex(scope->count() - 1);
    scope->addItem(Exporter::tr("Everything in %1").arg(gameTitle({.inputs = shell.workspace().options().inputs})),
                   static_cast<int>(ExportScope::Game));
    auto* format = new QComboBox{&dialog};
    format->setObjectName("exportFormat");
    format->addItems({Exporter::tr("Explicit format (.material.toml)"), Exporter::tr("Script (.shader)")});
    format->setCurrentIndex(file && file->script() == nullptr ? 1 : 0);
    dialog.form().addRow(Exporter::tr("&What:"), scope);
    dialog.form().addRow(Exporter::tr("&As:"), format);
    QLineEdit* folder = dialog.addFolderRow(Exporter::tr("&Folder:"), "exportFolder",
                                            shell.settings().value("export/folder", defaultExportFolder()).toString());
    const auto check = [&] {
        const bool named = !pathIn(*folder).isEmpty();
        dialog.setFeedback(named ? Exporter::tr("Unsaved edits are exported too.")
                                 : Exporter::tr("Name a folder. It is made if it does not exist."),
                           named);
    };
    QObject::connect(folder, &QLineEdit::textChanged, &dialog, check);
    check();
    folder->setFocus();
    folder->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;

    const auto chosen = static_cast<ExportScope>(scope->currentData().toInt());
    const ConvertOptions options{.to = format->currentIndex() == 0 ? Format::Explicit : Format::Script,
                                 .file = chosen == ExportScope::Game ? nullptr : file,
                                 .definition = chosen == ExportScope::Material ? definition : std::nullopt};
    shell.settings().setValue("export/folder", pathIn(*folder));
    const auto conversion = std::make_shared<Conversion>();
    const QString target = pathIn(*folder);
    const auto plan = [game, options, conversion, target](const Progress& progress) -> Result<ChangeSet> {
        Result<Conversion> converted = convert(*game, options, progress);
        if (!converted)
            return converted.failure();
        *conversion = std::move(*converted);
        return conversionChanges(*conversion, target.toStdString());
    };
    writeInBackground(shell, Exporter::tr("Exporting"), plan,
                      [&shell, conversion, target] { reportExport(shell, *conversion, target); });
}

}  // namespace

void installExport(Shell& shell) {
    auto* menu = new QMenu{Exporter::tr("&Export"), &shell};
    menu->addAction(makeAction(&shell, "export", Exporter::tr("&Explicit Format or Scripts…"), "export",
                               Qt::CTRL | Qt::Key_E, [&shell] { askWhatToExport(shell); }));
    menu->addAction(
        makeAction(&shell, "exportWeb", Exporter::tr("&Web Page…"), nullptr, {}, [&shell] { askForWebPage(shell); }));
    shell.addMenuActions(Menu::File, {menu->menuAction()});
}

}  // namespace lacquer
