#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace lacquer {

enum class Severity;

enum class ThemeMode { Dark, Light };

/// Colours by meaning, beyond those of QPalette.
enum class Tone {
    Text,
    /// Implied values, comments, second lines.
    Quiet,
    Accent,
    Error,
    Warning,
    Hint,
    Good,
    Border,
    // Scripts
    Keyword,
    Value,
    Number,
    Path,
    Name,
    Tool,
};

/// Sets the application's style and palette. Widgets that cache a colour renew it on QEvent::PaletteChange.
void applyTheme(ThemeMode mode);
ThemeMode currentTheme();

QColor themeColor(Tone tone);
/// The tone thinned over the background of views, for banners, badges and highlighted lines.
QColor themeTint(Tone tone, float strength = 0.16F);
Tone toneOf(Severity severity);

/// `<name>.svg` below `resources/icons`, drawn at any scale in the tone of whichever theme is current.
QIcon themeIcon(const char* name, Tone tone = Tone::Text);
QIcon severityIcon(Severity severity);

/// The fixed-width font of scripts.
QFont codeFont();

}  // namespace lacquer
