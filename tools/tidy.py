"""Runs clang-tidy on a folder's files as one translation unit, and remembers what passed.

Most of clang-tidy's time goes into the headers of Qt and the standard library, so a batch costs little more than one
file does.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Version 22 does not search the system's headers, and so takes less than half the time.
TIDY = "clang-tidy-22" if shutil.which("clang-tidy-22") else "clang-tidy-19"
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)
CLASH = re.compile(r"^(\S+\.cpp):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.MULTILINE)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lacquer-lint"


def sources_in(unit: Path) -> list[Path]:
    """In a unity build, what is compiled only includes the sources."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in INCLUDE.findall(unit.read_text(encoding="utf-8"))]


@cache
def compile_flags() -> dict[Path, list[str]]:
    """By source file, its definitions and include paths."""
    flags = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        joined = [word + following if word == "-isystem" else word for word, following in zip(words, [*words[1:], ""])]
        for source in sources_in(Path(entry["file"])):
            flags[source.resolve()] = [word for word in joined if word.startswith(("-D", "-I", "-isystem"))]
    return flags


def flags_for(files: Iterable[Path]) -> list[str]:
    """What any of the files is compiled with. Files outside this build, such as fuzzers, get every include path."""
    known = compile_flags()
    everywhere = [flag for flags in known.values() for flag in flags if not flag.startswith("-D")]
    everywhere.append(f"-I{ROOT / 'include'}")
    flags = [flag for file in files for flag in known.get(ROOT / file, everywhere)]
    by_name = {flag.partition("=")[0]: flag for flag in flags if "_autogen" not in flag}
    # Without NDEBUG, assertions are checked too.
    return ["-std=c++20", "-fPIC", *sorted(flag for flag in by_name.values() if flag != "-DNDEBUG")]


@cache
def text_of(file: Path) -> str:
    return (ROOT / file).read_text(encoding="utf-8")


def with_includes(files: Iterable[Path]) -> list[Path]:
    found, pending = set(), list(files)
    while pending:
        file = pending.pop()
        if file not in found and (ROOT / file).is_file():
            found.add(file)
            folders = (Path(), file.parent, Path("include"))
            pending += [folder / name for name in INCLUDE.findall(text_of(file)) for folder in folders]
    return sorted(found)


@cache
def tidy_version() -> str:
    return subprocess.run([TIDY, "--version"], stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()[0]


def stamp_for(files: Sequence[Path]) -> Path:
    """Exists once exactly this text has passed, in any checkout."""
    parts = [tidy_version(), *(flag.replace(str(ROOT), "") for flag in flags_for(files))]
    for file in [Path(".clang-tidy"), Path("tools/tidy.py"), *with_includes(files)]:
        parts += [str(file), text_of(file)]
    return cache_folder() / hashlib.sha256("\0".join(parts).encode()).hexdigest()


def findings_in_batch(files: Sequence[Path]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        batch = Path(scratch, "Batch.cpp")
        # Each test has a main function and includes its moc file, which is not ours to judge.
        parts = [f'#undef main\n#define main main{n}\n#include "{ROOT / file}"\n' for n, file in enumerate(files)]
        batch.write_text("".join(parts), encoding="utf-8")
        for file in files:
            Path(scratch, f"{file.stem}.moc").touch()
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(batch), "--", f"-I{scratch}"]
        # Leaving unused templates unparsed saves much of the time.
        command += ["-fdelayed-template-parsing", "-Wno-delayed-template-parsing-in-cxx20", "-ferror-limit=0"]
        done = subprocess.run([*command, *flags_for(files)], capture_output=True, text=True)
    return "" if done.returncode == 0 else done.stdout or done.stderr or f"{TIDY} ended with {done.returncode}\n"


def findings_in(files: Sequence[Path]) -> str:
    stamp = stamp_for(files)
    if stamp.exists():
        return ""
    findings = findings_in_batch(files)
    # Files that are sound alone may clash in one unit, by giving two local things the same name.
    clashing = [file for file in files if str(ROOT / file) in CLASH.findall(findings)]
    if 0 < len(clashing) < len(files):
        print(f"lint: reading {', '.join(map(str, clashing))} apart, which is slower: {clash_in(findings)}", flush=True)
        findings = findings_in([file for file in files if file not in clashing]) + findings_in(clashing)
    if not findings:
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.touch()
    return findings


def clash_in(findings: str) -> str:
    return next(match[0] for match in CLASH.finditer(findings)).partition(" error: ")[2]


def run_tidy(sources: Sequence[Path]) -> bool:
    """Prints the findings, and says whether there were none. Paths are relative to the root."""
    folders: dict[Path, list[Path]] = {}
    for file in sources:
        folders.setdefault(file.parent, []).append(file)
    passed = True
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(findings_in, sorted(folders.values(), key=len, reverse=True)):
            print(findings.replace(f"{ROOT}/", ""), end="", flush=True)
            passed = passed and not findings
    return passed
