"""The room, its light and the shapes from which test scenes are built."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from PIL import Image

from formats import LIGHTMAP_SIZE, Face, Vector, Vertex, grid_points, pack_direction

LOW: Vector = (-128, -320, -192)
HIGH: Vector = (448, 320, 256)

# Maps (u, v) in the unit square, u rightwards and v downwards, to a position and a normal.
Shape = Callable[[float, float], tuple[Vector, Vector]]


def checker() -> Image.Image:
    y, x = np.indices((64, 64)) // 32
    return Image.fromarray(np.array([(140, 110, 70), (50, 75, 115)], np.uint8)[(x + y) % 2])


def lightmaps() -> bytes:
    """A coloured gradient with an overbright spot and a shadow; the second page is never used."""
    v, u = np.indices((LIGHTMAP_SIZE, LIGHTMAP_SIZE)) / (LIGHTMAP_SIZE - 1)
    light = np.stack([58 - 26 * u, 34 + 20 * v, 30 + 28 * u], axis=-1)
    light += 40 * np.exp(-((u - 0.3) ** 2 + (v - 0.3) ** 2) / 0.015)[..., None]
    light *= 1 - 0.6 * np.exp(-((u + v - 1.35) ** 2) / 0.006)[..., None]
    return light.round().astype(np.uint8).tobytes() + bytes(LIGHTMAP_SIZE**2 * 3)


def light_grid() -> bytes:
    cells = bytearray()
    for x, y, z in grid_points(LOW, HIGH):
        cells += bytes(round(level) for level in (20 + y / 40, 18 + z / 32, 22 - y / 40, 44 - x / 32, 40, 30 + x / 32))
        cells += pack_direction((-100 - x, 150 - y, 300 - z))
    return bytes(cells)


def flat(corner: Vector, right: Vector, down: Vector) -> Shape:
    nx, ny, nz = (np.cross(down, right) / np.linalg.norm(np.cross(down, right))).round(7)

    def shape(u: float, v: float) -> tuple[Vector, Vector]:
        x, y, z = (c + u * r + v * d for c, r, d in zip(corner, right, down))
        return (x, y, z), (nx, ny, nz)

    return shape


def sphere(centre: Vector, radius: float, around: float, over: float) -> Shape:
    """Part of a sphere that faces -X and spans the given angles."""

    def shape(u: float, v: float) -> tuple[Vector, Vector]:
        yaw, pitch = math.radians(180 + (u - 0.5) * around), math.radians((0.5 - v) * over)
        normal = (math.cos(yaw) * math.cos(pitch), math.sin(yaw) * math.cos(pitch), math.sin(pitch))
        x, y, z = (c + radius * n for c, n in zip(centre, normal))
        return (x, y, z), normal

    return shape


def mesh(material: str, shape: Shape, cells: int = 1, texture: tuple[float, float] = (0, 1)) -> Face:
    """A grid of cells over the shape; texture coordinates run over the given range both ways."""
    side = cells + 1
    vertices = []
    for v, u in ((row / cells, column / cells) for row in range(side) for column in range(side)):
        position, normal = shape(u, v)
        s, t = (texture[0] + part * (texture[1] - texture[0]) for part in (u, v))
        color = (round(62 - 34 * u), round(26 + 34 * v), round(30 + 28 * u * v), round(250 - 150 * u - 70 * v))
        vertices.append(Vertex(position, (s, t), (0.02 + 0.96 * u, 0.02 + 0.96 * v), normal, color))
    corners = (row * side + column for row in range(cells) for column in range(cells))
    return Face(material, vertices, [c + step for c in corners for step in (0, 1, side, side, 1, side + 1)])


def quad(material: str, shape: Shape) -> Face:
    """Four vertices in the order in which a map compiler writes a brush face."""
    face = mesh(material, shape)
    return Face(material, [face.vertices[i] for i in (0, 1, 3, 2)], [3, 0, 2, 2, 0, 1])


def walls(material: str, bottom: float, top: float) -> list[Face]:
    (x0, y0, _), (x1, y1, _) = LOW, HIGH
    corners = [(x1, y1), (x1, y0), (x0, y0), (x0, y1)]
    return [
        mesh(material, flat((xa, ya, top), (xb - xa, yb - ya, 0), (0, 0, bottom - top)), texture=(0, 6))
        for (xa, ya), (xb, yb) in zip(corners, corners[1:] + corners[:1])
    ]


def level(height: float, up: bool) -> Shape:
    depth, width = HIGH[0] - LOW[0], HIGH[1] - LOW[1]
    return flat((HIGH[0] if up else LOW[0], HIGH[1], height), (0, -width, 0), (-depth if up else depth, 0, 0))


def room(material: str) -> list[Face]:
    lids = [mesh(material, level(height, up), texture=(0, 6)) for height, up in ((LOW[2], True), (HIGH[2], False))]
    return walls(material, LOW[2], HIGH[2]) + lids
