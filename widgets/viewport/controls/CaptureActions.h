#pragma once

#include <QObject>
#include <QSize>

class QToolBar;

namespace lacquer {

class Shell;
class ViewSurface;

/// Saves the viewport's picture, or a run of its frames, as PNG files.
class CaptureActions : public QObject {
    Q_OBJECT

public:
    CaptureActions(Shell& shell, ViewSurface& surface, QToolBar& bar);

private:
    struct Sequence {
        int frames = 0;
        int perSecond = 0;
        QSize size;
    };

    QImage currentPicture();
    QString askForFile(const QString& title);
    std::optional<Sequence> askForSequence();
    bool mayOverwrite(const QStringList& paths);
    bool write(const QImage& image, const QString& path);
    void saveScreenshot();
    void saveSequence();

    Shell& m_shell;
    ViewSurface& m_surface;
};

}  // namespace lacquer
