#include "widgets/forms/WaveEditor.h"

#include "core/host/DiskFile.h"
#include "core/material/Wave.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr std::array waveHandles{WaveEditor::Handle::Peak, WaveEditor::Handle::Period, WaveEditor::Handle::Base};

/// Where in its cycle a shape is highest.
double peakPhaseOf(WaveShape shape) {
    if (shape == WaveShape::Sawtooth)
        return 0.999;
    return shape == WaveShape::InverseSawtooth ? 0 : 0.25;
}

bool repeats(const Wave& wave) {
    return wave.shape != WaveShape::Noise && wave.shape != WaveShape::Random && wave.shape != WaveShape::Flicker;
}

/// The lowest and highest value.
std::pair<double, double> extremesOf(const Wave& wave) {
    const bool swingsBothWays = wave.shape == WaveShape::Sine || wave.shape == WaveShape::Square ||
                                wave.shape == WaveShape::Triangle || wave.shape == WaveShape::Noise;
    const double other = wave.base - (swingsBothWays ? wave.amplitude : 0);
    const double peak = wave.base + wave.amplitude;
    return {std::min(other, peak), std::max(other, peak)};
}

float plottableNumber(const Field& field) {
    const double number = readNumber(field.value);
    return std::isfinite(number) ? static_cast<float>(std::clamp(number, -1e6, 1e6)) : 0;
}

/// Enough decimals for about a hundred steps over the range.
int decimalsOver(double range) {
    return std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(range, 1e-4)) + 0.3)), 0, 4);
}

QColor faded(Tone tone, int alpha) {
    QColor color = themeColor(tone);
    color.setAlpha(alpha);
    return color;
}

}  // namespace

WaveEditor::WaveEditor(const FieldPlace& place) : FieldEditor{place, *this}, QWidget{place.parent} {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMouseTracking(true);
    // The number fields beside it do the same for the keyboard.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleDescription(tr("The wave as a curve"));
    connect(&link().workspace().playhead(), &Playhead::ticked, this, [this] { followPlayhead(); });
}

void WaveEditor::showField() {
    const std::vector<FieldOption>& shapes = part(Shape).options;
    const auto shape = std::ranges::find(shapes, part(Shape).value, &FieldOption::name);
    m_wave = {shape == shapes.end() ? WaveShape::Sine : static_cast<WaveShape>(shape->value),
              plottableNumber(part(Base)), plottableNumber(part(Amplitude)), plottableNumber(part(Phase)),
              plottableNumber(part(Frequency))};
    if (!m_drag)
        fitScales();
    update();
}

void WaveEditor::fitScales() {
    const auto [low, high] = extremesOf(m_wave);
    const bool isBrightness = std::isfinite(field().minimum);
    m_low = std::min(low, 0.0);
    m_high = std::max(high, isBrightness || high <= m_low ? 1.0 : 0.0);
    m_seconds = std::abs(m_wave.frequency) > 1e-4 ? (repeats(m_wave) ? 2 : 6) / std::abs(m_wave.frequency) : 2;
}

bool WaveEditor::clips() const {
    const auto [low, high] = extremesOf(m_wave);
    return low < field().minimum - 1e-4 || high > field().maximum + 1e-4;
}

QRectF WaveEditor::plot() const {
    return QRectF{rect()}.adjusted(fontMetrics().horizontalAdvance(QStringLiteral("-0.00")) + 12, 9, -8, -9);
}

double WaveEditor::xOf(double seconds) const {
    return plot().left() + seconds / m_seconds * plot().width();
}

double WaveEditor::yOf(double value) const {
    return std::clamp(plot().bottom() - (value - m_low) / (m_high - m_low) * plot().height(), -1e4, 1e4);
}

QPointF WaveEditor::handlePosition(Handle handle) const {
    const double period = std::abs(m_wave.frequency) > 1e-4 ? 1 / std::abs(m_wave.frequency) : m_seconds;
    const double turns = (peakPhaseOf(m_wave.shape) - m_wave.phase) * (m_wave.frequency < 0 ? -1 : 1);
    QPointF position{plot().left() - 6, yOf(m_wave.base)};
    if (handle == Handle::Period)
        position.setX(xOf(period));
    else if (handle == Handle::Peak)
        position = {xOf(repeats(m_wave) ? (turns - std::floor(turns)) * period : period / 2),
                    yOf(m_wave.base + m_wave.amplitude)};
    return {std::min(position.x(), plot().right()), std::clamp(position.y(), 4.0, height() - 4.0)};
}

