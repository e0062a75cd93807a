#pragma once

#include "renderer/Renderer.h"

#include <QObject>

namespace lacquer {

class Workspace;

/// What a view draws.
class PictureSource : public QObject {
    Q_OBJECT

public:
    PictureSource(Workspace& workspace, QObject* parent) : QObject{parent}, m_workspace{workspace} {}

    Workspace& workspace() const { return m_workspace; }
    virtual bool hasPicture() const = 0;
    /// The world with every edit so far, or null. Edits reach it here, so a view that does not draw costs nothing.
    virtual World* world() = 0;
    /// There must be a picture.
    virtual Scene sceneAt(double seconds, glm::ivec2 size) const = 0;
    virtual FrameOptions frameOptions(glm::ivec2 size) const = 0;
    /// Whether the frame last drawn would differ at another time.
    virtual bool isAnimated() const = 0;
    /// Whether `changed()` will come so soon that a frame now would only delay the right one.
    virtual bool isAboutToChange() const { return false; }

signals:
    /// The picture is out of date. The next two signals are followed by this one.
    void changed();
    /// Another subject is on view.
    void worldChanged();
    /// More than the camera changed.
    void stateChanged();

private:
    Workspace& m_workspace;
};

}  // namespace lacquer
