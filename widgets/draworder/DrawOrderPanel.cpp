#include "widgets/draworder/DrawOrderPanel.h"

#include "core/host/DiskFile.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace lacquer {

DrawOrderPanel::DrawOrderPanel(ViewState& state, ViewSurface& surface)
    : ReportPanel{"batches", "layers", {tr("Material"), tr("Sort"), tr("Why Here"), tr("Triangles"), tr("Passes")}},
      m_state{state}, m_surface{surface}, m_explainer{state}, m_slider{new QSlider{Qt::Horizontal, this}},
      m_summary{new QLabel{this}} {
    m_slider->setObjectName(QStringLiteral("batchSlider"));
    m_slider->setAccessibleName(tr("Batches to draw"));
    m_drawAll = makeAction(this, "drawAllBatches", tr("Draw All"), nullptr, {},
                           [this] { m_state.setOption(&ViewOptions::batchLimit, std::nullopt); });
    controls().addWidget(toolButtonFor(
        makeAction(this, "previousBatch", tr("Previous Batch"), "back", {}, [this] { drawUpTo(drawnCount() - 1); }),
        this));
    controls().addWidget(toolButtonFor(makeAction(this, "nextBatch", tr("Next Batch"), "forward", {},
                                                  [this] { drawUpTo(m_state.options().batchLimit.value_or(0) + 1); }),
                                       this));
    controls().addWidget(m_slider, 1);
    m_summary->setMinimumWidth(1);
    controls().addWidget(m_summary);
    controls().addWidget(pushButtonFor(m_drawAll, this));

    connect(&state, &ViewState::changed, this, &DrawOrderPanel::scheduleRefresh);
    connect(&state, &ViewState::stateChanged, this, &DrawOrderPanel::showStep);
    connect(&surface, &ViewSurface::resized, this, &DrawOrderPanel::scheduleRefresh);
    connect(&state.workspace().playhead(), &Playhead::changed, this, &DrawOrderPanel::scheduleRefresh);
    connect(m_slider, &QSlider::valueChanged, this, &DrawOrderPanel::drawUpTo);
    connect(&table(), &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto picked = table().selectedItems(); !picked.isEmpty())
            drawUpTo(table().indexOfTopLevelItem(picked.front()) + 1);
    });
    connect(&table(), &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        m_explainer.reveal(BatchInfo{m_batches[static_cast<std::size_t>(table().indexOfTopLevelItem(item))]});
    });
}

void DrawOrderPanel::leaveShow() {
    m_state.setOption(&ViewOptions::batchLimit, std::nullopt);
}

void DrawOrderPanel::refresh() {
    const QSignalBlocker blocker{table()};
    m_batches.clear();
    if (World* world = m_state.world()) {
        const glm::ivec2 size{m_surface.width(), m_surface.height()};
        m_batches = listBatches(*world, m_state.sceneAt(m_state.workspace().playhead().seconds(), size), size);
    }
    if (m_batches.empty()) {
        showEmpty(tr("Nothing is drawn"), tr("The batches of the viewport's picture are listed here, in order."));
    } else {
        hideEmpty();
        fill();
    }
    showStep();
}

void DrawOrderPanel::fill() {
    // Rows are reused, so that the table keeps its place while the camera moves.
    while (table().topLevelItemCount() > std::ssize(m_batches))
        delete table().takeTopLevelItem(table().topLevelItemCount() - 1);
    const std::string selected = m_state.shown().name();
    const BatchInfo* before = nullptr;
    for (int row = 0; row < std::ssize(m_batches); ++row) {
        const BatchInfo& batch = m_batches[static_cast<std::size_t>(row)];
        QTreeWidgetItem* item =
            row < table().topLevelItemCount() ? table().topLevelItem(row) : new QTreeWidgetItem{&table()};
        item->setText(0, FrameExplainer::nameOf(batch));
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setText(1, toQString(formatNumber(batch.sort)));
        item->setText(2, FrameExplainer::causeOf(batch, std::exchange(before, &batch)));
        item->setText(3, QString::number(batch.triangles));
        item->setText(4, QString::number(batch.passes));
        for (const int column : {1, 3, 4})
            item->setData(column, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
        // The game sends some surfaces that turn out to be out of sight.
        for (int column = 0; column < table().columnCount(); ++column)
            item->setData(column, Qt::ForegroundRole, batch.passes == 0 ? themeColor(Tone::Quiet) : QVariant{});
        QFont nameFont = font();
        nameFont.setBold(equalsIgnoringCase(batch.material, selected));
        nameFont.setItalic(batch.inPortalView);
        item->setFont(0, nameFont);
    }
}

QString DrawOrderPanel::pileCounts() const {
    int pictures = 0;
    int batches = 0;
    int passes = 0;
    int passesAlone = 0;
    for (const BatchInfo& batch : m_batches) {
        if (batch.cause != OrderCause::Picture || batch.material == flatCheckerMaterial)
            continue;
        pictures += batch.surfaces;
        passesAlone += batch.surfaces * batch.passes;
        ++batches;
        passes += batch.passes;
    }
    if (pictures == 0 || !m_state.inScene())
        return {};
    return tr("Pictures one by one: batches %1, passes %2. Grouped: batches %3, passes %4.")
        .arg(pictures)
        .arg(passesAlone)
        .arg(batches)
        .arg(passes);
}

int DrawOrderPanel::drawnCount() const {
    const auto all = static_cast<int>(m_batches.size());
    return std::min(m_state.options().batchLimit.value_or(all), all);
}

void DrawOrderPanel::drawUpTo(int batch) {
    m_state.setOption(&ViewOptions::batchLimit, std::clamp(batch, 0, static_cast<int>(m_batches.size())));
}

void DrawOrderPanel::showStep() {
    if (!isOnShow())
        return;
    const bool steps = m_state.options().batchLimit.has_value();
    const auto all = static_cast<int>(m_batches.size());
    const int drawn = drawnCount();
    const QSignalBlocker sliderBlocker{m_slider};
    const QSignalBlocker tableBlocker{table()};
    m_slider->setRange(0, all);
    m_slider->setValue(drawn);
    m_drawAll->setEnabled(steps);
    m_summary->setText(steps ? tr("Batch %1 of %2").arg(drawn).arg(all) : tr("Batches: %1").arg(all));
    if (!steps || drawn == 0) {
        table().clearSelection();
        const QString how = tr("Pick a batch to draw the frame up to it and learn why it comes there.");
        setNote(all == 0 ? QString{} : (pileCounts() + u' ' + how).trimmed());
        return;
    }
    const BatchInfo* batch = &m_batches[static_cast<std::size_t>(drawn) - 1];
    setNote(m_explainer.explainOrder(*batch, drawn > 1 ? batch - 1 : nullptr));
    if (QTreeWidgetItem* item = table().topLevelItem(drawn - 1); !item->isSelected())
        table().setCurrentItem(item);
}

}  // namespace lacquer
