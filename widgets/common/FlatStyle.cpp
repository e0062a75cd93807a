#include "widgets/common/FlatStyle.h"

#include "widgets/common/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace lacquer {
namespace {

QColor seeThrough(Tone tone, int alpha) {
    QColor color = themeColor(tone);
    color.setAlpha(alpha);
    return color;
}

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, const QColor& outline = Qt::transparent) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(color);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawToolButtonPanel(const QStyleOption& option, QPainter& painter) {
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    if (option.state.testFlag(QStyle::State_On))
        fillRounded(painter, option.rect, seeThrough(Tone::Accent, enabled ? 70 : 30));
    else if (option.state.testFlag(QStyle::State_Sunken))
        fillRounded(painter, option.rect, seeThrough(Tone::Text, 50));
    else if (enabled && option.state.testFlag(QStyle::State_MouseOver))
        fillRounded(painter, option.rect, seeThrough(Tone::Text, 28));
    else if (!option.state.testFlag(QStyle::State_AutoRaise))
        fillRounded(painter, option.rect, option.palette.button().color(), themeColor(Tone::Border));
}

void drawTabShape(const QStyleOption& option, QPainter& painter) {
    const QRect& rect = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(rect, option.palette.base());
        painter.fillRect(QRect{rect.left(), rect.top(), rect.width(), 2}, themeColor(Tone::Accent));
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(rect, seeThrough(Tone::Text, 18));
    }
}

void drawCheckBox(const QStyleOption& option, QPainter& painter) {
    const bool on = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const int alpha = option.state.testFlag(QStyle::State_Enabled) ? 255 : 100;
    fillRounded(painter, option.rect, option.palette.base().color(),
                seeThrough(on ? Tone::Accent : Tone::Quiet, alpha));
    if (on)
        themeIcon(option.state.testFlag(QStyle::State_On) ? "check" : "remove", Tone::Accent)
            .paint(&painter, option.rect);
}

void drawRadioButton(const QStyleOption& option, QPainter& painter) {
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor color =
        seeThrough(on ? Tone::Accent : Tone::Quiet, option.state.testFlag(QStyle::State_Enabled) ? 255 : 100);
    const QRectF ring = QRectF{option.rect}.adjusted(0.5, 0.5, -0.5, -0.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    painter.setBrush(option.palette.base());
    painter.drawEllipse(ring);
    painter.setBrush(color);
    if (on)
        painter.drawEllipse(ring.center(), ring.width() / 4, ring.height() / 4);
    painter.restore();
}

}  // namespace

FlatStyle::FlatStyle() : QProxyStyle{QStringLiteral("Fusion")} {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_IndicatorToolBarHandle:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
        return;
    case PE_PanelButtonTool:
        drawToolButtonPanel(*option, *painter);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        drawCheckBox(*option, *painter);
        return;
    case PE_IndicatorRadioButton:
        drawRadioButton(*option, *painter);
        return;
    case PE_IndicatorTabClose:
        if (option->state.testFlag(State_MouseOver))
            fillRounded(*painter, option->rect, seeThrough(Tone::Text, 36));
        themeIcon("close", Tone::Quiet).paint(painter, option->rect.adjusted(3, 3, -3, -3));
        return;
    case PE_FrameLineEdit:
        fillRounded(*painter, option->rect, Qt::transparent,
                    themeColor(option->state.testFlag(State_HasFocus) ? Tone::Accent : Tone::Border));
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_ToolBar:
    case CE_Splitter:
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, option->palette.window());
        return;
    case CE_TabBarTabShape:
        drawTabShape(*option, *painter);
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), themeColor(Tone::Border));
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.base());
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (bar != nullptr && bar->minimum != bar->maximum) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        fillRounded(*painter, handle, seeThrough(Tone::Quiet, option->state.testFlag(State_MouseOver) ? 190 : 100));
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    if (bar == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // Lay out a longer bar whose arrow buttons fall outside the real one.
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint shift = bar->orientation == Qt::Horizontal ? QPoint{arrow, 0} : QPoint{0, arrow};
    QStyleOptionSlider longer = *bar;
    longer.rect.adjust(0, 0, 2 * shift.x(), 2 * shift.y());
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_ToolBarIconSize:
        return 16;
    case PM_MessageBoxIconSize:
        return 32;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 5;
    case PM_TabBarTabHSpace:
        return 18;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return themeIcon("close", Tone::Quiet);
    case SP_TitleBarNormalButton:
        return themeIcon("float", Tone::Quiet);
    case SP_ToolBarHorizontalExtensionButton:
        return themeIcon("more");
    case SP_MessageBoxCritical:
        return themeIcon("error", Tone::Error);
    case SP_MessageBoxWarning:
        return themeIcon("warning", Tone::Warning);
    case SP_MessageBoxInformation:
        return themeIcon("hint", Tone::Hint);
    case SP_MessageBoxQuestion:
        return themeIcon("help", Tone::Hint);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

}  // namespace lacquer
