#include "widgets/sets/SetDialog.h"

#include "widgets/browser/MaterialThumbnails.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/sets/SetModel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>

#include <algorithm>

namespace lacquer {

SetDialog::SetDialog(Workspace& workspace, ProposedSet set, const QString& folder, QWidget* parent)
    : FormDialog{tr("New Set"), {}, tr("Create"), parent},
      m_model{new SetModel{workspace, std::move(set.proposals), this}}, m_folder{new QLineEdit{folder, this}},
      m_table{new QTreeView{this}}, m_kind{new QComboBox{this}} {
    m_folder->setObjectName("setFolder");
    form().addRow(tr("&Folder in the game:"), m_folder);
    addTable();
    addRowCommands();
    for (int row = 1; const Recipe& recipe : allRecipes())
        static_cast<QListView*>(m_kind->view())->setRowHidden(row++, !offersRecipe(*workspace.game(), recipe));
    if (!set.problems.empty()) {
        QStringList sentences;
        for (const Failure& problem : set.problems)
            sentences << translated(problem.message);
        QLabel* unread =
            plainLabel(tr("Images that are left out: %1. %2").arg(sentences.size()).arg(sentences.front()), this);
        unread->setObjectName("unreadImages");
        unread->setToolTip(plainToolTip(sentences.mid(0, 20).join(u'\n')));
        QPalette colors = palette();
        colors.setColor(QPalette::WindowText, themeColor(Tone::Warning));
        unread->setPalette(colors);
        form().addRow(unread);
    }
    connect(m_folder, &QLineEdit::textChanged, m_model, &SetModel::setFolder);
    connect(m_model, &SetModel::planChanged, this, &SetDialog::describePlan);
    connect(m_model, &SetModel::planChanged, this, &SetDialog::followSelection);
    m_model->setFolder(folder);
    selectRow(0);
    m_table->setFocus();
    resize(900, 660);
}

QString SetDialog::folder() const {
    return m_folder->text().trimmed();
}

void SetDialog::addTable() {
    m_table->setObjectName("setTable");
    m_table->setAccessibleName(tr("Proposed materials"));
    m_table->setModel(m_model);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIconSize({SetModel::pictureSide, SetModel::pictureSide});
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalScrollBar()->setSingleStep(SetModel::pictureSide / 2);
    m_table->header()->resizeSection(SetModel::Name, 290);
    m_table->header()->resizeSection(SetModel::Kind, 140);
    form().addRow(m_table);
    connect(&m_model->thumbnails(), &MaterialThumbnails::ready, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SetDialog::followSelection);
    connect(m_table, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == SetModel::Kind)
            m_kind->showPopup();
    });
}

void SetDialog::addRowCommands() {
    m_kind->setObjectName("setKind");
    m_kind->setMaxVisibleItems(20);
    m_kind->addItem(SetModel::tr("No Script"));
    for (const Recipe& recipe : allRecipes()) {
        m_kind->addItem(translated(recipe.title));
        m_kind->setItemData(m_kind->count() - 1, translated(recipe.description), Qt::ToolTipRole);
    }
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_model->setRecipe(selectedRows(), index > 0 ? &allRecipes()[static_cast<std::size_t>(index - 1)] : nullptr);
    });
    m_join = makeAction(this, "joinFrames", tr("&Join as Frames"), nullptr, {}, [this] {
        const QList<int> rows = selectedRows();
        m_model->joinAsFrames(rows);
        selectRow(rows.front());
    });
    m_separate = makeAction(this, "separateImages", tr("&Separate"), nullptr, {}, [this] {
        const QList<int> rows = selectedRows();
        m_model->separate(rows);
        selectRow(rows.front());
    });
    QAction* leaveOut = makeAction(this, "leaveOut", tr("&Tick or Untick"), nullptr, {}, [this] {
        const QList<int> rows = selectedRows();
        m_model->setWanted(rows, m_model->index(rows.value(0), 0).data(Qt::CheckStateRole).toInt() != Qt::Checked);
    });
    auto* label = new QLabel{tr("&Kind of the selected:"), this};
    label->setBuddy(m_kind);
    auto* row = new QHBoxLayout;
    row->addWidget(m_kind);
    row->addStretch(1);
    for (QAction* action : {m_join, m_separate, leaveOut}) {
        QPushButton* button = pushButtonFor(action, this);
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    form().addRow(label, row);
}

QList<int> SetDialog::selectedRows() const {
    QList<int> rows;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        rows << index.row();
    std::ranges::sort(rows);
    return rows;
}

void SetDialog::selectRow(int row) {
    m_table->setCurrentIndex(m_model->index(row, 0));
}

void SetDialog::followSelection() {
    const QList<int> rows = selectedRows();
    const Recipe* recipe = rows.isEmpty() ? nullptr : m_model->recipeAt(rows.front());
    const bool areAlike = std::ranges::all_of(rows, [&](int row) { return m_model->recipeAt(row) == recipe; });
    m_kind->setEnabled(!rows.isEmpty());
    m_kind->setCurrentIndex(!areAlike           ? -1
                            : recipe == nullptr ? 0
                                                : static_cast<int>(recipe - allRecipes().data()) + 1);
    m_join->setEnabled(rows.size() > 1);
    m_separate->setEnabled(
        std::ranges::any_of(rows, [this](int row) { return m_model->proposalAt(row).pictures.size() > 1; }));
}

void SetDialog::describePlan() {
    if (const QString problem = m_model->problem(); !problem.isEmpty())
        return setFeedback(problem, false);
    int scripts = 0;
    int images = 0;
    for (const PlacedMaterial& material : m_model->materials()) {
        scripts += material.recipe != nullptr ? 1 : 0;
        images += static_cast<int>(std::ranges::count(material.images, true, &PlacedImage::isNew));
    }
    if (scripts + images == 0)
        return setFeedback(tr("There is nothing to write: the game draws these images as they are."), false);
    setFeedback(tr("Materials to write: %1. Images to copy into the game: %2. An image with no script is a plain lit "
                   "wall. Double-click a name to change it.")
                    .arg(scripts)
                    .arg(images),
                true);
}

}  // namespace lacquer
