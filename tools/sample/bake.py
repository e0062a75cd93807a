"""Lights a scene: lightmaps, vertex colours and the light grid, with shadows from its boxes and cylinders."""

import numpy as np

from effects import MOON
from paint import Array, rgb
from shapes import Kind, Scene, Surface, normals_of, on_curve, unit

LIGHTMAP_SIZE = 128
UNITS_PER_TEXEL = 6
GRID_CELL = np.array([64, 64, 128])
SKY_RAYS = 24


def is_clear(scene: Scene, starts: Array, ends: Array) -> Array:
    """Whether nothing solid lies between each pair of points."""
    clear = np.ones(len(starts), dtype=bool)
    if len(starts) == 0:
        return clear
    start, way = starts.T.astype(np.float32), (ends - starts).T.astype(np.float32) + np.float32(1e-5)
    low, high = np.minimum(starts, ends).min(axis=0), np.maximum(starts, ends).max(axis=0)
    for box in np.array(scene.boxes, dtype=np.float32):
        if np.all(box[0] < high) and np.all(box[1] > low):
            near, far = (box[0, :, None] - start) / way, (box[1, :, None] - start) / way
            clear &= np.maximum(np.minimum(near, far).max(axis=0), 0) >= np.minimum(
                np.maximum(near, far).min(axis=0), 1
            )
    for x, y, radius, bottom, top in scene.cylinders:
        t = np.clip(((x - start[0]) * way[0] + (y - start[1]) * way[1]) / (way[0] ** 2 + way[1] ** 2 + 1e-9), 0, 1)
        at = start + way * t
        clear &= (np.hypot(at[0] - x, at[1] - y) > radius) | (at[2] < bottom) | (at[2] > top)
    return clear


def light_at(scene: Scene, points: Array, normals: Array) -> Array:
    random = np.random.default_rng(1)
    total = np.tile(rgb(0x5A4860) * 0.12, (len(points), 1))
    for _ in range(SKY_RAYS):
        way = unit(normals + unit(random.normal(size=points.shape)))
        sky = np.where(way[:, 2:] > 0, rgb(0x7078E0) * 0.26, rgb(0xC08060) * 0.16)
        total += sky * is_clear(scene, points, points + way * 160)[:, None] / SKY_RAYS
    for _ in range(3):
        way = unit(MOON + 0.015 * random.normal(size=points.shape))
        total += np.outer(
            np.maximum(normals @ MOON, 0) * is_clear(scene, points, points + way * 2000), rgb(0xA8BCFF) * 0.24
        )
    for light in scene.lights:
        way = np.array(light.origin) - points
        square = (way**2).sum(axis=1)
        strength = (
            np.maximum((unit(way) * normals).sum(axis=1), 0) * light.reach**2 / (square + 0.3 * light.reach**2)
            - 0.008
        )
        lit = strength > 0
        for _ in range(2):
            seen = is_clear(scene, points[lit], light.origin + random.uniform(-5, 5, (lit.sum(), 3)))
            total[lit] += np.outer(strength[lit] * seen / 2, rgb(light.color) ** 1.6)
    return total


def stored(light: Array) -> Array:
    """Light as a level holds it: 64 shows a texture as it is, and overbright can double that."""
    level = light**0.62
    return np.asarray(
        np.round(64 * level / (1 + (level.max(axis=-1, keepdims=True) / 1.9) ** 3) ** (1 / 3)).astype(np.uint8)
    )


def chart_of(surface: Surface) -> tuple[Array, Array]:
    """The points that a surface's texels light, and how far across them each of its vertices lies."""

    def texels(length: float) -> int:
        return int(np.clip(np.ceil(length / UNITS_PER_TEXEL) + 1, 3, LIGHTMAP_SIZE))

    points = surface.points
    if surface.kind == Kind.PATCH:
        rows, columns = (
            texels(np.linalg.norm(np.diff(points, axis=axis), axis=-1).sum(axis=axis).max()) for axis in (0, 1)
        )
        across = np.stack(np.meshgrid(np.linspace(0, 1, points.shape[1]), np.linspace(0, 1, points.shape[0])), axis=-1)
        return on_curve(points, rows, columns), across

    normal = normals_of(points)[0, 0]
    right = np.eye(3)[np.argmin(np.abs(normal))]
    axes = np.array([right, np.cross(normal, right)])
    flat = (points - points[0, 0]) @ axes.T
    low, size = flat.min(axis=(0, 1)), np.ptp(flat, axis=(0, 1))
    # Half a unit in from the edges, so that no texel lies in the wall next door.
    grid = np.meshgrid(*(np.linspace(low[i] + 0.5, low[i] + size[i] - 0.5, texels(size[i])) for i in (0, 1)))
    return points[0, 0] + np.stack(grid, axis=-1) @ axes, (flat - low) / size


