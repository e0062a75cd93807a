#pragma once

#include "core/material/Message.h"

#include <QString>

namespace lacquer {

/// A message from `core` in the user's language.
QString translated(const Message& message);

/// A text marked with LACQUER_TR_NOOP, such as a keyword's help, in the user's language.
QString translated(const char* text);

/// Rich text that shows `text` literally. A tooltip guesses whether its text is HTML, so pass users' text through this.
QString plainToolTip(const QString& text);

}  // namespace lacquer
