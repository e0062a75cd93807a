"""The images of solid things: stone, tiles, lacquer, metal, cloth."""

from pathlib import Path

import numpy as np

from paint import (
    Array,
    blocks,
    blur,
    coordinates,
    line,
    mix,
    noise,
    polar,
    ramp,
    relief,
    rgb,
    rosette,
    save,
    step,
    tint,
)

SIZE = 512


def gilt(seed: int, size: int = SIZE) -> Array:
    return ramp(noise(seed, size, 3, 1.6), {-2.5: 0xA8701E, 0: 0xE0AC48, 2.5: 0xFFE596})


def masonry() -> tuple[Array, Array]:
    x, y = coordinates(SIZE)
    joint, shade = blocks(1, x, y, 3, 8, 0.5)
    face = step(0.001, 0.011, joint + 0.0012 * noise(2, SIZE, 12, 1.3))
    grain = noise(3, SIZE, 4, 1.1)
    color = ramp(0.7 * shade + 0.45 * noise(4, SIZE, 3, 1.4) + 0.25 * grain, {-2: 0x625F66, 0: 0x8A8683, 2: 0xADA496})
    return mix(rgb(0x3C3836), color, face), face * (0.8 + 0.08 * shade + 0.022 * grain)


def walls(folder: Path) -> None:
    color, height = masonry()
    save(folder / "stone.jpg", relief(color, height, 2.2))

    radius, angle = polar(SIZE)
    disc, rim = step(0.735, 0.725, radius), step(0.045, 0.02, np.abs(radius - 0.70))
    inlay = rosette(radius / 0.64, angle, 8, 0.015)
    slate = ramp(noise(5, SIZE, 4, 1.2), {-3: 0x1C262C, 3: 0x3A4A50})
    color = mix(mix(mix(color, slate, disc), rgb(0x2F8A88), inlay), gilt(6), step(0, 0.4, rim))
    height = height * (1 - disc) + disc * (0.8 - 0.3 * blur(inlay, 0.8)) + 0.5 * rim
    save(folder / "wall.jpg", relief(color * (1 - 0.5 * blur(disc, 7) * (1 - disc))[..., None], height, 2.2))
    save(folder / "wall_light.jpg", tint(inlay, 0x58D8C8) + tint(blur(inlay, 7) * 1.1, 0x10A8B8))


def floors(folder: Path) -> None:
    x, y = coordinates(SIZE)
    joint, shade = blocks(10, x, y, 2, 2)
    corner = np.abs((2 * x + 0.5) % 1 - 0.5) + np.abs((2 * y + 0.5) % 1 - 0.5)
    inset = step(0.145, 0.135, corner)
    tile = step(0.001, 0.006, np.minimum(np.maximum(joint, inset), np.abs(corner - 0.14) / 2.8))
    veins = np.exp(-np.abs(noise(11, SIZE, 2, 1.9) + 2 * shade) * 14) * step(-1, 1.5, noise(12, SIZE, 3, 2))
    marble = ramp(0.6 * shade + 0.5 * noise(13, SIZE, 3, 1.35), {-2: 0x4A4E5A, 0: 0x686C76, 2: 0x8A8C90})
    color = mix(mix(marble, rgb(0xC8C0B0), 0.55 * veins), gilt(14) * 0.8, inset)
    save(folder / "floor.jpg", relief(mix(rgb(0x202024), color, tile), tile * 0.6, 1.8))

    x, y = coordinates(256)
    joint, shade = blocks(15, x, y, 8, 8)
    tile = step(0.002, 0.012, joint)
    glaze = ramp(shade + 0.25 * noise(16, 256, 8), {-1.3: 0x14607C, 0: 0x208C98, 1.3: 0x58C0B0})
    save(folder / "mosaic.jpg", relief(mix(rgb(0x183840), glaze, tile), tile * 0.6, 1.2))

    barrel = np.abs(np.sin(x * np.pi * 4)) ** 0.7
    lap = (y * 4 + 0.22 * barrel) % 1
    glaze = ramp(
        blocks(17, x, y + 0.055 * barrel, 4, 4)[1] * 0.6 + 0.3 * noise(18, 256, 5), {-2: 0x244A54, 2: 0x5C9A98}
    )
    save(folder / "roof.jpg", relief(glaze * (0.35 + 0.75 * barrel * step(-0.2, 0.35, lap))[..., None], barrel, 3))


def lacquerware(folder: Path) -> None:
    x, y = coordinates(SIZE)
    red = ramp(noise(20, SIZE, 2, 1.6, 5), {-3: 0x8C1410, 0: 0xB42016, 3: 0xD0381C})
    # Overlapping fans of rings: the old pattern of waves.
    rings = np.zeros_like(x)
    for row in range(-2, 35):
        distance = np.hypot((x * 8 + 0.5 * (row % 2)) % 1 - 0.5, y * 8 - row / 4)
        rings = np.where(distance < 0.5, line((distance * 6 + 0.6) % 1 - 0.5, 0.09, 0.06), rings)
    band = step(0.128, 0.124, np.minimum(y, 1 - y))
    color = mix(
        mix(red, rgb(0x1A1012), band),
        gilt(21),
        np.maximum(rings * band, line(np.minimum(y, 1 - y) - 0.135, 0.01, 0.002)),
    )
    save(folder / "lacquer.jpg", color)

    x, y = coordinates(256)
    # A key pattern, drawn on a grid of eight by eight.
    key = np.array(
        [
            [c == "#" for c in row]
            for row in ["#######.", "#.....#.", "#.###.#.", "#.#...#.", "#.#####.", "#.......", "########"]
        ]
    )
    row = np.floor((y - 0.5) * 16 + 3.5).astype(int)
    fret = np.where((row >= 0) & (row < 7), key[row % 7, np.floor(x * 16).astype(int) % 8], 0)
    gold = blur(np.maximum(fret, line(np.abs(y - 0.5) - 0.36, 0.03)), 0.8)
    save(folder / "trim.jpg", relief(mix(red[::2, ::2] * 0.7, gilt(22, 256), gold), gold * 0.6, 2))


