"""Runs clang-tidy on every source file of a finished build, skipping those that passed with the same inputs.

Usage: tidy.py BUILD_FOLDER CACHE_FOLDER
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFIX = Path(os.environ["ENTERON_PREFIX"])
PROJECT_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)
# With fewer files, precompiling their header costs more than it saves.
LEAST_TO_PRECOMPILE = 3


@cache
def project_files(source: Path) -> frozenset[Path]:
    """The file and every project header that it includes, directly or not."""
    files = {source}
    for name in PROJECT_INCLUDE.findall(source.read_text()):
        files |= project_files(next(path for path in (ROOT / name, ROOT / "core" / name) if path.exists()))
    return frozenset(files)


def clang_arguments(command: str) -> list[str]:
    """The compiler's arguments without the precompiled header, which is GCC's."""
    command = re.sub(r" (-Winvalid-pch|-include \S+|-o \S+|-c \S+|-mno-direct-extern-access)", "", command)
    return [
        *shlex.split(command)[1:],
        f"-isystem{PREFIX}/include",
        f"--gcc-toolchain={PREFIX}",
        "--target=x86_64-conda-linux-gnu",
        f"--sysroot={PREFIX}/x86_64-conda-linux-gnu/sysroot",
    ]


def fingerprint(source: Path, arguments: list[str]) -> str:
    settings = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    digest = hashlib.sha256(" ".join([str(source), *arguments]).replace(str(ROOT), "").encode())
    digest.update(" ".join(sorted(os.listdir(PREFIX / "conda-meta"))).encode())
    for path in [*sorted(project_files(source)), *filter(Path.exists, settings)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def run(command: list[str], build: Path) -> bool:
    result = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def count_failures(build: Path, header: str, arguments: tuple[str, ...], stamps: dict[Path, Path]) -> int:
    """Checks files that are compiled alike. Most of the time goes on parsing the header that they share."""
    with tempfile.TemporaryDirectory() as folder:
        if header and len(stamps) >= LEAST_TO_PRECOMPILE:
            compiled = f"{folder}/shared.pch"
            flags = ["-xc++-header", "-fpch-instantiate-templates", "-Wno-pragma-system-header-outside-header"]
            if not run(["clang-22", "--driver-mode=g++", *arguments, *flags, header, "-o", compiled], build):
                return len(stamps)
            arguments += ("-include-pch", compiled)
        for source, stamp in stamps.items():
            if run(["clang-tidy", "--quiet", str(source), "--", *arguments], build):
                stamp.touch()
    return sum(not stamp.exists() for stamp in stamps.values())


def main() -> int:
    build, passed = (Path(argument).resolve() for argument in sys.argv[1:])
    passed.mkdir(parents=True, exist_ok=True)
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in entries if not Path(entry["file"]).is_relative_to(build)]
    unchecked: dict[tuple[str, tuple[str, ...]], dict[Path, Path]] = defaultdict(dict)
    for entry in entries:
        source, arguments = Path(entry["file"]), clang_arguments(entry["command"])
        if not (stamp := passed / fingerprint(source, arguments)).exists():
            header = "".join(re.findall(r" -include (\S+)", entry["command"]))
            unchecked[header, tuple(arguments)][source] = stamp
    groups = sorted(unchecked, key=lambda group: -len(unchecked[group]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(count_failures, build, *group, unchecked[group]) for group in groups]
    failures = sum(job.result() for job in jobs)
    print(f"clang-tidy: {failures} of {len(entries)} files have findings")
    return 0 if entries and not failures else 1


if __name__ == "__main__":
    sys.exit(main())
