"""Holds what `lacquer-cli convert` writes for a game against what the engine compiles."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path

from explicit import StopsTheGame, differences, expected_material
from gamedata import Json, material_states

TOOL_ONLY = "tool-only"
EMPTY_VIDEO = b"\x84\x10\xff\xff\xff\xff\x1e\x00"


def convert(cli: str, source: Path, target: Path, *options: str) -> None:
    done = subprocess.run([cli, "convert", str(source), "-o", str(target), *options], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"convert ended with status {done.returncode}: {done.stderr.decode(errors='replace')[-300:]}")


def read_materials(folder: Path) -> dict[str, Json]:
    materials: dict[str, Json] = {}
    for path in sorted(folder.rglob("*.material.toml")):
        document = tomllib.loads(path.read_text(encoding="utf-8"))
        if (document.get("format"), document.get("version")) != ("lacquer-material", 1):
            sys.exit(f"{path.name}: wrong format or version")
        for material in document["material"]:
            # The sun is not part of a material's state in the engine, so it cannot be judged here.
            features = [feature for feature in material["features"] if feature["kind"] != "sun"]
            material["features"] = sorted(features, key=lambda feature: feature["kind"])
            if materials.setdefault(material["name"].lower(), material) is not material:
                sys.exit(f"{path.name}: {material['name']} is written twice")
    return materials


def reachable(name: str) -> bool:
    return name.isascii() and len(name) < 64 and "." not in name.rpartition("/")[2]


def with_videos(cli: str, game: Path, overlay: Path) -> list[Path]:
    """The game with each video that it lacks, since `convert` keeps the stages that the engine drops for those."""
    overlay.mkdir()
    for problem in check(cli, game):
        if video := re.match(r"The video '(.*)' does not exist", problem["message"]):
            path = (overlay / video[1].replace("\\", "/").lstrip("/")).resolve()
            if path.is_relative_to(overlay.resolve()) and not path.is_dir():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(EMPTY_VIDEO)
    return [game, overlay]


def expectations(game: Sequence[Path], names: Sequence[str], real_images: bool) -> dict[str, Json | str | None]:
    """By name: the material, TOOL_ONLY, or None where nothing may be written. Unreachable names are left out."""
    states = dict(zip(names, material_states(game, names))) if real_images else {}
    found = {name for name, state in states.items() if state["accepted"]}
    rest = [name for name in names if name not in found]
    if rest:
        states.update(zip(rest, material_states(game, rest, "--stub-images")))
    layered = [name for name in names if len(states[name].get("stages", [])) > 1]
    merging = material_states(game, layered, "--stub-images", "--set", "r_ext_multitexture=1") if layered else []
    merged = {name for name, state in zip(layered, merging) if state["stages"][0].get("secondTexture")}

    expected: dict[str, Json | str | None] = {}
    for name, state in states.items():
        if not state["scripted"]:
            continue
        if not state["accepted"]:
            expected[name.lower()] = None if state["warnings"] or state["error"] else TOOL_ONLY
            continue
        try:
            expected[name.lower()] = expected_material(state, name in merged, name in found)
        except StopsTheGame:
            expected[name.lower()] = None
    return expected


def faults(expected: Json | str | None, actual: Json | None) -> Iterator[str]:
    if expected is None:
        if actual and actual.get("stage"):
            yield "written, though the engine cannot use it"
    elif actual is None:
        yield "not written"
    elif expected == TOOL_ONLY:
        if actual.get("stage") != []:
            yield "has stages, though the script has none"
    else:
        yield from differences(expected, actual)


def check(cli: str, game: Path, *options: str) -> list[Json]:
    done = subprocess.run([cli, "check", str(game), "--json", *options], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"check ended with status {done.returncode}: {done.stderr.decode(errors='replace')[-300:]}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def blamed(problems: Sequence[Json]) -> set[str]:
    """The materials that an error names, itself or among those of a lost file."""
    errors = [problem for problem in problems if problem["severity"] == "error"]
    return {name.lower() for error in errors for name in [error["material"], *error.get("materials", [])] if name}


def usable(state: Json) -> bool:
    """Whether the engine draws the script's material, or drops it without a word as it does a tool's."""
    if not state["accepted"]:
        return state["scripted"] and not state["warnings"] and not state["error"]
    try:
        expected_material(state, False, False)
    except StopsTheGame:
        return False
    return bool(state["scripted"])
