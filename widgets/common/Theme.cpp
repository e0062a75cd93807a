#include "widgets/common/Theme.h"

#include "core/material/Diagnostic.h"
#include "widgets/common/FlatStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QToolTip>

namespace lacquer {
namespace {

QColor colorFor(Tone tone, ThemeMode mode) {
    const auto pick = [mode](QRgb dark, QRgb light) { return QColor{mode == ThemeMode::Dark ? dark : light}; };
    switch (tone) {
    case Tone::Text:
        return pick(0xdcdee3, 0x22252b);
    case Tone::Quiet:
        return pick(0x8f95a1, 0x686e7a);
    case Tone::Accent:
        return pick(0xf0884a, 0xc2500f);
    case Tone::Error:
        return pick(0xff6b6b, 0xc92a2a);
    case Tone::Warning:
        return pick(0xecbf4f, 0x946300);
    case Tone::Hint:
        return pick(0x6db3f2, 0x1c6dc1);
    case Tone::Good:
        return pick(0x7fc97f, 0x27803a);
    case Tone::Border:
        return pick(0x3b3e46, 0xd0d3d9);
    case Tone::Keyword:
        return pick(0x79b8f3, 0x1559b0);
    case Tone::Value:
        return pick(0xd2a3f0, 0x8235b5);
    case Tone::Number:
        return pick(0xf2b077, 0xa84a08);
    case Tone::Path:
        return pick(0x9fd08c, 0x26742f);
    case Tone::Name:
        return pick(0xf3dc9b, 0x22252b);
    case Tone::Tool:
        return pick(0x72b8b2, 0x1f7570);
    }
    return {};
}

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette paletteFor(ThemeMode mode) {
    const bool dark = mode == ThemeMode::Dark;
    const QColor window{dark ? 0x282a30U : 0xf0f1f4U};
    const QColor base{dark ? 0x1d1f23U : 0xffffffU};
    const QColor button{dark ? 0x363940U : 0xfcfcfdU};
    const QColor text = colorFor(Tone::Text, mode);
    const QColor border = colorFor(Tone::Border, mode);
    const QColor accent = colorFor(Tone::Accent, mode);

    QPalette palette{text, button, button.lighter(115), border, border, text, Qt::white, base, window};
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.035F));
    palette.setColor(QPalette::Highlight, mixed(base, accent, dark ? 0.36F : 0.24F));
    palette.setColor(QPalette::HighlightedText, dark ? QColor{Qt::white} : text);
    palette.setColor(QPalette::PlaceholderText, colorFor(Tone::Quiet, mode));
    palette.setColor(QPalette::Link, colorFor(Tone::Hint, mode));
    palette.setColor(QPalette::LinkVisited, colorFor(Tone::Hint, mode));
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.4F));
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, Tone tone) : m_path{std::move(path)}, m_tone{tone} {}

    QIconEngine* clone() const override { return new TintedIconEngine{m_path, m_tone}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square{0, 0, side, side};
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                                                     : themeColor(m_tone);
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + color.name() + u'@' + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        // Shrinking averages over each pixel's area, as drawing at that size would.
        result = QPixmap::fromImage(
            QImage{m_path, "PNG"}.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPainter painter{&result};
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
    Tone m_tone;
};

}  // namespace

void applyTheme(ThemeMode mode) {
#ifdef Q_OS_WIN
    // Under Wine the system's font goes by this alias, for which Qt would take any font at all.
    QFont::insertSubstitutions(QStringLiteral("MS Shell Dlg"),
                               {QStringLiteral("Tahoma"), QStringLiteral("DejaVu Sans")});
#endif
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteFor(mode);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

ThemeMode currentTheme() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? ThemeMode::Dark : ThemeMode::Light;
}

QColor themeColor(Tone tone) {
    return colorFor(tone, currentTheme());
}

QColor themeTint(Tone tone, float strength) {
    return mixed(QApplication::palette().color(QPalette::Base), themeColor(tone), strength);
}

Tone toneOf(Severity severity) {
    if (severity == Severity::Error)
        return Tone::Error;
    return severity == Severity::Warning ? Tone::Warning : Tone::Hint;
}

QIcon themeIcon(const char* name, Tone tone) {
    return QIcon{new TintedIconEngine{QStringLiteral(":/icons/%1.png").arg(QLatin1String{name}), tone}};
}

QIcon severityIcon(Severity severity) {
    return themeIcon(std::string{severityName(severity)}.c_str(), toneOf(severity));
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows names Courier New as its fixed font.
    font.setFamilies({QStringLiteral("Cascadia Mono"), QStringLiteral("Consolas"), QStringLiteral("Menlo"),
                      QStringLiteral("DejaVu Sans Mono"), font.family()});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

}  // namespace lacquer
