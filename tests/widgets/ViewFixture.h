#pragma once

#include "tests/support/window/WindowFixture.h"
#include "widgets/common/Banner.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QSignalSpy>
#include <QTreeWidget>

namespace lacquer {

inline QImage finishedPicture(PictureView& view) {
    QPixmap picture = view.widget().grab();
    while (view.isPreparing()) {
        view.requestFrame();
        picture = view.widget().grab();
    }
    return picture.toImage().convertToFormat(QImage::Format_RGB32);
}

/// The real window, with time standing still at 0 and ways to look at its viewport.
class ViewFixture : public WindowFixture {
public:
    ViewFixture() {
        workspace().playhead().setPlaying(false);
        rewind();
    }

    ViewState& state() { return find<ViewState>(); }
    ViewSurface& surface() { return find<ViewSurface>(); }
    PictureView& view() { return *surface().view(); }
    void rewind() { workspace().playhead().setSeconds(0); }

    QImage picture() {
        waitUntilIdle();
        return finishedPicture(view());
    }
    /// `place` is in parts of the picture's width and height.
    QColor colorAt(QPointF place = {0.5, 0.5}) {
        const QImage image = picture();
        return image.pixelColor(qRound(place.x() * image.width()), qRound(place.y() * image.height()));
    }
    void click(QPointF place = {0.5, 0.5}, Qt::KeyboardModifiers modifiers = {}) {
        picture();
        QTest::mouseClick(&surface(), Qt::LeftButton, modifiers,
                          {qRound(place.x() * surface().width()), qRound(place.y() * surface().height())});
        waitUntilIdle();
    }
    void drag(Qt::MouseButton button, QPoint way) {
        const QPoint start = surface().rect().center();
        QTest::mousePress(&surface(), button, {}, start);
        QTest::mouseMove(&surface(), start + way);
        QTest::mouseRelease(&surface(), button, {}, start + way);
    }

    /// Replaces the first `text` after the start of the selected definition.
    void replace(std::string_view text, std::string replacement) {
        const auto& definition = workspace().selection().definition;
        const std::size_t found = document().bytes().find(text, definition ? definition->outline().span.begin : 0);
        if (found == std::string::npos)
            qFatal("The definition does not hold '%s'", std::string{text}.c_str());
        const auto begin = static_cast<std::uint32_t>(found);
        const Span span{begin, begin + static_cast<std::uint32_t>(text.size())};
        document().apply({{span, std::move(replacement)}}, QStringLiteral("Edit"));
    }

    /// Empty while it is hidden.
    QString banner() {
        const auto& shown = find<Banner>("viewBanner");
        return shown.isVisible() ? shown.text() : QString{};
    }
    /// A line for each row of a table, with its cells between bars and children indented.
    QStringList rows(const char* table) {
        QStringList lines;
        for (QTreeWidgetItemIterator row{&find<QTreeWidget>(table)}; *row != nullptr; ++row) {
            QStringList cells;
            for (int column = 0; column < (*row)->columnCount(); ++column)
                cells << (*row)->text(column);
            lines << QString{(*row)->parent() == nullptr ? 0 : 2, u' '} + cells.join(u'|');
        }
        return lines;
    }
    void clickRow(const char* table, int row) {
        auto& tree = find<QTreeWidget>(table);
        tree.scrollToItem(tree.topLevelItem(row));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(tree.topLevelItem(row)).center());
        waitUntilIdle();
    }
};

/// For QTRY macros on a loaded machine.
inline constexpr int viewPatience = 60'000;

inline bool isNear(const QColor& color, const QColor& wanted, int tolerance = 3) {
    return std::max({std::abs(color.red() - wanted.red()), std::abs(color.green() - wanted.green()),
                     std::abs(color.blue() - wanted.blue())}) <= tolerance;
}

}  // namespace lacquer

#define COMPARE_COLOR(actual, wanted)                                                                                  \
    do {                                                                                                               \
        const QColor seenColor = actual;                                                                               \
        QVERIFY2(isNear(seenColor, wanted), qPrintable(seenColor.name()));                                             \
    } while (false)
