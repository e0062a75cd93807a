#pragma once

class QString;

namespace lacquer {

/// Makes the standard streams carry UTF-8 and unchanged line endings on Windows too, until the program ends.
void prepareConsole();

/// Whether a person is watching standard error.
bool errorsGoToTerminal();

/// Says on standard error why the editor cannot start, or in a box where Windows has given it no such stream.
void showStartFailure(const QString& reason);

}  // namespace lacquer
