#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/sets/Family.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/browser/ThumbnailPainter.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/sets/ImageFiles.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScopeGuard>
#include <QTest>
#include <QTreeView>
#include <QUndoStack>

#include <cmath>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

constexpr int side = 32;

std::string paintedTga(const std::function<glm::ivec4(int x, int y)>& colorAt) {
    Bitmap image{side, side};
    for (int at = 0; at < side * side * 4; ++at)
        image.rgba[static_cast<std::size_t>(at)] =
            static_cast<std::uint8_t>(std::clamp(colorAt(at / 4 % side, at / 4 / side)[at % 4], 0, 255));
    return buildTga(image);
}

std::string wallTga(int seed) {
    return paintedTga([seed](int x, int y) {
        const auto noise = std::hash<std::string>{}(std::to_string(seed * 1000 + x / 2 * side + y / 2));
        return glm::ivec4{glm::ivec3{60 + static_cast<int>(noise % 150)}, 255};
    });
}

/// Flagged as stored from the top down, which Quake 3 does not heed. Its top is red, and its bottom blue.
std::string topDownTga() {
    return tgaHeader(2, 1, 2, 24, 0x20) + "\x00\x00\xFF\xFF\x00\x00"_ba.toStdString();
}

void writeSet(const WindowFixture& f, const QString& folder) {
    const auto write = [&](const QString& name, const std::string& bytes) { f.write(folder + u'/' + name, bytes); };
    for (int i = 1; i <= 4; ++i) {
        write(u"brick%1.tga"_s.arg(i), wallTga(i));
        write(u"screen_0%1.tga"_s.arg(i),
              paintedTga([i](int x, int) { return glm::ivec4{40, x < 8 * i ? 250 : 90, 40, 255}; }));
    }
    for (const char* face : {"RT", "LF", "BK", "FT", "UP", "DN"})
        write(u"Dusk_%1.tga"_s.arg(QLatin1String{face}), wallTga(5));
    for (const char* name : {"Lamp.TGA", "LAMP.Blend.tga", "rock_D.tga", "rock_norm.tga", "rock_spec.tga", "tube.tga",
                             "tubeglow.tga", "grate.tga"})
        write(QLatin1String{name}, wallTga(6));
    write(u"grate_Alpha.tga"_s,
          paintedTga([](int x, int) { return glm::ivec4{glm::ivec3{x % 8 < 4 ? 255 : 0}, 255}; }));
    write(u"Old Fence (2).tga"_s, paintedTga([](int x, int) { return glm::ivec4{90, 90, 90, x % 8 * 128 - 384}; }));
    write(u"pane.tga"_s, paintedTga([](int x, int) { return glm::ivec4{90, 90, 200, 64 + 4 * x}; }));
    write(u"stain.tga"_s, paintedTga([](int x, int y) {
              return glm::ivec4{90, 0, 0, 280 - static_cast<int>(20 * std::hypot(x - 16, y - 16))};
          }));
    write(u"unused_channel.tga"_s, solidTga({90, 90, 90, 0}));
    write(u"sign.tga"_s, topDownTga());
    write(u"torn.tga"_s, wallTga(7).substr(0, 40));
    write(u"notes.txt"_s, "no image");
}

