#pragma once

#include "core/assets/sound/Sound.h"
#include "core/game/Game.h"

#include <glm/vec3.hpp>

// What is to be heard, as plain values. It goes by the playhead alone, so any moment sounds the same each time.

namespace lacquer {

struct Level;
struct SceneDocument;

/// A placed sound is at full volume within this distance, and fades evenly from there to its reach.
inline constexpr float fullVolumeReach = 80;
inline constexpr float usualSoundReach = 1330;

struct SoundCue {
    /// A sound's name as the game's files write it, or a video's path.
    std::string name;
    /// Not set for a flat sound, which is the same everywhere.
    std::optional<glm::vec3> position;
    float volume = 1;
    float reach = usualSoundReach;
    bool loops = true;
    double startSeconds = 0;
    /// If above 0, it starts over this often.
    double everySeconds = 0;
    /// It waits for the cue before it to end.
    bool followsLast = false;

    bool operator==(const SoundCue&) const = default;
};

/// The music, and the speakers that play without being triggered.
std::vector<SoundCue> cuesOf(const Level& level);
std::vector<SoundCue> cuesOf(const Material& material);
/// Its sound objects and videos.
std::vector<SoundCue> cuesOf(const SceneDocument& scene, const Game& game);

struct Voice {
    SoundCue cue;
    /// Never empty.
    std::shared_ptr<const Sound> sound;

    /// Where in the sound it is at that time of the playhead; nothing while it is silent.
    std::optional<double> placeAt(double seconds) const;
};

struct Voices {
    std::vector<Voice> all;
    /// One for each sound that is missing or damaged.
    std::vector<Message> problems;
    /// By the stamp of the file, and whether it was made mono for being placed.
    std::map<std::pair<std::string, bool>, std::shared_ptr<const Sound>> sounds;
};

/// Takes from `last` the sounds whose files have not changed.
Voices loadVoices(const FileSystem& files, const std::vector<SoundCue>& cues, const Voices& last = {},
                  const Progress& progress = {});

}  // namespace lacquer
