"""The images of things that shine or flow, the sky, and the HUD."""

from pathlib import Path

import numpy as np

from paint import (
    Array,
    blur,
    cell_borders,
    coordinates,
    line,
    mix,
    noise,
    polar,
    ramp,
    relief,
    rgb,
    rosette,
    sample,
    save,
    step,
    tint,
)

MOON = np.array([0.61, 0.63, 0.48]) / np.linalg.norm([0.61, 0.63, 0.48])
FIRE = {0: 0x000000, 0.12: 0x3C0600, 0.35: 0xC83800, 0.6: 0xFF9018, 0.85: 0xFFDC78, 1.1: 0xFFFCE0}


def lava(folder: Path) -> None:
    save(folder / "lava.jpg", ramp(0.58 + 0.15 * noise(100, 256, 3, 1.8), FIRE))
    plates = cell_borders(101, 256, 5, 0.018) + 0.035 * noise(104, 256, 8, 1.3) + 0.07 * noise(105, 256, 2, 2.5)
    rock = ramp(plates, {0: 0xE04000, 0.14: 0x881800, 0.3: 0x38140E, 0.6: 0x241A1A})
    save(
        folder / "lava_crust.png",
        relief(rock, step(0, 0.5, plates) + 0.05 * noise(106, 256, 10, 1.1), 3),
        step(0.02, 0.2, plates),
    )


def water(folder: Path) -> None:
    net = np.exp(-cell_borders(110, 256, 5, 0.03) * 11)
    save(
        folder / "caustics.jpg",
        tint((0.75 * blur(net, 0.9) + 0.4 * blur(net, 5)) * (0.8 + 0.2 * noise(113, 256, 2, 3)), 0xA8F0E8),
    )
    save(folder / "water.jpg", ramp(noise(114, 256, 4, 2.3), {-2.5: 0x0A3458, 0: 0x14607C, 1.6: 0x2C90A4, 3: 0x90D8DC}))


def flames(folder: Path) -> None:
    frames = 8
    x, y = coordinates(128, 256)
    up = 1 - y
    sway, tongues = noise(120, 256, 2, 2.4), noise(121, 256, 3, 1.9, 1.3)
    for frame in range(frames):
        # The noise rises by its own height over all frames, so the last leads back into the first.
        rise = y * 0.9 + frame / frames
        across = x - 0.5 + 0.085 * up * sample(sway, x * 0.5, rise)
        width = 0.36 * np.sqrt(step(0, 0.22, up)) * (1.02 - up) ** 0.6 + 0.001
        heat = 1.28 - (across / width) ** 2 * 0.9 - 1.15 * up + 0.27 * (0.25 + up) * sample(tongues, across + 0.5, rise)
        fade = step(0, 0.1, up) * step(0, 0.15, y) * step(0, 0.08, np.minimum(x, 1 - x))
        save(folder / f"flame{frame + 1}.jpg", ramp(np.maximum(heat, 0) * fade * 0.88, FIRE) * 0.9)
    radius, _ = polar(128)
    save(folder / "halo.jpg", tint(np.exp(-radius * 3.2) * step(1, 0.3, radius), 0xFFFFFF))


def lantern(folder: Path) -> None:
    x, y = coordinates(256)
    light = np.sin(y * np.pi) ** 1.5 * (0.93 + 0.07 * np.cos(y * np.pi * 36)) + 0.025 * noise(130, 256, 6, 1)
    paper = ramp(
        light - 0.25 * line((x * 8) % 1 - 0.5, 0.02, 0.04), {0: 0x801008, 0.45: 0xE84814, 0.8: 0xFFA040, 1: 0xFFE0A0}
    )
    save(folder / "lantern.jpg", mix(paper, rgb(0x2C180C), step(0.41, 0.42, np.abs(y - 0.5))))


