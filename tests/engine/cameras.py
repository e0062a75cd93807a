"""What the tools that place cameras in real maps share."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

import numpy as np

from formats import Bsp
from gamedata import Json


def numbers(text: str, count: int) -> list[float]:
    values = [float(word) for word in re.findall(r"-?\d*\.?\d+(?:e[-+]?\d+)?", text)]
    return (values + [0.0] * count)[:count]


def rounded(values: Sequence[float] | np.ndarray) -> list[float]:
    return [round(float(value), 2) for value in values]


def forward(angles: Sequence[float]) -> np.ndarray:
    pitch, yaw = math.radians(angles[0]), math.radians(angles[1])
    return np.array([math.cos(pitch) * math.cos(yaw), math.cos(pitch) * math.sin(yaw), -math.sin(pitch)])


def stem(name: str) -> str:
    return str(PurePosixPath(name.replace("\\", "/")).with_suffix("")) if name.strip("./\\") else name


def angles_toward(direction: np.ndarray) -> np.ndarray:
    x, y, z = direction
    return np.degrees([-math.atan2(z, math.hypot(x, y)), math.atan2(y, x), 0])


def may_see(bsp: Bsp, camera: Json, materials: set[str]) -> bool:
    """Whether a face with one of the materials could lie in a pyramid a little wider than the view."""
    used = {name for name in bsp.materials if stem(name) in materials}
    if not used:
        return False
    pitch, yaw, _ = camera["angles"]
    ahead, left, up = forward([pitch, yaw]), forward([0, yaw + 90]), forward([pitch - 90, yaw])
    inward = np.array([1.2 * ahead + side for side in (left, -left, up, -up)])
    faces = (np.array(corners) - camera["origin"] for corners in bsp.visible_faces(camera["origin"], used) if corners)
    return any((corners @ inward.T > 0).any(axis=0).all() for corners in faces)
