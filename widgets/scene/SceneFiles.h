#pragma once

#include "core/jobs/ChangeSet.h"
#include "widgets/shell/UnsavedWork.h"

#include <optional>
#include <string>

class QAction;
class QMenu;

namespace lacquer {

class Shell;
class ViewState;
struct SceneDocument;

/// Opens and saves scenes. It asks before a changed scene is dropped.
class SceneFiles : public UnsavedWork {
    Q_OBJECT

public:
    SceneFiles(Shell& shell, ViewState& view, QObject* parent);

    QMenu* menu() const { return m_menu; }
    QAction* saveAction() const { return m_save; }
    /// The ways to a first scene.
    const QList<QAction*>& startActions() const { return m_startActions; }
    /// Brings back the scene that was open when the window last closed.
    void restore();
    void openPath(const QString& path);

    bool isModified() const override;
    bool save() override;
    QVariantMap recoveryCopy() const override;
    bool recover(const QVariantMap& copy) override;

signals:
    /// The scene's name, with a star if it is not saved.
    void titleChanged(const QString& title);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where the scene came from.
    struct Origin {
        QString name;
        /// Empty unless it can be saved there.
        QString path;
        /// What the file held when it was last read or written.
        std::string bytes;
    };

    void askWhatToOpen();
    void askForFile();
    void open(const Origin& origin);
    void adopt(SceneDocument document, Origin origin);
    /// These are false if they failed or were cancelled.
    bool mayDrop();
    bool saveElsewhere();
    bool write(const QString& path, const LossGuard& guard);
    QString startFolder() const;
    void announceTitle();
    void remember();

    Shell& m_shell;
    ViewState& m_view;
    QMenu* m_menu;
    QAction* m_save;
    QAction* m_saveAs;
    QList<QAction*> m_startActions;
    Origin m_origin;
};

}  // namespace lacquer
