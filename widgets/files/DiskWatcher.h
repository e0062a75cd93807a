#pragma once

#include "core/host/PathWatcher.h"
#include "widgets/model/Tasks.h"

#include <QHash>
#include <QPointer>
#include <QTimer>

namespace lacquer {

class Banner;
class Document;
class Shell;
class Workspace;

/// Reloads the game when another program changes its files, and asks where that clashes with unsaved edits.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(Shell& shell);

    /// The stamp of each file that matters, and the folders that hold them.
    struct Survey {
        QStringList roots;
        QHash<QString, std::string> files;
        QStringList folders;
        /// In a game's first survey: whether any has changed since the game's reading began.
        bool hasNewer = false;
    };

private:
    void survey();
    void compare(Survey next);
    bool differsFrom(const Survey& last) const;
    bool isKnown(const QString& path) const;
    void watch();
    /// The scene, if it has a loose file. That may lie anywhere.
    Document* looseScene() const;
    std::optional<std::string> bytesOnDisk(const Document& document) const;
    void followDisk(Document& document);
    Banner* addBanner(Document& document, const char* name, const QString& text);
    void askAboutConflict(Document& document);

    Shell& m_shell;
    Workspace& m_workspace;
    QTimer m_settle;
    PathWatcher m_watcher{[this] { m_settle.start(); }};
    Task m_surveying;
    Survey m_last;
    /// What is being said about each document and the disk, for as long as that holds.
    QHash<const Document*, QPointer<Banner>> m_banners;
};

}  // namespace lacquer
