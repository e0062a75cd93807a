#include "widgets/stages/StageView.h"

#include "widgets/common/ImageTile.h"
#include "widgets/common/Theme.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/stages/StageModel.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lacquer {
namespace {

constexpr int tickWidth = 21;

class StageDelegate : public QStyledItemDelegate {
public:
    StageDelegate(const StageModel& model, ImageThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate{parent}, m_model{model}, m_thumbnails{thumbnails} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {tickWidth, option.fontMetrics.height() * (m_model.summaryAt(index) != nullptr ? 2 : 1) + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const StageSummary* stage = m_model.summaryAt(index);
        if (stage == nullptr)
            paintMaterial(*painter, option, index);
        else if (index.column() == StageModel::Name)
            paintStage(*painter, option, index, *stage);
        else
            paintTick(*painter, option, index);
        painter->restore();
    }

private:
    static void paintElided(QPainter& painter, const QRect& rect, const QString& text, Tone tone,
                            Qt::TextElideMode mode = Qt::ElideRight) {
        painter.setPen(themeColor(tone));
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, mode, rect.width()));
    }

    static void paintMaterial(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        QRect rest = option.rect.adjusted(26, 0, -6, 0);
        themeIcon("material", Tone::Accent).paint(&painter, {option.rect.left() + 5, rest.center().y() - 7, 16, 16});
        if (const QString detail = index.data(StageModel::DetailRole).toString(); !detail.isEmpty()) {
            painter.setPen(themeColor(Tone::Quiet));
            painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, detail);
            rest.setRight(rest.right() - option.fontMetrics.horizontalAdvance(detail) - 8);
        }
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        paintElided(painter, rest, index.data().toString(), Tone::Text, Qt::ElideLeft);
    }

    void paintStage(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                    const StageSummary& stage) const {
        const QRect& row = option.rect;
        painter.setPen(themeColor(Tone::Quiet));
        painter.drawText(QRect{row.left(), row.top(), 20, row.height()}, Qt::AlignCenter,
                         QString::number(index.row() + 1));
        const int side = row.height() - 6;
        const QRect tile{row.left() + 20, row.top() + 3, side, side};
        QRect text{tile.right() + 8, row.top() + 3, row.right() - tile.right() - 9, option.fontMetrics.height()};
        if (stage.problem) {
            severityIcon(stage.problem->severity).paint(&painter, {text.right() - 15, text.top(), 14, text.height()});
            text.setRight(text.right() - 18);
        }
        painter.setOpacity(index.data(StageModel::DimmedRole).toBool() ? 0.4 : 1);
        if (stage.picture == StageSummary::Picture::Video)
            paintIconTile(painter, tile, "play");
        else if (stage.picture == StageSummary::Picture::Lightmap || stage.picture == StageSummary::Picture::White)
            paintImageTile(painter, tile, m_thumbnails,
                           stage.picture == StageSummary::Picture::White ? "$whiteimage" : "$lightmap");
        else
            paintImageTile(painter, tile, m_thumbnails, stage.image);
        paintElided(painter, text, index.data().toString(), Tone::Text, Qt::ElideMiddle);
        text.setRight(row.right());
        paintElided(painter, text.translated(0, text.height()), index.data(StageModel::DetailRole).toString(),
                    Tone::Quiet);
    }

    static void paintTick(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        const bool on = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        QRect square{0, 0, 16, 16};
        square.moveCenter(option.rect.center());
        if (index.column() == StageModel::Shown) {
            themeIcon(on ? "eye" : "eye-off", on ? Tone::Quiet : Tone::Accent).paint(&painter, square);
            return;
        }
        if (!on && !option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected))
            painter.setOpacity(0.35);
        themeIcon(index.column() == StageModel::Solo ? "solo" : "up-to", on ? Tone::Accent : Tone::Quiet)
            .paint(&painter, square);
    }

    const StageModel& m_model;
    ImageThumbnails& m_thumbnails;
};

}  // namespace

StageView::StageView(StageModel& model, ImageThumbnails& thumbnails, QWidget* parent)
    : QTreeView{parent}, m_model{model} {
    setObjectName(QStringLiteral("stageTree"));
    setAccessibleName(tr("Stages"));
    setModel(&model);
    setItemDelegate(new StageDelegate{model, thumbnails, this});
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(tickWidth);
    header()->setDefaultSectionSize(tickWidth);
    header()->setSectionResizeMode(StageModel::Name, QHeaderView::Stretch);
    connect(&thumbnails, &ImageThumbnails::ready, viewport(), qOverload<>(&QWidget::update));
}

void StageView::reset() {
    QTreeView::reset();
    setFirstColumnSpanned(0, {}, true);
    expandAll();
}

void StageView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.flags().testFlag(Qt::ItemIsUserCheckable)) {
        const bool on = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        m_model.setData(index, on ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
        return;
    }
    m_pressedStage = event->button() == Qt::LeftButton && index.isValid() ? StageModel::stageOf(index) : -1;
    m_pressedAt = event->pos();
    if (index.isValid())
        setCurrentIndex(index.siblingAtColumn(StageModel::Name));
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedStage < 0 ||
        (m_dropPosition < 0 && (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int count = m_model.rowCount(m_model.indexOfStage(-1));
    m_dropPosition = 0;
    while (m_dropPosition < count && visualRect(m_model.indexOfStage(m_dropPosition)).center().y() < event->pos().y())
        ++m_dropPosition;
    scrollTo(m_model.indexOfStage(std::min(m_dropPosition, count - 1)));
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void StageView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const int from = m_pressedStage;
    const int to = m_dropPosition > from ? m_dropPosition - 1 : m_dropPosition;
    endDrag();
    if (from >= 0 && to >= 0 && to != from)
        emit stageDragged(from, to);
}

void StageView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_dropPosition >= 0)
        endDrag();
    else
        QTreeView::keyPressEvent(event);
}

void StageView::endDrag() {
    m_pressedStage = -1;
    m_dropPosition = -1;
    viewport()->unsetCursor();
    viewport()->update();
}

void StageView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_dropPosition >= 0) {
        const int y = visualRect(m_model.indexOfStage(m_dropPosition - 1)).bottom();
        QPainter{viewport()}.fillRect(QRect{0, y, viewport()->width(), 2}, themeColor(Tone::Accent));
    }
}

}  // namespace lacquer