def glass(folder: Path) -> None:
    radius, angle = polar(512)
    across = [np.abs((angle * 12 / (2 * np.pi) + turn) % 1 - 0.5) * 2 for turn in (0.5, 0, 0.5)]
    edges = (
        [radius - 0.15]
        + [
            radius - (tip - depth * (0.45 * a + 0.55 * a**3))
            for a, tip, depth in zip(across, (0.42, 0.64, 0.84), (0.17, 0.24, 0.24))
        ]
        + [radius - 0.87]
    )
    sector = angle * 36 / (2 * np.pi)
    color = np.where((np.floor(sector) % 2 == 0)[..., None], rgb(0xF0A830), rgb(0xD83828))
    lead = np.maximum(line((sector + 0.5) % 1 - 0.5, 0.035, 0.02), step(0.97, 0.98, radius))
    for edge, code in reversed(list(zip(edges, (0xFFF0B8, 0xFFB838, 0xE84048, 0x30C8C0, 0x3048D0)))):
        color = mix(color, mix(rgb(code), rgb(0xFFFFFF), 0.35 * step(-0.03, -0.25, edge)), step(0.004, -0.004, edge))
        lead = np.maximum(lead * (edge > 0), line(edge, 0.011))
    shards = line(cell_borders(140, 512, 18, 0), 0.02, 0.03)
    color = color * (0.92 + 0.09 * noise(143, 512, 10, 1.6) - 0.3 * shards)[..., None]
    save(folder / "glass.jpg", mix(color, rgb(0x0C0A0A), lead))


def sky_color(direction: Array) -> Array:
    x, y, z = np.moveaxis(direction, -1, 0)
    turn = np.arctan2(y, x) / (2 * np.pi)
    # The sun has set ahead and to the left.
    glow = np.exp(2.0 * (0.93 * x + 0.36 * y - 1))
    color = ramp(
        z - 0.46 * glow + 0.2,
        {-0.15: 0xFFD890, 0.1: 0xFF9858, 0.27: 0xC85878, 0.45: 0x60388C, 0.7: 0x242868, 1.2: 0x0C1238},
    )

    random = np.random.default_rng(150)
    for star, size in zip(random.normal(size=(420, 3)), random.uniform(0.15, 1, 420) ** 2):
        nearness = direction @ (star / np.linalg.norm(star))
        near = nearness > 0.9999
        color[near] += (size * np.exp((nearness[near] - 1) * 3e5) * step(0.3, 0.75, z[near] - 0.2 * glow[near]))[
            :, None
        ]

    off_moon = np.linalg.norm(direction - MOON, axis=-1)
    face = ramp(sample(noise(151, 128, 3, 1.7), y * 3, z * 3), {-2: 0xE0D4D0, 0: 0xF8F0E0, 2: 0xFFFCEC})
    crescent = step(0.058, 0.068, np.linalg.norm(direction - MOON - (-0.026, 0.010, 0.020), axis=-1))
    disc = step(0.072, 0.068, off_moon) * (0.08 + 0.92 * crescent)
    color = mix(color + tint(0.2 * np.exp(-off_moon * 8), 0xC0B8E0), face, disc)

    for seed, base, height, haze in ((152, 0.2, 0.075, 0.45), (153, 0.11, 0.06, 0.7), (154, 0.03, 0.04, 0.9)):
        ridge = base + height * (1 - 1.3 * np.abs(sample(noise(seed, 512, 4, 2.1), turn, 0 * turn)))
        color = mix(
            color, rgb(0x1C1838), step(0.002, -0.002, z - ridge) * haze * (0.65 + 0.35 * step(-0.15, 0, z - ridge))
        )
    return color


def sky(game: Path) -> None:
    x, y = coordinates(512)
    a, b, one = 2 * x - 1, 1 - 2 * y, np.ones_like(x)
    sides = {
        "rt": (one, -a, b),
        "lf": (-one, a, b),
        "bk": (a, one, b),
        "ft": (-a, -one, b),
        "up": (-b, -a, one),
        "dn": (b, -a, -one),
    }
    for name, components in sides.items():
        direction = np.stack(components, axis=-1)
        save(
            game / f"env/sample/dusk_{name}.jpg",
            sky_color(direction / np.linalg.norm(direction, axis=-1, keepdims=True)),
        )
    save(
        game / "textures/sample/clouds.jpg",
        ramp(noise(160, 512, 2, 1.75, 0.45), {0.1: 0x000000, 1.2: 0x201220, 3: 0x684048}),
    )


def hud(folder: Path) -> None:
    radius, angle = polar(256)
    petals = rosette(radius / 0.7, angle, 8, 0.026)
    save(
        folder / "badge.png",
        mix(ramp(radius, {0: 0xC82818, 0.72: 0x580C0C}), rgb(0xFFD878), petals),
        step(0.73, 0.715, radius),
    )
    comet = (angle / np.pi % 1) ** 2 * line(radius - 0.85, 0.04, 0.01)
    save(folder / "badge_ring.jpg", tint(comet, 0x80F0E0) + tint(blur(comet, 4), 0x20A0C0))


def write_all(game: Path) -> None:
    for write in (lava, water, flames, lantern, glass):
        write(game / "textures/sample")
    sky(game)
    hud(game / "gfx/sample")
