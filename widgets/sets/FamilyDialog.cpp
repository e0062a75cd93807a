#include "widgets/sets/FamilyDialog.h"

#include "core/host/DiskFile.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/browser/MaterialThumbnails.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lacquer {

class FamilyMembers : public QAbstractListModel {
public:
    FamilyMembers(Workspace& workspace, Format format, QObject* parent)
        : QAbstractListModel{parent}, m_game{workspace.game()},
          m_file{fittingFileFor(*m_game, "a/lacquer-family/a", format)},
          m_thumbnails{new MaterialThumbnails{workspace, this}} {}

    MaterialThumbnails& thumbnails() const { return *m_thumbnails; }

    void setMembers(std::vector<FamilyMember> members) {
        beginResetModel();
        m_members = std::move(members);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_members.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const FamilyMember& member = m_members[static_cast<std::size_t>(index.row())];
        if (role == Qt::DisplayRole)
            return toQString(fileNameOf(member.name));
        if (role == TwoLineDelegate::secondLineRole)
            return member.problem.empty() ? toQString(folderOf(member.name)) : translated(member.problem);
        if (role == Qt::ToolTipRole && member.problem.empty())
            return plainToolTip(toQString(member.text));
        if (role != Qt::DecorationRole)
            return {};
        if (!member.problem.empty())
            return themeIcon("warning", Tone::Warning);
        return m_thumbnails->find(member.name, std::hash<std::string>{}(member.text),
                                  [this, text = member.text] { return m_game->withText(m_file, text); });
    }

private:
    GamePointer m_game;
    GameFile m_file;
    MaterialThumbnails* m_thumbnails;
    std::vector<FamilyMember> m_members;
};

namespace {

constexpr int familyImageSide = 28;

/// Asks for an image only when its row is drawn.
class FamilyImageDelegate : public QStyledItemDelegate {
public:
    FamilyImageDelegate(ImageThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate{parent}, m_thumbnails{thumbnails} {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {familyImageSide, familyImageSide};
        if (const auto found = m_thumbnails.find(index.data(Qt::UserRole).toByteArray().toStdString()))
            option->icon = QPixmap::fromImage(found->image);
    }

private:
    ImageThumbnails& m_thumbnails;
};

}  // namespace

FamilyDialog::FamilyDialog(Shell& shell, DefinitionRef definition)
    : FormDialog{tr("Make a Family"),
                 tr("Copies of %1, one for each combination. Leave empty what stays as it is.")
                     .arg(toQString(definition.name())),
                 tr("Create"), &shell},
      m_shell{shell}, m_definition{std::move(definition)},
      m_lights{makeField("familyLights", QStringLiteral("500 1000 2k"))},
      m_colors{makeField("familyColors", QStringLiteral("red blue warm amber=#ffa040"))},
      m_images{new QListWidget{this}}, m_nonSolid{new QCheckBox{tr("Also a &non-solid one of each"), this}},
      m_pattern{makeField("familyPattern", toQString(usualFamilyPattern))},
      m_members{new FamilyMembers{shell.workspace(), m_definition.source->format(), this}} {
    form().addRow(tr("&Light strengths:"), m_lights);
    addColorRow();
    addImageRow();
    m_nonSolid->setObjectName("familyNonSolid");
    form().addRow(QString{}, m_nonSolid);
    m_pattern->setText(toQString(usualFamilyPattern));
    form().addRow(tr("N&ames:"), m_pattern);
    QListView* list = makeTwoLineList("familyMembers", tr("New materials"), *m_members, this);
    list->setIconSize({40, 40});
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFrameShape(QFrame::StyledPanel);
    form().addRow(list);
    setTabOrder(m_nonSolid, m_pattern);

    m_delay.setSingleShot(true);
    m_delay.setInterval(100);
    connect(&m_delay, &QTimer::timeout, this, &FamilyDialog::showMembers);
    connect(m_nonSolid, &QCheckBox::toggled, this, &FamilyDialog::showMembers);
    connect(&m_members->thumbnails(), &MaterialThumbnails::ready, list->viewport(), qOverload<>(&QWidget::update));
    showMembers();
    m_lights->setFocus();
    resize(620, 640);
}

QLineEdit* FamilyDialog::makeField(const char* name, const QString& example) {
    auto* field = new QLineEdit{this};
    field->setObjectName(QLatin1String{name});
    field->setPlaceholderText(tr("Such as: %1").arg(example));
    connect(field, &QLineEdit::textChanged, &m_delay, qOverload<>(&QTimer::start));
    return field;
}

void FamilyDialog::addColorRow() {
    QAction* pick = m_colors->addAction(themeIcon("add", Tone::Quiet), QLineEdit::TrailingPosition);
    pick->setToolTip(tr("Pick a colour"));
    connect(pick, &QAction::triggered, this, [this] {
        const QString before = m_colors->text();
        const auto show = [&](const QColor& color) { m_colors->setText((before + u' ' + color.name()).trimmed()); };
        if (!tryColors(this, tr("Pick a colour"), Qt::white, false, show))
            m_colors->setText(before);
    });
    form().addRow(tr("&Colours:"), m_colors);
}

void FamilyDialog::addImageRow() {
    const Game& game = *m_shell.workspace().game();
    const std::string own = mainImageOf(game, m_definition);
    m_images->setObjectName("familyImages");
    m_images->setUniformItemSizes(true);
    m_images->setItemDelegate(new FamilyImageDelegate{m_shell.imageThumbnails(), m_images});
    m_images->setFixedHeight(4 * (familyImageSide + 4));
    for (const std::string& path : imagesBeside(game, own)) {
        auto* item = new QListWidgetItem{toQString(fileNameOf(path)), m_images};
        item->setData(Qt::UserRole, QByteArray::fromStdString(path));
        item->setCheckState(path == own ? Qt::Checked : Qt::Unchecked);
        if (path == own)
            m_images->setCurrentItem(item, QItemSelectionModel::NoUpdate);
    }
    if (m_images->count() < 2)
        return m_images->hide();
    form().addRow(tr("&Images:"), m_images);
    connect(m_images, &QListWidget::itemChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_shell.imageThumbnails(), &ImageThumbnails::ready, m_images->viewport(), qOverload<>(&QWidget::update));
}

Result<std::vector<FamilyMember>> FamilyDialog::members() const {
    const auto lights = parseFamilyLights(m_lights->text().toStdString());
    const auto colors = parseFamilyColors(m_colors->text().toStdString());
    if (!lights || !colors)
        return lights ? colors.failure() : lights.failure();
    FamilyRequest request{*lights, *colors, {}, m_nonSolid->isChecked()};
    if (const QString pattern = m_pattern->text().trimmed(); !pattern.isEmpty())
        request.pattern = pattern.toStdString();
    for (int row = 0; row < m_images->count(); ++row) {
        if (m_images->item(row)->checkState() == Qt::Checked)
            request.images.push_back(m_images->item(row)->data(Qt::UserRole).toByteArray().toStdString());
    }
    return familyOf(*m_shell.workspace().game(), m_definition, request);
}

void FamilyDialog::showMembers() {
    const Result<std::vector<FamilyMember>> family = members();
    if (!family)
        return setFeedback(translated(family.failure().message), false);
    m_members->setMembers(*family);
    const auto made = std::ranges::count_if(*family, [](const FamilyMember& one) { return one.problem.empty(); });
    QString text = tr("New materials: %1.").arg(made);
    if (made < std::ssize(*family))
        text += u' ' + tr("Left out: %1.").arg(std::ssize(*family) - made);
    setFeedback(family->empty() ? QString{} : text, made > 0);
}

}  // namespace lacquer