def smoothed(light: Array, valid: Array) -> Array:
    """Blurs away the noise, and fills the texels that lie inside something solid from those around them."""

    def blurred(image: Array) -> Array:
        padded = np.pad(image, ((1, 1), (1, 1), (0, 0)), mode="edge")
        rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
        return np.asarray(rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:])

    weight = valid[..., None] + 1e-6
    return np.asarray(blurred(light * weight) / blurred(weight))


def bake_lightmaps(scene: Scene) -> list[Array]:
    charts = sorted(
        ((surface, *chart_of(surface)) for surface in scene.surfaces if surface.lightmapped),
        key=lambda chart: -chart[1].shape[0],
    )
    normals = np.concatenate([normals_of(points).reshape(-1, 3) for _, points, _ in charts])
    places = np.concatenate([points.reshape(-1, 3) for _, points, _ in charts]) + normals
    light, valid = light_at(scene, places, normals), is_clear(scene, places, places + normals * 0.01)

    # Each chart goes on top of the lowest stretch of those already placed.
    pages: list[Array] = []
    skylines: list[Array] = []
    done = 0
    for surface, points, across in charts:
        rows, columns = points.shape[:2]
        for page in range(len(pages) + 1):
            if page == len(pages):
                pages.append(np.zeros((LIGHTMAP_SIZE, LIGHTMAP_SIZE, 3), dtype=np.uint8))
                skylines.append(np.zeros(LIGHTMAP_SIZE, dtype=int))
            tops = np.lib.stride_tricks.sliding_window_view(skylines[page], columns).max(axis=1)
            x, y = int(tops.argmin()), int(tops.min())
            if y + rows <= LIGHTMAP_SIZE:
                break
        own = slice(done, done + rows * columns)
        pages[page][y : y + rows, x : x + columns] = stored(
            smoothed(light[own].reshape(points.shape), valid[own].reshape(rows, columns))
        )
        skylines[page][x : x + columns] = y + rows
        surface.lightmap = page
        surface.lightmap_coords = (across * (columns - 1, rows - 1) + (x + 0.5, y + 0.5)) / LIGHTMAP_SIZE
        done = own.stop
    return pages


def bake_vertices(scene: Scene) -> None:
    """For players who turn lightmaps off."""
    surfaces = [surface for surface in scene.surfaces if surface.lightmapped]
    normals = np.concatenate([normals_of(surface.points).reshape(-1, 3) for surface in surfaces])
    inset = np.concatenate(
        [
            (
                surface.points
                + 3 * unit(surface.points.mean(axis=(0, 1)) - surface.points) * (surface.kind == Kind.PLANAR)
            ).reshape(-1, 3)
            for surface in surfaces
        ]
    )
    colors = stored(light_at(scene, inset + normals, normals))
    for surface in surfaces:
        count = surface.points.size // 3
        surface.colors, colors = colors[:count].reshape(surface.points.shape), colors[count:]


def bake_grid(scene: Scene) -> Array:
    """Eight bytes for each point, with x running fastest."""
    first, last = np.ceil(scene.low / GRID_CELL), np.floor(scene.high / GRID_CELL)
    z, y, x = np.meshgrid(*(np.arange(first[i], last[i] + 1) for i in (2, 1, 0)), indexing="ij")
    points = np.stack([x, y, z], axis=-1).reshape(-1, 3) * GRID_CELL + (0, 0, 1.0)
    ways = np.concatenate([np.eye(3), -np.eye(3)])
    sides = light_at(scene, np.tile(points, (6, 1)), np.repeat(ways, len(points), axis=0)).reshape(6, -1, 3)
    toward = unit(sides.sum(axis=2).T @ ways)
    angles = np.stack([np.arccos(toward[:, 2]), np.arctan2(toward[:, 1], toward[:, 0])], axis=-1) * 128 / np.pi
    cells = np.concatenate(
        [stored(sides.mean(axis=0)), stored(sides.max(axis=0) * 0.6), np.round(angles) % 256], axis=1
    )
    return np.asarray((cells * is_clear(scene, points, points + 0.01)[:, None]).astype(np.uint8))
