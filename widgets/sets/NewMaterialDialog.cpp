#include "widgets/sets/NewMaterialDialog.h"

#include "core/editing/NameSieve.h"
#include "core/host/DiskFile.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/files/ModFolder.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/sets/ImageFiles.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int recipePictureSide = 84;
}  // namespace

NewMaterialDialog::NewMaterialDialog(Workspace& workspace, const Start& start, QWidget* parent)
    : FormDialog{tr("New Material"), {}, tr("Create"), parent}, m_workspace{workspace}, m_painter{workspace},
      m_recipeList{makeTwoLineList("recipes", tr("Recipes"), m_recipeModel, this)},
      m_name{new QLineEdit{start.name, this}}, m_image{new QLineEdit{this}}, m_script{new QComboBox{this}} {
    m_recipeList->setViewMode(QListView::IconMode);
    m_recipeList->setMovement(QListView::Static);
    m_recipeList->setIconSize({recipePictureSide, recipePictureSide});
    m_recipeList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Recipe& recipe : allRecipes()) {
        auto* item = new QStandardItem{translated(recipe.title)};
        item->setToolTip(translated(recipe.description));
        m_recipeModel.appendRow(item);
        m_recipeList->setRowHidden(item->row(), !offersRecipe(*workspace.game(), recipe));
        if ((start.file && start.file->recipe == &recipe) || m_recipeModel.rowCount() == 1)
            m_recipeList->setCurrentIndex(item->index());
    }
    const QSize cell = m_recipeList->sizeHintForIndex(m_recipeModel.index(0, 0));
    m_recipeList->setFixedSize((m_recipeModel.rowCount() + 1) / 2 * cell.width() + 2, 2 * cell.height() + 2);
    m_recipeList->setFocus();
    form().addRow(m_recipeList);
    m_name->setObjectName("materialName");
    form().addRow(tr("&Name:"), m_name);
    addImageRow(start.file ? toQString(start.file->pictures.front().image->file.name) : start.image);
    m_image->setReadOnly(start.file.has_value());
    if (start.file) {
        m_proposal = *start.file;
        m_proposedFor = image();
    }
    addScriptRow();
    setMinimumWidth(m_recipeList->width() + 32);

    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &NewMaterialDialog::readImage);
    connect(m_image, &QLineEdit::textChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(m_image, &QLineEdit::textChanged, this, &NewMaterialDialog::check);
    connect(m_name, &QLineEdit::textChanged, this, &NewMaterialDialog::check);
    connect(m_recipeList->selectionModel(), &QItemSelectionModel::currentChanged, this, &NewMaterialDialog::check);
    connect(m_recipeList, &QListView::doubleClicked, this, [this] {
        if (check())
            accept();
    });
    check();
    readImage();
}

void NewMaterialDialog::addImageRow(const QString& image) {
    auto* paths = new QStringListModel{this};
    auto* completer = new QCompleter{paths, this};
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_image, &QLineEdit::textEdited, this, [this, paths](const QString& typed) {
        constexpr std::size_t mostOffered = 200;
        NameSieve sieve{typed.toStdString(), NameSieve::Match::Words, mostOffered};
        sieve.addFiles(*m_workspace.game()->files(),
                       [](std::string_view path) { return isImagePath(path) ? path : ""; });
        QStringList found;
        for (const std::string_view path : sieve.take())
            found << toQString(path);
        paths->setStringList(found);
    });
    m_image->setObjectName("materialImage");
    m_image->setText(image);
    m_image->setCompleter(completer);
    m_image->setPlaceholderText(tr("Type part of an image's name, or leave it white"));
    form().addRow(tr("&Image:"), m_image);
}

