#include "widgets/scene/SceneOffers.h"

#include "renderer/scenes/SceneFile.h"
#include "widgets/model/Workspace.h"

#include <QAction>

namespace lacquer {

void showWhereScenesAre(QAction& action, const Workspace& workspace) {
    const auto follow = [&] {
        action.setVisible(workspace.scene() != nullptr || !scenesOf(*workspace.game()->files()).empty());
    };
    for (const auto signal : {&Workspace::sceneOpened, &Workspace::filesChanged})
        QObject::connect(&workspace, signal, &action, follow);
    follow();
}

}  // namespace lacquer
