"""What a level is made of. A grid of points runs left to right and bottom to top, as seen from its front."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Sequence

import numpy as np

from paint import Array

Vector = Sequence[float]


class Kind(Enum):
    PLANAR = 1
    PATCH = 2
    MESH = 3


@dataclass
class Surface:
    material: str
    kind: Kind
    points: Array
    tex_coords: Array
    lightmapped: bool = True
    # Filled in by the bake.
    lightmap: int = -3
    lightmap_coords: Array = field(default_factory=lambda: np.zeros(2))
    colors: Array = field(default_factory=lambda: np.full(3, 64))


@dataclass
class Light:
    origin: Vector
    color: int
    # The distance at which it lights a wall fully.
    reach: float


@dataclass
class Scene:
    low: Vector
    high: Vector
    surfaces: list[Surface] = field(default_factory=list)
    brush_models: list[list[Surface]] = field(default_factory=list)
    # Boxes cast shadows and stop players; upright cylinders (x, y, radius, bottom, top) only cast shadows.
    boxes: list[tuple[Vector, Vector]] = field(default_factory=list)
    cylinders: list[Vector] = field(default_factory=list)
    fogs: list[tuple[str, Vector, Vector]] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    entities: list[dict[str, str]] = field(default_factory=list)

    def all_surfaces(self) -> list[Surface]:
        return self.surfaces + [surface for model in self.brush_models for surface in model]


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def fractions(rows: int, columns: int) -> Array:
    """For each point of a grid, how far right and how far up it is."""
    return np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), axis=-1)


def stretched(points: Array, repeats: Vector = (1, 1)) -> Array:
    """Texture coordinates that show the image upright, so many times across a grid."""
    return np.asarray((fractions(points.shape[0], points.shape[1]) * (1, -1) + (0, 1)) * repeats)


def normals_of(points: Array) -> Array:
    across = np.gradient(points, axis=1)
    if np.allclose(points[:, 0], points[:, -1]):
        across[:, 0] = across[:, -1] = points[:, 1] - points[:, -2]
    return unit(np.cross(across, np.gradient(points, axis=0)))


def triangles_of(rows: int, columns: int) -> list[int]:
    corners = (row * columns + column for row in range(rows - 1) for column in range(columns - 1))
    return [at + offset for at in corners for offset in (0, columns, 1, 1, columns, columns + 1)]


def on_curve(controls: Array, rows: int, columns: int) -> Array:
    """Evenly spaced points on a patch of quadratic spans."""

    def weights(count: int, samples: int) -> Array:
        place = np.linspace(0, count // 2, samples)
        span = np.minimum(place.astype(int), count // 2 - 1)
        t = place - span
        result = np.zeros((samples, count))
        for offset, weight in enumerate(((1 - t) ** 2, 2 * t * (1 - t), t**2)):
            result[np.arange(samples), 2 * span + offset] = weight
        return result

    return np.asarray(
        np.einsum("ai,bj,ijk->abk", weights(controls.shape[0], rows), weights(controls.shape[1], columns), controls)
    )


def panel(
    material: str,
    corner: Vector,
    right: Vector,
    up: Vector,
    scale: float = 0,
    cell: float = 64,
    repeats: Vector = (1, 1),
    **options: Any
) -> Surface:
    """A rectangle. With a scale the image repeats every so many units of the world; otherwise it is fitted."""
    sides = np.array([right, up], dtype=float)
    # The engine allows a planar surface 64 vertices.
    columns, rows = np.clip(np.ceil(np.linalg.norm(sides, axis=1) / cell).astype(int), 1, 7) + 1
    points = np.array(corner) + fractions(rows, columns) @ sides
    tex_coords = points @ unit(sides).T * (1, -1) / scale if scale else stretched(points, repeats)
    return Surface(material, Kind.PLANAR, points, tex_coords, **options)


def box_sides(low: Vector, high: Vector) -> dict[str, tuple[Vector, Vector, Vector]]:
    """Corner, right and up of each side, seen from outside. A capital letter is the side toward the positive end."""
    (x0, y0, z0), (x1, y1, z1) = low, high
    dx, dy, dz = x1 - x0, y1 - y0, z1 - z0
    return {
        "x": ((x0, y1, z0), (0, -dy, 0), (0, 0, dz)),
        "X": ((x1, y0, z0), (0, dy, 0), (0, 0, dz)),
        "y": ((x0, y0, z0), (dx, 0, 0), (0, 0, dz)),
        "Y": ((x1, y1, z0), (-dx, 0, 0), (0, 0, dz)),
        "z": ((x0, y1, z0), (dx, 0, 0), (0, -dy, 0)),
        "Z": ((x0, y0, z1), (dx, 0, 0), (0, dy, 0)),
    }


def lining(material: str, low: Vector, high: Vector, sides: str, **options: Any) -> list[Surface]:
    """The sides of a box, seen from inside."""
    return [
        panel(material, np.add(corner, right).tolist(), np.negative(right).tolist(), up, **options)
        for name, (corner, right, up) in box_sides(low, high).items()
        if name in sides
    ]


def revolved(center: Vector, profile: Sequence[Vector], segments: int, controls: bool = False) -> Array:
    """Turns (radius, height) pairs about an upright axis, as points or as a patch's control points."""
    angles = np.linspace(0, 2 * np.pi, segments + 1)
    bulge = np.where(np.arange(segments + 1) % 2, 1 / np.cos(angles[1]), 1) if controls else 1
    radius, height = np.array(profile, dtype=float).T[..., None]
    x, y = radius * bulge * np.cos(angles), radius * bulge * np.sin(angles)
    return np.asarray(np.round(np.stack([x, y, height + 0 * x], axis=-1), 4) + center)


def turned(
    material: str, center: Vector, profile: Sequence[Vector], repeats: Vector = (1, 1), **options: Any
) -> Surface:
    points = revolved(center, profile, 16, controls=True)
    return Surface(material, Kind.PATCH, points, stretched(points, repeats), **options)


def mesh(material: str, points: Array, repeats: Vector = (1, 1)) -> Surface:
    return Surface(material, Kind.MESH, points, stretched(points, repeats), lightmapped=False)


def ball(center: Vector, radius: float, half_height: float, segments: int = 24) -> Array:
    angles = np.linspace(0.02, np.pi - 0.02, segments // 2 + 1)
    return revolved(center, [(radius * np.sin(a), -half_height * np.cos(a)) for a in angles], segments)


def hoop(center: Vector, radius: float, thickness: float, tilt: float = 0, turn: float = 0) -> Array:
    """A ring that lies flat, then is tilted about Y and turned about Z by so many degrees."""
    profile = [(radius - thickness * np.cos(a), -thickness * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 9)]
    (cos_tilt, cos_turn), (sin_tilt, sin_turn) = np.cos(np.radians([tilt, turn])), np.sin(np.radians([tilt, turn]))
    about_y = np.array([[cos_tilt, 0, -sin_tilt], [0, 1, 0], [sin_tilt, 0, cos_tilt]])
    about_z = np.array([[cos_turn, sin_turn, 0], [-sin_turn, cos_turn, 0], [0, 0, 1]])
    return np.asarray(revolved((0, 0, 0), profile, 48) @ about_y @ about_z + center)
