#pragma once

#include "app/editor/MainWindow.h"
#include "core/host/GameInputs.h"
#include "widgets/model/Workspace.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace lacquer {

/// Runs the event loop until the condition holds, patiently enough for a loaded machine.
bool eventually(const std::function<bool()>& condition);

/// The real window on a temporary game, with settings of its own. Write the files first, then call `open()`.
class WindowFixture {
public:
    WindowFixture();
    ~WindowFixture();

    /// A path under the game's folder. "../x" lies beside it.
    QString path(const QString& relative = {}) const;
    void write(const QString& relative, std::string_view bytes) const;
    /// A TGA of one colour.
    void writeImage(const QString& relative, QColor color, int side = 8) const;
    std::string read(const QString& relative) const;

    /// Shows the window, opens the game or else `options`, and waits until all is loaded.
    void open();
    void open(const GameOptions& options);
    /// Writes `scripts/test.shader`, opens the game and selects the file's first material.
    Document& openScript(std::string_view script);
    /// Destroys the window as a crash would. The next call to `window()` makes a new one with the same settings.
    void destroyWindow();

    MainWindow& window();
    Workspace& workspace() { return window().workspace(); }
    QSettings& settings() { return m_settings; }
    /// The selected document.
    Document& document();
    /// Runs the event loop until no task is left.
    void waitUntilIdle();

    /// A child of the window by object name. Ends the test program if there is none.
    template <typename Type>
    Type& find(const char* name = nullptr) {
        auto* found = window().findChild<Type*>(name == nullptr ? QString{} : QString::fromLatin1(name));
        if (found == nullptr)
            qFatal("The window has no %s named '%s'", Type::staticMetaObject.className(), name ? name : "");
        return *found;
    }
    void trigger(const char* action) { find<QAction>(action).trigger(); }
    /// Presses a key in the widget that has the focus, shortcuts included.
    void press(QKeyCombination key);
    /// Moves the caret to the start of the first `text` in the selected document, plus `offset` bytes.
    void putCaretAt(std::string_view text, int offset = 0);

    /// Queues what to do with the next modal dialog. It must close the dialog.
    void onDialog(std::function<void(QDialog&)> respond);
    /// Clicks the button with that text, without its `&`.
    void answerWith(const QString& buttonText);
    void answerWithPath(const QString& path);
    bool hasUnusedAnswers() const { return !m_answers.empty(); }
    /// The text of every notice so far.
    const QStringList& notices() const { return m_notices; }

private:
    class DialogWatcher;

    QTemporaryDir m_folder;
    QSettings m_settings;
    std::vector<std::function<void(QDialog&)>> m_answers;
    QStringList m_notices;
    std::unique_ptr<DialogWatcher> m_dialogWatcher;
    std::unique_ptr<MainWindow> m_window;
};

}  // namespace lacquer

/// Use it in place of QTEST_MAIN: it sets up the application as `lacquer` does.
#define LACQUER_WINDOW_TEST_MAIN(TestClass)                                                                            \
    int main(int argc, char** argv) {                                                                                  \
        QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);                                                    \
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);                                                   \
        const QApplication application{argc, argv};                                                                    \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
