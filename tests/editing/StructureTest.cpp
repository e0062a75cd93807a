#include "core/editing/stages/StageEdits.h"
#include "core/editing/stages/StageRecipes.h"
#include "core/editing/stages/StageSummary.h"
#include "core/editing/text/LineDiff.h"
#include "core/host/OpenGame.h"
#include "core/material/explicit/FormatKey.h"
#include "core/script/writer/ScriptWriter.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/editing/RandomEdits.h"

#include <QRegularExpression>
#include <QTest>

using namespace lacquer;

namespace {

/// Text with its first definition, in a game in which every image exists.
struct Sample {
    explicit Sample(std::string text, Dialect dialect = Dialect::Q3) {
        const bool isExplicit = text.starts_with("format");
        const GameFile file{.path = isExplicit ? "materials/a.material.toml" : "scripts/a.shader",
                            .container = "/game"};
        game = (*openGame({.dialect = dialect, .assumeImages = true}))->withText(file, std::move(text));
        definition = {game->sourceAt(file.location()), 0};
    }

    std::string text() const { return std::string{definition.source->text()}; }
    std::string after(const TextEdit& edit) const { return applyEdit(text(), edit); }
    CompiledMaterial compiled() const { return game->compile(definition); }
    Form form(int stage) const { return formOf({definition, stage}, compiled()); }
    bool isSound() const { return compiled().verdict == Verdict::Accepted; }

    /// Names the field by its label.
    std::string changed(int stage, std::string_view row, std::string_view label, std::string value) const {
        const Form whole = form(stage);
        if (whole.find(row) == nullptr)
            return "no such row";
        const std::vector<Field>& fields = whole.find(row)->fields;
        const auto field = std::ranges::find(fields, label, &Field::label);
        return after(
            changeFields({definition, stage}, row, {{static_cast<int>(field - fields.begin()), std::move(value)}}));
    }

    GamePointer game;
    DefinitionRef definition;
};

std::string inStage(std::string_view lines) {
    return "a\n{\n\t{\n\t\t" + std::string{lines} + "\n\t}\n}\n";
}

std::string inMaterial(std::string_view lines) {
    return "a\n{\n\t" + std::string{lines} + "\n\t{\n\t\tmap a\n\t}\n}\n";
}

std::string asExplicit(const std::string& script) {
    return writeExplicit({{{Sample{script}.compiled().material}}});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    return at == std::string::npos ? "lacks " + std::string{from} : text.replace(at, from.size(), to);
}

/// Whether what no script can say is the user's own doing, and not a value that should have followed.
bool choosesWhatScriptsLack(const std::string& editName, const std::string& key, const Material& material) {
    const std::size_t start = editName.find(' ') + 1;
    const std::string row = editName.substr(start, editName.find(' ', start) - start);
    // A base and its modifiers are one line of a script. A tool line may be any text at all.
    if (key.starts_with(row.substr(0, row.find(".modifiers"))) || row.starts_with("tools."))
        return true;
    const std::optional<Material> said = recompile(material, Dialect::Q3);
    return key.find(".merged") != std::string::npos || (said && said->stages.size() != material.stages.size());
}

bool isOnALineOfADerivedValue(const DefinitionRef& definition, Span span) {
    static const QRegularExpression derived{QStringLiteral(
        R"((^|\.)(sort|dynamic_lights|fog_pass|features|fog_fade|write|mipmaps|picmip|range|(alpha|texcoord)\.base|color\.modifiers)$)")};
    return std::ranges::any_of(explicitOf(definition).sources, [&](const auto& entry) {
        return derived.match(QString::fromStdString(entry.first)).hasMatch() &&
               linesAround(definition.source->text(), entry.second.value).contains(span);
    });
}

QString shown(const std::string& text) {
    return QString::fromLatin1(text.data(), std::ssize(text));
}

}  // namespace

