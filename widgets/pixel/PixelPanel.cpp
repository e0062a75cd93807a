#include "widgets/pixel/PixelPanel.h"

#include "core/host/DiskFile.h"
#include "core/jobs/explain/Explain.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QTreeWidget>

namespace lacquer {
namespace {

constexpr int pixelEventRole = Qt::UserRole;

/// A ring around the pixel, in black and white so that it shows on anything.
class PixelMarker : public QWidget {
public:
    explicit PixelMarker(QWidget* parent) : QWidget{parent} {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(21, 21);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen{Qt::black, 3.5}, QPen{Qt::white, 1.5}}) {
            painter.setPen(pen);
            painter.drawEllipse(QRectF{rect()}.center(), 6.5, 6.5);
        }
    }
};

QString channelsOf(Color8 color) {
    return QStringLiteral("%1 %2 %3").arg(color.r).arg(color.g).arg(color.b);
}

void showColorIn(QTreeWidgetItem& item, int column, Color8 color) {
    item.setText(column, channelsOf(color));
    item.setData(column, Qt::DecorationRole, QColor{color.r, color.g, color.b});
}

}  // namespace

PixelPanel::PixelPanel(ViewState& state, ViewSurface& surface)
    : ReportPanel{"pixelHistory", "pixel", {tr("Surface and Stage"), tr("Before"), tr("After")}}, m_state{state},
      m_surface{surface}, m_explainer{state}, m_summary{addSummary("pixelSummary")},
      m_marker{new PixelMarker{&surface}} {
    table().setItemsExpandable(false);
    table().setIconSize({12, 12});
    table().setIndentation(14);
    connect(&state, &ViewState::changed, this, &PixelPanel::scheduleRefresh);
    connect(&state.workspace().playhead(), &Playhead::changed, this, &PixelPanel::scheduleRefresh);
    connect(&state, &ViewState::worldChanged, this, [this] { m_place.reset(); });
    connect(&surface, &ViewSurface::resized, this, &PixelPanel::scheduleRefresh);
    connect(&table(), &QTreeWidget::currentItemChanged, this, &PixelPanel::explainCurrent);
    connect(&table(), &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const int event = item->data(0, pixelEventRole).toInt();
        const int stage = item->parent() == nullptr ? -1 : m_events[static_cast<std::size_t>(event)].stage;
        m_explainer.reveal(BatchInfo{batchOf(event)}, stage);
    });
}

void PixelPanel::inspect(QPointF position) {
    Playhead& playhead = m_state.workspace().playhead();
    if (playhead.isPlaying() && m_surface.view() != nullptr) {
        const double shown = m_surface.view()->shownSeconds();
        playhead.setPlaying(false);
        playhead.setSeconds(shown);
    }
    m_place = (position + QPointF{0.25, 0.25} - QRectF{m_surface.rect()}.center()) / m_surface.height();
    table().clear();
    refresh();
}

void PixelPanel::leaveShow() {
    if (m_marker)
        m_marker->hide();
}

void PixelPanel::refresh() {
    PictureView* view = m_surface.view();
    m_marker->setVisible(m_place && view != nullptr);
    if (!m_place || view == nullptr || m_state.world() == nullptr) {
        m_summary->hide();
        showEmpty(tr("Why is this pixel that colour?"), tr("Shift+click it in the viewport."));
        return;
    }
    const glm::ivec2 size = view->pixelSize();
    const QPointF position = QRectF{m_surface.rect()}.center() + *m_place * m_surface.height();
    const QPoint point = m_surface.pixelAt(position);
    const glm::ivec2 pixel = glm::clamp(glm::ivec2{point.x(), point.y()}, glm::ivec2{0}, size - 1);
    m_marker->move(position.toPoint() - m_marker->rect().center());
    const double seconds = m_state.workspace().playhead().seconds();
    const QSignalBlocker blocker{table()};
    m_events = view->historyOf(pixel, seconds);
    m_batches = listBatches(*m_state.world(), m_state.sceneAt(seconds, size), size);
    std::erase_if(m_events, [&](const PixelEvent& event) { return event.batch >= std::ssize(m_batches); });
    m_summary->setVisible(!m_events.empty());
    if (m_events.empty()) {
        showEmpty(tr("Nothing is drawn at this pixel"), tr("It has the colour of the background."));
        return;
    }
    m_summary->setText(tr("Pixel %1, %2 at %3 s is %4")
                           .arg(pixel.x)
                           .arg(pixel.y)
                           .arg(QString::number(seconds, 'f', 2), channelsOf(m_events.back().after)));
    hideEmpty();
    fill();
    explainCurrent();
}

