"""Times Enteron beside its peer on a long study, and prints the figures. Keep the machine idle meanwhile."""

import argparse
import csv
import json
import os
import statistics
import sys
import tempfile
from pathlib import Path

from timing import timed

PEER = Path(__file__).with_name("peer_analyze.py")
PLATFORM = {} if "DISPLAY" in os.environ else {"QT_QPA_PLATFORM": "offscreen"}


def study(work, frames, side):
    video = work / f"study-{frames}-{side}.mp4"
    if not video.exists():
        partial = video.with_suffix(".part.mp4")
        timed("sh", Path(os.environ["ENTERON_DATA"]) / "make-long-study", partial, frames, side)
        partial.rename(video)
    return video


def suspicions(path):
    with path.open() as file:
        return [1 - float(row["p_normal"]) for row in csv.DictReader(file)]


def compare_analysis(build, video, short_video, scratch):
    model = build / "share/enteron/models/capsule.safetensors"
    theirs, ours = scratch / "peer.csv", scratch / "enteron.csv"

    def peer(path, batch):
        return timed(sys.executable, PEER, model, path, theirs, "--batch", batch)

    batch = min((4, 8, 16, 32), key=lambda size: peer(short_video, size).seconds)
    slow = peer(video, batch)
    fast = timed(
        build / "bin/enteron", "analyze", video, "--precision", "fp32", "--csv", ours, "--library", scratch / "analyze"
    )
    scores = suspicions(ours)
    print(f"enteron analyze: {fast.seconds:.1f} s, {len(scores) / fast.seconds:.0f} frames/s, {fast.peak_mb:.0f} MB")
    print(
        f"peer, batch {batch}: {slow.seconds:.1f} s, {len(scores) / slow.seconds:.0f} frames/s, {slow.peak_mb:.0f} MB"
    )
    print(f"ratio: {slow.seconds / fast.seconds:.2f}")
    print(f"correlation of their suspicions: {statistics.correlation(scores, suspicions(theirs)):.4f}", flush=True)


def time_votes(build, video, scratch):
    still = min((Path(os.environ["ENTERON_DATA"]) / "data/polyps/bkai").iterdir())
    times = json.loads(timed(build / "bin/polyp_benchmark", video, still, scratch / "polyps", **PLATFORM).output)
    print(f"box to vote during analysis: median {statistics.median(times)} ms, at most {max(times)} ms of {len(times)}")


def time_map(build, video, library):
    timed(build / "bin/enteron", "analyze", video, "--library", library)
    print(timed(sys.executable, PEER.with_name("peer_umap.py"), build / "bin/enteron", library).output, end="")
    result = json.loads(timed(build / "bin/map_benchmark", video, library, **PLATFORM).output)
    print(f"map page with {result.pop('points')} points")
    for name, times in result.items():
        print(f"  {name}: median {statistics.median(times):.0f} ms, at most {max(times):.0f} ms of {len(times)}")


def time_worklist(build, scratch):
    for name, ms in json.loads(
        timed(build / "bin/worklist_benchmark", scratch / "worklist", **PLATFORM).output
    ).items():
        print(f"worklist of 5,000 studies, {name}: {ms:.0f} ms")


def time_reading(build, video, library):
    run = timed(build / "bin/reading_benchmark", video, library, **PLATFORM)
    result = json.loads(run.output)
    print(f"window: first frame {result['first_frame_at'] - run.started:.2f} s after the program starts")
    print(f"window: analysis while playing {result['analysis_s']:.1f} s, {run.peak_mb:.0f} MB")
    print(f"window: the event loop was held for at most {result['longest_hold_ms']:.0f} ms")
    for direction in ("forwards", "backwards"):
        print(
            "window: {} for {seconds:.0f} s at {frames_per_s:.1f} frames/s, {skipped} skipped, "
            "longest gap {longest_gap_ms} ms".format(direction, **result[direction])
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="where the generated studies are kept")
    parser.add_argument("--frames", type=int, default=50_000)
    parser.add_argument("--side", type=int, default=336)
    parser.add_argument("--only", choices=("analyze", "window", "map", "worklist", "polyps"), nargs="+")
    arguments = parser.parse_args()
    if "ENTERON_DATA" not in os.environ:
        sys.exit("Set ENTERON_DATA to the folder with the research data.")

    arguments.work.mkdir(parents=True, exist_ok=True)
    video = study(arguments.work, arguments.frames, arguments.side)
    print(f"{arguments.frames} frames of {arguments.side} px on {os.cpu_count()} cores", flush=True)
    build = arguments.build
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        benchmarks = {
            "analyze": lambda: compare_analysis(build, video, study(arguments.work, 1500, arguments.side), scratch),
            "window": lambda: time_reading(build, video, scratch / "window"),
            "map": lambda: time_map(build, video, scratch / "window"),
            "worklist": lambda: time_worklist(build, scratch),
            "polyps": lambda: time_votes(build, video, scratch),
        }
        for name in arguments.only or benchmarks:
            benchmarks[name]()


if __name__ == "__main__":
    main()