#define COMPARE_TEXT(actual, expected) QCOMPARE(shown(actual), shown(expected))

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void changesOneField_data() {
        for (const char* column : {"before", "row", "label", "value", "after"})
            QTest::addColumn<QByteArray>(column);
        const auto row = [](const char* name, const char* before, const char* id, const char* label,
                            const std::string& value, const char* after) {
            QTest::newRow(name) << QByteArray{before} << QByteArray{id} << QByteArray{label}
                                << QByteArray{value.c_str()} << QByteArray{after};
        };
        row("keeps spacing and comment", "RGBGEN  Wave SIN .5\t.5 0 1 // why", "rgbGen#0", "amplitude", ".2",
            "RGBGEN  Wave SIN .5\t.2 0 1 // why");
        row("completes a short wave", "rgbGen wave sin 1", "rgbGen#0", "phase", "0.25", "rgbGen wave sin 1 0.5 0.25 1");
        row("another choice", "rgbGen identity // why", "rgbGen#0", "source", "const", "rgbGen const ( 1 1 1 ) // why");
        row("a choice without arguments", "rgbGen wave sin 0 1 0 1", "rgbGen#0", "source", "vertex", "rgbGen vertex");
        row("the author's lower case", "rgbgen lightingdiffuse", "rgbGen#0", "source", "exactVertex",
            "rgbgen exactvertex");
        row("mends a vector", "rgbGen const (1,0,1)", "rgbGen#0", "green", "0.5", "rgbGen const ( 1 0.5 1 )");
        row("keeps surplus words", "tcMod scroll 1 2 3", "tcMod#0", "s per second", "4", "tcMod scroll 4 2 3");
        row("quotes a name", "map a", "image", "image", "my wall.tga", "map \"my wall.tga\"");
        row("never writes a brace", "map a", "image", "image", "}", "map -");
        row("to an animation", "map a.tga", "image", "kind of image", "animMap", "animMap 10 a.tga");
        row("from an animation", "animMap 5 a b", "image", "kind of image", "clampMap", "clampMap a");
        row("drops a frame", "animMap 5 a  b  c", "image", "frames", "a\nc", "animMap 5 a  c");
        row("adds a blend", "map a\n\t\tdetail", "blendFunc#0", "", blendValue(addBlend),
            "map a\n\t\tblendFunc add\n\t\tdetail");
        row("keeps factors long", "blendfunc gl_one gl_one", "blendFunc#0", "", blendValue(filterBlend),
            "blendfunc gl_dst_color gl_zero");
        row("opaque has no line", "map a\n\t\tblendFunc add", "blendFunc#0", "", blendValue(noBlend), "map a");
        row("an unknown keyword", "glowing 1 2", "glowing#0", "", "3", "glowing 3");
    }

    void changesOneField() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, row);
        QFETCH(QByteArray, label);
        QFETCH(QByteArray, value);
        QFETCH(QByteArray, after);
        COMPARE_TEXT(Sample{inStage(before.data())}.changed(0, row.data(), label.data(), value.data()),
                     inStage(after.data()));
    }

    void ticksAddAndRemoveLines() {
        const Sample sample{inMaterial("surfaceparm TRANS\n\tcull none")};
        COMPARE_TEXT(sample.changed(-1, "surfaceParm", "", "trans\nnomarks"),
                     inMaterial("surfaceparm TRANS\n\tsurfaceparm nomarks\n\tcull none"));
        COMPARE_TEXT(sample.changed(-1, "surfaceParm", "", ""), inMaterial("cull none"));
    }

    void aColourThatIsNotTheRowsOwnIsNamed() {
        const Material material{.name = "a", .stages = {{.features = {Lit{}}}}};
        const Form form = Sample{writeExplicit({.materials = {{.material = material}}})}.form(0);
        QVERIFY(form.find("stage.0.features.0") != nullptr);
        QCOMPARE(form.find("stage.0.features.0")->fields.back().label, "reflectance b");
    }

    void addsLinesInTheFilesStyle() {
        const Sample spaces{"a\r\n{\r\n  {\r\n    map a // first\r\n  }\r\n}"};
        COMPARE_TEXT(spaces.after(addToForm({spaces.definition, 0}, "tcMod", "rotate")),
                     replaced(spaces.text(), "first", "first\r\n    tcMod rotate 30"));
        COMPARE_TEXT(spaces.after(addToForm({spaces.definition, -1}, "noPicMip")),
                     replaced(spaces.text(), "{", "{\r\n  noPicMip"));
        const Sample compact{"a\n{\n\t{ map a }\n}\n"};
        COMPARE_TEXT(compact.after(addToForm({compact.definition, 0}, "tcMod", "rotate")),
                     "a\n{\n\t{ map a\n\t\ttcMod rotate 30\n\t}\n}\n");
    }

    void movesLinesWithTheirComments() {
        const Sample sample{inStage("tcMod scale 2 2 // big\n\t\tdetail\n\t\ttcMod rotate 1")};
        COMPARE_TEXT(sample.after(moveRow({sample.definition, 0}, "tcMod#1", true)),
                     inStage("tcMod rotate 1\n\t\tdetail\n\t\ttcMod scale 2 2 // big"));
        QVERIFY(moveRow({sample.definition, 0}, "tcMod#0", true).empty());
    }

    void saysWhenALineActs() {
        const Form form = Sample{inMaterial("q3map_surfacelight 5\n\tcull back\n\tcull none")}.form(-1);
        COMPARE_TEXT(form.find("q3map_surfaceLight#0")->notes.at(0).text.english(),
                     "Takes effect when the map is compiled.");
        COMPARE_TEXT(form.rows.front().id, "cull#0");
        QVERIFY(form.find("cull#0")->ineffective);
        QVERIFY(!form.find("cull#1")->ineffective);
    }

    void aHugeFormIsCutShort() {
        const Form form = Sample{inStage(joined(std::vector<std::string>(5000, "detail"), "\n"))}.form(0);
        QCOMPARE(form.rows.size(), 200U);
        QVERIFY(form.rows.back().notes.at(0).text.english().starts_with("The form ends here."));
    }

    void everyKeywordHasAForm() {
        for (const Dialect dialect : allDialects) {
            const Sample sample{"a\n{\n\t{\n\t}\n}\n", dialect};
            for (const Keyword& keyword : allKeywords()) {
                if (keyword.alias || keyword.isPrefix || findKeyword(keyword.name, keyword.level, dialect) != &keyword)
                    continue;
                const int stage = keyword.level == KeywordLevel::Stage ? 0 : -1;
                const Sample added{sample.after(addToForm({sample.definition, stage}, keyword.name)), dialect};
                const Form form = added.form(stage);
                const auto row = std::ranges::find_if(form.rows, [](const FormRow& one) { return !one.span.empty(); });
                QVERIFY2(row != form.rows.end() && row->fields.empty() == keyword.arguments.empty(),
                         added.text().c_str());
                for (int i = 0; i < std::ssize(row->fields); ++i) {
                    if (const Field& field = row->fields[static_cast<std::size_t>(i)];
                        field.kind == FieldKind::Number) {
                        const Sample changed{
                            added.after(changeFields({added.definition, stage}, row->id, {{i, "0.375"}})), dialect};
                        COMPARE_TEXT(changed.form(stage).find(row->id)->fields.at(static_cast<std::size_t>(i)).value,
                                     "0.375");
                    }
                }
            }
        }
    }

    void everyExplicitKindCanBeAddedAndRemoved() {
        const Sample sample{asExplicit(inStage("map a\n\t\trgbGen identity"))};
        int count = 0;
        for (const int stage : {-1, 0}) {
            for (Addition addition : sample.form(stage).additions) {
                addition.kinds.resize(std::max<std::size_t>(addition.kinds.size(), 1));
                for (const FieldOption& kind : addition.kinds) {
                    const Sample added{sample.after(addToForm({sample.definition, stage}, addition.id, kind.name))};
                    QVERIFY2(added.isSound() && added.text() != sample.text(), added.text().c_str());
                    // A colour wave brings the dimming for overbright with it, which is then a row of its own.
                    const bool dims = addition.id == "stage.0.color.modifiers" && kind.name == "wave";
                    COMPARE_TEXT(added.after(removeRow({added.definition, stage}, addition.id + ".0")),
                                 dims ? asExplicit(inStage("map a\n\t\trgbGen identityLighting")) : sample.text());
                    ++count;
                }
            }
        }
        QVERIFY(count > 40);
    }

    void changesExplicitKeys() {
        const Sample sample{asExplicit(inStage("map a.tga\n\t\trgbGen wave sin 0.5 0.5 0 1"))};
        const std::string text = sample.text();
        COMPARE_TEXT(sample.changed(0, "stage.0.color.modifiers.0", "amplitude", ".25"),
                     replaced(text, "amplitude = 0.5", "amplitude = 0.25"));
        COMPARE_TEXT(sample.changed(0, "stage.0.alpha_test", "reference", "7"),
                     replaced(text, "reference = 0.0", "reference = 1.0"));
        COMPARE_TEXT(sample.changed(0, "stage.0.depth", "write", "false"),
                     replaced(text, "write = true", "write = false"));
        COMPARE_TEXT(sample.changed(-1, "sort", "", "decal"),
                     asExplicit("a { sort decal { map a.tga rgbGen wave sin 0.5 0.5 0 1 } }"));
        COMPARE_TEXT(sample.changed(-1, "surfaceParm", "", "trans"),
                     replaced(text, "tools = []", "tools = [\"surfaceParm trans\"]"));
        COMPARE_TEXT(sample.changed(0, "stage.0.image", "kind", "animation"),
                     replaced(text, "\"file\", path = \"a.tga\"",
                              "\"animation\", paths = [\"a.tga\", \"a.tga\"], fps = 0.0, loop = true"));
        const Sample reflecting{sample.changed(0, "stage.0.texcoord", "base", "reflect")};
        QVERIFY(reflecting.isSound());
        COMPARE_TEXT(reflecting.changed(0, "stage.0.texcoord", "base", "texture"), text);
    }

    void derivedValuesFollowAsInAScript_data() {
        QTest::addColumn<int>("stage");
        for (const char* column : {"before", "row", "label", "value", "after"})
            QTest::addColumn<QByteArray>(column);
        const auto row = [](const char* name, const char* before, int stage, const char* id, const char* label,
                            const std::string& value, const char* after) {
            QTest::newRow(name) << stage << QByteArray{before} << QByteArray{id} << QByteArray{label}
                                << QByteArray{value.c_str()} << QByteArray{after};
        };
        const std::string add = blendValue(addBlend);
        row("a first stage that comes to blend", "{ map a } { map b blendFunc blend }", 0, "stage.0.blend", "", add,
            "{ map a blendFunc add } { map b blendFunc blend }");
        row("one that stops", "{ map a blendFunc add }", 0, "stage.0.blend", "", blendValue(noBlend), "{ map a }");
        row("a written sort and depthWrite stay", "sort 6 { map a blendFunc blend depthWrite }", 0, "stage.0.blend", "",
            add, "sort 6 { map a blendFunc add depthWrite }");
        row("depth write", "{ map a blendFunc add }", 0, "stage.0.depth", "write", "true",
            "{ map a blendFunc add depthWrite }");
        row("sort", "{ map a }", -1, "sort", "", "portal", "portal { map a }");
        row("lighting", "{ map a }", 0, "stage.0.color", "base", "lighting", "{ map a rgbGen lightingDiffuse }");
        row("noise", "{ map a rgbGen wave sin 0 1 0 1 }", 0, "stage.0.color.modifiers.0", "shape", "noise",
            "{ map a rgbGen wave noise 0 1 0 1 }");
        row("a lightmap", "{ map a }", 0, "stage.0.image", "kind", "lightmap", "{ map $lightmap }");
        row("an image for a lightmap", "{ map $lightmap }", 0, "stage.0.image", "kind", "file", "{ map a.tga }");
        row("reflection", "{ map a }", 0, "stage.0.texcoord", "base", "reflect", "{ map a tcGen environment }");
        row("an alpha test", "{ map a }", 0, "stage.0.alpha_test", "compare", "less", "{ map a alphaFunc LT128 }");
        row("mipmaps", "{ map a } { map b blendFunc add }", 0, "stage.0.image", "mipmaps", "false",
            "noMipMaps { map a } { map b blendFunc add }");
        row("a flag", "{ map a }", -1, "surfaceParm", "", "nodlight", "surfaceParm nodlight\n{ map a }");
        row("a portal's range", "portal { map a alphaGen portal 9 }", -1, "features.0", "range", "5",
            "portal { map a alphaGen portal 5 }");
    }

    void derivedValuesFollowAsInAScript() {
        QFETCH(int, stage);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, row);
        QFETCH(QByteArray, label);
        QFETCH(QByteArray, value);
        QFETCH(QByteArray, after);
        const auto converted = [](const QByteArray& body) { return asExplicit("a {\n" + body.toStdString() + "\n}"); };
        COMPARE_TEXT(Sample{converted(before)}.changed(stage, row.data(), label.data(), value.data()),
                     converted(after));
    }

    void aValueThatScriptsLackStaysAndIsPointedOut() {
        const Sample plain{asExplicit(inStage("map a\n\t\tblendFunc add"))};
        QVERIFY(plain.form(0).find("stage.0.fog_fade")->notes.empty());
        const Sample chosen{plain.changed(0, "stage.0.fog_fade", "", "none")};
        QVERIFY(chosen.form(0).find("stage.0.fog_fade")->notes.at(0).text.english().starts_with("A script for"));
        const Sample later{chosen.changed(0, "stage.0.blend", "", blendValue(alphaBlend))};
        QCOMPARE(later.compiled().material.stages.at(0).fogFade, FogFade::None);
    }

    void formEditsLeaveWhatAScriptCanSay() {
        int kept = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random{seed};
            Sample sample{editedExplicitFile()};
            for (int step = 0; step < 50; ++step) {
                const RandomEdit edit = randomEdit(*sample.game, sample.definition, random);
                const Sample next{sample.after(edit.edit)};
                const Material material = next.compiled().material;
                if (const std::optional<std::string> key = writeScript({material}).impossibleKey) {
                    const std::string story = "seed " + std::to_string(seed) + ", " + edit.name + ": " + *key;
                    QVERIFY2(choosesWhatScriptsLack(edit.name, *key, material), story.c_str());
                } else if (!edit.edit.empty()) {
                    ++kept;
                    sample = next;
                }
            }
        }
        QVERIFY(kept > 1500);
    }

    void editsListsUnderHeaders() {
        const std::string plain = asExplicit(inStage("map a"));
        const std::string header = "\n[[material.deforms]]\nkind = \"sprite\"\n";
        const Sample sample{replaced(replaced(plain, "deforms = []\n", ""), "tools = []\n", "tools = []\n" + header)};
        QVERIFY(sample.isSound());
        const Sample two{sample.after(addToForm({sample.definition, -1}, "deforms", "text"))};
        QCOMPARE(two.compiled().material.deforms, (std::vector<Deform>{SpriteDeform{}, TextDeform{}}));
        const Sample none{sample.after(removeRow({sample.definition, -1}, "deforms.0"))};
        QVERIFY2(none.isSound() && none.compiled().material.deforms.empty(), none.text().c_str());
    }

    void stagesKeepTheirComments() {
        const std::string first = "\t// base\r\n\t{\r\n\t\tmap a\r\n\t} // end\r\n";
        const std::string second = "\t/* two\r\n\tlines */\r\n\t{ map b }\r\n";
        const auto material = [](const std::string& stages) {
            return "a\r\n{\r\n\tcull none // stays\r\n" + stages + "}\r\n";
        };
        const Sample sample{material(first + second)};
        COMPARE_TEXT(sample.after(moveStage(sample.definition, 0, 1)), material(second + first));
        COMPARE_TEXT(sample.after(removeStage(sample.definition, 0)), material(second));
        COMPARE_TEXT(sample.after(duplicateStage(sample.definition, 0)), material(first + first + second));
        COMPARE_TEXT(copyStage(sample.definition, 0), "// base\n{\n\tmap a\n} // end\n");
    }

    void aMovedCommentSwallowsNothing() {
        const Sample sample{"a {\n{ map a } // one\n{ map b } }"};
        const Sample moved{sample.after(moveStage(sample.definition, 0, 1))};
        QVERIFY2(moved.isSound(), moved.text().c_str());
        COMPARE_TEXT(summarizeStages(moved.definition, moved.compiled()).at(1).image, "a");
    }

    void aLitStageIsShownByItsColourAndListsItsMaps() {
        const Sample script{inStage("normalMap n\n\t\tdiffuseMap d\n\t\tglowMap g"), Dialect::Daemon};
        const StageSummary written = summarizeStages(script.definition, script.compiled()).at(0);
        COMPARE_TEXT(written.image, "d");
        QCOMPARE(written.traits, (std::vector<std::string>{"normalMap", "glowMap"}));

        const Sample plain{asExplicit(inStage("map a\n\t\trgbGen identity"))};
        const Sample lit{plain.after(addToForm({plain.definition, 0}, "stage.0.features", "lit"))};
        QCOMPARE(summarizeStages(lit.definition, lit.compiled()).at(0).traits, std::vector<std::string>{"lit"});
    }

    void pastesInTheFilesStyle() {
        const Sample sample{"a\r\n{\r\n  {\r\n    map a\r\n  }\r\n}\r\n"};
        COMPARE_TEXT(sample.after(*insertStages(*sample.game, sample.definition, 0, "// new\n{\n\tmap b\n}")),
                     replaced(sample.text(), "  {", "  // new\r\n  {\r\n    map b\r\n  }\r\n  {"));
        for (const char* text : {"", "hello", "{ map b", "[[material.stage]]\ndetail = 3"})
            QVERIFY2(!insertStages(*sample.game, sample.definition, 0, text), text);
    }

    void pastesBetweenFormats() {
        const Sample script{
            "a\n{\n\t{\n\t\tmap a\n\t}\n\t// glow\n\t{\n\t\tmap b\n\t\tblendFunc add\n\t\ttcMod rotate 5\n\t}\n}\n"};
        const Sample toml{asExplicit(inStage("map a"))};
        const Sample pasted{toml.after(*insertStages(*toml.game, toml.definition, 1, copyStage(script.definition, 1)))};
        QVERIFY(pasted.compiled().material == script.compiled().material);
        const Sample plain{inStage("map a")};
        const Sample back{
            plain.after(*insertStages(*plain.game, plain.definition, 1, copyStage(pasted.definition, 1)))};
        QVERIFY(back.compiled().material == script.compiled().material);
        QVERIFY(back.text().find("// glow") != std::string::npos);

        const auto refused = insertStages(*plain.game, plain.definition, 1,
                                          replaced(copyStage(toml.definition, 0), "\"less-equal\"", "\"never\""));
        QVERIFY(!refused && refused.failure().message.english().find("depth.compare") != std::string::npos);
    }

    void theLastExplicitStageLeavesAnEmptyList() {
        const Sample sample{asExplicit(inStage("map a"))};
        const Sample empty{sample.after(removeStage(sample.definition, 0))};
        QVERIFY2(empty.definition.source->explicitFile()->diagnostics.empty(), empty.text().c_str());
        COMPARE_TEXT(empty.after(*insertStages(*empty.game, empty.definition, 0, copyStage(sample.definition, 0))),
                     sample.text());
    }

    void theGlowRecipeFindsEveryKindOfGlowImage() {
        const std::string image = solidTga({1, 2, 3, 255});
        const GameFolder folder{{{"textures/a.tga", image}, {"textures/a_luma.tga", image}}};
        const StageRecipe& glow = *std::ranges::find(stageRecipes(), std::string_view{"glow"}, &StageRecipe::id);
        QCOMPARE(recipeStage(glow, **openGame({.inputs = {folder.path()}}), {.name = "textures/a"}),
                 "{\n\tmap textures/a_luma.tga\n\tblendFunc add\n}\n");
    }

    void everyRecipeIsSound() {
        for (const std::string& text : {inStage("map a"), asExplicit(inStage("map a")), std::string{"a\n{\n}\n"}}) {
            const Sample sample{text};
            for (const StageRecipe& recipe : stageRecipes()) {
                const auto edit = insertStages(*sample.game, sample.definition, 1,
                                               recipeStage(recipe, *sample.game, sample.compiled().material));
                QVERIFY2(edit, recipe.title);
                const Sample added{sample.after(*edit)};
                QVERIFY2(added.isSound(), added.text().c_str());
                QCOMPARE(added.definition.outline().stages.size(), sample.definition.outline().stages.size() + 1);
            }
        }
    }

    void brokenBracesStopStageEdits() {
        const Sample sample{"a\n{\n\t{\n\t\tmap a\n\t{\n\t\tmap b\n\t}\n}\n"};
        QVERIFY(!canEditStages(sample.definition));
        QVERIFY(moveStage(sample.definition, 0, 1).empty());
    }

    void writesNumbersLikeTheAuthor() {
        COMPARE_TEXT(numberLike(0.30000001, 2, "1"), "0.3");
        COMPARE_TEXT(numberLike(-0.25, 2, ".5"), "-.25");
        COMPARE_TEXT(numberLike(0.5, 2, "0.500"), "0.500");
        COMPARE_TEXT(numberLike(-0.001, 2, "1"), "0");
        COMPARE_TEXT(numberLike(100, 0, "1"), "100");
        QCOMPARE(decimalsFor("0.125", 0.01F), 3);
    }

    void diffIgnoresCaseAndSpacing() {
        const Sample first{inStage("map a\n\t\tdetail")};
        const Sample second{inStage("MAP   a\n\n\t\tdepthWrite")};
        std::string sides;
        for (const DiffLine& line : diffDefinitions(first.definition, second.definition))
            sides += "=-+"[static_cast<int>(line.side)];
        COMPARE_TEXT(sides, "====-+==");
    }

    void anEditChangesOnlyItsOwnPart_data() {
        QTest::addColumn<bool>("isExplicit");
        QTest::newRow("script") << false;
        QTest::newRow("explicit") << true;
    }

    void anEditChangesOnlyItsOwnPart() {
        QFETCH(bool, isExplicit);
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random{seed};
            Sample sample{isExplicit ? editedExplicitFile() : editedScript()};
            for (int step = 0; step < 25; ++step) {
                const RandomEdit edit = randomEdit(*sample.game, sample.definition, random);
                const std::string before = sample.text();
                const Sample next{sample.after(edit.edit)};
                const std::string story = "seed " + std::to_string(seed) + ", " + edit.name + ":\n" + next.text();
                for (const Replacement& replacement : edit.edit)
                    QVERIFY2(edit.allowed.contains(replacement.span) ||
                                 (isExplicit && isOnALineOfADerivedValue(sample.definition, replacement.span)),
                             story.c_str());
                // The other material is whole, and the file has no fault of form.
                QVERIFY2(next.definition.source->definitions().size() == 2, story.c_str());
                QVERIFY2(next.text().ends_with(before.substr(sample.definition.source->definitions()[1].span.begin)),
                         story.c_str());
                QVERIFY2(isExplicit ? next.definition.source->explicitFile()->diagnostics.empty()
                                    : !next.definition.source->script()->rejected,
                         story.c_str());
                sample = next;
            }
        }
    }
};

QTEST_GUILESS_MAIN(StructureTest)
#include "StructureTest.moc"
