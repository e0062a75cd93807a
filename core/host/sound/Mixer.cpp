#include "core/host/sound/Mixer.h"

#include <al.h>
#include <alc.h>
#include <alext.h>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace lacquer {

struct Mixer::Data {
    struct Playing {
        Voice voice;
        ALuint source = 0;
    };

    explicit Data(ALCdevice* opened) : device{opened} {}
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() {
        if (context != nullptr) {
            alcMakeContextCurrent(context);
            keepOnly({});
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context);
        }
        alcCloseDevice(device);
    }

    /// Lets go of every other source, and of the sounds that only those had.
    void keepOnly(std::vector<Playing> kept);
    ALuint bufferOf(const std::shared_ptr<const Sound>& sound);

    ALCdevice* device;
    ALCcontext* context = nullptr;
    std::vector<Playing> playing;
    std::map<std::shared_ptr<const Sound>, ALuint> buffers;
};

namespace {

Result<std::shared_ptr<Mixer>> mixerOn(ALCdevice* device, std::vector<ALCint> attributes) {
    const Failure none{{LACQUER_TR_NOOP("There is no sound device.")}};
    if (device == nullptr)
        return none;
    auto data = std::make_unique<Mixer::Data>(device);
    attributes.insert(attributes.end(), {ALC_MONO_SOURCES, 1024, ALC_STEREO_SOURCES, 256, 0});
    data->context = alcCreateContext(device, attributes.data());
    if (data->context == nullptr)
        return none;
    return std::make_shared<Mixer>(std::move(data));
}

void windTo(ALuint source, const Voice& voice, double place) {
    // Less is the device's own delay, and a jump would click.
    constexpr double toleratedSeconds = 0.25;
    ALint state = 0;
    float now = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    alGetSourcef(source, AL_SEC_OFFSET, &now);
    const double length = voice.sound->seconds();
    const double drift = voice.cue.loops ? std::remainder(now - place, length) : now - place;
    const bool hasJustEnded =
        state == AL_STOPPED && !voice.cue.loops && place > length / 2 && length - place < toleratedSeconds;
    if (hasJustEnded || (state == AL_PLAYING && std::abs(drift) < toleratedSeconds))
        return;
    alSourceRewind(source);
    // A sound that is found a moment after its start keeps its attack.
    alSourcef(source, AL_SEC_OFFSET, static_cast<float>(place < 0.06 ? 0 : place));
    alSourcePlay(source);
}

}  // namespace

void Mixer::Data::keepOnly(std::vector<Playing> kept) {
    for (const Playing& one : playing) {
        if (std::ranges::count(kept, one.source, &Playing::source) == 0)
            alDeleteSources(1, &one.source);
    }
    playing = std::move(kept);
    std::erase_if(buffers, [this](const auto& entry) {
        const bool isUnused =
            std::ranges::none_of(playing, [&](const Playing& one) { return one.voice.sound == entry.first; });
        if (isUnused)
            alDeleteBuffers(1, &entry.second);
        return isUnused;
    });
}

ALuint Mixer::Data::bufferOf(const std::shared_ptr<const Sound>& sound) {
    const auto [known, isNew] = buffers.try_emplace(sound);
    if (isNew) {
        alGenBuffers(1, &known->second);
        alBufferData(known->second, sound->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, sound->samples.data(),
                     static_cast<ALsizei>(2 * sound->samples.size()), sound->samplesPerSecond);
    }
    return known->second;
}

Result<std::shared_ptr<Mixer>> Mixer::open() {
    return mixerOn(alcOpenDevice(nullptr), {});
}

Result<std::shared_ptr<Mixer>> Mixer::openForBuffers(int samplesPerSecond) {
    const auto openDevice =
        reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(alcGetProcAddress(nullptr, "alcLoopbackOpenDeviceSOFT"));
    return mixerOn(openDevice != nullptr ? openDevice(nullptr) : nullptr,
                   {ALC_FREQUENCY, samplesPerSecond, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                    ALC_SHORT_SOFT});
}

Mixer::Mixer(std::unique_ptr<Data> data) : m_data{std::move(data)} {}

Mixer::~Mixer() = default;

void Mixer::setVoices(const std::vector<Voice>& voices) {
    alcMakeContextCurrent(m_data->context);
    alDistanceModel(AL_LINEAR_DISTANCE_CLAMPED);
    std::vector<Data::Playing> spare = m_data->playing;
    std::vector<Data::Playing> next;
    for (const Voice& voice : voices) {
        ALuint source = 0;
        if (const auto same =
                std::ranges::find(spare, voice.sound, [](const Data::Playing& one) { return one.voice.sound; });
            same != spare.end()) {
            source = same->source;
            spare.erase(same);
        } else {
            alGenSources(1, &source);
            alSourcei(source, AL_BUFFER, static_cast<ALint>(m_data->bufferOf(voice.sound)));
        }
        const SoundCue& cue = voice.cue;
        const glm::vec3 position = cue.position.value_or(glm::vec3{0});
        alSourcei(source, AL_SOURCE_RELATIVE, cue.position ? AL_FALSE : AL_TRUE);
        alSourcefv(source, AL_POSITION, glm::value_ptr(position));
        alSourcef(source, AL_REFERENCE_DISTANCE, std::min(fullVolumeReach, cue.reach / 2));
        alSourcef(source, AL_MAX_DISTANCE, cue.reach);
        alSourcef(source, AL_GAIN, cue.volume);
        alSourcei(source, AL_LOOPING, cue.loops ? AL_TRUE : AL_FALSE);
        next.push_back({voice, source});
    }
    m_data->keepOnly(std::move(next));
}

void Mixer::follow(const Hearing& hearing) {
    alcMakeContextCurrent(m_data->context);
    const glm::mat2x3 forwardAndUp{hearing.axes[0], hearing.axes[2]};
    alListenerfv(AL_POSITION, glm::value_ptr(hearing.position));
    alListenerfv(AL_ORIENTATION, glm::value_ptr(forwardAndUp));
    for (const auto& [voice, source] : m_data->playing) {
        const std::optional<double> place = hearing.speed > 0 ? voice.placeAt(hearing.seconds) : std::nullopt;
        if (!place) {
            alSourceRewind(source);
            continue;
        }
        alSourcef(source, AL_PITCH, static_cast<float>(hearing.speed));
        windTo(source, voice, *place);
    }
}

std::vector<std::int16_t> Mixer::mix(int pairs) {
    std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(pairs));
    const auto render =
        reinterpret_cast<LPALCRENDERSAMPLESSOFT>(alcGetProcAddress(m_data->device, "alcRenderSamplesSOFT"));
    render(m_data->device, samples.data(), pairs);
    return samples;
}

}  // namespace lacquer
