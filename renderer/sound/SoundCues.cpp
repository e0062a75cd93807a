#include "renderer/sound/SoundCues.h"

#include "core/assets/WordReader.h"
#include "core/assets/images/Video.h"
#include "core/assets/levels/Level.h"
#include "core/game/files/SoundSearch.h"
#include "renderer/scenes/SceneDocument.h"

#include <cmath>

namespace lacquer {
namespace {

void addMusic(const Entity& world, std::vector<SoundCue>& cues) {
    // As against the other sounds, by the game's usual settings.
    constexpr float musicVolume = 0.3F;
    WordReader words{world.text("music")};
    const std::optional<std::string_view> first = words.next();
    const std::optional<std::string_view> second = words.next();
    if (first)
        cues.push_back({.name = std::string{*first}, .volume = musicVolume, .loops = !second});
    if (second)
        cues.push_back({.name = std::string{*second}, .volume = musicVolume, .followsLast = true});
}

void addSpeaker(const Entity& speaker, std::vector<SoundCue>& cues) {
    enum Flag { LoopedOn = 1, Global = 4 };
    const float written = speaker.number("spawnflags");
    const int flags = written >= 0 && written < 65536 ? static_cast<int>(written) : 0;
    const bool loops = (flags & LoopedOn) != 0;
    const float wait = loops ? 0 : speaker.number("wait");
    const glm::vec3 origin = speaker.vector("origin");
    // A star stands for a sound of the player who triggers it.
    if (const std::string_view noise = speaker.text("noise"); !noise.empty() && !noise.starts_with('*') &&
                                                              (loops || wait > 0) &&
                                                              std::isfinite(origin.x + origin.y + origin.z + wait))
        cues.push_back({.name = std::string{noise},
                        .position = (flags & Global) != 0 ? std::nullopt : std::optional{origin},
                        .loops = loops,
                        .everySeconds = wait});
}

Sound inMono(Sound sound) {
    if (std::exchange(sound.channels, 1) == 2) {
        for (std::size_t i = 0; i < sound.samples.size() / 2; ++i)
            sound.samples[i] = static_cast<std::int16_t>((sound.samples[2 * i] + sound.samples[2 * i + 1]) / 2);
        sound.samples.resize(sound.samples.size() / 2);
    }
    return sound;
}

}  // namespace

std::vector<SoundCue> cuesOf(const Level& level) {
    std::vector<SoundCue> cues;
    for (const Entity& entity : level.entities) {
        if (entity.is("worldspawn"))
            addMusic(entity, cues);
        else if (entity.is("target_speaker"))
            addSpeaker(entity, cues);
    }
    return cues;
}

std::vector<SoundCue> cuesOf(const Material& material) {
    std::vector<SoundCue> cues;
    for (const std::string& video : videosOf(material)) {
        if (const SoundCue cue{videoPath(video)}; std::ranges::count(cues, cue) == 0)
            cues.push_back(cue);
    }
    return cues;
}

std::vector<SoundCue> cuesOf(const SceneDocument& scene, const Game& game) {
    std::vector<SoundCue> cues;
    for (const SceneObject& object : scene.objects) {
        const bool isPicture = object.kind == ObjectKind::Picture;
        const bool isFlat = isPicture || scene.flat || object.flat;
        const auto position = isFlat ? std::nullopt : std::optional{object.position};
        if (object.hidden || (scene.flat && !isPicture && object.kind != ObjectKind::Sound))
            continue;
        if (object.kind == ObjectKind::Sound && !object.sound.empty())
            cues.push_back({object.sound, position, object.volume, object.radius, object.loop, object.startSeconds});
        if (isPicture && endsWithIgnoringCase(object.material, ".roq"))
            cues.push_back({object.material});
        const std::optional<DefinitionRef> definition = game.find(object.material);
        for (const SoundCue& video : definition ? cuesOf(game.compile(*definition).material) : std::vector<SoundCue>{})
            cues.push_back({video.name, position});
    }
    return cues;
}

std::optional<double> Voice::placeAt(double seconds) const {
    const double period = cue.loops ? sound->seconds() : cue.everySeconds;
    const double since = seconds - cue.startSeconds;
    const double place = period > 0 ? std::fmod(since, period) : since;
    return since >= 0 && place < sound->seconds() ? std::optional{place} : std::nullopt;
}

Voices loadVoices(const FileSystem& files, const std::vector<SoundCue>& cues, const Voices& last,
                  const Progress& progress) {
    constexpr std::size_t mostVoices = 1000;
    Voices voices;
    std::set<std::string> told;
    std::size_t samples = 0;
    const auto soundOf = [&](const SoundCue& cue) -> Result<std::shared_ptr<const Sound>> {
        const GameFile* file =
            endsWithIgnoringCase(cue.name, ".roq") ? files.find(cue.name) : findSound(files, cue.name);
        if (file == nullptr)
            return Failure{{LACQUER_TR_NOOP("The game has no file %1."), cue.name}};
        const std::pair key{files.stampOf(*file), cue.position.has_value()};
        if (voices.sounds.contains(key))
            return voices.sounds.at(key);
        if (samples > 2 * limits::soundSamples)
            return Failure{{LACQUER_TR_NOOP("%1 is not played: the sounds together are too long."), file->path}};
        std::shared_ptr<const Sound> sound = last.sounds.contains(key) ? last.sounds.at(key) : nullptr;
        if (!sound) {
            Result<std::string> bytes = files.read(*file);
            Result<Sound> decoded = bytes ? decodeSound(std::move(*bytes), file->path) : bytes.failure();
            if (!decoded)
                return decoded.failure();
            sound = std::make_shared<const Sound>(cue.position ? inMono(std::move(*decoded)) : std::move(*decoded));
        }
        samples += sound->samples.size();
        return voices.sounds[key] = sound;
    };
    double lastSeconds = 0;
    for (SoundCue cue : std::span{cues}.first(std::min(cues.size(), mostVoices))) {
        progress.report(voices.all.size(), cues.size());
        const auto sound = told.contains(cue.name) ? Failure{} : soundOf(cue);
        if (!sound && told.insert(cue.name).second)
            voices.problems.push_back(sound.failure().message);
        cue.startSeconds += cue.followsLast ? lastSeconds : 0;
        lastSeconds = sound ? (*sound)->seconds() : 0;
        if (lastSeconds > 0)
            voices.all.push_back({std::move(cue), *sound});
    }
    return voices;
}

}  // namespace lacquer
