"""Images for materials that are lit pixel by pixel: colour with no light painted in, and the maps that go with it."""

from pathlib import Path

import numpy as np

from paint import Array, blur, cell_borders, mix, noise, polar, ramp, rgb, rosette, save, step

SIZE = 256


def normals(height: Array, depth: float) -> Array:
    """`depth` is that of black in image widths. Red leans to the right and green down."""
    across, down = ((np.roll(height, 1, axis) - np.roll(height, -1, axis)) * depth * SIZE / 2 for axis in (1, 0))
    normal = np.dstack([across, down, np.ones_like(height)])
    return np.asarray((128 + 127 * normal / np.linalg.norm(normal, axis=-1, keepdims=True)) / 255)


def cobbles(folder: Path) -> None:
    border = cell_borders(80, SIZE, 6, 0.008)
    stone = step(0.03, 0.12, border)
    grain = noise(81, SIZE, 8, 1.2)
    height = blur(0.1 + 0.85 * np.sqrt(step(0.0, 0.6, border)), 1.2) + 0.008 * grain
    color = ramp(0.8 * noise(82, SIZE, 5, 2.2) + 0.3 * grain, {-2: 0x6A6E78, 0: 0x948C84, 2: 0xB8A48C})
    save(folder / "cobbles.jpg", mix(rgb(0x3C382C), color, stone))
    save(folder / "cobbles_nh.png", normals(height, 0.035), height)
    save(folder / "cobbles_s.jpg", np.dstack([0.15 + 0.85 * stone * step(-2, 1, noise(83, SIZE, 4))] * 3))


def chased_brass(folder: Path) -> None:
    radius, angle = polar(SIZE)
    groove = blur(rosette(radius, angle, 8, 0.022), 1.1)
    dents = blur(step(0, 0.9, cell_borders(84, SIZE, 18, 0.002)), 1.5) * step(0.97, 1.02, radius)
    metal = ramp(noise(85, SIZE, 3, 1.6), {-2.5: 0xC08A34, 2.5: 0xF0CC70})
    save(folder / "brass.jpg", mix(metal, rgb(0x2C4438), 0.9 * groove))
    save(folder / "brass_n.png", normals(1 - 0.6 * groove - 0.3 * dents, 0.02))


def write_all(game: Path) -> None:
    for write in (cobbles, chased_brass):
        write(game / "textures/sample")
