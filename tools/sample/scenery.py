"""The images and the video that only the sample scenes use."""

import struct
from pathlib import Path

import numpy as np

from paint import Array, cell_borders, coordinates, line, mix, noise, polar, ramp, relief, rgb, save, step


def ground(folder: Path) -> None:
    blades = noise(200, 256, 24, 0.8) + 0.7 * noise(201, 256, 3, 1.6)
    save(folder / "moss.jpg", ramp(blades, {-3: 0x1C3414, 0: 0x48702C, 3: 0x90A848}))
    cracks = step(0, 0.22, cell_borders(202, 256, 7, 0.02) + 0.05 * noise(205, 256, 8, 1.2))
    grain = noise(206, 256, 4, 1.3)
    rock = ramp(grain + 1.2 * cracks, {-2: 0x584C48, 1: 0xA09484, 4: 0xD8D0C0})
    save(folder / "rock.jpg", relief(rock, 0.3 * cracks + 0.06 * grain, 3))


def smoke(folder: Path) -> None:
    radius, _ = polar(128)
    billows = noise(210, 128, 3, 1.9)
    density = step(0.95, 0.1, radius - 0.09 * billows) * step(0.98, 0.75, radius) * (0.72 + 0.1 * billows)
    save(folder / "smoke.png", ramp(billows - 1.5 * radius, {-3.5: 0xA0A4AC, 1.5: 0xFFFFFF}), density)


def frame(folder: Path) -> None:
    x, y = coordinates(256, 128)
    across, down = np.abs(2 * x - 1) * 2 - 1.8, np.abs(2 * y - 1) - 0.8
    edge = np.hypot(np.maximum(across, 0), np.maximum(down, 0)) - 0.16
    rim = line(edge, 0.016, 0.012)
    fill = ramp(y, {0: 0x40141C, 1: 0x140810})
    save(folder / "frame.png", mix(fill, rgb(0xE0AC48), rim), np.maximum(0.85 * step(0.01, -0.01, edge), rim))


def roq_chunk(kind: int, argument: int, data: bytes) -> bytes:
    return struct.pack("<HIH", kind, len(data), argument) + data


def roq_frame(levels: Array) -> bytes:
    """Codes each 2 by 2 pixels as one cell of the codebook. Blocks come in quarters, and codes in eights."""
    quarters = [(0, 0), (0, 1), (1, 0), (1, 1)]
    codes: list[tuple[int, bytes]] = []
    for top, left in np.ndindex(levels.shape[0] // 8, levels.shape[1] // 8):
        for row, column in [(8 * top + 4 * r, 8 * left + 4 * c) for r, c in quarters]:
            codes.append((3, b""))
            codes += [(3, levels[row + 2 * r:, column + 2 * c:][:2, :2].tobytes()) for r, c in quarters]
    data = b""
    for first in range(0, len(codes), 8):
        word = codes[first:][:8]
        data += struct.pack("<H", sum(code << 14 - 2 * place for place, (code, _) in enumerate(word)))
        data += b"".join(cells for _, cells in word)
    return roq_chunk(0x1011, 0, data)


def radar(path: Path) -> None:
    side, frames = 128, 45
    red, green, blue = 255 * ramp(np.linspace(0, 1, 256), {0: 0x04141C, 0.5: 0x20A098, 1: 0xE0FFF0}).T
    luma = 0.299 * red + 0.587 * green + 0.114 * blue
    cells = np.stack([luma] * 4 + [128 + (blue - luma) / 1.772, 128 + (red - luma) / 1.402], axis=-1)
    data = struct.pack("<HIH", 0x1084, 0xFFFFFFFF, 30) + roq_chunk(0x1001, 0, struct.pack("<4H", side, side, 8, 4))
    data += roq_chunk(0x1002, 1, np.round(cells).astype(np.uint8).tobytes() + bytes(4))
    radius, angle = polar(side // 2)
    rings = line((radius * 3 + 0.65) % 1 - 0.5, 0.03, 0.06)
    for number in range(frames):
        sweep = (angle / (2 * np.pi) - number / frames) % 1
        level = (0.3 * rings + 0.65 * sweep**5) * step(1, 0.96, radius)
        data += roq_frame(np.round(255 * level).astype(np.uint8))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def write_all(game: Path) -> None:
    ground(game / "textures/sample")
    smoke(game / "gfx/sample")
    frame(game / "gfx/sample")
    radar(game / "video/radar.roq")
