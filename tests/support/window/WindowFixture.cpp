#include "tests/support/window/WindowFixture.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"

#include <QAbstractButton>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QTimer>

namespace lacquer {
namespace {

constexpr int patienceMilliseconds = 120'000;

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patienceMilliseconds / 2);
}

class WindowFixture::DialogWatcher : public QObject {
public:
    explicit DialogWatcher(WindowFixture& fixture) : m_fixture{fixture} { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog =
            event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
        if (dialog != nullptr && dialog->isModal() && !m_fixture.m_answers.empty()) {
            QTimer::singleShot(0, dialog, [dialog, respond = m_fixture.m_answers.front()] { respond(*dialog); });
            m_fixture.m_answers.erase(m_fixture.m_answers.begin());
        }
        return false;
    }

private:
    WindowFixture& m_fixture;
};

WindowFixture::WindowFixture()
    : m_settings{m_folder.filePath(QStringLiteral("settings/lacquer.ini")), QSettings::IniFormat},
      m_dialogWatcher{std::make_unique<DialogWatcher>(*this)} {
    QDir{}.mkpath(path());
    applyTheme(ThemeMode::Dark);
}

WindowFixture::~WindowFixture() = default;

QString WindowFixture::path(const QString& relative) const {
    return QDir::cleanPath(QDir{m_folder.path()}.canonicalPath() + QStringLiteral("/game/") + relative);
}

void WindowFixture::write(const QString& relative, std::string_view bytes) const {
    if (!writeDiskFile(path(relative), bytes))
        qFatal("Cannot write %s", qPrintable(path(relative)));
}

void WindowFixture::writeImage(const QString& relative, QColor color, int side) const {
    QByteArray bytes = QByteArray::fromHex("000002000000000000000000");
    for (const int value : {side % 256, side / 256, side % 256, side / 256, 32, 8})
        bytes += static_cast<char>(value);
    for (int i = 0; i < side * side; ++i) {
        for (const int value : {color.blue(), color.green(), color.red(), color.alpha()})
            bytes += static_cast<char>(value);
    }
    write(relative, bytes.toStdString());
}

std::string WindowFixture::read(const QString& relative) const {
    const auto bytes = readDiskFile(path(relative), limits::fileBytes);
    return bytes ? *bytes : "(unreadable)";
}

void WindowFixture::open() {
    open({.inputs = {path()}});
}

void WindowFixture::open(const GameOptions& options) {
    workspace().open(options);
    waitUntilIdle();
}

Document& WindowFixture::openScript(std::string_view script) {
    write(QStringLiteral("scripts/test.shader"), script);
    open();
    const SourcePointer source =
        workspace().game()->sourceAt(path(QStringLiteral("scripts/test.shader")).toStdString());
    if (!source)
        qFatal("The script did not load");
    workspace().reveal(*source, {});
    waitUntilIdle();
    return document();
}

void WindowFixture::destroyWindow() {
    m_window = nullptr;
}

MainWindow& WindowFixture::window() {
    if (!m_window) {
        m_window = std::make_unique<MainWindow>(m_settings);
        QObject::connect(&m_window->workspace(), &Workspace::notice, m_window.get(),
                         [this](Severity, const QString& text) { m_notices << text; });
        if (!m_settings.contains("window/layout")) {
            m_window->resize(1366, 740);
            m_window->resetLayout();
        }
        m_window->show();
        if (!QTest::qWaitForWindowExposed(m_window.get(), patienceMilliseconds))
            qFatal("The window did not appear");
        // Shortcuts need an active window, also where there is no window manager or other tests share the display.
        m_window->activateWindow();
        QCoreApplication::processEvents();
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(m_window.get());)
    }
    return *m_window;
}

Document& WindowFixture::document() {
    if (workspace().selection().document == nullptr)
        qFatal("No document is selected");
    return *workspace().selection().document;
}

void WindowFixture::waitUntilIdle() {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return workspace().tasks().isIdle(); }, patienceMilliseconds))
        qFatal("A task did not end");
}

void WindowFixture::press(QKeyCombination key) {
    QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(&window());)
    QWidget* focus = window().focusWidget();
    QTest::keyClick(focus != nullptr ? focus : &window(), key.key(), key.keyboardModifiers());
}

void WindowFixture::putCaretAt(std::string_view text, int offset) {
    const std::size_t found = document().bytes().find(text);
    if (found == std::string::npos)
        qFatal("The document does not hold '%s'", std::string{text}.c_str());
    const auto caret = static_cast<std::uint32_t>(static_cast<int>(found) + offset);
    workspace().reveal(Span{caret, caret});
}

void WindowFixture::onDialog(std::function<void(QDialog&)> respond) {
    m_answers.push_back(std::move(respond));
}

void WindowFixture::answerWith(const QString& buttonText) {
    onDialog([buttonText](QDialog& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove(u'&') == buttonText) {
                button->click();
                return;
            }
        }
        qFatal("The dialog has no button '%s'", qPrintable(buttonText));
    });
}

void WindowFixture::answerWithPath(const QString& path) {
    onDialog([path](QDialog& dialog) {
        // A file that is selected in the list would win over the typed name.
        dialog.findChild<QListView*>(QStringLiteral("listView"))->clearSelection();
        dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
        dialog.accept();
    });
}

}  // namespace lacquer
