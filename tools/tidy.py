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
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFIX = Path(os.environ["ENTERON_PREFIX"])
PROJECT_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)


@cache
def project_files(source: Path) -> frozenset[Path]:
    """The file and every project header that it includes, directly or not."""
    files = {source}
    for name in PROJECT_INCLUDE.findall(source.read_text()):
        files |= project_files(next(path for path in (ROOT / name, ROOT / "core" / name) if path.exists()))
    return frozenset(files)


def clang_arguments(command: str) -> list[str]:
    """The compiler's arguments without the precompiled header, which is GCC's and would hide a missing include."""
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


def passes(entry: dict[str, str], passed: Path) -> bool:
    source = Path(entry["file"])
    arguments = clang_arguments(entry["command"])
    stamp = passed / fingerprint(source, arguments)
    if stamp.exists():
        return True
    command = ["clang-tidy", "--quiet", str(source), "--", *arguments]
    result = subprocess.run(command, cwd=entry["directory"], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build, passed = (Path(argument).resolve() for argument in sys.argv[1:])
    passed.mkdir(parents=True, exist_ok=True)
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in entries if not Path(entry["file"]).is_relative_to(build)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, passed), entries))
    print(f"clang-tidy: {results.count(False)} of {len(results)} files have findings")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
