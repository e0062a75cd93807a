#pragma once

#include "renderer/BackendKind.h"

class QSettings;

namespace lacquer {

class Shell;
class ViewScene;
class ViewSurface;

/// The back end that the user chose last time, if any.
std::optional<BackendKind> savedBackend(const QSettings& settings);

/// Brings the scene, the camera and the view's options back at the next start.
void keepViewBetweenSessions(Shell& shell, ViewScene& scene, ViewSurface& surface);

}  // namespace lacquer
