#include "core/assets/images/Video.h"

#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/assets/images/RoqDecoder.h"
#include "core/assets/sound/Sound.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace lacquer {
namespace {

enum RoqChunkId {
    RoqSize = 0x1001,
    RoqCodebook = 0x1002,
    RoqFrame = 0x1011,
    RoqJpegFrame = 0x1012,
    RoqPause = 0x1013,
    RoqMonoSound = 0x1020,
    RoqStereoSound = 0x1021,
    RoqContainer = 0x1030,
    RoqSignature = 0x1084,
};

constexpr std::size_t roqHeaderSize = 8;

}  // namespace

struct Video::Data {
    struct Playhead {
        RoqDecoder decoder;
        std::size_t nextChunk = 0;
    };

    void indexChunks();
    void readSize(const BinaryReader& payload);
    void decodeNextFrame();

    std::string bytes;
    int width = 0;
    int height = 0;
    int frameCount = 0;
    /// The offsets of the codebooks and frames.
    std::vector<std::uint32_t> chunks;
    std::vector<std::uint32_t> soundChunks;

    std::optional<Playhead> playhead;
    /// Where playing stood after each `bookmarkInterval` frames, so that scrubbing back need not start over.
    std::vector<Playhead> bookmarks;
    int bookmarkInterval = 0;
};

void Video::Data::readSize(const BinaryReader& payload) {
    if (width != 0)
        return;
    width = payload.u16(0);
    height = payload.u16(2);
    if (width == 0 || height == 0 || width % 16 != 0 || height % 16 != 0)
        refuse(LACQUER_TR_NOOP("It is %1×%2 pixels, but its sides must be multiples of 16."), width, height);
    if (width > limits::videoSide || height > limits::videoSide)
        refuse(LACQUER_TR_NOOP("It is %1×%2 pixels, and the limit is %3 a side."), width, height, limits::videoSide);
}

void Video::Data::indexChunks() {
    const BinaryReader file{bytes};
    if (file.size() < roqHeaderSize || file.u16(0) != RoqSignature)
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "RoQ");
    for (std::size_t offset = roqHeaderSize; offset < file.size();) {
        const int id = file.u16(offset);
        const bool isPicture = id == RoqCodebook || id == RoqFrame;
        const bool hasPayload =
            isPicture || id == RoqSize || id == RoqJpegFrame || id == RoqMonoSound || id == RoqStereoSound;
        // The game ends the video at a chunk that it does not know.
        if (!hasPayload && id != RoqPause && id != RoqContainer)
            break;
        const int argument = file.u16(offset + 6);
        const BinaryReader payload = file.part(static_cast<std::int64_t>(offset + roqHeaderSize),
                                               hasPayload ? file.u32(offset + 2) : 0, 1, "chunk");
        if (payload.size() > 65536)
            break;
        if (id == RoqSize)
            readSize(payload);
        if (id == RoqCodebook)
            payload.part(0, 1, RoqDecoder::codebookSize(argument), "codebook");
        if (id == RoqFrame && width == 0)
            refuse(LACQUER_TR_NOOP("It is damaged: a frame comes before the size of the picture."));
        if (isPicture)
            chunks.push_back(static_cast<std::uint32_t>(offset));
        if (id == RoqMonoSound || id == RoqStereoSound)
            soundChunks.push_back(static_cast<std::uint32_t>(offset));
        frameCount += id == RoqFrame ? 1 : 0;
        offset += roqHeaderSize + payload.size();
    }
    if (frameCount == 0)
        refuse(LACQUER_TR_NOOP("It has no frames."));

    const int affordableBookmarks = std::clamp(static_cast<int>(4 * limits::mebibyte) / (width * height), 1, 32);
    bookmarkInterval = std::max(framesPerSecond, frameCount / affordableBookmarks + 1);
}

