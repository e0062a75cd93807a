#include "core/host/InstalledGames.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/common/Actions.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTimer>
#include <QUndoStack>

#include <random>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr std::string_view walkedScript = R"(// A wall
textures/walk/wall
{
	{ map $lightmap }
	{
		map textures/walk/a.tga
		blendFunc filter
	}
}
textures/walk/flame
{
	cull none
	deformVertexes wave 100 sin 0 1 0 1
	{
		animMap 2 textures/walk/a.tga textures/walk/b.tga
		blendFunc add
		tcMod scroll 1 0
	}
}
textures/walk/wall { { map textures/walk/gone.tga } }
textures/walk/faulty { blendfuns add }
)";

/// The commands in the menus that can be chosen now, but for those that end the window or start a game.
void collectCommands(const QList<QAction*>& actions, QList<QAction*>& commands) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        if (action->menu() != nullptr)
            collectCommands(action->menu()->actions(), commands);
        else if (action->objectName() != u"quit" && action->objectName() != u"testInGame")
            commands << action;
    }
}

/// Each step does one thing that a user might, and says what.
class Walker {
public:
    Walker(WindowFixture& fixture, unsigned seed) : m_fixture{fixture}, m_random{seed} {}

    QString step() {
        Workspace& workspace = m_fixture.workspace();
        if (workspace.selection().document == nullptr)
            workspace.revealMaterial("textures/walk/flame");
        if (const Document* selected = workspace.selection().document) {
            const auto caret = static_cast<std::uint32_t>(below(static_cast<int>(selected->bytes().size()) + 1));
            workspace.reveal(Span{caret, caret});
        }
        constexpr std::array steps{&Walker::chooseCommand, &Walker::chooseCommand, &Walker::chooseCommand,
                                   &Walker::type,          &Walker::clickInPanel,  &Walker::dragInView};
        return (this->*steps.at(static_cast<std::size_t>(below(steps.size()))))();
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width() + 1), below(widget.height() + 1)}; }

    template <typename Type>
    Type* anyVisible() {
        QList<Type*> found = m_fixture.window().findChildren<Type*>();
        found.removeIf([](const Type* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return found.isEmpty() ? nullptr : found[below(found.size())];
    }

    QString chooseCommand() {
        QList<QAction*> commands;
        collectCommands(m_fixture.window().menuBar()->actions(), commands);
        QAction* command = commands[below(commands.size())];
        QString name = command->text();
        command->trigger();
        return name;
    }

    QString type() {
        const QStringList phrases =
            u"{|}|\"|/*|// |9|-|\b\b\b|\r|\rtcMod turb 0 1 0 1\r|\rq3map_surfaceLight 900\r|\rmap textures/"_s.split(
                u'|');
        const QString& phrase = phrases[below(phrases.size())];
        if (auto* editor = anyVisible<QPlainTextEdit>())
            QTest::keyClicks(editor, phrase);
        return u"typing "_s + phrase;
    }

    QString clickInPanel() {
        if (auto* tabs = anyVisible<QTabBar>(); tabs != nullptr && tabs->count() > 0)
            tabs->setCurrentIndex(below(tabs->count()));
        const auto* list = anyVisible<QAbstractItemView>();
        if (list == nullptr)
            return u"changing tabs"_s;
        QString name = u"clicking in "_s + list->objectName();
        const QPointer<QWidget> rows = list->viewport();
        const QPoint point = pointIn(*rows);
        QTest::mouseClick(rows, Qt::LeftButton, {}, point);
        if (rows && below(2) == 0)
            QTest::mouseDClick(rows, Qt::LeftButton, {}, point);
        return name;
    }

    QString dragInView() {
        if (auto* view = anyVisible<ViewSurface>()) {
            const Qt::MouseButton button = below(3) == 0 ? Qt::RightButton : Qt::LeftButton;
            const Qt::KeyboardModifier key = below(3) == 0 ? Qt::AltModifier : Qt::NoModifier;
            const QPoint from = pointIn(*view);
            const QPoint to = below(2) == 0 ? from : pointIn(*view);
            QTest::mousePress(view, button, key, from);
            QMouseEvent move{QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, button, key};
            QCoreApplication::sendEvent(view, &move);
            QTest::mouseRelease(view, button, key, to);
        }
        return u"dragging in the viewport"_s;
    }

    WindowFixture& m_fixture;
    std::mt19937 m_random;
};

}  // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void noKeyIsMacOsOwn() {
        const QList<QKeySequence> taken = QKeySequence::listFromString(QStringLiteral(
            "Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+Space; Meta+Space; Ctrl+Alt+Space; Ctrl+Tab; Ctrl+Shift+Tab; Ctrl+`; "
            "Ctrl+Alt+D; Ctrl+Shift+Q; Ctrl+Shift+3; Ctrl+Shift+4; Ctrl+Shift+5; Ctrl+F1; Ctrl+F5; F11; Shift+F11"));
        WindowFixture fixture;
        fixture.open();
        QHash<QKeySequence, QKeySequence> origins;
        for (const QAction* action : fixture.window().findChildren<QAction*>()) {
            const QKeySequence key = keyOnMacOs(action->shortcut());
            QVERIFY2(!taken.contains(key), qPrintable(action->objectName()));
            QCOMPARE(origins.value(key, action->shortcut()), action->shortcut());
            origins[key] = action->shortcut();
        }
        QVERIFY(origins.contains(Qt::CTRL | Qt::ALT | Qt::Key_F));
    }

    void commandsInAnyOrderLoseNothing_data() {
        QTest::addColumn<unsigned>("seed");
        for (const QString& seed : qEnvironmentVariable("LACQUER_WALK_SEEDS", u"1 2"_s).simplified().split(u' '))
            QTest::addRow("seed %u", seed.toUInt()) << seed.toUInt();
    }
    void commandsInAnyOrderLoseNothing() {
        QFETCH(unsigned, seed);
        WindowFixture f;
        f.writeImage(u"textures/walk/a.tga"_s, Qt::red);
        f.writeImage(u"textures/walk/b.tga"_s, Qt::blue);
        f.openScript(walkedScript);
        if (seed % 2 == 0) {
            f.open({.inputs = {f.path()}, .baseGames = {sampleGameFolder()}});
            f.workspace().revealMaterial("textures/sample/wall_glow");
            f.workspace().setLevel(u"court"_s);
            f.waitUntilIdle();
        }
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        canceller.start(20);

        int edits = 0;
        Walker walker{f, seed};
        for (int step = 0; step < 120; ++step) {
            const QByteArray story = u"step %1, %2"_s.arg(step).arg(walker.step()).toUtf8();
            f.waitUntilIdle();
            for (Document* document : f.workspace().documents()) {
                QVERIFY2(document->source()->text() == document->bytes(), story.constData());
                if (document->fileName() == u"test.shader")
                    QVERIFY2(document->savedBytes() == f.read(u"scripts/test.shader"_s), story.constData());
                edits = std::max(edits, document->undoStack().count());
            }
        }
        QVERIFY(edits > 0);
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::WalkTest)
#include "WalkTest.moc"
