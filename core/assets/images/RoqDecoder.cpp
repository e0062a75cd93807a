#include "core/assets/images/RoqDecoder.h"

#include <algorithm>
#include <cstring>

namespace lacquer {
namespace {

/// Near full-range BT.601, with the engine's own rounding.
std::uint32_t roqColor(int luma, int cb, int cr) {
    const int y = 64 * luma + luma / 4;
    const auto u = static_cast<float>(2 * cb - 255);
    const auto v = static_cast<float>(2 * cr - 255);
    const auto channel = [&](float first, float second = 0) {
        return static_cast<std::uint32_t>(
            std::clamp((y + static_cast<int>(first) + static_cast<int>(second)) >> 6, 0, 255));
    };
    return channel(45.364f * v + 32) | channel(-11.51248f * u, -23.35248f * v + 32) << 8 |
           channel(57.204f * u + 32) << 16 | 0xFF000000;
}

std::size_t smallCellCount(int argument) {
    return argument >> 8 == 0 ? 256 : static_cast<std::size_t>(argument >> 8);
}

std::size_t largeCellCount(int argument) {
    return argument == 0 ? 256 : static_cast<std::size_t>(argument & 255);
}

}  // namespace

class RoqDecoder::FrameReader {
public:
    FrameReader(RoqDecoder& decoder, std::string_view payload, int argument)
        : m_decoder{decoder}, m_picture{decoder.m_pictures[decoder.m_framesRead % 2]}, m_previous{decoder.picture()},
          m_rest{payload}, m_meanX{static_cast<std::int8_t>(argument >> 8)},
          m_meanY{static_cast<std::int8_t>(argument)} {}

    void read() {
        for (int y = 0; y < m_picture.height && !m_ended; y += 16) {
            for (int x = 0; x < m_picture.width && !m_ended; x += 16)
                readQuarters(x, y, 8);
        }
    }

private:
    enum Code { Skip, Move, Cell, Split };

    std::uint8_t nextByte() {
        m_ended = m_rest.empty();
        if (m_ended)
            return 0;
        const auto byte = static_cast<std::uint8_t>(m_rest.front());
        m_rest.remove_prefix(1);
        return byte;
    }

    int nextCode() {
        if (m_codesLeft == 0) {
            m_codes = nextByte();
            m_codes |= nextByte() << 8;
            m_codesLeft = 8;
        }
        --m_codesLeft;
        return m_ended ? Skip : m_codes >> 2 * m_codesLeft & 3;
    }

    void readQuarters(int x, int y, int side) {
        for (int i = 0; i < 4; ++i)
            readBlock(x + i % 2 * side, y + i / 2 * side, side);
    }

    void readBlock(int x, int y, int side) {
        const int code = side == 2 ? Cell : nextCode();
        if (code == Split)
            readQuarters(x, y, side / 2);
        else if (code == Move)
            move(x, y, side, nextByte());
        else if (code == Cell && side == 2)
            paint(x, y, side, m_decoder.m_smallCells[nextByte()].data(), 2);
        else if (code == Cell)
            paint(x, y, side, m_decoder.m_largeCells[nextByte()].data(), 4);
    }

    void paint(int x, int y, int side, const std::uint32_t* cell, int cellSide) {
        const int doubled = side > cellSide ? 1 : 0;
        for (int row = 0; row < side; ++row) {
            std::uint8_t* out = m_picture.pixel(x, y + row);
            for (int column = 0; column < side; ++column)
                std::memcpy(out + 4 * column, cell + (row >> doubled) * cellSide + (column >> doubled), 4);
        }
    }

    void move(int x, int y, int side, int motion) {
        const int width = m_picture.width;
        const int scale = width == 4 * m_picture.height ? 2 : 1;
        // A source past the left or right edge wraps to the next row, as in the engine; one outside is not copied.
        const int source = (y + scale * (8 - motion % 16 - m_meanY)) * width + x + scale * (8 - motion / 16 - m_meanX);
        if (source < 0 || source + (side - 1) * width + side > width * m_picture.height)
            return;
        for (int row = 0; row < side; ++row)
            std::copy_n(m_previous.pixel(source, row), 4 * side, m_picture.pixel(x, y + row));
    }

    const RoqDecoder& m_decoder;
    Bitmap& m_picture;
    const Bitmap& m_previous;
    std::string_view m_rest;
    int m_meanX;
    int m_meanY;
    int m_codes = 0;
    int m_codesLeft = 0;
    bool m_ended = false;
};

RoqDecoder::RoqDecoder(int width, int height) : m_pictures{Bitmap{width, height}, Bitmap{}} {
    for (std::size_t i = 3; i < m_pictures[0].rgba.size(); i += 4)
        m_pictures[0].rgba[i] = 255;
    m_pictures[1] = m_pictures[0];
    for (std::size_t i = 0; i < m_smallCells.size(); ++i) {
        m_smallCells[i].fill(0xFF000000);
        m_largeCells[i].fill(0xFF000000);
    }
}

std::size_t RoqDecoder::codebookSize(int argument) {
    return 6 * smallCellCount(argument) + 4 * largeCellCount(argument);
}

void RoqDecoder::readCodebook(std::string_view payload, int argument) {
    const auto* in = reinterpret_cast<const std::uint8_t*>(payload.data());
    for (std::size_t cell = 0; cell < smallCellCount(argument); ++cell, in += 6) {
        for (std::size_t i = 0; i < 4; ++i)
            m_smallCells[cell][i] = roqColor(in[i], in[4], in[5]);
    }
    for (std::size_t cell = 0; cell < largeCellCount(argument); ++cell, in += 4) {
        for (std::size_t y = 0; y < 4; ++y) {
            for (std::size_t x = 0; x < 4; ++x)
                m_largeCells[cell][4 * y + x] = m_smallCells[in[y / 2 * 2 + x / 2]][y % 2 * 2 + x % 2];
        }
    }
}

void RoqDecoder::readFrame(std::string_view payload, int argument) {
    FrameReader{*this, payload, argument}.read();
    if (m_framesRead++ == 0)
        m_pictures[1] = m_pictures[0];
}

}  // namespace lacquer