def grate(folder: Path) -> None:
    x, y = coordinates(256)
    bars = np.min(
        [np.abs(np.hypot((2 * x + shift) % 1 - 0.5, (2 * y + shift) % 1 - 0.5) - 0.49) for shift in (0, 0.5)], axis=0
    )
    height = np.sqrt(np.clip(1 - (bars / 0.06) ** 2, 0, 1))
    iron = ramp(noise(30, 256, 5, 1.2), {-2: 0x38343A, 0.5: 0x5C5450, 2.5: 0x96623A})
    save(folder / "grate.png", relief(iron, height, 2.5), step(0.07, 0.045, bars))


def banner(folder: Path) -> None:
    x, y = coordinates(256, 512)
    inside = np.minimum(np.minimum(x, 1 - x), (0.995 - y - 0.3 * np.abs(x - 0.5)) * 1.7)
    radius, angle = np.hypot(x - 0.5, 2 * y - 0.72) / 0.34, np.arctan2(x - 0.5, 0.72 - 2 * y)
    diamonds = [
        line(np.abs(x - 0.5) + np.abs(2 * y - at) * 0.7, size, 0.004)
        for at, size in ((1.24, 0.07), (1.43, 0.05), (1.58, 0.03), (0.22, 0.04))
    ]
    thread = np.max(
        [
            rosette(radius, angle, 8, 0.022),
            line(inside - 0.05, 0.016, 0.003),
            line(inside - 0.095, 0.004, 0.003),
            *diamonds,
        ],
        axis=0,
    )
    silk = ramp(y + 0.05 * noise(40, 512, 6, 1.0, 4)[:, :256], {0: 0x2A3C9C, 1: 0x1C2468})
    folds = 0.95 + 0.16 * np.sin(x * 19 + 1.5 * np.sin(y * 4)) * (1.1 - y)
    save(folder / "banner.png", mix(silk, gilt(41)[:, :256], thread) * folds[..., None], step(0, 0.012, inside))


def emblem(folder: Path) -> None:
    radius, angle = polar(SIZE)
    worn = step(-2.6, -0.8, noise(50, SIZE, 6, 1.1))
    leaf = ramp(radius + 0.25 * np.sin(2 * angle), {0: 0xFFE08C, 1.2: 0xD09838})
    save(folder / "emblem.png", np.round(leaf * 48) / 48, rosette(radius / 0.98, angle, 12, 0.016) * worn)


def reflections(folder: Path) -> None:
    x, y = coordinates(256)
    swirl = noise(60, 256, 2, 3.2)
    lamps = sum(
        np.exp(-((x - u) ** 2 + (y - v) ** 2) / size) for u, v, size in ((0.3, 0.25, 0.008), (0.72, 0.36, 0.004))
    )
    shine = np.interp(y + 0.035 * swirl, [0, 0.25, 0.47, 0.53, 0.72, 1], [0.4, 0.6, 0.9, 0.12, 0.5, 0.25]) + 0.6 * lamps
    save(folder / "gold.jpg", ramp(shine + 0.04 * swirl, {0: 0x241004, 0.35: 0x94581A, 0.7: 0xECB448, 1.1: 0xFFFAD8}))
    streaks = np.exp(-(((x - 0.3) / 0.06) ** 2)) + 0.6 * np.exp(-(((x - 0.74) / 0.04) ** 2))
    save(
        folder / "gloss.jpg",
        tint(streaks * (0.6 + 0.15 * swirl), 0x70584C) + tint(step(0.6, 0, y) * (0.7 + 0.25 * swirl), 0x1C1C34),
    )


def vase(folder: Path) -> None:
    x, y = coordinates(SIZE)
    radius, angle = np.hypot((x * 4) % 1 - 0.5, (y - 0.52) * 2.6) / 0.44, np.arctan2(
        (x * 4) % 1 - 0.5, (0.52 - y) * 2.6
    )
    scallops = np.maximum(
        line(y - 0.24 - 0.04 * np.abs(np.sin(x * np.pi * 12)), 0.008, 0.002),
        line(y - 0.82 + 0.05 * np.abs(np.sin(x * np.pi * 12)), 0.008, 0.002),
    )
    ink = np.max(
        [
            rosette(radius, angle, 8, 0.028),
            scallops,
            step(0.08, 0.075, y),
            line(y - 0.2, 0.012, 0.002),
            step(0.87, 0.875, y),
        ],
        axis=0,
    )
    save(folder / "vase.jpg", mix(ramp(noise(70, SIZE, 3), {-3: 0xD8DEE0, 3: 0xF8F6EE}), rgb(0x1C3C98), ink))


def write_all(game: Path) -> None:
    for write in (walls, floors, lacquerware, grate, banner, emblem, reflections):
        write(game / "textures/sample")
    vase(game / "models/sample")
