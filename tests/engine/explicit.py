"""What the explicit format must say, given what the engine compiled (see docs/reference/explicit-format.md)."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from gamedata import Json

ANY = ...  # The engine's state does not decide this value.

SHAPES = {"sin": "sine", "inversesawtooth": "inverse-sawtooth"}
CULL = {"front": "back", "back": "front", "none": "none"}
COMPARE = {"lequal": "less-equal", "equal": "equal", None: "none"}
ALPHA_TESTS = {None: ("always", ANY), "gt0": ("greater", 0.0), "lt128": ("less", 0.5), "ge128": ("greater-equal", 0.5)}
FOG_FADES = {None: "none", "rgb": "color", "alpha": "alpha", "rgba": "color-and-alpha"}
PLAIN_DEFORMS = {"autosprite": "sprite", "autosprite2": "axis-sprite", "projectionshadow": "projection-shadow"}
BOX_ORDER = (0, 2, 1, 3, 4, 5)
UNDERBRIGHT = {"kind": "underbright"}
ADD = {"source": "one", "destination": "one"}


class StopsTheGame(Exception):
    """The material compiles, and the engine ends the level when it is drawn."""


def _wave(wave: Json, noise_allowed: bool = False) -> Json:
    if wave["func"] is None or (wave["func"] == "noise" and not noise_allowed):
        raise StopsTheGame
    numbers = {key: wave[key] for key in ("base", "amplitude", "phase", "frequency")}
    return {"shape": SHAPES.get(wave["func"], wave["func"]), **numbers}


def _factor(name: str | None) -> str:
    if name is None:
        raise StopsTheGame
    return name.removeprefix("gl_").replace("src", "source").replace("dst", "destination").replace("_", "-")


def _deform(deform: Json) -> Json:
    kind = deform["type"]
    if kind == "wave":
        return {"kind": kind, "wavelength": 1 / deform["spread"], **_wave(deform["wave"])}
    if kind == "move":
        return {"kind": kind, "direction": deform["vector"], **_wave(deform["wave"])}
    if kind.startswith("text"):
        return {"kind": "text", "index": int(kind[4])}
    return {"kind": PLAIN_DEFORMS.get(kind, kind), **{key: value for key, value in deform.items() if key != "type"}}


def _texcoord_modifier(mod: Json) -> Json:
    kind = mod["type"]
    if kind == "scroll":
        return {"kind": kind, "speed": mod["speed"]}
    if kind == "scale":
        return {"kind": kind, "factor": mod["scale"]}
    if kind == "rotate":
        return {"kind": kind, "degrees_per_second": mod["speed"]}
    if kind == "stretch":
        return {"kind": kind, **_wave(mod["wave"])}
    if kind == "turb":
        return {"kind": "turbulence", **{key: mod["wave"][key] for key in ("amplitude", "phase", "frequency")}}
    if kind == "transform":
        (a, b, c, d), (e, f) = mod["matrix"], mod["translate"]
        return {"kind": kind, "matrix": [[a, c, e], [b, d, f]]}
    return {"kind": "entity-scroll"}


def _texcoord(stage: Json) -> Json:
    base: Json = {"base": stage["tcGen"]}
    if stage["tcGen"] == "environment":
        base = {"base": "reflect", "matrix": [[0.0, 0.5, 0.0, 0.5], [0.0, 0.0, -0.5, 0.5]]}
    elif stage["tcGen"] == "vector":
        base = {"base": "position", "matrix": [[*row, 0.0] for row in stage["tcGenVectors"]]}
    return {**base, "modifiers": [_texcoord_modifier(mod) for mod in takewhile(lambda m: m["type"], stage["tcMods"])]}


def _color(stage: Json) -> Json:
    gen = stage["rgbGen"]
    if gen == "wave":
        wave = _wave(stage["rgbWave"], noise_allowed=True)
        dimming = [] if wave["shape"] == "noise" else [UNDERBRIGHT]
        return {"base": "white", "modifiers": [{"kind": "wave", **wave}, *dimming]}
    choices: dict[str, tuple[str, list[Json]]] = {
        "identity": ("white", []),
        "identitylighting": ("white", [UNDERBRIGHT]),
        "exactvertex": ("vertex", []),
        "vertex": ("vertex", [UNDERBRIGHT]),
        "oneminusvertex": ("one-minus-vertex", [UNDERBRIGHT]),
        "lightingdiffuse": ("lighting", []),
        "entity": ("white", [{"kind": "entity"}]),
        "oneminusentity": ("white", [{"kind": "one-minus-entity"}]),
        "const": ("white", [{"kind": "constant", "value": stage["constantColor"][:3]}]),
    }
    return dict(zip(("base", "modifiers"), choices[gen]))


def _alpha(stage: Json, portal_range: float) -> Json:
    gen = stage["alphaGen"]
    if (gen, stage["rgbGen"]) == ("identity", "lightingdiffuse"):
        return {"base": "lighting", "modifiers": []}
    if gen == "wave":
        return {"base": "one", "modifiers": [{"kind": "wave", **_wave(stage["alphaWave"])}]}
    choices: dict[str, tuple[str, list[Json]]] = {
        "identity": ("one", []),
        "vertex": ("vertex", []),
        "oneminusvertex": ("one-minus-vertex", []),
        "entity": ("one", [{"kind": "entity"}]),
        "oneminusentity": ("one", [{"kind": "one-minus-entity"}]),
        "const": ("one", [{"kind": "constant", "value": stage["constantColor"][3]}]),
        "portal": ("one", [{"kind": "distance", "range": portal_range}]),
        "lightingspecular": ("one", [{"kind": "specular", "light": [-960.0, 1980.0, 96.0]}]),
    }
    return dict(zip(("base", "modifiers"), choices[gen]))


def _image(stage: Json, state: Json, found: bool) -> Json:
    if stage["videoMap"]:
        return {"kind": "video", "path": stage["videoMap"]}
    first = stage["images"][0]
    if first["name"] == "$lightmap":
        return {"kind": "lightmap"}
    if first["name"] in ("$whiteimage", "*white"):
        return {"kind": "white"}
    if first["name"][0] in "$*" and not first["file"]:
        return {"kind": "builtin", "name": "default" if first["name"] == "$default" else ANY}
    paths = [image["file"] if found and image["file"] else ANY for image in stage["images"]]
    sampling = {
        "wrap": "clamp" if first["clamp"] else "repeat",
        "mipmaps": first["mipmaps"],
        "picmip": first["mipmaps"] and (ANY if state["noPicMip"] else True),
    }
    if len(paths) == 1:
        return {"kind": "file", "path": paths[0], **sampling}
    return {"kind": "animation", "paths": paths, "fps": stage["animationRate"], "loop": True, **sampling}


def _stage(stage: Json, state: Json, found: bool) -> Json:
    blend = stage["blend"] or {"src": "gl_one", "dst": "gl_zero"}
    return {
        "image": _image(stage, state, found),
        "blend": {"source": _factor(blend["src"]), "destination": _factor(blend["dst"])},
        "alpha_test": dict(zip(("compare", "reference"), ALPHA_TESTS[stage["alphaFunc"]])),
        "depth": {"compare": COMPARE[stage["depthFunc"]], "write": stage["depthWrite"]},
        "color": _color(stage),
        "alpha": _alpha(stage, state["portalRange"]),
        "texcoord": _texcoord(stage),
        "merged": [],
        "features": [],
        "fog_fade": FOG_FADES[stage["fogAdjust"]],
        "detail": stage["detail"],
    }


def _merge_if_visible(stages: list[Json]) -> list[Json]:
    """The engine draws the first two stages in one pass; say so where that changes more than rounding."""
    first, second, *rest = stages
    visible = (
        first["color"] != {"base": "white", "modifiers": []}
        or first["alpha_test"]["compare"] != "always"
        or (second["depth"]["write"] and not first["depth"]["write"])
        or first["blend"] == ADD
    )
    if not visible:
        return stages
    combine = "add" if second["blend"] == ADD else "multiply"
    merged = {"combine": combine, "image": second["image"], "texcoord": second["texcoord"], "detail": second["detail"]}
    return [{**first, "merged": [merged]}, *rest]


def _features(state: Json, found: bool) -> Iterator[Json]:
    if state["polygonOffset"]:
        yield {"kind": "polygon-offset", "factor": -1.0, "units": -2.0}
    if sky := state["sky"]:
        faces = sky["outerBox"]
        box = [faces[i]["file"] if found and faces[i]["file"] else ANY for i in BOX_ORDER] if faces else []
        yield {"kind": "sky", "box": box, "cloud_height": sky["cloudHeight"]}
    if fog := state["fog"]:
        depth = max(1.0, fog["depthForOpaque"])
        yield {"kind": "fog-volume", "color": fog["color"], "opaque_depth": depth, "falloff": "square-root"}
    if state["sort"] <= 1:
        yield {"kind": "portal", "range": state["portalRange"]}
    if state["clampTime"]:
        yield {"kind": "clamp-time", "seconds": state["clampTime"]}
    if state["entityMergable"]:
        yield {"kind": "merge-entities"}


def expected_material(state: Json, engine_merges: bool, found: bool) -> Json:
    """`found` says that the state was compiled with the game's own images, so that its file names are real."""
    stages = [_stage(stage, state, found) for stage in state["stages"]]
    return {
        "name": ANY,
        "usage": "any",
        "sort": state["sort"],
        "cull": CULL[state["cull"]],
        "dynamic_lights": state["sort"] <= 3 and not {"nodlight", "sky"} & set(state["surfaceParms"]),
        "fog_pass": COMPARE[state["fogPass"]],
        "deforms": [_deform(deform) for deform in state["deforms"] if deform["type"]],
        "features": sorted(_features(state, found), key=lambda feature: feature["kind"]),
        "tools": ANY,
        "stage": _merge_if_visible(stages) if engine_merges else stages,
    }


def differences(expected: Any, actual: Any, key: str = "") -> Iterator[str]:
    if expected is ANY:
        return
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name in sorted(expected.keys() ^ actual.keys()):
            yield f"{key}.{name}: {'missing' if name in expected else 'unknown key'}"
        for name in sorted(expected.keys() & actual.keys()):
            yield from differences(expected[name], actual[name], f"{key}.{name}")
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            yield f"{key}: {len(actual)} entries, the engine has {len(expected)}"
        for index, pair in enumerate(zip(expected, actual)):
            yield from differences(*pair, f"{key}.{index}")
    elif not _same(expected, actual):
        yield f"{key}: {actual!r}, the engine has {expected!r}"


def _same(expected: Any, actual: Any) -> bool:
    if isinstance(expected, float) and type(actual) in (int, float):
        return math.isclose(expected, actual, rel_tol=1e-6)
    if isinstance(expected, str) and isinstance(actual, str):
        return expected.lower().replace("\\", "/").lstrip("/") == actual.lower().replace("\\", "/").lstrip("/")
    return type(expected) is type(actual) and bool(expected == actual)
