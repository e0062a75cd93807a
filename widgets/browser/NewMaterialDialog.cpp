#include "widgets/browser/NewMaterialDialog.h"

#include "core/host/DiskFile.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/browser/ThumbnailPainter.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Workspace.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int recipePictureSide = 84;
/// The engine's limit on a name.

/// On plain white, most recipes look the same.
QString exampleImage(const Workspace& workspace) {
    const FileSystem& files = *workspace.game()->files();
    if (const auto& compiled = workspace.material()) {
        for (const ImageLoad& load : compiled->imageLoads) {
            if (!load.path.empty())
                return toQString(load.path);
        }
    }
    const std::vector<const GameFile*> textures = files.list("textures/");
    const auto first = std::ranges::find_if(textures, [](const GameFile* file) { return isImagePath(file->path); });
    return first != textures.end() ? toQString((*first)->path) : QString{};
}

}  // namespace

NewMaterialDialog::NewMaterialDialog(Workspace& workspace, ThumbnailPainter& painter, const Start& start,
                                     QWidget* parent)
    : FormDialog{tr("New Material"), {}, tr("Create"), parent}, m_workspace{workspace}, m_painter{painter},
      m_imageGame{start.imageGame ? start.imageGame : workspace.game()},
      m_recipeList{makeTwoLineList("recipes", tr("Recipes"), m_recipeModel, this)},
      m_name{new QLineEdit{start.name, this}}, m_image{new QLineEdit{this}}, m_script{new QComboBox{this}} {
    m_recipeList->setViewMode(QListView::IconMode);
    m_recipeList->setMovement(QListView::Static);
    m_recipeList->setIconSize({recipePictureSide, recipePictureSide});
    m_recipeList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Recipe& recipe : m_recipes) {
        auto* item = new QStandardItem{recipe.title};
        item->setToolTip(recipe.description);
        m_recipeModel.appendRow(item);
        if (recipe.id == start.recipe || m_recipeModel.rowCount() == 1)
            m_recipeList->setCurrentIndex(item->index());
    }
    const QSize cell = m_recipeList->sizeHintForIndex(m_recipeModel.index(0, 0));
    m_recipeList->setFixedSize((m_recipeModel.rowCount() + 1) / 2 * cell.width() + 2, 2 * cell.height() + 2);
    m_recipeList->setFocus();
    form().addRow(m_recipeList);
    m_name->setObjectName("materialName");
    form().addRow(tr("&Name:"), m_name);
    addImageRow(start.image);
    m_image->setReadOnly(start.imageGame != nullptr);
    addScriptRow();
    setMinimumWidth(m_recipeList->width() + 32);

    m_repaint.setSingleShot(true);
    m_repaint.setInterval(250);
    connect(&m_repaint, &QTimer::timeout, this, &NewMaterialDialog::paintRecipes);
    connect(m_image, &QLineEdit::textChanged, &m_repaint, qOverload<>(&QTimer::start));
    connect(m_image, &QLineEdit::textChanged, this, &NewMaterialDialog::check);
    connect(m_name, &QLineEdit::textChanged, this, &NewMaterialDialog::check);
    connect(m_recipeList->selectionModel(), &QItemSelectionModel::currentChanged, this, &NewMaterialDialog::check);
    connect(m_recipeList, &QListView::doubleClicked, this, [this] {
        if (problemWithNewName(*m_workspace.game(), name()).isEmpty())
            accept();
    });
    check();
    paintRecipes();
}

void NewMaterialDialog::addImageRow(const QString& image) {
    QStringList paths;
    for (const GameFile* file : m_imageGame->files()->list()) {
        if (isImagePath(file->path))
            paths << toQString(file->path);
    }
    auto* completer = new QCompleter{paths, this};
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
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
    return m_recipes[static_cast<std::size_t>(std::max(0, m_recipeList->currentIndex().row()))];
}

GameFile NewMaterialDialog::fittingFile() const {
    return fittingFileFor(*m_workspace.game(), name().toStdString(),
                          recipe().isExplicit ? Format::Explicit : Format::Script);
}

std::optional<GameFile> NewMaterialDialog::script() const {
    if (m_script->currentIndex() < 1)
        return std::nullopt;
    return m_scripts[static_cast<std::size_t>(m_script->currentIndex() - 1)];
}

void NewMaterialDialog::check() {
    const Game& game = *m_workspace.game();
    m_script->setItemText(0, tr("By its name: %1").arg(toQString(fittingFile().path)));
    m_script->setEnabled(!recipe().isExplicit);
    if (recipe().isExplicit)
        m_script->setCurrentIndex(0);
    if (const QString problem = problemWithNewName(game, name()); !problem.isEmpty())
        setFeedback(problem, false);
    else if (!image().isEmpty() && m_imageGame->files()->findImage(image().toStdString()) == nullptr)
        setFeedback(tr("The game has no such image yet. The material will be broken until it does."), true);
    else
        setFeedback(m_recipeList->currentIndex().data(Qt::ToolTipRole).toString(), true);
}

void NewMaterialDialog::paintRecipes() {
    const FileSystem& files = *m_imageGame->files();
    const QString shown = files.findImage(image().toStdString()) != nullptr ? image() : exampleImage(m_workspace);
    std::string script;
    GamePointer game = m_imageGame;
    for (const Recipe& recipe : m_recipes) {
        std::string text = recipeText(recipe, u"lacquer/recipe/"_s + recipe.id, shown, files);
        if (recipe.isExplicit)
            game = game->withText(
                fittingFileFor(*game, "recipe-" + recipe.id.toStdString() + "/material", Format::Explicit),
                std::move(text));
        else
            script += text;
    }
    game = game->withText(fittingFileFor(*game, "lacquer/recipes"), script);
    for (int row = 0; row < std::ssize(m_recipes); ++row) {
        const std::string material = "lacquer/recipe/" + m_recipes[static_cast<std::size_t>(row)].id.toStdString();
        m_painter.paint(game, material, qRound(recipePictureSide * devicePixelRatioF()), this,
                        [this, row, wanted = image()](const QImage& picture) {
                            if (wanted == image())
                                m_recipeModel.item(row)->setData(QPixmap::fromImage(picture), Qt::DecorationRole);
                        });
    }
}

}  // namespace lacquer
