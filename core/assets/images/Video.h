#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/material/Material.h"

#include <memory>

namespace lacquer {

struct Sound;

/// A RoQ video that is decoded as it is asked for. One thread at a time may use it.
class Video {
public:
    /// The engine's rate, whatever the file says.
    static constexpr int framesPerSecond = 30;

    /// Checks every chunk. A damaged video is refused with its name and the cause.
    static Result<Video> parse(std::string bytes, std::string_view name);

    Video(Video&& other) noexcept;
    Video& operator=(Video&& other) noexcept;
    ~Video();

    int width() const;
    int height() const;
    /// At least 1.
    int frameCount() const;

    /// The frame that shows at that time. The video loops.
    int frameIndexAt(double seconds) const;
    /// Valid until the next call. Going forward decodes only the frames between.
    const Bitmap& frame(int index);
    /// As long as the frames last, or empty if it has none. Refuses one past the limit, as a parser does.
    Sound soundTrack() const;

private:
    struct Data;
    explicit Video(std::unique_ptr<Data> data);
    std::unique_ptr<Data> m_data;
};

/// The file that `videoMap` opens for a name: under `video/` unless it has a slash.
std::string videoPath(std::string_view name);

/// The names of the videos in a material's stages, as written.
std::vector<std::string> videosOf(const Material& material);

}  // namespace lacquer
