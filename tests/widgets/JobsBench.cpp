// Does a mapper's jobs in the real window, for tests/engine/scale. It needs a display, and Linux.
//
//     JobsBench GAME
//
// The game must have scripts/mine.shader, and it changes that and textures/mine/wall.tga. It prints one JSON object,
// with the milliseconds of each job and the window's longest stall in it.

#include "core/host/DiskFile.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/widgets/Measuring.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/browser/MaterialListModel.h"
#include "widgets/common/Memory.h"
#include "widgets/problems/ProblemStore.h"

#include <QHelpEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

class JobsWindow : public ViewFixture {
public:
    explicit JobsWindow(QString game) : m_game{std::move(game)} {
        surface().setFixedSize(640, 480);
        QObject::connect(&surface(), &ViewSurface::frameShown, &m_beat, [this] { ++m_frames; });
        QObject::connect(&m_beat, &QTimer::timeout, &m_beat,
                         [this] { m_stall = std::max(m_stall, static_cast<double>(m_sinceBeat.restart())); });
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.start(1);
    }

    QJsonObject run() {
        openAndCheck();
        typeAndHover();
        search();
        save();
        replaceEverywhere();
        time("open a level", [this] {
            workspace().setLevel(toQString(workspace().game()->files()->list("maps/", ".bsp").front()->path));
            waitFor([this] { return state().inLevel(); });
            waitForFrame();
        });
        return m_results;
    }

private:
    static void waitFor(const std::function<bool()>& condition) {
        for (const QDeadlineTimer deadline{600'000}; !condition();) {
            if (deadline.hasExpired())
                qFatal("A job did not end");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }
    static void rest(int milliseconds) {
        waitFor([deadline = QDeadlineTimer{milliseconds}] { return deadline.hasExpired(); });
    }
    void waitForFrame() {
        waitFor([this, before = m_frames] { return m_frames != before; });
    }

    /// The median of the rounds. A stall counts also in the rest that follows each.
    void time(const char* name, const std::function<void()>& job, std::size_t rounds = 1, int restMilliseconds = 100) {
        std::vector<double> times(rounds);
        m_stall = 0;
        m_sinceBeat.start();
        for (double& milliseconds : times) {
            QElapsedTimer timer;
            timer.start();
            job();
            milliseconds = millisecondsOf(timer);
            rest(restMilliseconds);
        }
        qInfo("%s: %.0f ms, stall %.0f, %.0f MB", name, percentile(times, 0.5), m_stall, megabytes(u"VmHWM"_s));
        m_results[QLatin1String{name}] = QJsonObject{
            {u"ms"_s, percentile(times, 0.5)}, {u"stallMs"_s, m_stall}, {u"peakMb"_s, megabytes(u"VmHWM"_s)}};
    }

    void timeKeys(const char* name, QStringView keys, const std::function<void()>& wait) {
        const auto press = [&, next = keys.begin()]() mutable {
            QTest::keyClick(window().focusWidget(), (next++)->toLatin1());
            wait();
        };
        time(name, press, static_cast<std::size_t>(keys.size()));
    }

    void openAndCheck() {
        time("open", [this] {
            workspace().open({.inputs = {m_game}});
            waitFor([this] { return workspace().revealMaterial("textures/mine/wall"); });
            waitFor([this] { return state().hasPicture(); });
            waitForFrame();
        });
        time("read levels", [this] { waitFor([this] { return workspace().usageIndex() != nullptr; }); });
        time("check all", [this] { waitFor([this] { return find<ProblemStore>().isComplete(); }); });
    }

    void typeAndHover() {
        window().showPanel(PanelId::Text, true);
        const auto typeAt = [this](const char* name, std::string_view place, QStringView keys) {
            const std::string before = document().bytes();
            putCaretAt(place, static_cast<int>(place.size()));
            timeKeys(name, keys, [this] { waitForFrame(); });
            press(Qt::Key_Escape);
            document().replaceAll(before, u"Edit"_s);
            workspace().revealMaterial("textures/mine/wall");
            rest(300);
        };
        typeAt("keystroke", "blendFunc filter\n", u"tcMod scroll 0.25 1");
        typeAt("keystroke in a name", "textures/mine/other", u"_second_name");
        typeAt("completion", "\t\tclampMap ", u"textures/mine/wal");
        auto* editor = qobject_cast<QPlainTextEdit*>(window().focusWidget());
        putCaretAt("blendFunc", 2);
        const auto hover = [editor] {
            QHelpEvent help{QEvent::ToolTip, editor->cursorRect().center(), editor->mapToGlobal(QPoint{})};
            QCoreApplication::sendEvent(editor->viewport(), &help);
            QCoreApplication::processEvents();
        };
        time("hover", hover, 9);
    }

    void search() {
        window().showPanel(PanelId::Browser, true);
        timeKeys("search", u"mine/wall", [this] {
            waitFor([this] { return !find<MaterialListModel>().isBehind(); });
            QCoreApplication::processEvents();
        });
        time("clear the search", [this] { press(Qt::Key_Escape); }, 1, 1000);
        time("go to a material", [this] { trigger("findMaterial"); });
        timeKeys("go to, a key", u"mine/wall", [] { QCoreApplication::processEvents(); });
        press(Qt::Key_Escape);
    }

    void save() {
        workspace().revealMaterial("textures/mine/wall");
        const auto saveScript = [this] {
            document().apply({{{0, 0}, "\n"}}, u"Edit"_s);
            trigger("save");
            waitFor([this] { return !document().isModified(); });
            QCoreApplication::processEvents();
        };
        time("save a script", saveScript, 3, 1500);
        const auto saveImage = [this, red = std::uint8_t{0}]() mutable {
            const auto files = workspace().game()->files();
            red += 50;
            if (!writeDiskFile(m_game + u"/textures/mine/wall.tga"_s, solidTga({red, 0, 0, 255})))
                qFatal("The game cannot be written to");
            waitFor([&] { return workspace().game()->files() != files; });
            waitForFrame();
        };
        time("a saved image", saveImage, 3, 1500);
    }

    void replaceEverywhere() {
        trigger("findInGame");
        time("find in game", [this] {
            find<QLineEdit>("gameFindText").setText(u"cull none"_s);
            waitFor([this] { return find<QAction>("replaceInGame").isEnabled(); });
        });
        find<QLineEdit>("gameReplaceText").setText(u"cull disable"_s);
        answerWith(u"Replace"_s);
        const auto replace = [this] {
            trigger("replaceInGame");
            waitFor([this] { return document().isModified(); });
        };
        time("replace all", replace, 1, 1000);
        time("undo that", [this] { trigger("undo"); }, 1, 1000);
    }

    QString m_game;
    QTimer m_beat;
    QElapsedTimer m_sinceBeat;
    double m_stall = 0;
    int m_frames = 0;
    QJsonObject m_results;
};

}  // namespace

int main(int argc, char** argv) {
    shareOneHeap();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application{argc, argv};
    if (argc != 2) {
        QTextStream{stderr} << "usage: JobsBench GAME\n";
        return 2;
    }
    QTextStream{stdout} << QJsonDocument{JobsWindow{QCoreApplication::arguments()[1]}.run()}.toJson();
    return 0;
}