void PixelPanel::fill() {
    const QTreeWidgetItem* old = table().currentItem();
    const bool wasStage = old != nullptr && old->parent() != nullptr;
    const int wanted = old == nullptr ? -1 : old->data(0, pixelEventRole).toInt();
    const int scrolled = table().verticalScrollBar()->value();
    table().clear();
    // The last surface to draw has the most to say about the order.
    const auto last = std::find_if(m_events.rbegin(), m_events.rend(),
                                   [](const PixelEvent& event) { return event.outcome == PixelOutcome::Drawn; });
    const PixelEvent* top = last == m_events.rend() ? nullptr : &*last;
    QTreeWidgetItem* surface = nullptr;
    QTreeWidgetItem* current = nullptr;
    for (int index = 0; index < std::ssize(m_events); ++index) {
        const PixelEvent& event = m_events[static_cast<std::size_t>(index)];
        if (index == 0 || m_events[static_cast<std::size_t>(index) - 1].batch != event.batch) {
            const BatchInfo& batch = batchOf(index);
            const QString name = FrameExplainer::nameOf(batch);
            surface = new QTreeWidgetItem{&table(),
                                          {name, tr("Sort %1").arg(toQString(formatNumber(batch.sort))),
                                           FrameExplainer::causeOf(batch, batchBefore(index))}};
            QFont bold = font();
            bold.setBold(true);
            surface->setFont(0, bold);
            surface->setToolTip(0, plainToolTip(name));
            surface->setForeground(1, themeColor(Tone::Quiet));
            surface->setForeground(2, themeColor(Tone::Quiet));
            surface->setData(0, pixelEventRole, index);
            surface->setExpanded(true);
        }
        QTreeWidgetItem* item = addEvent(*surface, event);
        item->setData(0, pixelEventRole, index);
        if (index == wanted || (wanted < 0 && &event == top))
            current = wasStage ? item : surface;
    }
    table().setCurrentItem(current);
    table().doItemsLayout();
    if (wanted < 0 && current != nullptr)
        table().scrollToItem(current->child(current->childCount() - 1));
    else
        table().verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* PixelPanel::addEvent(QTreeWidgetItem& surface, const PixelEvent& event) {
    const QString pass = m_explainer.describePass(m_batches[static_cast<std::size_t>(event.batch)], event);
    auto* item = new QTreeWidgetItem{&surface, {pass}};
    item->setToolTip(0, plainToolTip(pass));
    showColorIn(*item, 1, event.before);
    if (event.outcome == PixelOutcome::Drawn) {
        showColorIn(*item, 2, event.after);
    } else {
        item->setText(2, event.outcome == PixelOutcome::FailedAlphaTest ? tr("Failed the alpha test")
                                                                        : tr("Failed the depth test"));
        item->setForeground(0, themeColor(Tone::Quiet));
        item->setForeground(2, themeColor(Tone::Warning));
    }
    return item;
}

const BatchInfo& PixelPanel::batchOf(int event) const {
    return m_batches[static_cast<std::size_t>(m_events[static_cast<std::size_t>(event)].batch)];
}

const BatchInfo* PixelPanel::batchBefore(int event) const {
    for (int earlier = event - 1; earlier >= 0; --earlier) {
        if (&batchOf(earlier) != &batchOf(event))
            return &batchOf(earlier);
    }
    return nullptr;
}

void PixelPanel::explainCurrent() {
    const QTreeWidgetItem* item = table().currentItem();
    const int event = item == nullptr ? -1 : item->data(0, pixelEventRole).toInt();
    const bool known = event >= 0 && event < std::ssize(m_events);
    QStringList sentences;
    if (known && m_state.world() != nullptr) {
        sentences << m_explainer.explainOrder(batchOf(event), batchBefore(event));
        for (const LoadOrderNote& note : m_state.world()->loadOrderNotes(batchOf(event).material)) {
            if (const Message effect = explainLoadOrder(note); !effect.empty())
                sentences << translated(effect);
        }
    }
    setNote(sentences.join(u' '));
}

}  // namespace lacquer
