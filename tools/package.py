"""Fills a folder with Enteron and all that it loads, so that it runs anywhere without the build environment.

Usage: package.py BUILD_FOLDER NEW_FOLDER
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PREFIX = Path(os.environ["ENTERON_PREFIX"])

# What is opened by name at run time, and so is in no library's list of needs.
PLUGINS = (
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/*.so",
    "iconengines/libqsvgicon.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "imageformats/libqtiff.so",
    "imageformats/libqwebp.so",
    "printsupport/*.so",
    "sqldrivers/libqsqlite.so",
)
MKL_KERNELS = [f"libmkl_{part}{cpu}.so.2" for part in ("", "vml_") for cpu in ("def", "mc3", "avx2", "avx512")]
CUDA_PARTS = ("libcudnn_[cegho]*.so.9", "libcaffe2_nvrtc.so", "libnvrtc-builtins.so.??.?")
FONTS = ("Ubuntu-R.ttf", "Ubuntu-M.ttf", "Ubuntu-B.ttf", "DejaVuSans.ttf")
CJK_FONT = "usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"
CJK_TERMS = "usr/share/doc/fonts-droid-fallback/copyright"
# Their licences allow no change.
UNCHANGEABLE = re.compile(r"lib(mkl|cu(blas|dnn|fft|rand|sparse|dss|file|dart|solver)|nv|nccl)")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def with_their_needs(files: list[Path]) -> set[Path]:
    """Of the environment only. The C library and the GPU's driver are the machine's."""
    found = set(files)
    while files:
        names = re.findall(r"\(NEEDED\).*\[(.+)\]", output_of("readelf", "-d", files.pop()))
        new = {path for name in names if (path := PREFIX / "lib" / name).exists()} - found
        found |= new
        files += new
    return {path for path in found if path.is_relative_to(PREFIX)}


def without_prefix(data: bytes) -> bytes:
    """Paths that were compiled in lead to the machine's /usr instead. Padding keeps every offset."""
    prefix = bytes(PREFIX)
    return re.sub(
        re.escape(prefix) + rb"[^\0]*", lambda text: text[0].replace(prefix, b"/usr").ljust(len(text[0]), b"\0"), data
    )


def finish_binary(path: Path) -> None:
    if not UNCHANGEABLE.match(path.name):
        output_of("strip", "--strip-unneeded", path)
        path.write_bytes(without_prefix(path.read_bytes()))


def copy_library(source: Path, root: Path) -> None:
    """Two names of one library must stay one file, or it would be loaded twice."""
    name, real = (
        root / path.relative_to(PREFIX.resolve()) for path in (source.parent.resolve() / source.name, source.resolve())
    )
    if not real.exists():
        real.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, real)
        finish_binary(real)
    if name != real:
        name.symlink_to(os.path.relpath(real, name.parent))


def copy_licences(used: set[Path], folder: Path) -> None:
    files = {str(path.resolve().relative_to(PREFIX.resolve())) for path in used}
    # These hold no file that is shipped, but are compiled in or carry another package's terms.
    others = ("cli11", "nlohmann_json", "onemkl-license")
    lines = ["Libraries and fonts in this package, as conda-forge builds them. Its recipes name their sources.", ""]
    for record in sorted((PREFIX / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if package["name"] in others or files.intersection(package["files"]):
            lines.append(f"{package['name']} {package['version']} ({package['build']}): {package.get('license')}")
            if (texts := Path(package["extracted_package_dir"]) / "info/licenses").exists():
                shutil.copytree(texts, folder / package["name"])
    (folder / "README").write_text("\n".join(lines) + "\n")


def copy_cjk_font(fonts: Path, licences: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        system = Path("/")
        if not (system / CJK_FONT).exists():
            system = Path(scratch)
            subprocess.run(
                "apt-get download -qq fonts-droid-fallback && dpkg -x *.deb .", shell=True, cwd=system, check=False
            )
        if not (system / CJK_FONT).exists():
            print(
                "Debian's fonts-droid-fallback is missing, so CJK names need a font on each machine.", file=sys.stderr
            )
            return
        shutil.copy(system / CJK_FONT, fonts)
        shutil.copy(system / CJK_TERMS, licences / "fonts-droid-fallback")


def main() -> None:
    build, root = (Path(argument).resolve() for argument in sys.argv[1:])
    output_of("cmake", "--install", build, "--prefix", root)
    program = root / "libexec/enteron"
    finish_binary(program)

    patterns = [*(f"qt6/plugins/{name}" for name in PLUGINS), *MKL_KERNELS, "libmkl_vml_cmpt.so.2", *CUDA_PARTS]
    libraries = with_their_needs([program, *(path for name in patterns for path in (PREFIX / "lib").glob(name))])
    for library in libraries:
        copy_library(library, root)

    data = root / "share/enteron"
    (dicom,) = PREFIX.glob("share/dcmtk-*")
    for name in ("csmapper", "esdb"):
        shutil.copytree(dicom / name, data / "dicom" / name)
    for name in ("dicom.dic", "private.dic"):
        shutil.copy(dicom / name, data / "dicom")
    fonts = {PREFIX / "fonts" / name for name in FONTS}
    (data / "fonts").mkdir()
    for font in fonts:
        shutil.copy(font, data / "fonts")
    licences = root / "share/doc/enteron/licences"
    copy_licences(libraries | fonts, licences)
    copy_cjk_font(data / "fonts", licences)


if __name__ == "__main__":
    main()
