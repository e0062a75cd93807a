#pragma once

#include "core/assets/images/Bitmap.h"

#include <array>

namespace lacquer {

/// Everything that one RoQ frame hands to the next. A copy is a point to resume from.
class RoqDecoder {
public:
    /// Both are multiples of 16.
    RoqDecoder(int width, int height);

    /// How long a codebook chunk with that argument must be.
    static std::size_t codebookSize(int argument);

    void readCodebook(std::string_view payload, int argument);
    /// Blocks that the payload does not reach stay as they are.
    void readFrame(std::string_view payload, int argument);

    int framesRead() const { return m_framesRead; }
    /// The last frame that was read.
    const Bitmap& picture() const { return m_pictures[(m_framesRead + 1) % 2]; }

private:
    class FrameReader;

    /// RGBA pixels, row by row.
    std::array<std::array<std::uint32_t, 4>, 256> m_smallCells{};
    std::array<std::array<std::uint32_t, 16>, 256> m_largeCells{};
    /// Written in turn, so a block that is skipped keeps the picture of two frames ago.
    std::array<Bitmap, 2> m_pictures;
    int m_framesRead = 0;
};

}  // namespace lacquer
