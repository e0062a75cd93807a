#include "widgets/pack/PackDialog.h"

#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "core/jobs/pack/Pack.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Writing.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewportPanel.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTimer>
#include <QTreeWidget>

namespace lacquer {
namespace {

constexpr QStringView packFolderKey = u"pack/folder";

class PackDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PackDialog)

public:
    PackDialog(Shell& shell, ViewportPanel& viewport, bool isForSet);
    ~PackDialog() override { m_planning.cancel(); }

    /// Asks where to, and writes the package on a worker.
    void accept() override;

private:
    void listLevels();
    void listSets();
    bool isLevelOnView() const;
    Bitmap pictureOfView() const;
    void forgetPlan();
    void plan();
    void showPlan(Result<PackPlan> result);
    void showFiles();
    void showOffers();
    QString sizeText(std::uint64_t bytes) const { return locale().formattedDataSize(static_cast<qint64>(bytes), 1); }
    void revealNote(int row);

    Shell& m_shell;
    Workspace& m_workspace;
    ViewportPanel& m_viewport;
    bool m_isForSet;
    QComboBox* m_levels = new QComboBox{this};
    QLineEdit* m_name = new QLineEdit{this};
    QLabel* m_base = plainLabel({}, this);
    QCheckBox* m_levelshot = new QCheckBox{this};
    QCheckBox* m_menuEntry = new QCheckBox{tr("Make the missing &entry for the game's menus"), this};
    QTreeWidget* m_files = new QTreeWidget{this};
    QListWidget* m_notes = new QListWidget{this};
    QTimer m_typing;
    Task m_planning;
    std::shared_ptr<const PackPlan> m_plan;
};

