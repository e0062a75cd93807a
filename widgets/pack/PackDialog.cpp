#include "widgets/pack/PackDialog.h"

#include "core/host/DiskFile.h"
#include "core/jobs/pack/Pack.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QTreeWidget>

namespace lacquer {
namespace {

constexpr QStringView packFolderKey = u"pack/folder";

class PackDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PackDialog)

public:
    explicit PackDialog(Shell& shell);
    ~PackDialog() override { m_planning.cancel(); }

    /// Asks where to, and writes the pk3 on a worker.
    void accept() override;

private:
    void listLevels();
    void plan();
    void showPlan(Result<PackPlan> result);
    void revealNote(int row);

    Shell& m_shell;
    Workspace& m_workspace;
    QComboBox* m_levels = new QComboBox{this};
    QLabel* m_base = plainLabel({}, this);
    QTreeWidget* m_files = new QTreeWidget{this};
    QListWidget* m_notes = new QListWidget{this};
    Task m_planning;
    std::shared_ptr<const PackPlan> m_plan;
};

PackDialog::PackDialog(Shell& shell)
    : FormDialog{tr("Pack Level"),
                 tr("Makes a pk3 for players: the level, with exactly the materials and files that it needs and the "
                    "base game lacks. Unsaved edits are included."),
                 tr("Pack…"), &shell},
      m_shell{shell}, m_workspace{shell.workspace()} {
    m_levels->setObjectName("packLevels");
    m_files->setObjectName("packFiles");
    m_files->setHeaderLabels({tr("File"), tr("Size")});
    m_files->setRootIsDecorated(false);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_notes->setObjectName("packNotes");
    m_notes->setAccessibleName(tr("Warnings"));
    m_notes->setWordWrap(true);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notes->setMaximumHeight(9 * fontMetrics().height());
    form().addRow(tr("&Level:"), m_levels);
    form().addRow(tr("Players need:"), m_base);
    form().addRow(m_files);
    form().addRow(m_notes);
    resize(640, 540);

    m_levels->setFocus();
    listLevels();
    connect(m_levels, &QComboBox::currentIndexChanged, this, &PackDialog::plan);
    connect(m_notes, &QListWidget::doubleClicked, this, [this](const QModelIndex& index) { revealNote(index.row()); });
    plan();
}

void PackDialog::listLevels() {
    // A loose level is most likely the one that the user is working on.
    int likeliest = 0;
    for (const GameFile* file : m_workspace.game()->files()->list("maps/", ".bsp")) {
        if (!file->packed)
            likeliest = m_levels->count();
        m_levels->addItem(toQString(withoutExtension(file->path).substr(5)), QByteArray::fromStdString(file->path));
    }
    const int shown = m_levels->findText(m_workspace.level(), Qt::MatchFixedString);
    m_levels->setCurrentIndex(shown >= 0 ? shown : likeliest);
}

void PackDialog::plan() {
    m_planning.cancel();
    m_plan.reset();
    m_base->clear();
    m_files->clear();
    m_notes->clear();
    m_notes->hide();
    if (m_levels->count() == 0) {
        setFeedback(tr("This game has no level. Compiled levels are .bsp files in its maps folder."), false);
        return;
    }
    setFeedback(tr("Finding what the level needs…"), false);
    m_planning = m_workspace.tasks().run(
        {}, this,
        [game = m_workspace.game(), level = m_levels->currentData().toByteArray().toStdString()](
            const Progress& progress) { return planPack(game, level, progress); },
        [this](Result<PackPlan> result) { showPlan(std::move(result)); });
}

void PackDialog::showPlan(Result<PackPlan> result) {
    if (!result) {
        setFeedback(translated(result.failure().message), false);
        return;
    }
    m_plan = std::make_shared<const PackPlan>(std::move(*result));
    QStringList base;
    for (const std::string& place : m_plan->baseGame)
        base << toQString(fileNameOf(place));
    m_base->setText(base.isEmpty() ? tr("Nothing else") : base.join(u", "));

    const auto sizeText = [this](std::size_t bytes) {
        return locale().formattedDataSize(static_cast<qint64>(bytes), 1);
    };
    std::size_t total = 0;
    for (const PackedFile& file : m_plan->files) {
        auto* item = new QTreeWidgetItem{m_files, {toQString(file.path), sizeText(file.bytes.size())}};
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        total += file.bytes.size();
    }
    for (const auto& [source, diagnostic, inUse] : m_plan->notes) {
        auto* item = new QListWidgetItem{severityIcon(diagnostic.severity), translated(diagnostic.message), m_notes};
        if (source)
            item->setToolTip(plainToolTip(tr("Double-click to go to %1").arg(toQString(source->file().path))));
    }
    m_notes->setVisible(!m_plan->notes.empty());
    if (m_plan->hasErrors())
        setFeedback(tr("Some materials cannot be packed. Double-click an error to go to it."), false);
    else
        setFeedback(tr("Files: %1. Materials: %2. Size before compression: %3.")
                        .arg(m_plan->files.size())
                        .arg(m_plan->materials)
                        .arg(sizeText(total)),
                    true);
}

void PackDialog::revealNote(int row) {
    const Problem& note = m_plan->notes[static_cast<std::size_t>(row)];
    if (!note.source)
        return;
    m_workspace.reveal(*note.source, note.diagnostic.span);
    reject();
}

void PackDialog::accept() {
    const QDir folder{m_shell.settings().value(packFolderKey.toString(), QDir::homePath()).toString()};
    if (!m_plan)
        return;
    const std::string name = m_levels->currentText().section(u'/', -1).toStdString() + ".pk3";
    QFileDialog chooser{this, tr("Pack Level"), folder.filePath(toQString(packageNameAbove(name, m_plan->mustOutrank))),
                        tr("Game archives (*.pk3)")};
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(QStringLiteral("pk3"));
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().constFirst();
    m_shell.settings().setValue(packFolderKey.toString(), QFileInfo{path}.path());
    writeInBackground(
        m_shell, tr("Packing %1").arg(m_levels->currentText()),
        [plan = m_plan, path](const Progress&) { return packChanges(*plan, path.toStdString()); },
        [&shell = m_shell, path] {
            shell.announce(Severity::Hint, tr("Packed the level into %1.").arg(QDir::toNativeSeparators(path)));
        });
    FormDialog::accept();
}

}  // namespace

void installPackDialog(Shell& shell) {
    shell.addMenuActions(Menu::Game, {makeAction(&shell, "packLevel", PackDialog::tr("&Pack Level…"), "packed", {},
                                                 [&shell] { PackDialog{shell}.exec(); })});
}

}  // namespace lacquer
