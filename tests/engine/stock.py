"""What the stock game makes of a map's entities and hands to the renderer, as keys of a shot."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from cameras import forward, numbers
from formats import Bsp
from gamedata import Json

Entity = dict[str, str]

GRAVITY = 800

# The network carries a direction as a cyclic permutation of one of these, with any signs.
DIRECTION_SEEDS = (
    (0, 0, 1), (0, 0.525731, 0.850651), (0, 0.850651, 0.525731),
    (0, 0.955423, 0.295242), (0.309017, 0.5, 0.809017), (0.162460, 0.262866, 0.951056),
    (0.238856, 0.864188, 0.442863), (0.147621, 0.716567, 0.681718), (0.425325, 0.688191, 0.587785),
)  # fmt: skip
DIRECTIONS = [
    np.roll(seed, turn) * signs
    for seed in DIRECTION_SEEDS
    for turn in range(3)
    for signs in itertools.product((1, -1), repeat=3)
]


def _number(entity: Entity, key: str, default: float = 0) -> float:
    return numbers(entity[key], 1)[0] if key in entity else default


def _origin(entity: Entity) -> np.ndarray:
    return np.array(numbers(entity.get("origin", ""), 3))


def _has_flag(entity: Entity, flag: int) -> bool:
    return bool(int(_number(entity, "spawnflags")) & flag)


def _angles(entity: Entity) -> list[float]:
    return numbers(entity.get("angles", "0 " + entity.get("angle", "0")), 3)


def _direction(entity: Entity) -> np.ndarray:
    angles = _angles(entity)
    return np.array([0, 0, 3 + 2 * angles[1]]) if angles in ([0, -1, 0], [0, -2, 0]) else forward(angles)


def _target(bsp: Bsp, entity: Entity) -> Entity | None:
    named = (other for other in bsp.entities if other.get("targetname", "").lower() == entity["target"].lower())
    return next(named, None) if entity.get("target") else None


def _pose(bsp: Bsp, entity: Entity, seconds: float) -> Json | None:
    origin, angles = _origin(entity), [0.0] * 3
    low, high = np.add(bsp.model_bounds(entity["model"]), [[-1], [1]])  # The game's box is larger all round.
    size, lip = high - low, _number(entity, "lip", 8)
    match entity.get("classname"):
        case "func_door" if _has_flag(entity, 1):
            origin += _direction(entity) * (np.abs(_direction(entity)) @ size - lip)
        case "func_plat":
            origin[2] -= _number(entity, "height", size[2] - lip)
        case "func_rotating":
            axis = 2 if _has_flag(entity, 4) else 0 if _has_flag(entity, 8) else 1
            angles[axis] = (_number(entity, "speed") or 100) * seconds
        case "func_bobbing":
            turns = seconds / _number(entity, "speed", 4) - _number(entity, "phase")
            axis = 0 if _has_flag(entity, 1) else 1 if _has_flag(entity, 2) else 2
            origin[axis] += _number(entity, "height", 32) * math.sin(math.tau * turns)
        case "func_pendulum":
            period = math.tau * math.sqrt(3 * max(8, abs(low[2])) / GRAVITY)
            turns = seconds / period - _number(entity, "phase")
            angles = _angles(entity)
            angles[2] += _number(entity, "speed", 30) * math.sin(math.tau * turns)
        case "func_train":
            origin = _origin(_target(bsp, entity) or entity)
        case "func_door" | "func_static" | "func_button":
            pass
        case _:
            return None
    return {"origin": origin.tolist(), "angles": angles}


def movers(bsp: Bsp, seconds: float) -> Iterator[Json]:
    """The brush models that the game draws, each followed by the model that it carries."""
    for entity in bsp.entities:
        if entity.get("model", "").startswith("*") and (pose := _pose(bsp, entity, seconds)):
            yield from ({"model": entity[key], **pose} for key in ("model", "model2") if key in entity)


def _portal_camera(bsp: Bsp, camera: Entity) -> Json:
    aim = _target(bsp, camera)
    wanted = _origin(aim) - _origin(camera) if aim else _direction(camera)
    ahead = max(DIRECTIONS, key=lambda direction: float(direction @ wanted))
    weakest = np.eye(3)[np.abs(ahead).argmin()]
    left = ahead * (weakest @ ahead) - weakest
    left /= np.linalg.norm(left)
    return {
        "camera": _origin(camera).tolist(),
        "axes": np.array([ahead, left, np.cross(ahead, left)]).tolist(),
        "roll": int(int(_number(camera, "roll") / 360 * 256) % 256 / 256 * 360),
        "moves": not _has_flag(camera, 4),
        "speed": 25 if _has_flag(camera, 1) else 75 if _has_flag(camera, 2) else 0,
    }


def portals(bsp: Bsp, eye: Sequence[float]) -> Iterator[Json]:
    """The portal entities that a player there is told of."""
    for entity in bsp.entities:
        if entity.get("classname") == "misc_portal_surface" and bsp.may_show(eye, _origin(entity).tolist()):
            if camera := _target(bsp, entity):
                yield {"origin": _origin(entity).tolist(), **_portal_camera(bsp, camera)}
            elif not entity.get("target"):
                yield {"origin": _origin(entity).tolist()}
