"""Just enough of the BSP and MD3 formats to write probe scenes and plan tours."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

Vector = tuple[float, float, float]

LIGHTMAP_SIZE = 128
GRID_CELL = (64, 64, 128)


class Lump(IntEnum):
    ENTITIES = 0
    MATERIALS = 1
    PLANES = 2
    NODES = 3
    LEAVES = 4
    LEAF_FACES = 5
    LEAF_BRUSHES = 6
    MODELS = 7
    BRUSHES = 8
    BRUSH_SIDES = 9
    VERTICES = 10
    INDICES = 11
    FOGS = 12
    FACES = 13
    LIGHTMAPS = 14
    LIGHT_GRID = 15
    VISIBILITY = 16


MATERIAL = struct.Struct("<64s2i")
PLANE = struct.Struct("<4f")
NODE = struct.Struct("<9i")
LEAF = struct.Struct("<12i")
MODEL = struct.Struct("<6f4i")
VERTEX = struct.Struct("<10f4B")
FACE = struct.Struct("<12i12f2i")
MD3_HEADER = struct.Struct("<4si64s9i")
MD3_FRAME = struct.Struct("<10f16s")
MD3_SURFACE = struct.Struct("<4s64s10i")


@dataclass(frozen=True)
class Vertex:
    position: Vector
    texture: tuple[float, float]
    lightmap: tuple[float, float]
    normal: Vector
    color: tuple[int, int, int, int]


@dataclass
class Face:
    """Triangles wind clockwise as seen from the front. A face that is not planar is vertex-lit."""

    material: str
    vertices: list[Vertex]
    indices: list[int]
    planar: bool = True
    fogged: bool = False


@dataclass
class Fog:
    """A box of fog whose top is its visible side."""

    material: str
    low: Vector
    high: Vector


@dataclass
class Scene:
    low: Vector
    high: Vector
    lightmaps: bytes
    light_grid: bytes
    faces: list[Face] = field(default_factory=list)
    fog: Fog | None = None
    entities: list[dict[str, str]] = field(default_factory=list)
    brush_models: list[list[Face]] = field(default_factory=list)


def grid_points(low: Vector, high: Vector) -> Iterator[Vector]:
    """The light grid's sample positions, in file order."""
    xs, ys, zs = (
        range(math.ceil(a / cell) * cell, math.floor(b / cell) * cell + 1, cell)
        for a, b, cell in zip(low, high, GRID_CELL)
    )
    return ((x, y, z) for z in zs for y in ys for x in xs)


