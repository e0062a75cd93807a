#include "widgets/viewport/controls/LevelDialog.h"

#include "core/game/files/AssetLoading.h"
#include "core/host/DiskFile.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lacquer {
namespace {

/// Asks for a level's picture only when it comes into view.
class LevelShotDelegate : public QStyledItemDelegate {
public:
    LevelShotDelegate(ImageThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate{parent}, m_thumbnails{thumbnails} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {140, 112 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString name = index.data().toString();
        const QRect shot{option.rect.topLeft() + QPoint{6, 6}, QSize{128, 96}};
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, themeTint(Tone::Accent, 0.45F));
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        if (const auto found = m_thumbnails.find("levelshots/" + name.toStdString()); found && !found->image.isNull()) {
            painter->drawImage(shot, found->image);
        } else {
            painter->fillRect(shot, themeTint(Tone::Quiet));
            themeIcon("level", Tone::Quiet).paint(painter, shot.adjusted(48, 32, -48, -32));
        }
        painter->setPen(themeColor(Tone::Text));
        painter->drawText(option.rect.adjusted(0, 102, 0, 0), Qt::AlignCenter,
                          option.fontMetrics.elidedText(name, Qt::ElideMiddle, shot.width()));
        painter->restore();
    }

private:
    ImageThumbnails& m_thumbnails;
};

}  // namespace

LevelDialog::LevelDialog(Shell& shell)
    : QDialog{&shell}, m_search{new QLineEdit{this}}, m_list{new QListWidget{this}},
      m_empty{new EmptyState{"level", m_list}} {
    setWindowTitle(tr("Open Level"));
    m_search->setPlaceholderText(tr("Search levels"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Levels"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new LevelShotDelegate{shell.imageThumbnails(), this});
    for (const GameFile* file : shell.workspace().game()->files()->list("maps/", ".bsp")) {
        auto* item = new QListWidgetItem{toQString(levelNameOf(file->path)), m_list};
        if (item->text().compare(shell.workspace().level(), Qt::CaseInsensitive) == 0)
            m_list->setCurrentItem(item);
    }

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Open | QDialogButtonBox::Cancel, this};
    m_open = buttons->button(QDialogButtonBox::Open);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(750, 540);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemActivated, this, &QDialog::accept);
    connect(m_search, &QLineEdit::textChanged, this, &LevelDialog::filter);
    connect(&shell.imageThumbnails(), &ImageThumbnails::ready, m_list->viewport(), qOverload<>(&QWidget::update));
    filter();
}

QString LevelDialog::level() const {
    const QListWidgetItem* item = m_list->currentItem();
    return item == nullptr || item->isHidden() ? QString{} : item->text();
}

bool LevelDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_search || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Down)
        return false;
    m_list->setFocus();
    return true;
}

void LevelDialog::filter() {
    const QString wanted = m_search->text().trimmed();
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(!item->text().contains(wanted, Qt::CaseInsensitive));
        if (!item->isHidden() && (best == nullptr || item->text().size() == wanted.size()))
            best = item;
    }
    if (!wanted.isEmpty() || level().isEmpty())
        m_list->setCurrentItem(best);
    m_open->setEnabled(best != nullptr);
    m_empty->setVisible(best == nullptr);
    if (m_list->count() == 0)
        m_empty->setText(tr("This game has no levels"), tr("Lacquer looks for .bsp files in the maps folder."));
    else
        m_empty->setText(tr("No level matches"));
}

}  // namespace lacquer
