#include "tests/support/window/WindowFixture.h"
#include "widgets/common/Actions.h"

#include <QDialog>
#include <QMenu>
#include <QMenuBar>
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
        for (const unsigned seed : {1U, 2U, 3U})
            QTest::addRow("seed %u", seed) << seed;
    }
    void commandsInAnyOrderLoseNothing() {
        QFETCH(unsigned, seed);
        std::mt19937 random{seed};
        WindowFixture f;
        f.writeImage(u"textures/walk/a.tga"_s, Qt::red);
        f.writeImage(u"textures/walk/b.tga"_s, Qt::blue);
        f.openScript(walkedScript);
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        canceller.start(20);

        int edits = 0;
        for (int step = 0; step < 100; ++step) {
            if (f.workspace().selection().document == nullptr)
                f.workspace().revealMaterial("textures/walk/flame");
            if (const Document* selected = f.workspace().selection().document) {
                const auto caret = static_cast<std::uint32_t>(random() % (selected->bytes().size() + 1));
                f.workspace().reveal(Span{caret, caret});
            }
            QList<QAction*> commands;
            collectCommands(f.window().menuBar()->actions(), commands);
            QAction* command = commands[static_cast<qsizetype>(random() % commands.size())];
            const QByteArray story = u"step %1, %2"_s.arg(step).arg(command->text()).toUtf8();
            command->trigger();
            f.waitUntilIdle();
            for (Document* document : f.workspace().documents()) {
                QVERIFY2(document->source()->text() == document->bytes(), story.constData());
                if (document->fileName() != u"test.shader")
                    continue;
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
