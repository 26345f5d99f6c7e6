"""The window and the report, which have no peer but the map's."""

import json
import os
import statistics
import sys
from pathlib import Path

from timing import timed


def run(bench, name, *arguments):
    timing = timed(bench.build / f"bin/{name}_benchmark", *arguments, **bench.platform)
    return timing, json.loads(timing.output)


def time_start_and_report(bench):
    video, library = bench.study(100_000, 336), bench.scratch / "start"
    timed(bench.enteron, "analyze", video, "--library", library)
    run(bench, "start", library, video)
    starts = [run(bench, "start", library) for _ in range(5)]
    for name, key in (("a usable window", "usable_at"), ("the last study, of 100,000 frames", "study_at")):
        print(f"start to {name}: {statistics.median(result[key] - timing.started for timing, result in starts):.2f} s")
    findings = bench.scratch / "findings.csv"
    rows = (f"{frame},{frame + 3},ulcer,Seen from two sides" for frame in range(1000, 100_000, 2000))
    findings.write_text("\n".join(["first_frame,last_frame,label,note", *rows]))
    timed(bench.enteron, "import", 1, findings, "--library", library)
    export = (bench.enteron, "export", 1, "--format", "pdf", "--out", bench.scratch / "a.pdf", "--library", library)
    print(f"PDF with 50 findings: {statistics.median(timed(*export).seconds for _ in range(3)):.2f} s", flush=True)


def time_votes(bench):
    still = min((Path(os.environ["ENTERON_DATA"]) / "data/polyps/bkai").iterdir())
    _, times = run(bench, "polyp", bench.study(*bench.sizes[-1]), still, bench.scratch / "polyps")
    print(f"box to vote during analysis: median {statistics.median(times)} ms, at most {max(times)} ms of {len(times)}")


def time_map(bench):
    video, library = bench.study(*bench.sizes[-1]), bench.scratch / "window"
    timed(bench.enteron, "analyze", video, "--library", library)
    print(timed(sys.executable, Path(__file__).with_name("peer_umap.py"), bench.enteron, library).output, end="")
    _, result = run(bench, "map", video, library)
    print(f"map page with {result.pop('points')} points")
    for name, times in result.items():
        print(f"  {name}: median {statistics.median(times):.0f} ms, at most {max(times):.0f} ms of {len(times)}")


def time_worklist(bench):
    for name, ms in run(bench, "worklist", bench.scratch / "worklist")[1].items():
        print(f"worklist of 5,000 studies, {name}: {ms:.0f} ms")


def time_reading(bench):
    timing, result = run(bench, "reading", bench.study(*bench.sizes[-1]), bench.scratch / "window")
    print(f"window: first frame {result['first_frame_at'] - timing.started:.2f} s after the program starts")
    print(f"window: analysis while playing {result['analysis_s']:.1f} s, {timing.peak_mb:.0f} MB")
    print(f"window: the event loop was held for at most {result['longest_hold_ms']:.0f} ms")
    for direction in ("forwards", "backwards"):
        print(
            "window: {} for {seconds:.0f} s at {frames_per_s:.1f} frames/s, {skipped} skipped, "
            "longest gap {longest_gap_ms} ms".format(direction, **result[direction])
        )
