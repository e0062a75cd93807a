#include "core/assets/sound/Sound.h"

#include "core/assets/BinaryReader.h"
#include "core/assets/images/Video.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <array>
#include <memory>
#include <optional>

namespace lacquer {
namespace {

Sound emptySound(std::int64_t samplesPerSecond, int channels) {
    constexpr int highestRate = 192'000;
    if (channels < 1 || channels > 2 || samplesPerSecond < 1000 || samplesPerSecond > highestRate)
        refuse(LACQUER_TR_NOOP("It has %1 channels at %2 Hz. Save it in mono or stereo, at 22050 or 44100 Hz."),
               channels, samplesPerSecond);
    return {static_cast<int>(samplesPerSecond), channels};
}

Sound decodeWav(const BinaryReader& file) {
    std::optional<BinaryReader> format;
    for (std::size_t offset = 12;;) {
        const std::string id = file.text(offset, 4);
        // Recorders that are interrupted leave too large a size.
        const std::size_t size = file.u32(offset + 4);
        const BinaryReader chunk{file.view().substr(offset + 8, size)};
        offset += 8 + chunk.size() + size % 2;
        format = id == "fmt " ? chunk : format;
        if (id != "data" || !format)
            continue;
        constexpr int extensible = 0xFFFE;
        const auto bytes = static_cast<std::size_t>(format->u16(14) / 8);
        if (format->u16(format->u16(0) == extensible ? 24 : 0) != 1 || bytes < 1 || bytes > 2)
            refuse(LACQUER_TR_NOOP("The game plays only WAV files with plain samples of 8 or 16 bits."));
        Sound sound = emptySound(format->u32(4), format->u16(2));
        const std::size_t count = chunk.size() / bytes;
        checkLimit(count, limits::soundSamples, "samples");
        sound.samples.resize(count - count % static_cast<std::size_t>(sound.channels));
        for (std::size_t i = 0; i < sound.samples.size(); ++i)
            sound.samples[i] = static_cast<std::int16_t>(bytes == 1 ? (chunk.u8(i) - 128) * 256 : chunk.u16(2 * i));
        return sound;
    }
}

Sound decodeOgg(std::string_view rest) {
    const auto read = [](void* to, std::size_t size, std::size_t count, void* source) {
        auto& bytes = *static_cast<std::string_view*>(source);
        const std::size_t taken = bytes.copy(static_cast<char*>(to), size * count);
        bytes.remove_prefix(taken);
        return taken / size;
    };
    OggVorbis_File file{};
    if (ov_open_callbacks(&rest, &file, nullptr, 0, {read, nullptr, nullptr, nullptr}) != 0)
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "Vorbis");
    const std::unique_ptr<OggVorbis_File, int (*)(OggVorbis_File*)> closer{&file, ov_clear};
    Sound sound = emptySound(ov_info(&file, -1)->rate, ov_info(&file, -1)->channels);
    std::array<std::int16_t, 4096> piece{};
    for (int stream = 0;;) {
        const auto bytes = ov_read(&file, reinterpret_cast<char*>(piece.data()), sizeof piece, 0, 2, 1, &stream);
        // A chained stream may have another form.
        if ((bytes <= 0 && bytes != OV_HOLE) || stream != 0)
            return sound;
        sound.samples.insert(sound.samples.end(), piece.begin(), piece.begin() + (bytes > 0 ? bytes / 2 : 0));
        checkLimit(sound.samples.size(), limits::soundSamples, "samples");
    }
}

}  // namespace

Result<Sound> decodeSound(std::string bytes, std::string_view name) {
    if (bytes.starts_with("\x84\x10")) {
        const Result<Video> video = Video::parse(std::move(bytes), name);
        return video ? readOrRefuse(name, [&] { return video->soundTrack(); }) : video.failure();
    }
    return readOrRefuse(name, [&] {
        if (bytes.starts_with("OggS") && bytes.substr(0, 64).find("OpusHead") == std::string::npos)
            return decodeOgg(bytes);
        if (!bytes.starts_with("RIFF"))
            refuse(LACQUER_TR_NOOP("Lacquer plays only WAV and Ogg Vorbis."));
        return decodeWav(BinaryReader{bytes});
    });
}

}  // namespace lacquer