def pack_bsp(scene: Scene) -> bytes:
    """A version 46 map in which one leaf holds every face of the world."""
    lumps = {lump: bytearray() for lump in Lump}
    faces = sum(scene.brush_models, scene.faces)
    materials = list(dict.fromkeys(face.material for face in faces))
    bounds = [int(value) for value in (*scene.low, *scene.high)]
    count = len(scene.faces)

    for entity in ({"classname": "worldspawn"}, *scene.entities):
        lumps[Lump.ENTITIES] += ("{\n" + "".join(f'"{key}" "{entity[key]}"\n' for key in entity) + "}\n").encode()
    lumps[Lump.ENTITIES] += b"\0"
    lumps[Lump.MATERIALS] += b"".join(MATERIAL.pack(name.encode(), 0, 1) for name in materials)
    lumps[Lump.PLANES] += PLANE.pack(0, 0, 1, scene.low[2] - 1)
    lumps[Lump.NODES] += NODE.pack(0, -1, -2, *bounds)
    lumps[Lump.LEAVES] += LEAF.pack(0, 0, *bounds, 0, count, 0, 0) + LEAF.pack(-1, -1, *[0] * 10)
    lumps[Lump.LEAF_FACES] += struct.pack(f"<{count}i", *range(count))
    lumps[Lump.MODELS] += MODEL.pack(*bounds, 0, count, 0, int(scene.fog is not None))
    for model in scene.brush_models:
        axes = list(zip(*(vertex.position for face in model for vertex in face.vertices)))
        lumps[Lump.MODELS] += MODEL.pack(*map(min, axes), *map(max, axes), count, len(model), 0, 0)
        count += len(model)
    lumps[Lump.LIGHTMAPS] += scene.lightmaps
    lumps[Lump.LIGHT_GRID] += scene.light_grid
    lumps[Lump.VISIBILITY] += struct.pack("<2iQ", 1, 8, 1)

    if scene.fog:
        for side in range(6):
            axis, sign = side // 2, 1 if side % 2 else -1
            normal = [sign * (axis == i) for i in range(3)]
            distance = scene.fog.high[axis] if sign > 0 else -scene.fog.low[axis]
            lumps[Lump.PLANES] += PLANE.pack(*normal, distance)
            lumps[Lump.BRUSH_SIDES] += struct.pack("<2i", 1 + side, 0)
        lumps[Lump.BRUSHES] += struct.pack("<3i", 0, 6, 0)
        lumps[Lump.FOGS] += struct.pack("<64s2i", scene.fog.material.encode(), 0, 5)

    for face in faces:
        kind, lightmap = (1, 0) if face.planar else (3, -3)
        vertices = (len(lumps[Lump.VERTICES]) // VERTEX.size, len(face.vertices))
        indices = (len(lumps[Lump.INDICES]) // 4, len(face.indices))
        fog = 0 if face.fogged else -1
        lumps[Lump.FACES] += FACE.pack(
            materials.index(face.material), fog, kind, *vertices, *indices, lightmap, *[0] * 13,
            *face.vertices[0].normal, 0, 0,
        )  # fmt: skip
        for v in face.vertices:
            lumps[Lump.VERTICES] += VERTEX.pack(*v.position, *v.texture, *v.lightmap, *v.normal, *v.color)
        lumps[Lump.INDICES] += struct.pack(f"<{len(face.indices)}i", *face.indices)

    header, body = b"IBSP" + struct.pack("<i", 46), b""
    for data in lumps.values():
        header += struct.pack("<2i", 8 + 8 * len(Lump) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return header + body


def pack_direction(direction: Vector) -> bytes:
    """Angle from +Z, then angle around Z, in 256ths of a turn."""
    x, y, z = direction
    angles = (math.atan2(math.hypot(x, y), z), math.atan2(y, x))
    return bytes(round(angle * 256 / math.tau) % 256 for angle in angles)


def pack_md3(face: Face, radius: float) -> bytes:
    """A model with one frame and one surface."""
    parts = [
        struct.pack("<64si", face.material.encode(), 0),
        struct.pack(f"<{len(face.indices)}i", *face.indices),
        b"".join(struct.pack("<2f", *v.texture) for v in face.vertices),
        b"".join(
            struct.pack("<3h", *(round(c * 64) for c in v.position)) + pack_direction(v.normal) for v in face.vertices
        ),
    ]
    materials, triangles, texture, positions, end = (MD3_SURFACE.size + sum(map(len, parts[:i])) for i in range(5))
    counts = (1, 1, len(face.vertices), len(face.indices) // 3)
    surface = MD3_SURFACE.pack(b"IDP3", b"body", 0, *counts, triangles, materials, texture, positions, end)
    frame = MD3_FRAME.pack(*[-radius] * 3, *[radius] * 3, 0, 0, 0, radius, b"")
    start = MD3_HEADER.size + len(frame)
    header = MD3_HEADER.pack(b"IDP3", 15, b"", 0, 1, 0, 1, 0, MD3_HEADER.size, start, start, start + end)
    return header + frame + surface + b"".join(parts)


def _text(raw: bytes) -> str:
    return raw.partition(b"\0")[0].decode("latin-1")


class Bsp:
    """Read access to a map."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        blocks = re.findall(r'\{((?:"[^"]*"|[^"}])*)\}', _text(bytes(self._lump(Lump.ENTITIES))))
        self.entities = [dict(re.findall(r'"([^"]*)"\s+"([^"]*)"', block)) for block in blocks]
        self.materials = [_text(row[0]).lower() for row in MATERIAL.iter_unpack(self._lump(Lump.MATERIALS))]

    def _lump(self, lump: Lump) -> memoryview:
        start, size = struct.unpack_from("<2i", self._data, 8 + 8 * lump)
        return memoryview(self._data)[start : start + size]

    def _row(self, lump: Lump, layout: struct.Struct, index: int) -> tuple:
        return layout.unpack_from(self._lump(lump), index * layout.size)

    def cluster_at(self, point: Sequence[float]) -> int:
        """The visibility cluster around a point; negative inside walls and outside the map."""
        index = 0
        while index >= 0:
            plane, front, back = self._row(Lump.NODES, NODE, index)[:3]
            *normal, distance = self._row(Lump.PLANES, PLANE, plane)
            index = front if sum(n * p for n, p in zip(normal, point)) > distance else back
        return int(self._row(Lump.LEAVES, LEAF, -1 - index)[0])

    def _sees(self, here: int, there: int) -> bool:
        visibility = self._lump(Lump.VISIBILITY)
        if not visibility:
            return True
        return bool(visibility[8 + here * struct.unpack_from("<i", visibility, 4)[0] + (there >> 3)] >> (there & 7) & 1)

    def may_show(self, eye: Sequence[float], point: Sequence[float]) -> bool:
        """Whether the point is potentially visible, or inside a wall."""
        there = self.cluster_at(point)
        return there < 0 or self._sees(self.cluster_at(eye), there)

    def model_bounds(self, name: str) -> tuple[Vector, Vector]:
        """Of the brush model `*N`."""
        row = self._row(Lump.MODELS, MODEL, int(name[1:]))
        return (row[0], row[1], row[2]), (row[3], row[4], row[5])

    def visible_faces(self, point: Sequence[float], materials: set[str]) -> Iterator[list[Vector]]:
        """The corners of each face with one of these materials in the point's potentially visible set."""
        wanted = {
            index: face
            for index, face in enumerate(FACE.iter_unpack(self._lump(Lump.FACES)))
            if self.materials[face[0]] in materials
        }
        here = self.cluster_at(point)
        leaf_faces = self._lump(Lump.LEAF_FACES).cast("i")
        for cluster, *_, first, count, _, _ in LEAF.iter_unpack(self._lump(Lump.LEAVES)):
            if cluster < 0 or not self._sees(here, cluster):
                continue
            for index in wanted.keys() & leaf_faces[first : first + count]:
                face = wanted.pop(index)
                rows = (self._row(Lump.VERTICES, VERTEX, face[3] + i) for i in range(face[4]))
                yield [(row[0], row[1], row[2]) for row in rows]


class Md3:
    """Read access to a model."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        _, _, _, _, self.frame_count, _, surface_count, _, _, _, start, _ = MD3_HEADER.unpack_from(data)
        self.fits_engine = self.frame_count > 0
        self.materials: list[str] = []
        self._positions: list[tuple[int, int]] = []
        for _ in range(surface_count):
            *_, named, vertices, triangles, _, materials, _, positions, end = MD3_SURFACE.unpack_from(data, start)
            self.materials.append(_text(data[start + materials :][:64]).lower() if named else "")
            self._positions.append((start + positions, vertices))
            self.fits_engine &= vertices < 1000 and triangles < 2000
            start += end

    def points(self, frame: int) -> list[Vector]:
        return [
            (x / 64, y / 64, z / 64)
            for start, count in self._positions
            for x, y, z, _ in struct.iter_unpack("<4h", self._data[start + frame * count * 8 :][: count * 8])
        ]
