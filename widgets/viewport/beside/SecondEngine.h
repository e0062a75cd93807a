#pragma once

#include "renderer/viewer/Viewer.h"
#include "widgets/model/Tasks.h"
#include "widgets/viewport/picture/PictureSource.h"

namespace lacquer {

class ViewState;

/// What is on view, as another engine would draw it from the same files and edits, with the same camera.
class SecondEngine : public PictureSource {
    Q_OBJECT

public:
    SecondEngine(ViewState& first, Dialect dialect, QObject* parent);

    Dialect dialect() const { return m_dialect; }
    /// Why there is no picture, or why it is a stand-in. Empty while all is well, and while it loads.
    const QString& problem() const { return m_problem; }

    bool hasPicture() const override { return m_viewer != nullptr; }
    World* world() override;
    Scene sceneAt(double seconds, glm::ivec2 size) const override;
    FrameOptions frameOptions(glm::ivec2 size) const override;
    bool isAnimated() const override;

private:
    void readGame();
    void loadSubject();
    void enter(std::unique_ptr<Viewer> viewer, const Message& problem);
    const GamePointer& game();

    ViewState& m_first;
    Dialect m_dialect;
    /// Null until it has been read.
    GamePointer m_savedGame;
    GamePointer m_editedGame;
    std::shared_ptr<AssetCache> m_cache = makeAssetCache();
    std::unique_ptr<Viewer> m_viewer;
    QString m_problem;
    Task m_reading;
    Task m_loading;
};

}  // namespace lacquer
