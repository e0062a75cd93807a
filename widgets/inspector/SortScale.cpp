#include "widgets/inspector/SortScale.h"

#include "core/host/DiskFile.h"
#include "core/jobs/explain/SortOrder.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr double sortAxisY = 19;

}  // namespace

QString sortTitle(float sort) {
    const QString number = toQString(formatNumber(sort));
    const auto mark = std::ranges::find(sortScale(), sort, &SortMark::sort);
    return mark == sortScale().end() ? number : number + QStringLiteral(" \u00b7 ") + translated(mark->label);
}

SortScale::SortScale(QWidget* parent) : QWidget{parent} {
    setObjectName(QStringLiteral("sortScale"));
    setAccessibleName(tr("Scale of sorts"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SortScale::setSort(std::optional<float> sort) {
    m_sort = sort;
    setAccessibleDescription(sort ? sortTitle(*sort) : QString{});
    update();
}

void SortScale::setCounts(std::map<float, int> counts) {
    m_counts = std::move(counts);
    update();
}

double SortScale::xOf(float sort) const {
    // Few materials lie past the additive ones, so that part is drawn shorter.
    const auto stretched = [](double value) { return value <= 10 ? value : 10 + (value - 10) * 0.4; };
    const double place = stretched(std::isnan(sort) ? 0 : std::clamp<double>(sort, 0.4, 17.2));
    return (place - 0.1) / (stretched(18) - 0.1) * width();
}

std::optional<float> SortScale::sortNear(double x) const {
    std::optional<float> best;
    const auto consider = [&](float sort) {
        if (std::abs(xOf(sort) - x) < (best ? std::abs(xOf(*best) - x) : 20))
            best = sort;
    };
    for (const SortMark& mark : sortScale())
        consider(mark.sort);
    for (const auto& [sort, count] : m_counts)
        consider(sort);
    return best;
}

void SortScale::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.85);
    painter.setFont(smaller);

    int most = 1;
    for (const auto& [sort, count] : m_counts)
        most = std::max(most, count);
    for (const auto& [sort, count] : m_counts) {
        const double tall = 2 + (sortAxisY - 13) * std::log(count) / std::log(most + 1) + 7;
        painter.fillRect(QRectF{xOf(sort) - 3, sortAxisY - tall, 6, tall},
                         themeTint(sort == m_sort ? Tone::Accent : Tone::Quiet, 0.55F));
    }
    painter.setPen({themeColor(Tone::Quiet), 1});
    const QPointF tip{width() - 5.0, sortAxisY};
    painter.drawLine(QPointF{5, sortAxisY}, tip);
    painter.drawPolyline(QPolygonF{{tip + QPointF{-4, -3}, tip, tip + QPointF{-4, 3}}});
    paintMarks(painter);
}

void SortScale::paintMarks(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    // Labels take turns between two lines; one that still has no room is left to the tooltip.
    std::array<double, 2> reached{0, 0};
    std::size_t line = 0;
    const auto paintBadge = [&](float sort, bool current) {
        const QString number = toQString(formatNumber(sort));
        QRectF badge{0, 0, std::max(metrics.horizontalAdvance(number) + 6.0, 14.0), 14};
        badge.moveCenter({xOf(sort), sortAxisY});
        painter.setPen(themeColor(current ? Tone::Accent : Tone::Border));
        painter.setBrush(current ? themeColor(Tone::Accent) : palette().base().color());
        painter.drawRoundedRect(current ? badge.adjusted(-2, -1, 2, 1) : badge, 7, 7);
        painter.setPen(current ? palette().base().color() : themeColor(Tone::Quiet));
        painter.drawText(badge, Qt::AlignCenter, number);
    };
    for (const SortMark& mark : sortScale()) {
        paintBadge(mark.sort, false);
        const QString label = translated(mark.label);
        QRectF room{0, 0, metrics.horizontalAdvance(label) + 4.0, static_cast<double>(metrics.height())};
        room.moveTopLeft({std::max(0.0, std::min(xOf(mark.sort) - room.width() / 2, width() - room.width())),
                          sortAxisY + 9 + static_cast<double>(line) * room.height()});
        const bool crowded = width() < 28 * metrics.height();
        if (mark.sort == m_sort || (!crowded && room.left() >= reached[line])) {
            painter.fillRect(room, palette().base());
            painter.setPen(themeColor(mark.sort == m_sort ? Tone::Accent : Tone::Quiet));
            painter.drawText(room, Qt::AlignCenter, label);
            reached[line] = room.right();
        }
        line = 1 - line;
    }
    if (m_sort)
        paintBadge(*m_sort, true);
}

void SortScale::mousePressEvent(QMouseEvent* event) {
    if (const auto sort = sortNear(event->position().x()))
        emit clicked(*sort);
}

bool SortScale::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const auto sort = help != nullptr ? sortNear(help->pos().x()) : std::nullopt;
    if (!sort)
        return QWidget::event(event);
    const int count = m_counts.contains(*sort) ? m_counts.at(*sort) : 0;
    QToolTip::showText(help->globalPos(), sortTitle(*sort) + u'\n' + tr("%n materials", nullptr, count), this);
    return true;
}

}  // namespace lacquer
