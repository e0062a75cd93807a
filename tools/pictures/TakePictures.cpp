// Drives the real window on the sample game, and saves what it shows into the current folder.

#include "core/host/InstalledGames.h"
#include "tests/support/window/WindowFixture.h"

#include <QDockWidget>
#include <QPainter>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The window with its clock stopped, so that every run gives the same pictures.
class Studio : public WindowFixture {
public:
    explicit Studio(QSize size, QString animation = {}) : m_animation{std::move(animation)} {
        window().resize(size);
        QCoreApplication::processEvents();
        window().resetLayout();
        workspace().playhead().setPlaying(false);
        open({.inputs = {sampleGameFolder()}});
        workspace().playhead().setSeconds(1);
    }

    /// Waits until the picture holds still, since thumbnails and problems come from workers.
    void save(const QString& name, int stillMilliseconds = 1500) {
        QImage picture;
        for (QImage before; picture.isNull() || picture != before;) {
            waitUntilIdle();
            before = grab();
            QTest::qWait(stillMilliseconds);
            picture = grab();
        }
        if (!picture.save(name))
            qFatal("Cannot write %s", qPrintable(name));
    }

    /// The name gives the animation its order, and the frame its duration.
    void saveFrame(int milliseconds, int stillMilliseconds = 50) {
        save(u"frame-%1-%2-%3.png"_s.arg(m_animation).arg(m_frames++, 3, 10, QChar{u'0'}).arg(milliseconds),
             stillMilliseconds);
    }

    void type(const QString& text) {
        for (const QChar character : text) {
            if (character == u'\n')
                press(Qt::Key_Return);
            else
                QTest::keyClicks(window().focusWidget(), QString{character});
        }
    }

    void showOnlyText() {
        for (QDockWidget* dock : window().findChildren<QDockWidget*>())
            dock->setVisible(dock->objectName() == u"text");
        window().resizeDocks({&find<QDockWidget>("text")}, {410}, Qt::Horizontal);
    }

    void centerText() {
        window().showPanel(PanelId::Text, true);
        qobject_cast<QPlainTextEdit*>(window().focusWidget())->centerCursor();
    }

    /// Puts the caret behind the selected material's last stage.
    void startStage() {
        const std::uint32_t end = workspace().selection().definition->outline().stages.back().end;
        workspace().reveal(Span{end, end});
        window().showPanel(PanelId::Text, true);
    }

private:
    QImage grab() {
        QImage picture = window().grab().toImage().convertToFormat(QImage::Format_RGB32);
        QPainter painter{&picture};
        for (QWidget* popup : QApplication::topLevelWidgets()) {
            if (popup != &window() && popup->isVisible())
                painter.drawPixmap(window().mapFromGlobal(popup->pos()), popup->grab());
        }
        return picture;
    }

    QString m_animation;
    int m_frames = 0;
};

void takeWindow() {
    Studio studio{{1440, 840}};
    studio.workspace().revealMaterial("textures/sample/wall_glow");
    studio.workspace().setLevel(u"court"_s);
    studio.save(u"window.png"_s);
}

void takeFirstMaterial() {
    Studio studio{{1280, 760}};
    studio.workspace().revealMaterial("textures/sample/stone");
    studio.answerWith(u"Create"_s);
    studio.trigger("newMaterial");
    studio.waitUntilIdle();
    studio.window().showPanel(PanelId::Properties);
    studio.startStage();
    studio.type(u"\n{\nmap textures/sample/caustics.jpg\nblendFunc add\nrgbGen wave sin 0.3 0.1 0 0.5\n"
                "tcMod turb 0 0.1 0 0.2"_s);
    studio.save(u"first-material.png"_s);
}

void takeLiveEdit() {
    Studio studio{{1000, 480}, u"live-edit"_s};
    studio.showOnlyText();
    studio.workspace().revealMaterial("textures/sample/floor");
    studio.workspace().setLevel(u"court"_s);
    studio.waitUntilIdle();
    studio.startStage();
    studio.centerText();
    studio.saveFrame(900, 1500);
    studio.type(u"\n{\nmap textures/sample/la"_s);
    studio.saveFrame(700, 800);
    for (const QString& keys :
         {u"va.jpg"_s, u"\nblendFunc add"_s, u"\nrgbGen wave sin 0.45 0.25 0 1"_s, u"\ntcMod scroll 0.4 0"_s}) {
        studio.type(keys);
        studio.saveFrame(1100, 800);
    }
    for (int frame = 1; frame <= 20; ++frame) {
        studio.workspace().playhead().setSeconds(1 + frame * 0.1);
        studio.saveFrame(100);
    }
}

void takeRelight() {
    Studio studio{{1000, 480}, u"relight"_s};
    studio.showOnlyText();
    studio.workspace().setLevel(u"court"_s);
    const auto sweep = [&](std::string_view material, const std::string& start,
                           const std::vector<std::string>& values) {
        studio.workspace().revealMaterial(material);
        studio.waitUntilIdle();
        const auto begin = static_cast<std::uint32_t>(studio.document().bytes().find(start) + start.size());
        studio.workspace().reveal(Span{begin, begin});
        studio.centerText();
        studio.saveFrame(1000, 1500);
        for (const std::string& value : values) {
            const auto end = static_cast<std::uint32_t>(studio.document().bytes().find('\n', begin));
            studio.document().apply({{{begin, end}, value}}, u"Edit"_s);
            studio.saveFrame(&value == &values.back() ? 1200 : 350, 700);
        }
    };
    sweep("textures/sample/lava", "q3map_surfacelight ", {"1000", "1500", "2200", "3000"});
    sweep("textures/sample/sky", "q3map_sun 0.66 0.74 1 ",
          {"50 46 29", "90 46 29", "90 46 45", "90 75 50", "90 105 50", "90 135 50", "90 165 50"});
}

}  // namespace
}  // namespace lacquer

int main(int argc, char** argv) {
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application{argc, argv};
    QApplication::setCursorFlashTime(0);
    lacquer::takeWindow();
    lacquer::takeFirstMaterial();
    lacquer::takeLiveEdit();
    lacquer::takeRelight();
}