void drop(QWidget& target, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData mime;
    mime.setUrls(urls);
    QDragEnterEvent enter{QPoint{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
    QDropEvent dropped{{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &dropped);
}

QString rowsOf(const QAbstractItemModel& model) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows << model.index(row, 0).data().toString() + u'=' + model.index(row, 1).data().toString();
    return rows.join(u", ");
}

QModelIndex rowNamed(const QAbstractItemModel& model, const QString& name) {
    return model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
}

void selectRows(QAbstractItemView& view, const QStringList& names) {
    view.clearSelection();
    for (const QString& name : names)
        view.selectionModel()->select(rowNamed(*view.model(), name),
                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

QString feedbackOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>(u"feedback"_s)->text();
}

void finishDialogs(WindowFixture& f) {
    QVERIFY(eventually([&] { return !f.hasUnusedAnswers(); }));
    f.waitUntilIdle();
}

/// Its words, with single spaces between them.
QString textOf(WindowFixture& f, const char* material) {
    const std::optional<DefinitionRef> definition = f.workspace().game()->find(material);
    return definition ? toQString(definition->outline().span.in(definition->source->text())).simplified() : u"(none)"_s;
}

QString problemsIn(const Game& game) {
    QStringList problems;
    for (const SourcePointer& source : game.sources()) {
        for (const auto& problem : checkFile(game, source))
            problems << toQString(problem.material + ": " + problem.message.english());
    }
    return problems.join(u'\n');
}

const std::string lampScript = "textures/t/lamp_500\r\n{\r\n\tq3map_surfacelight 500 // bright\r\n"
                               "\t{\r\n\t\tmap $lightmap\r\n\t}\r\n"
                               "\t{\r\n\t\tmap textures/t/lamp.tga\r\n\t\tblendFunc filter\r\n\t}\r\n"
                               "\t{\r\n\t\tmap textures/t/lamp.blend.tga\r\n\t\tblendFunc add\r\n\t}\r\n}\r\n";

}  // namespace

class SetsTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFolderBecomesASet() {
        WindowFixture f;
        writeSet(f, u"../Old Keep"_s);
        f.write(u"scripts/shaderlist.txt"_s, "test\r\n");
        f.openScript("textures/t/a { { map $whiteimage } }\n");
        f.onDialog([&](QDialog& dialog) {
            auto& table = *dialog.findChild<QTreeView*>(u"setTable"_s);
            QAbstractItemModel& model = *table.model();
            const QAbstractItemModelTester tester{&model};
            const auto closes = qScopeGuard([&] { dialog.accept(); });
            QCOMPARE(rowsOf(model),
                     u"brick1=No Script, brick2=No Script, brick3=No Script, brick4=No Script, dusk=Sky, "
                     "grate=Cut-out, lamp=Glow, old_fence_2=Cut-out, pane=Glass, rock=No Script, "
                     "screen=Lightmapped, sign=No Script, stain=Decal, tube=Glow, unused_channel=No Script"_s);
            QVERIFY(dialog.findChild<QLabel*>(u"unreadImages"_s)->text().contains(u"torn.tga"));
            QVERIFY(eventually([&] {
                const QIcon icon = rowNamed(model, u"screen"_s).data(Qt::DecorationRole).value<QIcon>();
                const QColor shown = icon.pixmap(48).toImage().pixelColor(24, 24);
                return shown.green() > shown.red() + 20;
            }));
            QVERIFY(!QFileInfo::exists(f.path(u"textures"_s)));

            model.setData(rowNamed(model, u"pane"_s), u"stain"_s);
            QCOMPARE(feedbackOf(dialog), u"stain: The name textures/old_keep/stain is given twice."_s);
            model.setData(rowNamed(model, u"stain"_s), u"window"_s);
            model.setData(rowNamed(model, u"unused_channel"_s), Qt::Unchecked, Qt::CheckStateRole);
            selectRows(table, {u"brick3"_s, u"brick4"_s});
            dialog.findChild<QAction*>(u"joinFrames"_s)->trigger();
            selectRows(table, {u"brick1"_s});
            auto* kind = dialog.findChild<QComboBox*>(u"setKind"_s);
            emit kind->activated(kind->findText(u"Water"_s));
            dialog.findChild<QLineEdit*>(u"setFolder"_s)->setText(u"textures/keep"_s);
        });
        drop(f.window(), {f.path(u"../Old Keep"_s)});
        finishDialogs(f);
        QCOMPARE(
            QDir{f.path(u"textures/keep"_s)}.entryList(QDir::Files).join(u' ').remove(u".tga"_s),
            u"brick1 brick2 brick3 brick4 dusk_bk dusk_dn dusk_ft dusk_lf dusk_rt dusk_up grate lamp.blend lamp "
            "old_fence_2 rock rock_norm rock_spec screen_01 screen_02 screen_03 screen_04 sign stain tube tubeglow window"_s);
        QCOMPARE(f.read(u"scripts/shaderlist.txt"_s), "test\r\nkeep\r\n");
        QCOMPARE(problemsIn(*f.workspace().savedGame()), QString{});
        QCOMPARE(textOf(f, "textures/keep/brick2"), u"(none)"_s);
        QVERIFY(textOf(f, "textures/keep/brick1").contains(u"surfaceparm water"));
        QVERIFY(
            textOf(f, "textures/keep/brick").contains(u"animMap 10 textures/keep/brick3.tga textures/keep/brick4.tga"));
        QVERIFY(textOf(f, "textures/keep/dusk").endsWith(u"skyParms textures/keep/dusk - - }"));
        QVERIFY(textOf(f, "textures/keep/lamp").endsWith(u"{ map textures/keep/lamp.blend.tga blendFunc add } }"));
        const Bitmap grate = *decodeImage(f.read(u"textures/keep/grate.tga"_s), "a.tga");
        QCOMPARE(grate.pixel(0, 0)[3] - grate.pixel(4, 0)[3], 255);
        QCOMPARE(decodeImage(f.read(u"textures/keep/sign.tga"_s), "a.tga")->pixel(0, 0)[0], 255);
        QCOMPARE(f.workspace().selection().name(), "textures/keep/brick1");
    }

    void namesAreReadAsArtistsMeanThem() {
        WindowFixture f;
        writeSet(f, u"../all"_s);
        for (const QString& name :
             {u"Стена 1"_s, u"пол"_s, u"Tür"_s, u"trim_b"_s, u"trim_c"_s, u"trim_d"_s, u"trim_f"_s, u"trim_g"_s,
              u"trim_h"_s, u"trim_d_glow"_s, u"water_2"_s, u"water_pipe"_s})
            f.write(u"../art/%1.tga"_s.arg(name), wallTga(1));
        f.write(u"../art/glass_dirty.tga"_s, f.read(u"../all/stain.tga"_s));
        f.write(u"../art/decal_exit.tga"_s, f.read(u"../all/Old Fence (2).tga"_s));
        QImage twin{4, 4, QImage::Format_RGB32};
        twin.fill(Qt::gray);
        QVERIFY(twin.save(f.path(u"../art/trim_b.png"_s)));
        f.openScript("textures/t/a { { map $whiteimage } }\n");
        f.onDialog([&](QDialog& dialog) {
            const auto closes = qScopeGuard([&] { dialog.reject(); });
            QCOMPARE(rowsOf(*dialog.findChild<QTreeView*>(u"setTable"_s)->model()),
                     u"decal_exit=Decal, glass_dirty=Glass, pol=No Script, stena_1=No Script, trim_b=No Script, "
                     "trim_c=No Script, trim_d=Glow, trim_f=No Script, trim_g=No Script, trim_h=No Script, "
                     "tuer=No Script, water_2=Water, water_pipe=No Script"_s);
            QVERIFY(dialog.findChild<QLabel*>(u"unreadImages"_s)->text().contains(u"trim_b.png has the same name"));
        });
        drop(f.window(), {f.path(u"../art"_s)});
        finishDialogs(f);
    }

    void aNewScriptIsListedWhenItIsSaved() {
        WindowFixture f;
        f.write(u"scripts/shaderlist.txt"_s, "test\r\n");
        f.openScript("textures/t/a { { map $whiteimage } }\n");
        addDefinition(f.workspace(), "textures/fresh/clip", "textures/fresh/clip\n{\n\tsurfaceparm nodraw\n}\n");
        f.waitUntilIdle();
        QVERIFY(!problemsIn(*f.workspace().game()).contains(u"shaderlist"));
        QCOMPARE(f.find<QLabel>("compileLine").text(), u"This edit needs a full compile"_s);
        f.trigger("save");
        f.waitUntilIdle();
        QCOMPARE(f.read(u"scripts/shaderlist.txt"_s), "test\r\nfresh\r\n");
    }

    void aFamilyKeepsCommentsInTheNamedEncoding() {
        WindowFixture f;
        f.write(u"lacquer.toml"_s, "encoding = \"Windows-1251\"\n");
        f.openScript("textures/t/a\n{\n\t// \xD1\xF2\xE5\xED\xE0\n\tsurfaceparm nodraw\n}\n");
        f.onDialog([&](QDialog& dialog) {
            dialog.findChild<QCheckBox*>()->click();
            f.waitUntilIdle();
            dialog.accept();
        });
        f.trigger("makeFamily");
        finishDialogs(f);
        QCOMPARE(QByteArray::fromStdString(f.document().bytes()).count("// \xD1\xF2\xE5\xED\xE0\n"), 2);
    }

    void aFolderOfTheGameKeepsItsFilesAndItsScripts() {
        WindowFixture f;
        writeSet(f, u"textures/t"_s);
        const std::string own = "textures/t/pane { { map textures/t/pane.tga } }\n";
        f.write(u"scripts/t.shader"_s, own);
        f.open();
        f.workspace().revealMaterial("textures/t/pane");
        f.document().apply({{{0, 0}, "// unsaved\n"}}, {});
        f.answerWithPath(f.path(u"textures/t"_s));
        f.onDialog([&](QDialog& dialog) {
            auto& table = *dialog.findChild<QTreeView*>(u"setTable"_s);
            const auto closes = qScopeGuard([&] { dialog.accept(); });
            QVERIFY(rowsOf(*table.model()).contains(u"pane=Has a Script"));
            selectRows(table, {u"screen"_s});
            dialog.findChild<QAction*>(u"separateImages"_s)->trigger();
        });
        f.answerWith(u"Save"_s);
        f.trigger("newSet");
        finishDialogs(f);
        QVERIFY(f.read(u"scripts/t.shader"_s).starts_with("// unsaved\n" + own + "\ntextures/t/"));
        QCOMPARE(f.workspace().findDocument(f.path(u"scripts/t.shader"_s).toStdString())->bytes(),
                 f.read(u"scripts/t.shader"_s));
        QCOMPARE(textOf(f, "textures/t/screen"), u"(none)"_s);
        QVERIFY(textOf(f, "textures/t/lamp").contains(u"map textures/t/LAMP.Blend.tga"));
        QVERIFY(textOf(f, "textures/t/sign").contains(u"map textures/t/sign_copy.tga"));
        QCOMPARE(f.read(u"textures/t/sign.tga"_s), topDownTga());
    }

    void aSetNeverHidesAnImageOfTheGame() {
        WindowFixture f;
        f.writeImage(u"../t/a.tga"_s, Qt::red);
        f.writeImage(u"../t/b.tga"_s, Qt::red);
        f.write(u"textures/t/a.jpg"_s, greyJpeg());
        f.open();
        QString feedback;
        f.onDialog([&](QDialog& dialog) {
            feedback = feedbackOf(dialog);
            dialog.reject();
        });
        drop(f.window(), {f.path(u"../t/a.tga"_s), f.path(u"../t/b.tga"_s)});
        finishDialogs(f);
        QVERIFY2(feedback.startsWith(u"a: The name textures/t/a is taken by"), qPrintable(feedback));
        QVERIFY(!isFolderOfImages(f.path()));
        QVERIFY(!isFolderOfImages(f.path(u".."_s)));
    }

    void eachEngineGetsWhatItCanUse() {
        for (const auto& [dialect, expected] :
             {std::pair{"q3", "lamp=glow rock= "}, {"darkplaces", "lamp= rock= "}, {"daemon", "lamp=glow rock=lit "}}) {
            std::vector<FoundImage> images;
            for (const char* name : {"lamp.tga", "lamp_glow.tga", "rock.tga", "rock_norm.tga"})
                images.push_back({name, {}, [] { return wallTga(1); }});
            const GamePointer game = *openGame({.dialect = dialectWithId(dialect).value()});
            const Result<ProposedSet> set = proposeSet(images, game->dialect());
            std::string proposed;
            for (const Proposal& proposal : set->proposals) {
                proposed +=
                    proposal.name + '=' + std::string{proposal.recipe != nullptr ? proposal.recipe->id : ""} + ' ';
                const GamePointer preview = previewGameOf(place(proposal, "textures/t/a", *game), game->dialect());
                QCOMPARE(problemsIn(*preview), QString{});
                QCOMPARE(preview->resolve("textures/t/a", Usage::Lightmapped).compiled.verdict, Verdict::Accepted);
            }
            QCOMPARE(proposed, expected);
        }
    }

    void everyRecipeIsSoundAndQuiet() {
        WindowFixture f;
        writeSet(f, u"textures/t"_s);
        f.writeImage(u"textures/t/a.tga"_s, QColor{200, 100, 0, 100});
        const GamePointer empty = *openGame({.inputs = {f.path()}});
        const std::string image = "textures/t/a.tga";
        for (const Recipe& recipe : allRecipes()) {
            for (const Ingredients& images :
                 {Ingredients{}, Ingredients{{image}}, Ingredients{std::vector(20, image), {image}, image, image}}) {
                const bool isScript = formatOf(recipe, empty->dialect()) == Format::Script;
                const GamePointer game = empty->withText(
                    {isScript ? "scripts/a.shader" : "materials/a.material.toml", f.path().toStdString()},
                    recipeText(recipe, "textures/t/new", images, empty->dialect()));
                QCOMPARE(game->compile(game->find("textures/t/new").value()).verdict, Verdict::Accepted);
                QCOMPARE(toQString(recipe.id) + (images.frames.empty() ? QString{} : problemsIn(*game)),
                         toQString(recipe.id));
            }
        }
    }

    void newMaterialTakesCompanionsAlong() {
        WindowFixture f;
        writeSet(f, u"../set"_s);
        f.openScript("textures/t/a { }\n");
        f.answerWith(u"Create"_s);
        drop(f.window(), {f.path(u"../set/Lamp.TGA"_s)});
        finishDialogs(f);
        QVERIFY(textOf(f, "textures/t/lamp").contains(u"map textures/t/lamp.blend.tga blendFunc add"));
        QCOMPARE(f.read(u"textures/t/lamp.blend.tga"_s), f.read(u"../set/LAMP.Blend.tga"_s));
    }

    void aRecipesPictureIsThatOfItsMaterial() {
        WindowFixture f;
        f.write(u"textures/t/a.tga"_s, wallTga(1));
        f.openScript("textures/t/a { { map textures/t/a.tga } }\n");
        for (const QString& title : {u"Glow"_s, u"Decal"_s, u"Flame"_s}) {
            QImage promised;
            f.onDialog([&](QDialog& dialog) {
                auto& recipes = *dialog.findChild<QListView*>(u"recipes"_s);
                recipes.setCurrentIndex(rowNamed(*recipes.model(), title));
                eventually([&] { return recipes.currentIndex().data(Qt::DecorationRole).isValid(); });
                promised = recipes.currentIndex().data(Qt::DecorationRole).value<QPixmap>().toImage();
                dialog.accept();
            });
            f.trigger("newMaterial");
            QImage made;
            ThumbnailPainter painter{f.workspace()};
            painter.paint(f.workspace().game(), f.workspace().selection().name(), promised.width(), this,
                          [&](const QImage& picture) { made = picture; });
            QVERIFY(eventually([&] { return !made.isNull(); }));
            QCOMPARE(made, promised.convertToFormat(made.format()));
        }
    }

    void anImageThatTheEngineCannotUseIsOfferedAsACopy() {
        WindowFixture f;
        f.write(u"../Poster.ppm"_s, "P3 1 1 255 10 20 30\n");
        QVERIFY(QImage{f.path(u"../Poster.ppm"_s)}.save(f.path(u"../misnamed.jpg"_s), "PNG"));
        f.openScript("textures/t/a\n{\n\t{\n\t\tmap $whiteimage\n\t}\n}\n");
        f.window().showPanel(PanelId::Properties);
        f.workspace().selectStage(0);
        f.onDialog([](QDialog& dialog) {
            const auto closes = qScopeGuard([&] { dialog.accept(); });
            const QList<QLabel*> labels = dialog.findChildren<QLabel*>();
            QVERIFY(std::ranges::any_of(
                labels, [](QLabel* one) { return one->text().endsWith(u"does not read .ppm files."); }));
        });
        drop(f.find<QWidget>("image/image"), {f.path(u"../Poster.ppm"_s)});
        finishDialogs(f);
        QCOMPARE(textOf(f, "textures/t/a"), u"textures/t/a { { map textures/t/poster.tga } }"_s);
        QCOMPARE(*decodeImage(f.read(u"textures/t/poster.tga"_s), "a.tga"), solidBitmap({10, 20, 30, 255}, 1, 1));
        const Result<Proposal> misnamed = proposalForFile(f.path(u"../misnamed.jpg"_s), *f.workspace().game()->files());
        QCOMPARE(misnamed->pictures.front().image->whyConverted.english(), "It is not a JPEG file.");
    }

    void aConvertedCopyIsOneThatTheEngineLoads() {
        const std::string sixteenBits = tgaHeader(2, 1, 1, 16) + "\x00\x7C"_ba.toStdString();
        for (const auto& [id, bytes, width] :
             {std::tuple{"q3", sixteenBits, 1}, {"jk", solidTga({255, 0, 0, 255}, 7, 5), 8}}) {
            const Dialect dialect = dialectWithId(id).value();
            const SetImagePointer image = *examineImage({"a.tga", {}, [file = bytes] { return file; }}, dialect);
            QVERIFY(!image->whyConverted.empty());
            const Bitmap copy =
                *decodeImage(*convertedImage(*image, nullptr, dialect), "a.tga", fileRulesOf(dialect).images);
            QCOMPARE(copy, solidBitmap({255, 0, 0, 255}, width, (width + 1) / 2));
        }
    }

    void aFamilyIsOneStep() {
        WindowFixture f;
        for (const char* name : {"lamp", "lamp.blend", "tube", "tube_Glow", "wall"})
            f.writeImage(u"textures/t/%1.tga"_s.arg(QLatin1String{name}), Qt::white);
        Document& document = f.openScript(lampScript);
        f.onDialog([](QDialog& dialog) {
            const auto closes = qScopeGuard([&] { dialog.accept(); });
            dialog.findChild<QLineEdit*>(u"familyLights"_s)->setText(u"500, 2k"_s);
            dialog.findChild<QLineEdit*>(u"familyColors"_s)->setText(u"rot"_s);
            QVERIFY(eventually([&] { return feedbackOf(dialog).startsWith(u"'rot' is no colour."); }));
            dialog.findChild<QLineEdit*>(u"familyColors"_s)->setText(u"Red amber=#FF8000"_s);
            auto* images = dialog.findChild<QListWidget*>(u"familyImages"_s);
            QCOMPARE(images->count(), 3);
            for (const int row : {1, 2})
                images->item(row)->setCheckState(Qt::Checked);
            dialog.findChild<QCheckBox*>(u"familyNonSolid"_s)->click();
            QCOMPARE(feedbackOf(dialog), u"New materials: 16. Left out: 8."_s);
        });
        f.trigger("makeFamily");
        QCOMPARE(document.source()->definitions().size(), 17U);
        const QString tube = textOf(f, "textures/t/tube_amber_2k_nonsolid");
        for (const char* part : {"q3map_surfacelight 2000 // bright", "q3map_lightRGB 1 0.5 0", "surfaceparm nonsolid",
                                 "qer_editorimage textures/t/tube.tga", "{ map textures/t/tube.tga blendFunc filter }",
                                 "{ map textures/t/tube_Glow.tga blendFunc add rgbGen const ( 1 0.5 0 ) }"})
            QVERIFY2(tube.contains(QLatin1String{part}), qPrintable(tube));
        QVERIFY(textOf(f, "textures/t/lamp_red_500").contains(u"qer_editorimage textures/t/lamp.tga"));
        QCOMPARE(std::ranges::count(document.bytes(), '\r'), std::ranges::count(document.bytes(), '\n'));
        f.trigger("undo");
        QCOMPARE(document.bytes(), lampScript);
    }

    void anExplicitMaterialHasAFamilyToo() {
        const GamePointer empty = *openGame({});
        const GameFile file{"materials/a.material.toml", "/game"};
        const GamePointer game =
            empty->withText(file, recipeText(*recipeNamed("lit"), "textures/t/a", {}, plainDialect));
        const DefinitionRef base = game->find("textures/t/a").value();
        FamilyRequest request{*parseFamilyLights("1.5k 20"), *parseFamilyColors("#ff0000"), {}, false, "l{light}"};
        const GamePointer family =
            empty->withText(file, textOfFamily(*familyOf(*game, base, request), Format::Explicit));
        const Material material = family->compile(family->find("textures/t/l1500").value()).material;
        QCOMPARE(material.tools, (std::vector<std::string>{"q3map_surfacelight 1500", "q3map_lightRGB 1 0 0"}));
        QCOMPARE(findKind<ConstantColor>(material.stages.front().color.modifiers)->value[1], 0);
        request.pattern = "{name}_{colour}";
        QCOMPARE(familyOf(*game, base, request).failure().message.english(),
                 "The name textures/t/a_ff0000 is given twice.");
    }

    void aConvertedSkyIsReportedAsItsScriptWas() {
        const GamePointer empty = *openGame({});
        for (const auto& [box, severity] : {std::pair{"full", Severity::Hint}, {"env/none", Severity::Warning}}) {
            const GamePointer script =
                empty->withText({"scripts/a.shader", "/game"}, std::string{"a { skyParms "} + box + " 512 - }");
            const GamePointer game =
                empty->withText({"materials/a.material.toml", "/game"},
                                writeExplicit({.materials = {{script->compile(script->find("a").value()).material}}}));
            const std::vector<Diagnostic> problems = game->compile(game->find("a").value()).diagnostics;
            QCOMPARE(std::ranges::count(problems, "sky-face-not-found", &Diagnostic::id), 1);
            QCOMPARE(std::ranges::find(problems, "sky-face-not-found", &Diagnostic::id)->severity, severity);
        }
    }

    void oneChangeGoesToAllAsOneStep() {
        WindowFixture f;
        const auto script = [](const char* name, const char* lines) {
            return std::string{"textures/t/"} + name + "\n{\n" + lines + "\t{\n\t\tmap $whiteimage\n\t}\n}\n";
        };
        const std::string first = script("a", "\tq3map_surfacelight 100\n\tsurfaceparm trans\n\tcull none\n");
        const std::string second = script("b", "\tq3map_surfacelight 200\n\tsurfaceparm nomarks\n") +
                                   script("c", "\tq3map_surfacelight 300\n") +
                                   script("d", "\tq3map_surfacelight 400\n");
        f.write(u"scripts/other.shader"_s, second);
        Document& document = f.openScript(first);
        const auto other = [&] {
            return std::string{f.workspace().game()->sourceAt(f.path(u"scripts/other.shader"_s).toStdString())->text()};
        };
        f.waitUntilIdle();
        selectRows(f.find<QListView>("materials"), {u"a"_s, u"b"_s, u"c"_s});
        QVERIFY(f.find<QWidget>("groupBanner").isVisible());
        QCOMPARE(f.window().findChild<QWidget*>(u"cull#0"_s), nullptr);
        auto& row = f.find<QWidget>("q3map_surfaceLight#0");
        QCOMPARE(row.findChildren<QLabel*>(u"note"_s).last()->text(), u"They differ: 100, 200, 300"_s);

        auto& light = *row.findChild<QLineEdit*>();
        light.selectAll();
        QTest::keyClicks(&light, u"75"_s);
        QVERIFY(textOf(f, "textures/t/c").contains(u"light 75 "));
        QTest::keyClick(&light, Qt::Key_Escape);
        QCOMPARE(document.bytes() + other(), first + second);
        QCOMPARE(document.undoStack().count(), 0);

        light.selectAll();
        QTest::keyClicks(&light, u"750\r"_s);
        for (const char* name : {"textures/t/a", "textures/t/b", "textures/t/c"})
            QVERIFY(textOf(f, name).contains(u"light 750 "));
        QVERIFY(textOf(f, "textures/t/d").contains(u"light 400 "));
        f.trigger("undo");
        QCOMPARE(document.bytes() + other(), first + second);
        f.trigger("redo");
        QVERIFY(textOf(f, "textures/t/b").contains(u"light 750 "));
        f.trigger("undo");

        // The selected file has this already, and Undo there must still reach it.
        f.find<QCheckBox>("tick-trans").click();
        QCOMPARE(document.bytes(), first);
        QVERIFY(textOf(f, "textures/t/b").contains(u"surfaceparm nomarks surfaceparm trans"));
        f.trigger("undo");
        QCOMPARE(other(), second);

        f.waitUntilIdle();
        QCOMPARE(f.find<QListView>("materials").selectionModel()->selectedIndexes().size(), 3);
        f.trigger("deleteMaterial");
        QCOMPARE(f.workspace().game()->materials().size(), 1U);
        f.trigger("undo");
        QCOMPARE(document.bytes() + other(), first + second);
    }
};

LACQUER_WINDOW_TEST_MAIN(SetsTest)

#include "SetsTest.moc"
#include "core/script/DialectFiles.h"
