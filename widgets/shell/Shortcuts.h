#pragma once

#include <QHash>
#include <QKeySequence>
#include <QObject>

#include <vector>

class QAction;
class QMouseEvent;
class QSettings;

namespace lacquer {

class Shell;

/// How the mouse changes a number in the text. Settings hold the number.
enum class NumberGesture { AltOrCtrl, Alt, Ctrl, Meta, MiddleButton };

NumberGesture numberGesture(const QSettings& settings);
/// Whether the event's keys or buttons make that gesture.
bool isGesture(const QMouseEvent& event, NumberGesture gesture);

/// The keys of the menus' commands, as the user has set them.
class Shortcuts : public QObject {
    Q_OBJECT

public:
    struct Command {
        QAction* action = nullptr;
        /// With its menus: "View: Screenshot: Copy Screenshot".
        QString title;
        QList<QKeySequence> defaults;
        /// The scene's command of the same meaning, which has the same keys.
        QAction* twin = nullptr;
    };
    /// Those of each command, by its position.
    using Keys = std::vector<QList<QKeySequence>>;

    explicit Shortcuts(Shell& shell);

    /// Call it once the menus are whole.
    void collect();
    const std::vector<Command>& commands() const { return m_commands; }
    Keys keys() const;
    /// Applies and stores them.
    void change(const Keys& keys, NumberGesture gesture);

    /// The other commands that a key of this one would set off too.
    std::vector<std::size_t> rivalsOf(std::size_t command, const Keys& keys) const;
    /// Empty unless the command's key belongs to something that cannot give it up, such as typing.
    QString objectionTo(std::size_t command, const Keys& keys) const;

    /// The current keys of each changed command, by its default key as the manual writes that.
    QHash<QString, QString> changedKeys() const;
    static QString titleOf(NumberGesture gesture);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    void apply(const Keys& keys);

    Shell& m_shell;
    std::vector<Command> m_commands;
};

/// "Ctrl+Shift+Z, Ctrl+Y"
QString keysText(const QList<QKeySequence>& keys);

}  // namespace lacquer
