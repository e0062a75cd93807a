#pragma once

#include "tests/support/assets/GameFolder.h"

#include <QtGlobal>

namespace lacquer {

/// While it lives, pages are written with these files in place of the viewer's, which need Emscripten.
class StandInViewer {
public:
    StandInViewer() { qputenv("LACQUER_WEB_VIEWER", m_folder.path().toLocal8Bit()); }
    StandInViewer(const StandInViewer&) = delete;
    StandInViewer& operator=(const StandInViewer&) = delete;
    ~StandInViewer() { qunsetenv("LACQUER_WEB_VIEWER"); }

private:
    GameFolder m_folder{{{"index.html", "<title></title>"},
                         {"page.js", "page"},
                         {"viewer.js", "viewer"},
                         {"viewer.wasm", "wasm"},
                         {"licenses.txt", "licenses"}}};
};

}  // namespace lacquer
