#!/usr/bin/env python3
"""Makes the sample game's images, level and model in resources/sample. Needs NumPy and Pillow.

All randomness is seeded. The results are committed, so building Lacquer does not run this.
"""

import argparse
from pathlib import Path

import numpy as np

import bake
import court
import effects
import lit
import scenery
import shapes
import surfaces
import writers


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def write_level(game: Path) -> None:
    scene = court.build()
    lightmaps = bake.bake_lightmaps(scene)
    bake.bake_vertices(scene)
    write(game / "maps/court.bsp", writers.LevelWriter(scene).write(lightmaps, bake.bake_grid(scene)))


def write_vase(game: Path) -> None:
    outline = [(0.1, 0), (9, -1), (8, 3), (10, 9), (14, 17), (20, 31), (10, 37), (2, 42), (8, 50), (6, 51), (3, 44)]
    profile = shapes.on_curve(np.array([outline] * 3, dtype=float), 1, 26)[0]
    vase = shapes.mesh("models/sample/vase", shapes.revolved((0, 0, 0), profile.tolist(), 28))
    vase.tex_coords[..., 1] = 0.99 - vase.points[..., 2] / 52
    write(game / "models/sample/vase.md3", writers.md3(vase))


def main() -> None:
    parts = {
        "surfaces": surfaces.write_all,
        "effects": effects.write_all,
        "lit": lit.write_all,
        "scenery": scenery.write_all,
        "model": write_vase,
        "level": write_level,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts), action="append", help="make just this part")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parents[2] / "resources/sample")
    arguments = parser.parse_args()
    for part in arguments.only or parts:
        parts[part](arguments.output)


if __name__ == "__main__":
    main()
