#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace lacquer {

class Opener;
class Shell;
class Workspace;

/// Keeps a copy of all unsaved work beside the settings, and offers what a program that died has left there.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Shell& shell, Opener& opener);

    void offerLeftovers();
    /// For a window that closes with the user's consent.
    void forget();

private:
    struct Journal;

    void write();
    void offer(const QString& path, const std::shared_ptr<QLockFile>& lock);
    void restoreDocuments(const QVariantList& documents);

    Shell& m_shell;
    Workspace& m_workspace;
    Opener& m_opener;
    QDir m_folder;
    std::shared_ptr<Journal> m_journal;
    std::uint64_t m_revision = 0;
    bool m_warned = false;
    bool m_written = false;
    QTimer m_delay;
};

}  // namespace lacquer