void Video::Data::decodeNextFrame() {
    const BinaryReader file{bytes};
    RoqDecoder& decoder = playhead->decoder;
    if (decoder.framesRead() == std::ssize(bookmarks) * bookmarkInterval)
        bookmarks.push_back(*playhead);
    for (;;) {
        const std::size_t offset = chunks[playhead->nextChunk++];
        const std::string_view payload = file.view().substr(offset + roqHeaderSize, file.u32(offset + 2));
        if (file.u16(offset) == RoqFrame) {
            decoder.readFrame(payload, file.u16(offset + 6));
            return;
        }
        decoder.readCodebook(payload, file.u16(offset + 6));
    }
}

Result<Video> Video::parse(std::string bytes, std::string_view name) {
    return readOrRefuse(name, [&] {
        auto data = std::make_unique<Data>();
        data->bytes = std::move(bytes);
        data->indexChunks();
        return Video{std::move(data)};
    });
}

Video::Video(std::unique_ptr<Data> data) : m_data{std::move(data)} {}
Video::Video(Video&& other) noexcept = default;
Video& Video::operator=(Video&& other) noexcept = default;
Video::~Video() = default;

int Video::width() const {
    return m_data->width;
}

int Video::height() const {
    return m_data->height;
}

int Video::frameCount() const {
    return m_data->frameCount;
}

int Video::frameIndexAt(double seconds) const {
    // The game shows the last of the frames that it has decoded by then.
    const double decoded = std::floor(std::round(seconds * 1000) * framesPerSecond / 1000);
    return decoded >= 1 && std::isfinite(decoded) ? static_cast<int>(std::fmod(decoded - 1, frameCount())) : 0;
}

const Bitmap& Video::frame(int index) {
    Data& data = *m_data;
    index = std::clamp(index, 0, data.frameCount - 1);
    if (!data.playhead)
        data.playhead.emplace(Data::Playhead{RoqDecoder{data.width, data.height}});
    if (!data.bookmarks.empty()) {
        const auto nearest =
            std::min(static_cast<std::size_t>(index / data.bookmarkInterval), data.bookmarks.size() - 1);
        const int read = data.playhead->decoder.framesRead();
        if (read > index + 1 || read < data.bookmarks[nearest].decoder.framesRead())
            data.playhead = data.bookmarks[nearest];
    }
    while (data.playhead->decoder.framesRead() <= index)
        data.decodeNextFrame();
    return data.playhead->decoder.picture();
}

Sound Video::soundTrack() const {
    if (m_data->soundChunks.empty())
        return {};
    const BinaryReader file{m_data->bytes};
    const int id = file.u16(m_data->soundChunks.front());
    Sound sound{.channels = id == RoqStereoSound ? 2 : 1};
    const auto channels = static_cast<std::size_t>(sound.channels);
    const std::size_t count =
        static_cast<std::size_t>(frameCount()) * sound.samplesPerSecond / framesPerSecond * channels;
    checkLimit(count, limits::soundSamples, "samples");
    for (const std::uint32_t offset : m_data->soundChunks) {
        // The argument is where the samples start from, and each byte the signed root of a step.
        const int start = file.u16(offset + 6);
        std::array<int, 2> levels{static_cast<std::int16_t>(channels == 2 ? start & 0xFF00 : start),
                                  static_cast<std::int16_t>(start << 8)};
        const std::size_t size = file.u16(offset) == id ? file.u32(offset + 2) / channels * channels : 0;
        for (std::size_t i = 0; i < size && sound.samples.size() < count; ++i) {
            const int root = file.u8(offset + roqHeaderSize + i);
            int& level = levels[i % channels];
            level = std::clamp(level + (root & 127) * (root & 127) * (root < 128 ? 1 : -1), INT16_MIN, INT16_MAX);
            sound.samples.push_back(static_cast<std::int16_t>(level));
        }
    }
    sound.samples.resize(count);
    return sound;
}

std::string videoPath(std::string_view name) {
    return (name.find_first_of("/\\") == std::string_view::npos ? "video/" : "") + std::string{name};
}

std::vector<std::string> videosOf(const Material& material) {
    std::vector<std::string> names;
    forEachStageImage(material, [&names](const Image& image) {
        if (const auto* video = std::get_if<VideoImage>(&image))
            names.push_back(video->path);
    });
    return names;
}

}  // namespace lacquer
