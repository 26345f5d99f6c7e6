#!/usr/bin/env bash
# Takes the archive, and an installation from a fresh clone, through analysis to a PDF: outside the checkout, and with
# an empty environment. With --cuda it takes the GPU archive, and shows that it loads LibTorch's CUDA library.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d -t 'enteron check.XXXXXX')
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# through_to_pdf PROGRAM FOLDER: the program may load nothing but that folder's libraries and the C library.
through_to_pdf() {
    local program=$1 folder=$2 run
    run=$(mktemp -d -p "$work")
    bare() { env -i LD_DEBUG=files LD_DEBUG_OUTPUT="$run/loaded" XDG_CACHE_HOME="$run" "$program" "$@" --library "$run/library"; }
    printf 'first_frame,last_frame,label,note\n3,4,ulcer,Größe 潰瘍\n' >"$run/findings.csv"
    bare analyze "$work/clip.mp4" --csv "$run/scores.csv"
    (($(grep -c '0\.[0-9]' "$run/scores.csv") == 40)) || fail "not every frame has a score"
    bare import 1 "$run/findings.csv"
    bare map 1 --csv "$run/map.csv"
    bare export 1 --format pdf --out "$run/report.pdf"
    [[ $(pdftotext "$run/report.pdf" -) == *"Größe 潰瘍"* ]] || fail "the report lacks the note"
    [[ $(pdffonts "$run/report.pdf") == *Ubuntu* ]] || fail "the report lacks its font"
    bare export 1 --format dicom --out "$run/dicom"
    "$ENTERON_CHECKERS/bin/python" - "$run/dicom" "$run/latin.dcm" <<'PYTHON'
import pathlib, pydicom, sys
image = next(one for one in map(pydicom.dcmread, pathlib.Path(sys.argv[1]).iterdir()) if "PixelData" in one)
image.SpecificCharacterSet, image.PatientName, image.Manufacturer = "ISO_IR 101", "Dvořák", "Other"
image.save_as(sys.argv[2])
PYTHON
    bare analyze "$run/latin.dcm"
    bare export 2 --format json --out "$run/study.json"
    grep -q Dvořák "$run/study.json" || fail "DICOM's character sets are missing"

    sed -n 's/.*calling init: //p' "$run"/loaded.* | sort -u >"$work/libraries"
    grep -q libtorch_cpu "$work/libraries" || fail "no loaded library was recorded"
    # The launcher's shell and tools bring some of these.
    ! grep -vF "$folder/" "$work/libraries" |
        grep -vE '/(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|resolv|nss_.*|tinfo|cuda|nvidia.*)\.so.*)$' || fail "foreign libraries"
    ! grep -rlF "$ENTERON_PREFIX" "$folder" || fail "these files name the build environment"
}

ffmpeg -v error -f lavfi -i 'gradients=size=336x336:c0=0xc07048:c1=0x803020:nb_colors=2:speed=0.1' -frames:v 40 \
    -vf noise=alls=30:allf=t -pix_fmt yuv420p "$work/clip.mp4"

tar -C "$work" -xf "$("$root/dev" package "$@")"
mv "$work"/enteron-* "$work/moved here"
through_to_pdf "$work/moved here/bin/enteron" "$work/moved here"
if [[ ${1:-} == --cuda ]]; then
    grep -q libtorch_cuda "$work/libraries" || fail "LibTorch's CUDA library is not loaded"
    exit
fi

git clone -q "file://$root" "$work/clone"
"$work/clone/dev" install "$work/prefix"
rm -rf "$work/clone"
through_to_pdf "$work/prefix/bin/enteron" "$work/prefix"
for file in applications/enteron.desktop man/man1/enteron.1 icons/hicolor/scalable/apps/enteron.svg; do
    [[ -s $work/prefix/share/$file ]] || fail "$file is not installed"
done
