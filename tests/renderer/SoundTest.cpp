#include "core/assets/levels/Level.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/host/sound/Mixer.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/RoqBuilder.h"
#include "tests/support/assets/Sounds.h"

#include <QTest>

namespace lacquer {

class SoundTest : public QObject {
    Q_OBJECT

    /// The loudness on the left and the right, over the next tenth of a second.
    static glm::dvec2 heard(const std::vector<Voice>& voices, const Hearing& hearing = {}) {
        const std::shared_ptr<Mixer> mixer = *Mixer::openForBuffers(22050);
        mixer->setVoices(voices);
        mixer->follow(hearing);
        return loudnessOf(mixer->mix(2205));
    }
    static Voice toneAt(SoundCue cue) {
        return {std::move(cue), std::make_shared<const Sound>(*decodeSound(toneWav(1), "a.wav"))};
    }
    static std::string problemWith(std::string bytes) {
        const Result<Sound> sound = decodeSound(std::move(bytes), "a.wav");
        return sound ? "" : sound.failure().message.english();
    }

private slots:
    void nearerIsLouder() {
        const auto at = [](float distance) { return heard({toneAt({.position = glm::vec3{distance, 0, 0}})}).x; };
        QVERIFY(at(80) > 1000);
        QVERIFY(qAbs(at(20) / at(80) - 1) < 0.02);
        QVERIFY(qAbs(at(705) / at(80) - 0.5) < 0.02);
        QVERIFY(at(1400) < 2);
    }

    void leftIsLeft() {
        const std::vector onLeft{toneAt({.position = glm::vec3{0, 100, 0}})};
        QVERIFY(heard(onLeft).x > 4 * heard(onLeft).y);
        const glm::dvec2 turnedRound = heard(onLeft, {.axes = axesFromAngles({0, 180, 0})});
        QVERIFY(turnedRound.y > 4 * turnedRound.x);
        const glm::dvec2 walkedPast = heard(onLeft, {.position = {0, 200, 0}});
        QVERIFY(walkedPast.y > 4 * walkedPast.x);
    }

    void aFlatSoundIsTheSameEverywhereAndHasItsVolume() {
        const glm::dvec2 here = heard({toneAt({})});
        QVERIFY(here.x > 1000 && qAbs(here.x / here.y - 1) < 0.02);
        QVERIFY(qAbs(heard({toneAt({})}, {.position = {9000, 50, 0}}).x / here.x - 1) < 0.02);
        QVERIFY(qAbs(heard({toneAt({.volume = 0.25F})}).x / here.x - 0.25) < 0.02);
    }

    void followsThePlayhead() {
        const auto sounds = [](const SoundCue& cue, double seconds, double speed = 1) {
            return heard({toneAt(cue)}, {.seconds = seconds, .speed = speed}).x > 1000;
        };
        QVERIFY(sounds({}, 7.5) && !sounds({}, 7.5, 0));
        const SoundCue once{.loops = false, .startSeconds = 2};
        QVERIFY(!sounds(once, 1.5) && sounds(once, 2.5) && !sounds(once, 3.5));
        const SoundCue repeated{.loops = false, .everySeconds = 5};
        QVERIFY(!sounds(repeated, 3) && sounds(repeated, 10.5));

        const std::shared_ptr<Mixer> mixer = *Mixer::openForBuffers(22050);
        mixer->setVoices({toneAt({})});
        for (const double speed : {1, 0, 1}) {
            mixer->follow({.seconds = 0.5, .speed = speed});
            mixer->mix(2205);
            QCOMPARE(loudnessOf(mixer->mix(2205)).x > 1000, speed > 0);
        }
    }

    void aLevelPlaysItsMusicAndUntriggeredSpeakers() {
        const GameFolder folder{{{"Music/Intro.WAV", toneWav(1.5)},
                                 {"music/loop.ogg", *readDiskFile(std::string_view{LACQUER_SOUNDS "/440.ogg"}, 9999)},
                                 {"sound/a.wav", toneWav(1, 2)},
                                 {"sound/bad.wav", "RIFF"}}};
        const Level level{.entities = parseEntities(R"(
            { classname worldspawn music "music\intro music/loop.wav" }
            { classname target_speaker noise sound/a spawnflags 1 origin "1 2 3" }
            { classname target_speaker noise sound/a.wav spawnflags 4 wait 9 }
            { classname target_speaker noise sound/a.wav spawnflags 2 }
            { classname target_speaker noise *falling1.wav spawnflags 1 }
            { classname target_speaker noise sound/bad.wav spawnflags 1 }
            { classname target_speaker noise sound/gone.wav spawnflags 1 }
            { classname target_speaker noise sound/gone.wav spawnflags 1 })")};
        const FileSystem files = openFiles({folder.path()});
        const Voices voices = loadVoices(files, cuesOf(level));
        QString told;
        for (const auto& [cue, sound] : voices.all)
            told += QString::asprintf("%.1f s from %.1f, %s, %s, %d; ", sound->seconds(), cue.startSeconds,
                                      cue.loops ? "loop" : "once", cue.position ? "placed" : "flat", sound->channels);
        QCOMPARE(told.toStdString(), "1.5 s from 0.0, once, flat, 1; 0.5 s from 1.5, loop, flat, 1; "
                                     "1.0 s from 0.0, loop, placed, 1; 1.0 s from 0.0, once, flat, 2; ");
        QVERIFY(heard({voices.all[1]}, {.seconds = 2.1}).x > 100);
        QCOMPARE(voices.problems.size(), 2U);
        QCOMPARE(voices.problems[0].english(), "Cannot read sound/bad.wav. It is cut short.");
        QVERIFY(loadVoices(files, cuesOf(level), voices).all[0].sound == voices.all[0].sound);
    }

    void aVideosTrackLastsAsLongAsItsFrames() {
        const std::string video = buildGreyRoq({1, 2, 3});
        const Sound track = *decodeSound(video + roqChunk(0x1021, 0x01FF, "\x02\x83\x84\x05"), "a.roq");
        QCOMPARE(track.seconds(), 0.1);
        QCOMPARE(std::vector(track.samples.begin(), track.samples.begin() + 5),
                 (std::vector<std::int16_t>{260, -265, 244, -240, 0}));
        QVERIFY(decodeSound(video, "a.roq")->samples.empty());
    }

    void refusesWhatItCannotPlay() {
        std::string wide = toneWav(1);
        wide[34] = 24;
        QVERIFY(problemWith(wide).ends_with("plain samples of 8 or 16 bits."));
        QVERIFY(problemWith(toneWav(1, 6)).find("It has 6 channels") != std::string::npos);
        QVERIFY(problemWith("ID3 music").ends_with("only WAV and Ogg Vorbis."));
        QVERIFY(problemWith("OggS and nothing else").ends_with("not a Vorbis file."));
        QCOMPARE(decodeSound(toneWav(1).substr(0, 44 + 22050), "a.wav")->seconds(), 0.5);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::SoundTest)
#include "SoundTest.moc"
