#include "core/assets/images/TextureLevels.h"
#include "core/assets/images/Video.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/FileSystem.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/RoqBuilder.h"

namespace lacquer {
namespace {

/// Each pixel as RRGGBBAA, with a slash between rows.
std::string pixelsOf(const Bitmap& image) {
    QByteArray text;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            text += (x > 0   ? " "
                     : y > 0 ? " / "
                             : "") +
                    QByteArray{reinterpret_cast<const char*>(image.pixel(x, y)), 4}.toHex();
    }
    return text.toStdString();
}

Bitmap redRamp(int width, const std::vector<int>& reds) {
    Bitmap image{width, sizeOf(reds) / width};
    for (std::size_t i = 0; i < reds.size(); ++i)
        image.rgba[4 * i] = static_cast<std::uint8_t>(reds[i]);
    return image;
}

int greenAt(const Bitmap& image, int x, int y) {
    return image.pixel(x, y)[1];
}

}  // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("expected");
        const auto row = [](const char* title, const std::string& name, const std::string& bytes,
                            const std::string& expected) { QTest::newRow(title) << name << bytes << expected; };
        row("TGA starts at the bottom", "a.tga", tgaHeader(2, 1, 2, 24) + fromHex("010203 040506"),
            "060504ff / 030201ff");
        row("TGA flagged top-down too", "a.TGA", tgaHeader(2, 1, 2, 24, 0x20) + fromHex("010203 040506"),
            "060504ff / 030201ff");
        row("TGA alpha without alpha bits", "a.tga", tgaHeader(2, 1, 1, 32) + fromHex("01020304"), "03020104");
        row("TGA grey", "a.tga", tgaHeader(3, 1, 1, 8) + fromHex("07"), "070707ff");
        row("TGA with an id", "a.tga", patched(tgaHeader(2, 1, 1, 24), 0, '\2') + fromHex("ffff 010203"), "030201ff");
        row("TGA packets cross rows and the end", "a.tga",
            tgaHeader(10, 2, 3, 24) + fromHex("82 000001 01 000002 000003 ff 000004"),
            "030000ff 040000ff / 010000ff 020000ff / 010000ff 010000ff");
        row("BMP padding is read as pixels", "a.bmp", buildBmp(1, -2, 24, fromHex("010203 00 040506 00")),
            "050400ff / 030201ff");
        row("BMP alpha of zero", "a.bmp", buildBmp(1, 1, 32, fromHex("01020300")), "03020100");
        row("BMP palette", "a.bmp", buildBmp(1, 1, 8, fromHex("10")), "1000efff");
        row("PCX runs cross rows", "a.pcx", buildPcx(2, 2, fromHex("c3 01 02")),
            "0100feff 0100feff / 0100feff 0200fdff");
        row("PNG keeps the high byte", "a.png", buildPng(1, 16, 0, {fromHex("12ff")}), "121212ff");
        row("PNG grey of two bits", "a.png", buildPng(2, 2, 0, {fromHex("60")}), "555555ff aaaaaaff");
        row("PNG key keeps its colour", "a.png",
            buildPng(2, 8, 2, {fromHex("010203 010204")}, pngChunk("tRNS", fromHex("0001 0002 0003"))),
            "01020300 010204ff");
        row("PNG index past its palette", "a.png",
            buildPng(2, 8, 3, {fromHex("00 09")},
                     pngChunk("PLTE", fromHex("010203")) + pngChunk("tRNS", fromHex("80"))),
            "01020380 000000ff");
        row("JPEG grey", "a.jpeg", greyJpeg(), "808080ff");
        row("JPEG without its end", "a.jpg", greyJpeg().substr(0, greyJpeg().size() - 2), "808080ff");
    }
    void decodes() {
        QFETCH(std::string, name);
        QFETCH(std::string, bytes);
        const Result<Bitmap> image = decodeImage(bytes, name);
        VERIFY_SUCCEEDS(image);
        QTEST(pixelsOf(*image), "expected");
        QVERIFY(countRefusedDamage(bytes, [&](const std::string& file) { return bool{decodeImage(file, name)}; }) >
                100);
    }

    void refuses_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("cause");
        const auto row = [](const char* title, const std::string& name, const std::string& bytes,
                            const std::string& cause) { QTest::newRow(title) << name << bytes << cause; };
        row("empty", "a.tga", "", "Cannot read a.tga. It is cut short");
        row("TGA with a palette", "a.tga", tgaHeader(1, 1, 1, 8) + "x", "with a palette. No level that uses it loads.");
        row("TGA packed grey", "a.tga", tgaHeader(11, 1, 1, 8) + "xx", "grey TGA with run-length");
        row("TGA of 16 bits", "a.tga", tgaHeader(2, 1, 1, 16) + "xx", "16 bits");
        row("TGA without pixels", "a.tga", tgaHeader(2, 0, 1, 24), "no pixels");
        row("TGA header alone", "a.tga", tgaHeader(10, 8000, 8000, 24), "cut short");
        row("TGA last packet incomplete", "a.tga", tgaHeader(10, 1, 1, 24) + fromHex("01 010203"), "cut short");
        row("TGA too large", "a.tga", tgaHeader(2, 16000, 16000, 24), "the limit is 8192");
        row("PNG too large", "a.png", buildPng(9000, 8, 0, {""}), "the limit is 8192");
        row("JPEG too large", "a.jpg", patched(greyJpeg(), greyJpeg().find("\xFF\xC0") + 5, '\x70'),
            "the limit is 8192");
        row("PNG that unpacks without end", "a.png", buildPng(1, 8, 0, {std::string(1 << 20, '\0')}), "more data than");
        row("PNG with alpha and a key", "a.png", buildPng(1, 8, 4, {"xx"}, pngChunk("tRNS", "xx")), "PNG decoder");
        row("wrong extension", "a.jpg", buildPng(1, 8, 0, {"x"}), "not a JPEG file");
        row("BMP of another size", "a.bmp", buildBmp(1, 1, 24, "xxx") + "x", "states 57 bytes");
        row("PCX too wide", "a.pcx", buildPcx(1024, 1, ""), "the limit is 1023");
    }
    void refuses() {
        QFETCH(std::string, name);
        QFETCH(std::string, bytes);
        QFETCH(std::string, cause);
        VERIFY_FAILS_WITH(decodeImage(bytes, name), cause);
    }

    void aDamagedImagePassesOnToTheNext() {
        const GameFolder folder{{{"a.jpg", "junk"}, {"a.png", buildPng(1, 8, 0, {"x"})}, {"b.png", "junk"}}};
        const FileSystem files = openFiles({folder.path()});
        const Result<LoadedImage> loaded = loadImage(files, "a.tga");
        QCOMPARE(loaded->file->path, "a.png");
        VERIFY_FAILS_WITH(Result<>{loaded->passedOver.at(0)}, "a.jpg");
        VERIFY_FAILS_WITH(loadImage(files, "b"), "b.png. It is not a PNG");
        VERIFY_FAILS_WITH(loadImage(files, "c"), "no image c");
    }

    void mipmapsTruncate() {
        const auto levels = textureLevels(redRamp(4, {1, 2, 255, 255, 2, 2, 255, 254}), {});
        QCOMPARE(levels.size(), 3U);
        QCOMPARE(pixelsOf(levels[1]), "01000000 fe000000");
        QCOMPARE(pixelsOf(levels[2]), "7f000000");
        QCOMPARE(pixelsOf(halved(redRamp(1, {1, 2, 4, 8}))), "01000000 / 06000000");
        QCOMPARE(pixelsOf(halved(solidBitmap({255, 1, 128, 254}, 2, 2))), "ff0180fe");
    }

    void sidesRoundDownAndPicmipHalves() {
        const Bitmap odd = redRamp(3, {0, 16, 64});
        QCOMPARE(pixelsOf(textureLevels(odd, {.mipmaps = false}).at(0)), "08000000 28000000");
        QCOMPARE(textureLevels(Bitmap{100, 20}, {.picmip = 2}).front(), (Bitmap{16, 4}));
        QCOMPARE(textureLevels(Bitmap{64, 64}, {.mipmaps = false, .largestSide = 16}), (std::vector{Bitmap{16, 16}}));
        QCOMPARE(textureLevels(Bitmap{2, 2}, {.picmip = 9}).size(), 1U);
    }

    void videoUsesTheEnginesColoursAndClock() {
        Result<Video> video = Video::parse(buildGreyRoq({128, 255, 0}), "a.roq");
        QCOMPARE(pixelsOf(video->frame(0)).substr(0, 8), "818081ff");
        QCOMPARE(video->frameIndexAt(0), 0);
        QCOMPARE(video->frameIndexAt(0.066), 0);
        QCOMPARE(video->frameIndexAt(0.067), 1);
        QCOMPARE(video->frameIndexAt(0.134), 0);
        QCOMPARE(videoPath("a.roq"), "video/a.roq");
        QCOMPARE(videoPath("films/a.roq"), "films/a.roq");
    }

    void videoDecodesEveryKindOfBlock() {
        const std::string cells = roqChunk(0x1002, 0x0202, fromHex("00000000 8080  10204080 8080  00000000 01000000"));
        // Top left: cell 1, doubled. Top right: split into cell 1, four small cells, and two that are skipped.
        const std::string first = roqChunk(0x1011, 0, fromHex("00bb 01 01 00010000"));
        // Bottom left copies from 8 above, by the frame's mean motion alone; the rest is skipped.
        const std::string second = roqChunk(0x1011, 0x0008, fromHex("0004 88"));
        const std::string third = roqChunk(0x1011, 0, fromHex("0000"));
        Result<Video> video =
            Video::parse(roqHeader(16, 16) + roqChunk(0x1020, 0, "sound") + cells + first + second + third, "a.roq");
        VERIFY_SUCCEEDS(video);
        QCOMPARE(greenAt(video->frame(0), 3, 1), 32);
        QCOMPARE(greenAt(video->frame(0), 3, 3), 128);
        QCOMPARE(greenAt(video->frame(0), 8, 1), 64);
        QCOMPARE(greenAt(video->frame(0), 15, 0), 32);
        QCOMPARE(greenAt(video->frame(1), 3, 11), 128);
        QCOMPARE(greenAt(video->frame(1), 3, 3), 128);
        // A skipped block shows the picture of two frames ago.
        QCOMPARE(greenAt(video->frame(2), 3, 11), 0);
    }

    void videoSeeksBothWays() {
        std::vector<int> lumas(120);
        std::iota(lumas.begin(), lumas.end(), 0);
        Result<Video> video = Video::parse(buildGreyRoq(lumas), "a.roq");
        for (const int frame : {100, 3, 119, 30, 29, 31, 90, 0})
            QCOMPARE(video->frame(frame).pixel(5, 5)[0], frame + 1);
    }

    void refusesDamagedVideo() {
        const std::string whole = buildGreyRoq({1, 2});
        VERIFY_FAILS_WITH(Video::parse(whole.substr(0, whole.size() - 3), "a.roq"),
                          "Cannot read a.roq. It is cut short");
        VERIFY_FAILS_WITH(Video::parse(whole + roqChunk(0x1011, 0, {}).substr(0, 7), "a.roq"), "cut short");
        VERIFY_FAILS_WITH(Video::parse(roqHeader(16, 16), "a.roq"), "no frames");
        VERIFY_FAILS_WITH(Video::parse(roqHeader(20, 16), "a.roq"), "multiples of 16");
        VERIFY_FAILS_WITH(Video::parse(roqHeader(4096, 16), "a.roq"), "the limit is 2048");
        VERIFY_FAILS_WITH(Video::parse(roqHeader(16, 16) + roqChunk(0x1002, 0, "short"), "a.roq"), "codebook");
        QVERIFY(countRefusedDamage(whole, [](const std::string& file) {
                    Result<Video> video = Video::parse(file, "a.roq");
                    return video && video->frame(1).width > 0;
                }) > 100);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::PictureTest)
#include "PictureTest.moc"
