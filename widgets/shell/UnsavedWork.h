#pragma once

#include <QObject>
#include <QVariantMap>

#include <algorithm>

namespace lacquer {

/// Something besides the workspace's documents that a user changes and saves, such as the scene. Save All and the
/// recovery file reach every one that lies under the shell. Its object name is its key in that file, and must not
/// change.
class UnsavedWork : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual bool isModified() const = 0;
    /// May ask where. False if it failed or was cancelled.
    virtual bool save() = 0;

    /// All that `recover` needs. "title" is what the user is told was left unsaved.
    virtual QVariantMap recoveryCopy() const = 0;
    /// False if the copy was not taken, and so must be kept.
    virtual bool recover(const QVariantMap& copy) = 0;

signals:
    /// `isModified` or `recoveryCopy` may give something else now.
    void changed();
};

inline QList<UnsavedWork*> unsavedWorkIn(const QObject& shell) {
    return shell.findChildren<UnsavedWork*>();
}

/// Stops at the first that is not saved, and then gives false.
inline bool saveUnsavedWork(const QObject& shell) {
    return std::ranges::all_of(unsavedWorkIn(shell),
                               [](UnsavedWork* work) { return !work->isModified() || work->save(); });
}

}  // namespace lacquer