PackDialog::PackDialog(Shell& shell, ViewportPanel& viewport, bool isForSet)
    : FormDialog{isForSet ? tr("Pack Set") : tr("Pack Level"),
                 isForSet ? tr("Makes a package for other mappers: the folder's images and materials, with what they "
                               "need and the base game lacks. Unsaved edits are included.")
                          : tr("Makes a package for players: the level, with exactly the materials and files that it "
                               "needs and "
                               "the "
                               "base game lacks. Unsaved edits are included."),
                 tr("Pack…"), &shell},
      m_shell{shell}, m_workspace{shell.workspace()}, m_viewport{viewport}, m_isForSet{isForSet} {
    m_levels->setObjectName("packLevels");
    m_name->setObjectName("packName");
    m_name->setToolTip(tr("Another name, such as mymap_b2, lets players install two versions side by side."));
    m_levelshot->setObjectName("packLevelshot");
    m_menuEntry->setObjectName("packMenuEntry");
    m_menuEntry->setChecked(true);
    m_files->setObjectName("packFiles");
    m_files->setAccessibleName(tr("File"));
    m_files->setHeaderLabels({tr("File"), tr("Size"), tr("Why")});
    m_files->setUniformRowHeights(true);
    m_files->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_files->setColumnWidth(0, 330);
    m_notes->setObjectName("packNotes");
    m_notes->setAccessibleName(tr("Warnings"));
    m_notes->setWordWrap(true);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notes->setMaximumHeight(7 * fontMetrics().height());
    form().addRow(isForSet ? tr("&Folder:") : tr("&Level:"), m_levels);
    form().addRow(tr("&Release as:"), m_name);
    form().setRowVisible(m_name, !isForSet);
    form().addRow(tr("Players need:"), m_base);
    form().addRow(m_levelshot);
    form().addRow(m_menuEntry);
    form().addRow(m_notes);
    form().addRow(m_files);
    m_levelshot->hide();
    m_menuEntry->hide();
    resize(800, 600);

    m_levels->setFocus();
    isForSet ? listSets() : listLevels();
    m_typing.setSingleShot(true);
    m_typing.setInterval(300);
    connect(&m_typing, &QTimer::timeout, this, &PackDialog::plan);
    connect(m_name, &QLineEdit::textChanged, this, [this] {
        forgetPlan();
        m_typing.start();
    });
    connect(m_levels, &QComboBox::currentIndexChanged, this, [this] {
        m_name->clear();
        m_levelshot->setChecked(false);
        plan();
    });
    connect(m_levelshot, &QCheckBox::clicked, this, &PackDialog::plan);
    connect(m_menuEntry, &QCheckBox::clicked, this, &PackDialog::plan);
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

void PackDialog::listSets() {
    const std::string selected = searchKey(m_workspace.selection().name());
    for (const std::string& folder : setFoldersOf(*m_workspace.game())) {
        m_levels->addItem(toQString(folder), QByteArray::fromStdString(folder));
        if (selected.starts_with(folder + '/'))
            m_levels->setCurrentIndex(m_levels->count() - 1);
    }
}

bool PackDialog::isLevelOnView() const {
    const std::string shown = levelNameOf(m_viewport.state().level().toStdString());
    return m_viewport.surface().view() != nullptr && equalsIgnoringCase(shown, m_levels->currentText().toStdString());
}

Bitmap PackDialog::pictureOfView() const {
    // Menus stretch it to the shape of a screen, and some engines take only powers of two.
    const QImage image = m_viewport.surface()
                             .view()
                             ->picture(m_workspace.playhead().seconds(), {1024, 768})
                             .scaled(512, 512, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGBA8888);
    Bitmap bitmap{image.width(), image.height()};
    std::copy_n(image.constBits(), bitmap.rgba.size(), bitmap.rgba.begin());
    return bitmap;
}

void PackDialog::forgetPlan() {
    m_planning.cancel();
    m_plan.reset();
    m_files->clear();
    m_notes->clear();
    setFeedback(m_isForSet ? tr("Finding what the set needs…") : tr("Finding what the level needs…"), false);
}

void PackDialog::plan() {
    m_typing.stop();
    forgetPlan();
    if (m_levels->count() == 0) {
        m_notes->hide();
        setFeedback(m_isForSet ? tr("You have no loose images or materials in a folder below textures.")
                               : tr("This game has no level. Compiled levels are .bsp files in its maps folder."),
                    false);
        return;
    }
    m_name->setPlaceholderText(m_levels->currentText());
    const ProjectFile& project = m_workspace.options().project;
    const PackOptions options{.name = m_name->text().trimmed().toStdString(),
                              .add = project.packAdd,
                              .exclude = project.packExclude,
                              .levelshot = m_levelshot->isChecked() && isLevelOnView() ? pictureOfView() : Bitmap{},
                              .makesMenuEntry = m_menuEntry->isChecked()};
    m_planning = m_workspace.tasks().run(
        {}, this,
        [game = m_workspace.game(), level = m_levels->currentData().toByteArray().toStdString(), options,
         planner = m_isForSet ? &planSetPack : &planPack](const Progress& progress) {
            return planner(game, level, options, progress);
        },
        [this](Result<PackPlan> result) { showPlan(std::move(result)); });
}

void PackDialog::showPlan(Result<PackPlan> result) {
    if (!result) {
        m_notes->hide();
        setFeedback(translated(result.failure().message), false);
        return;
    }
    m_plan = std::make_shared<const PackPlan>(std::move(*result));
    QStringList base;
    for (const std::string& place : m_plan->baseGame)
        base << toQString(fileNameOf(place));
    m_base->setText(base.isEmpty() ? tr("Nothing else") : base.join(u", "));
    showOffers();
    showFiles();
    for (const Problem& note : m_plan->notes) {
        auto* item =
            new QListWidgetItem{severityIcon(note.diagnostic.severity), translated(note.diagnostic.message), m_notes};
        if (note.source)
            item->setToolTip(plainToolTip(tr("Double-click to go to %1").arg(toQString(note.source->file().path))));
    }
    m_notes->setVisible(!m_plan->notes.empty());
    if (!m_plan->canBeWritten())
        setFeedback(tr("Some materials cannot be packed. Double-click an error to go to it."), false);
    else if (m_plan->hasErrors())
        setFeedback(m_isForSet ? tr("Others would not get the whole set. Mend the errors above first.")
                               : tr("Players would not get the whole level. Mend the errors above first."),
                    true);
    else
        setFeedback(tr("Tried with the base game and this package alone: every name means what it does here."), true);
}

void PackDialog::showOffers() {
    m_menuEntry->setVisible(!m_plan->missingMenuEntry.empty());
    m_levelshot->setVisible(!m_plan->missingLevelshot.empty());
    m_levelshot->setEnabled(isLevelOnView());
    m_levelshot->setText(isLevelOnView()
                             ? tr("Make the missing levelshot from the current &view")
                             : tr("There is no levelshot. To make one, first open this level in the viewport."));
}

void PackDialog::showFiles() {
    const auto addRow = [](QTreeWidgetItem* group, const std::string& path, const QString& size,
                           const Message& reason) {
        auto* item = new QTreeWidgetItem{group, {toQString(path), size, translated(reason)}};
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setToolTip(2, plainToolTip(item->text(2)));
    };
    auto* packed = new QTreeWidgetItem{m_files, {tr("Packed: %1").arg(m_plan->files.size()), sizeText(m_plan->size())}};
    packed->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    for (const PlannedFile& file : m_plan->files)
        addRow(packed, file.path, sizeText(file.size), file.reason);
    packed->setExpanded(true);
    if (m_plan->leftOut.empty())
        return;
    // It stands first, where a long list cannot hide it.
    auto* leftOut = new QTreeWidgetItem{{tr("Left out: %1").arg(m_plan->leftOut.size())}};
    m_files->insertTopLevelItem(0, leftOut);
    for (const LeftOutFile& file : m_plan->leftOut)
        addRow(leftOut, file.path, {}, file.reason);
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
    if (!m_plan ||
        (m_plan->hasErrors() && ask(this,
                                    m_isForSet ? tr("Pack the set although others will not get all of it?")
                                               : tr("Pack the level although players will not get all of it?"),
                                    translated(m_plan->notes.front().diagnostic.message),
                                    {{tr("Pack Anyway"), QMessageBox::DestructiveRole}}) != 0))
        return;
    const QString suffix = toQString(m_plan->packageName).section(u'.', -1);
    QFileDialog chooser{this, windowTitle(), folder.filePath(toQString(m_plan->packageName)),
                        tr("Game archives (*.%1)").arg(suffix)};
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(suffix);
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().constFirst();
    m_shell.settings().setValue(packFolderKey.toString(), QFileInfo{path}.path());
    const Message misnamed = faultOfPackageName(*m_plan, fileNameOf(path.toStdString()));
    if (!misnamed.empty()) {
        setFeedback(translated(misnamed), true);
        return;
    }
    writeInBackground(
        m_shell, tr("Packing %1").arg(m_levels->currentText()),
        [plan = m_plan, path](const Progress&) { return packChanges(*plan, path.toStdString()); },
        [&shell = m_shell, path, done = m_isForSet ? tr("Packed the set into %1.") : tr("Packed the level into %1.")] {
            shell.announce(Severity::Hint, done.arg(QDir::toNativeSeparators(path)));
        });
    FormDialog::accept();
}

}  // namespace

void installPackDialog(Shell& shell, ViewportPanel& viewport) {
    shell.addMenuActions(Menu::Game, {makeAction(&shell, "packLevel", PackDialog::tr("&Pack Level…"), "packed", {},
                                                 [&shell, &viewport] { PackDialog{shell, viewport, false}.exec(); }),
                                      makeAction(&shell, "packSet", PackDialog::tr("Pack S&et…"), nullptr, {},
                                                 [&shell, &viewport] { PackDialog{shell, viewport, true}.exec(); })});
}

}  // namespace lacquer
