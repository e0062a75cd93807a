"""Brushes for procedural images. Values run from 0 to 1, and everything made from noise tiles."""

from pathlib import Path
from typing import Any, Sequence

import numpy as np
import numpy.typing as npt
from PIL import Image

Array = npt.NDArray[Any]
Color = Sequence[float]


def rgb(code: int) -> Array:
    return np.array([code >> 16, code >> 8 & 255, code & 255]) / 255


def coordinates(width: int, height: int = 0) -> tuple[Array, Array]:
    """The centre of each pixel, from 0 to 1, with y running down."""
    height = height or width
    x, y = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    return x, y


def polar(size: int) -> tuple[Array, Array]:
    """The distance from the middle, which is 1 at the edges, and the angle from straight up."""
    x, y = coordinates(size)
    return np.hypot(2 * x - 1, 2 * y - 1), np.arctan2(2 * x - 1, 1 - 2 * y)


def step(low: float, high: float, value: Array) -> Array:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def line(distance: Array, half_width: float, softness: float = 0.005) -> Array:
    return step(half_width + softness, half_width - softness, np.abs(distance))


def mix(under: Any, over: Any, amount: Array) -> Array:
    return np.asarray(under + (over - under) * amount[..., None])


def tint(amount: Array, code: int) -> Array:
    return np.asarray(amount[..., None] * rgb(code))


def ramp(value: Array, stops: dict[float, int]) -> Array:
    colors = np.array([rgb(code) for code in stops.values()])
    return np.stack([np.interp(value, list(stops), colors[:, i]) for i in range(3)], axis=-1)


def _frequencies(shape: tuple[int, ...]) -> tuple[Array, Array]:
    return np.fft.fftfreq(shape[1], 1)[None, :], np.fft.fftfreq(shape[0], 1)[:, None]


def blur(image: Array, pixels: float) -> Array:
    u, v = _frequencies(image.shape)
    return np.fft.ifft2(np.fft.fft2(image) * np.exp(-2 * (np.pi * pixels) ** 2 * (u * u + v * v))).real


def noise(seed: int, size: int, lowest: float = 2, falloff: float = 1.5, stretch: float = 1) -> Array:
    """Fractal noise with mean 0 and deviation 1. Its largest features repeat about `lowest` times."""
    u, v = _frequencies((size, size))
    cycles = np.hypot(u * size, v * size * stretch)
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum * step(lowest / 3, lowest, cycles) / np.maximum(cycles, 1) ** falloff).real
    return np.asarray(field / field.std())


def sample(image: Array, x: Array, y: Array) -> Array:
    """Reads a tiling image between its pixels."""
    height, width = image.shape
    column, row = np.floor(x * width).astype(int), np.floor(y * height).astype(int)
    right, down = x * width - column, y * height - row
    upper, lower = (
        image[r % height, column % width] * (1 - right) + image[r % height, (column + 1) % width] * right
        for r in (row, row + 1)
    )
    return np.asarray(upper * (1 - down) + lower * down)


def cell_borders(seed: int, size: int, count: int, warp: float) -> Array:
    """How far each pixel is from the border of its Voronoi cell, in cells."""
    x, y = coordinates(size)
    x = (x + warp * noise(seed + 1, size, 3, 2.4)) * count
    y = (y + warp * noise(seed + 2, size, 3, 2.4)) * count
    points = np.random.default_rng(seed).uniform(0.1, 0.9, (count, count, 2))
    distances = []
    for column in (np.floor(x).astype(int) + i for i in (-1, 0, 1)):
        for row in (np.floor(y).astype(int) + j for j in (-1, 0, 1)):
            point = points[row % count, column % count]
            distances.append(np.hypot(column + point[..., 0] - x, row + point[..., 1] - y))
    nearest = np.sort(distances, axis=0)
    return np.asarray(nearest[1] - nearest[0])


def blocks(seed: int, x: Array, y: Array, columns: int, rows: int, stagger: float = 0) -> tuple[Array, Array]:
    """Masonry: the distance to the nearest joint, and a random value from -1 to 1 for each block."""
    row = np.floor(y * rows).astype(int)
    along = x * columns + stagger * (row % 2)
    joint = np.minimum((0.5 - np.abs(along % 1 - 0.5)) / columns, (0.5 - np.abs(y * rows % 1 - 0.5)) / rows)
    shades = np.random.default_rng(seed).uniform(-1, 1, (rows, columns))
    return joint, shades[row % rows, np.floor(along).astype(int) % columns]


def relief(color: Array, height: Array, depth: float) -> Array:
    """Paints in the light that a bumpy surface would catch from the upper left, and the dirt in its hollows."""
    slope = sum(weight * (np.roll(height, -1, axis) - np.roll(height, 1, axis)) for axis, weight in enumerate((1, 0.5)))
    hollow = np.minimum(height - blur(height, 5), 0)
    return np.asarray(color * ((1 + 0.55 * np.tanh(slope * depth)) * (1 + 0.8 * hollow))[..., None])


def rosette(radius: Array, angle: Array, petals: int = 8, stroke: float = 0.014) -> Array:
    """The outline of a lotus in a ring, within a radius of 1."""

    def petal_row(turn: float, inner: float, outer: float) -> Array:
        across = np.abs((angle * petals / (2 * np.pi) + turn) % 1 - 0.5) * 2
        return np.asarray(radius - (outer - (outer - inner) * (0.45 * across + 0.55 * across**3)))

    front, back = petal_row(0.5, 0.30, 0.60), petal_row(0, 0.50, 0.76)
    beads = np.hypot(radius - 0.885, ((angle * petals * 4 / (2 * np.pi)) % 1 - 0.5) * 2 * np.pi * 0.885 / (petals * 4))
    veins = line(np.sin(angle * petals / 2) * radius * 2 / petals, stroke / 2) * line(radius - 0.37, 0.09)
    parts = [
        line(front, stroke * 1.3),
        line(back, stroke * 1.3) * (front > 0),
        veins,
        line(beads, stroke * 1.5),
        line(radius - 0.20, stroke),
        line(radius, 0.09),
        line(radius - 0.81, stroke * 0.7),
        line(radius - 0.96, stroke),
    ]
    return np.asarray(np.max(parts, axis=0))


def save(path: Path, color: Array, alpha: Array | None = None) -> None:
    pixels = color if alpha is None else np.dstack([color, alpha])
    image = Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=90, subsampling=0, optimize=True)
