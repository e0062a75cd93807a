#pragma once

#include "renderer/BackendKind.h"

class QSettings;

namespace lacquer {

class Shell;
class ViewState;
class ViewSurface;

/// The back end that the user chose last time, if any.
std::optional<BackendKind> savedBackend(const QSettings& settings);

/// Brings the shape, the camera and the view's options back at the next start.
void keepViewBetweenSessions(Shell& shell, ViewState& state, ViewSurface& surface);

}  // namespace lacquer