std::pair<double, double> WaveEditor::playheadPlace() const {
    const double now = link().workspace().playhead().seconds();
    const double cycles = std::max(1.0, std::floor(m_seconds * std::abs(m_wave.frequency) + 1e-3));
    const double lap = std::abs(m_wave.frequency) > 1e-4 ? cycles / std::abs(m_wave.frequency) : m_seconds;
    const double start = std::floor(now / lap) * lap;
    return {repeats(m_wave) ? 0 : start, now - start};
}

void WaveEditor::followPlayhead() {
    if (!isVisible())
        return;
    const int x = static_cast<int>(xOf(playheadPlace().second));
    const int before = std::exchange(m_playheadX, x);
    if (x < before)
        update();
    else if (x > before)
        update(before - 5, 0, x - before + 11, height());
}

void WaveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColor(Tone::Border));
    painter.setBrush(themeTint(Tone::Quiet, 0.06F));
    painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setClipRect(rect().adjusted(1, 1, -1, -1));
    paintCurve(painter);
    paintScales(painter);
    paintHandles(painter);
}

void WaveEditor::paintScales(QPainter& painter) const {
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.85);
    painter.setFont(smaller);
    painter.setPen(themeColor(Tone::Quiet));
    for (const double value : {m_low, m_high}) {
        painter.drawText(QRectF{0, yOf(value) - 8, plot().left() - 12, 16}, Qt::AlignRight | Qt::AlignVCenter,
                         toQString(numberLike(value, decimalsOver(m_high - m_low), {})));
    }
    const QRectF corner = QRectF{rect()}.adjusted(0, 1, -6, -1);
    painter.drawText(corner, Qt::AlignRight | Qt::AlignBottom,
                     tr("%1 s").arg(toQString(numberLike(m_seconds, decimalsOver(m_seconds), {}))));
    if (clips()) {
        painter.setPen(themeColor(Tone::Warning));
        painter.drawText(corner, Qt::AlignRight | Qt::AlignTop, tr("clipped"));
    }
}

void WaveEditor::paintCurve(QPainter& painter) const {
    const QRectF area = plot();
    const auto [start, elapsed] = playheadPlace();
    const auto drawn = [this](double value) { return std::clamp(value, field().minimum, field().maximum); };
    QPolygonF wanted;
    QPolygonF curve;
    for (int x = 0; x <= static_cast<int>(area.width()); ++x) {
        const double value = waveAt(m_wave, start + m_seconds * x / area.width());
        wanted << QPointF{area.left() + x, yOf(value)};
        curve << QPointF{area.left() + x, yOf(drawn(value))};
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Tone::Accent, 36));
    painter.drawPolygon(QPolygonF{curve} << QPointF{area.right(), yOf(0)} << QPointF{area.left(), yOf(0)});
    for (const double value : {0.0, 1.0, field().maximum}) {
        painter.setPen(themeColor(Tone::Border));
        if (value <= m_high && (value == 0 || std::isfinite(field().maximum)))
            painter.drawLine(QLineF{area.left(), yOf(value), area.right(), yOf(value)});
    }
    painter.setPen({faded(Tone::Quiet, 150), 1, Qt::DashLine});
    painter.drawLine(QLineF{area.left(), yOf(m_wave.base), area.right(), yOf(m_wave.base)});
    if (clips()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(Tone::Warning, 70));
        QPolygonF lost = wanted;
        std::copy(curve.rbegin(), curve.rend(), std::back_inserter(lost));
        painter.drawPolygon(lost);
        painter.setPen({themeColor(Tone::Warning), 1, Qt::DotLine});
        painter.drawPolyline(wanted);
    }
    painter.setPen({themeColor(Tone::Accent), 1.6});
    painter.drawPolyline(curve);

    const double x = xOf(elapsed);
    painter.setPen(faded(Tone::Hint, 170));
    painter.drawLine(QLineF{x, 0, x, static_cast<double>(height())});
    painter.setBrush(themeColor(Tone::Hint));
    painter.drawEllipse(QPointF{x, yOf(drawn(waveAt(m_wave, start + elapsed)))}, 2.5, 2.5);
}

