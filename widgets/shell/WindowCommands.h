#pragma once

class QSettings;

namespace lacquer {

class Shell;

/// Loads the translation that the settings name, or else the locale's. Call it before any widget is made.
void applyLanguage(const QSettings& settings);

/// Applies the theme that the settings name.
void applyStoredTheme(const QSettings& settings);

/// The command palette, theme, language, layout and Help menu. Call it after the panels.
void installWindowCommands(Shell& shell);

}  // namespace lacquer
