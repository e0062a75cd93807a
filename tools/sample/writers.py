"""Writes Quake 3's level and model files."""

import re
import struct
from pathlib import Path

import numpy as np

from paint import Array
from shapes import Kind, Scene, Surface, Vector, normals_of, triangles_of

PREFIX = "textures/sample/"
SOLID = 1
SCRIPT = Path(__file__).resolve().parents[2] / "resources/sample/scripts/sample.shader"
CONTENTS = {"lava": 0x8, "water": 0x20, "fog": 0x40, "trans": 0x20000000}
SURFACE = {"sky": 0x4, "noimpact": 0x10, "nolightmap": 0xC00, "nonsolid": 0x4000, "alphashadow": 0x10000}
NOT_SOLID = {"lava", "water", "fog", "nonsolid"}


def stored_flags(material: str) -> tuple[int, int]:
    """The surface flags and contents that a map compiler would store for a material of the sample's script."""
    body = SCRIPT.read_text(encoding="utf-8").partition(f"\n{material}\n")[2].partition("\n}")[0]
    parms = set(re.findall(r"surfaceparm (\w+)", body))
    contents = sum(CONTENTS.get(parm, 0) for parm in parms) + (0 if parms & NOT_SOLID else SOLID)
    return sum(SURFACE.get(parm, 0) for parm in parms), contents


def floats(*values: Vector | Array) -> bytes:
    return np.concatenate([np.ravel(value) for value in values]).astype("<f4").tobytes()


def ints(*values: float) -> bytes:
    return np.array(values).astype("<i4").tobytes()


def name(text: str, size: int = 64) -> bytes:
    return text.encode().ljust(size, b"\0")


def bounds_of(surfaces: list[Surface]) -> tuple[Array, Array]:
    points = np.concatenate([surface.points.reshape(-1, 3) for surface in surfaces])
    return points.min(axis=0), points.max(axis=0)