void NewMaterialDialog::addScriptRow() {
    m_script->setObjectName("materialScript");
    m_script->addItem(QString{});
    const Game& game = *m_workspace.game();
    const Document* selected = m_workspace.selection().document;
    for (const SourcePointer& source : game.sources()) {
        if (source->file().packed || !source->isScript() || game.isShadowed(*source))
            continue;
        m_scripts.push_back(source->file());
        m_script->addItem(toQString(source->file().path));
        if (selected != nullptr && selected->source() == source && game.isInput(*source))
            m_script->setCurrentIndex(m_script->count() - 1);
    }
    form().addRow(tr("&Script:"), m_script);
}

QString NewMaterialDialog::name() const {
    return m_name->text().trimmed().replace(u'\\', u'/');
}

QString NewMaterialDialog::image() const {
    return m_image->text().trimmed().replace(u'\\', u'/');
}

const Recipe& NewMaterialDialog::recipe() const {
    return allRecipes()[static_cast<std::size_t>(std::max(0, m_recipeList->currentIndex().row()))];
}

PlacedMaterial NewMaterialDialog::placed(const Recipe& recipe, const std::string& name) const {
    if (image().isEmpty())
        return {name, &recipe};
    if (m_proposedFor != image() || !m_proposal)
        return {name, &recipe, {.frames = {image().toStdString()}}};
    Proposal proposal = *m_proposal;
    proposal.recipe = &recipe;
    PlacedMaterial material = place(proposal, name, *m_workspace.game());
    if (m_proposal->isSkyBox && !m_image->isReadOnly())
        material.ingredients.frames = {image().toStdString()};
    return material;
}

PlacedMaterial NewMaterialDialog::material() {
    // Enter came sooner than the task.
    if (std::exchange(m_proposedFor, image()) != image())
        m_proposal = proposalForGameImage(image(), m_workspace.game()->files());
    return placed(recipe(), name().toStdString());
}

std::optional<GameFile> NewMaterialDialog::script() const {
    if (m_script->currentIndex() < 1)
        return std::nullopt;
    return m_scripts[static_cast<std::size_t>(m_script->currentIndex() - 1)];
}

void NewMaterialDialog::readImage() {
    m_reading.cancel();
    if (m_proposedFor == image())
        return paintRecipes();
    m_reading = m_workspace.tasks().run(
        {}, this,
        [name = image(), files = m_workspace.game()->files()](const Progress&) {
            return proposalForGameImage(name, files);
        },
        [this, name = image()](Result<Proposal> proposal) {
            m_proposal = std::move(proposal);
            m_proposedFor = name;
            check();
            paintRecipes();
        });
}

bool NewMaterialDialog::check() {
    const Game& game = *m_workspace.game();
    const Format format = formatOf(recipe(), game.dialect());
    const PlacedMaterial material = placed(recipe(), name().toStdString());
    m_script->setItemText(0, tr("By its name: %1").arg(toQString(fittingFileFor(game, material.name, format).path)));
    m_script->setEnabled(format == Format::Script);
    if (format != Format::Script)
        m_script->setCurrentIndex(0);
    const Message problem =
        problemsOfSet({material}, game, workingFolderOf(*m_workspace.savedGame()).toStdString()).front();
    QStringList lines{translated(recipe().description)};
    if (m_proposedFor == image() && !image().isEmpty())
        lines << (m_proposal ? partsInWords(*m_proposal) : translated(m_proposal.failure().message));
    lines << conversionsInWords(material).mid(0, 1);
    setFeedback(problem.empty() ? lines.join(u'\n') : translated(problem), problem.empty());
    return problem.empty();
}

void NewMaterialDialog::paintRecipes() {
    // The folder decides on which shape a material is shown.
    const std::string material = "textures/lacquer/new";
    for (const Recipe& recipe : allRecipes()) {
        m_painter.paint(
            previewGameOf(placed(recipe, material), m_workspace.game()->dialect()), material,
            qRound(recipePictureSide * devicePixelRatioF()), this,
            [this, row = static_cast<int>(&recipe - allRecipes().data()), wanted = image()](const QImage& picture) {
                if (wanted == image())
                    m_recipeModel.item(row)->setData(QPixmap::fromImage(picture), Qt::DecorationRole);
            });
    }
}

}  // namespace lacquer