void WaveEditor::paintHandles(QPainter& painter) const {
    for (const Handle handle : waveHandles) {
        const bool active = m_hovered == handle;
        const QPointF at = handlePosition(handle);
        painter.setPen({themeColor(Tone::Text), 1.4});
        painter.setBrush(active ? themeColor(Tone::Accent) : palette().base().color());
        if (handle == Handle::Peak)
            painter.drawEllipse(at, 4.5, 4.5);
        else if (handle == Handle::Base)
            painter.drawPolygon(QPolygonF{{at + QPointF{-4, -5}, at + QPointF{4, 0}, at + QPointF{-4, 5}}});
        else
            painter.drawPolygon(
                QPolygonF{{at + QPointF{-5, 0}, at + QPointF{0, -5}, at + QPointF{5, 0}, at + QPointF{0, 5}}});
    }
}

std::optional<WaveEditor::Handle> WaveEditor::handleAt(QPointF position) const {
    constexpr double reach = 11;
    const auto distanceTo = [&](Handle handle) { return QLineF{position, handlePosition(handle)}.length(); };
    if (const Handle nearest = std::ranges::min(waveHandles, {}, distanceTo); distanceTo(nearest) <= reach)
        return nearest;
    return std::abs(position.y() - yOf(m_wave.base)) < reach / 2 ? std::optional{Handle::Base} : std::nullopt;
}

void WaveEditor::hover(std::optional<Handle> handle) {
    if (std::exchange(m_hovered, handle) == handle)
        return;
    const std::pair<Qt::CursorShape, QString> looks[] = {
        {Qt::SizeVerCursor, tr("Drag up or down to change the base.")},
        {Qt::SizeAllCursor, tr("Drag up or down to change the amplitude, or sideways to change the phase.")},
        {Qt::SizeHorCursor, tr("Drag right for a slower wave, or left for a faster one.")}};
    setCursor(handle ? looks[static_cast<int>(*handle)].first : Qt::ArrowCursor);
    setToolTip(handle ? looks[static_cast<int>(*handle)].second : QString{});
    update();
}

void WaveEditor::mousePressEvent(QMouseEvent* event) {
    hover(handleAt(event->position()));
    if (event->button() == Qt::LeftButton && m_hovered)
        m_drag =
            Drag{.handle = *m_hovered, .from = event->position(), .wave = m_wave, .gesture = link().beginGesture()};
}

void WaveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag)
        dragTo(event->position());
    else
        hover(handleAt(event->position()));
}

void WaveEditor::dragTo(QPointF position) {
    const QPointF moved = position - m_drag->from;
    if (!m_drag->part) {
        if (moved.manhattanLength() < 3)
            return;
        const Part ofPeak = std::abs(moved.x()) > std::abs(moved.y()) ? Phase : Amplitude;
        m_drag->part = m_drag->handle == Handle::Peak ? ofPeak : (m_drag->handle == Handle::Base ? Base : Frequency);
        m_drag->before = part(*m_drag->part).value;
    }
    const Wave& start = m_drag->wave;
    const double seconds = moved.x() / plot().width() * m_seconds;
    double value =
        (m_drag->part == Base ? start.base : start.amplitude) - moved.y() / plot().height() * (m_high - m_low);
    int decimals = decimalsOver(m_high - m_low);
    if (m_drag->part == Phase) {
        value = start.phase - seconds * start.frequency;
        decimals = 2;
    } else if (m_drag->part == Frequency) {
        const double period = std::abs(start.frequency) > 1e-4 ? 1 / std::abs(start.frequency) : m_seconds;
        value = std::copysign(1 / std::max(period + seconds, m_seconds / 50), start.frequency);
        decimals = decimalsOver(std::abs(value));
    }
    const bool backAtStart = (m_drag->part == Base || m_drag->part == Amplitude ? moved.y() : moved.x()) == 0;
    link().change({{field().firstPart + *m_drag->part,
                    backAtStart ? m_drag->before : numberLike(value, decimals, m_drag->before)}},
                  m_drag->gesture);
}

void WaveEditor::mouseReleaseEvent(QMouseEvent* event) {
    endDrag();
    hover(handleAt(event->position()));
}

void WaveEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || !m_drag) {
        QWidget::keyPressEvent(event);
        return;
    }
    dragTo(m_drag->from);
    endDrag();
}

void WaveEditor::leaveEvent(QEvent* /*event*/) {
    if (!m_drag)
        hover(std::nullopt);
}

void WaveEditor::endDrag() {
    m_drag.reset();
    fitScales();
    update();
}

FieldEditor* makeWaveEditor(const FieldPlace& place) {
    return new WaveEditor{place};
}

}  // namespace lacquer
