#pragma once

#include "renderer/sound/SoundCues.h"

#include <glm/mat3x3.hpp>

namespace lacquer {

struct Hearing {
    glm::vec3 position{0};
    /// Forward, left and up.
    glm::mat3 axes{1};
    double seconds = 0;
    /// 0 while the playhead stands still.
    double speed = 1;
};

/// Plays voices through OpenAL. One thread at a time may use mixers.
class Mixer {
public:
    /// On the system's sound device.
    static Result<std::shared_ptr<Mixer>> open();
    /// On none: `mix` gives the sound.
    static Result<std::shared_ptr<Mixer>> openForBuffers(int samplesPerSecond);

    struct Data;
    explicit Mixer(std::unique_ptr<Data> data);
    ~Mixer();

    /// Those that have the same sound as before play on.
    void setVoices(const std::vector<Voice>& voices);
    /// Moves the listener, and starts, stops or winds each voice as the time demands.
    void follow(const Hearing& hearing);
    /// The next samples, left and right in turn.
    std::vector<std::int16_t> mix(int pairs);

private:
    std::unique_ptr<Data> m_data;
};

}  // namespace lacquer