class LevelWriter:
    LUMPS = (
        "entities",
        "materials",
        "planes",
        "nodes",
        "leaves",
        "leaf_surfaces",
        "leaf_brushes",
        "models",
        "brushes",
        "sides",
        "vertices",
        "indices",
        "fogs",
        "surfaces",
        "lightmaps",
        "grid",
        "visibility",
    )

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.lumps = {lump: bytearray() for lump in self.LUMPS}
        self.materials = sorted({surface.material for surface in scene.all_surfaces()})

    def add(self, lump: str, *parts: bytes) -> int:
        """Appends a record and returns its number."""
        record = b"".join(parts)
        self.lumps[lump] += record
        return len(self.lumps[lump]) // len(record) - 1

    def box_planes(self, low: Vector, high: Vector) -> list[int]:
        return [
            self.add("planes", floats(sign * np.eye(3)[axis] + 0, [sign * corner[axis]]))
            for axis in range(3)
            for sign, corner in ((-1, low), (1, high))
        ]

    def add_brush(self, material: str, low: Vector, high: Vector) -> int:
        index = self.materials.index(material)
        sides = [self.add("sides", ints(plane, index)) for plane in self.box_planes(low, high)]
        return self.add("brushes", ints(sides[0], 6, index))

    def add_surface(self, surface: Surface, in_world: bool) -> None:
        rows, columns = surface.points.shape[:2]
        normals = normals_of(surface.points)
        first_vertex, first_index = len(self.lumps["vertices"]) // 44, len(self.lumps["indices"]) // 4
        lightmap_coords = np.broadcast_to(surface.lightmap_coords, (rows, columns, 2))
        colors = np.broadcast_to(surface.colors, (rows, columns, 3))
        # A sprite's corners go round in order.
        order = (
            [(1, 0), (1, 1), (0, 1), (0, 0)]
            if rows == columns == 2
            else [divmod(i, columns) for i in range(rows * columns)]
        )
        for at in order:
            self.add(
                "vertices",
                floats(surface.points[at], surface.tex_coords[at], lightmap_coords[at], normals[at]),
                bytes([*map(int, colors[at]), 255]),
            )
        is_patch = surface.kind == Kind.PATCH
        indices = [] if is_patch else [3, 0, 2, 2, 0, 1] if rows == columns == 2 else triangles_of(rows, columns)
        self.lumps["indices"] += ints(*indices)

        low, high = bounds_of([surface])
        fogs = [
            i
            for i, (_, fog_low, fog_high) in enumerate(self.scene.fogs)
            if in_world and np.all(low >= fog_low) and np.all(high <= fog_high)
        ]
        self.add(
            "surfaces",
            ints(
                self.materials.index(surface.material),
                fogs[0] if fogs else -1,
                surface.kind.value,
                first_vertex,
                rows * columns,
                first_index,
                len(indices),
                surface.lightmap,
                0,
                0,
                0,
                0,
            ),
            floats(np.zeros(3), low, high, normals[0, 0]),
            ints(columns * is_patch, rows * is_patch),
        )

    def add_tree(self, brushes: int) -> None:
        """One open leaf, with a node for each of its six sides."""
        box = ints(*self.scene.low, *self.scene.high)
        for side, plane in enumerate(self.box_planes(self.scene.low, self.scene.high)):
            self.add("nodes", ints(plane, -1, side + 1 if side < 5 else -2), box)
        self.add("leaves", ints(-1, -1), box, ints(0, 0, 0, 0))
        self.add("leaves", ints(0, 0), box, ints(0, len(self.scene.surfaces), 0, brushes))
        self.add("leaf_surfaces", ints(*range(len(self.scene.surfaces))))
        self.add("leaf_brushes", ints(*range(brushes)))

    def write(self, lightmaps: list[Array], grid: Array) -> bytes:
        scene = self.scene
        for entity in scene.entities:
            self.add("entities", b"{\n", *(f'"{key}" "{value}"\n'.encode() for key, value in entity.items()), b"}\n")
        self.add("entities", b"\0")
        for material in self.materials:
            self.add("materials", name(PREFIX + material), ints(*stored_flags(PREFIX + material)))
        for low, high in scene.boxes:
            self.add_brush("stone", low, high)
        for material, low, high in scene.fogs:
            self.add("fogs", name(PREFIX + material), ints(self.add_brush(material, low, high), 5))
        brushes = len(scene.boxes) + len(scene.fogs)
        for surfaces in [scene.surfaces, *scene.brush_models]:
            in_world = surfaces is scene.surfaces
            box = floats(scene.low, scene.high) if in_world else floats(*bounds_of(surfaces))
            self.add("models", box, ints(len(self.lumps["surfaces"]) // 104, len(surfaces), 0, brushes * in_world))
            for surface in surfaces:
                self.add_surface(surface, in_world)
        self.add_tree(brushes)
        self.add("lightmaps", *(page.tobytes() for page in lightmaps))
        self.add("grid", grid.tobytes())

        header, body = b"IBSP" + ints(46), b""
        for lump in self.lumps.values():
            header += ints(8 + 8 * len(self.lumps) + len(body), len(lump))
            body += lump + bytes(-len(lump) % 4)
        return header + body


def md3(surface: Surface) -> bytes:
    """A model of one frame and one surface."""
    rows, columns = surface.points.shape[:2]
    normals = normals_of(surface.points).reshape(-1, 3)
    angles = np.stack([np.arccos(normals[:, 2]), np.arctan2(normals[:, 1], normals[:, 0])], axis=-1) * 128 / np.pi
    vertices = b"".join(
        struct.pack("<3h2B", *point, *angle)
        for point, angle in zip(
            np.round(surface.points.reshape(-1, 3) * 64).astype(int), np.round(angles).astype(int) % 256
        )
    )
    indices = triangles_of(rows, columns)
    parts = [ints(*indices), name(surface.material, 68), floats(surface.tex_coords), vertices]
    offsets = np.cumsum([108, *map(len, parts)])
    body = b"IDP3" + name("body") + ints(0, 1, 1, rows * columns, len(indices) // 3, *offsets) + b"".join(parts)
    low, high = bounds_of([surface])
    frame = floats(low, high, (low + high) / 2, [float(np.linalg.norm(high - low)) / 2]) + name("still", 16)
    return (
        b"IDP3" + ints(15) + name(surface.material) + ints(0, 1, 0, 1, 0, 108, 164, 164, 164 + len(body)) + frame + body
    )
