"""Times Enteron beside its peers, and prints the figures and ratios. Keep the machine idle meanwhile."""

import argparse
import os
import sys
import tempfile
from itertools import product
from pathlib import Path

import compare_analysis
import compare_networks
import compare_seeking
import time_window
from timing import timed

BENCHMARKS = {
    "analyze": compare_analysis.compare_analysis,
    "long": compare_analysis.time_long_analysis,
    "seek": compare_seeking.compare_seeking,
    "networks": compare_networks.compare_networks,
    "start": time_window.time_start_and_report,
    "window": time_window.time_reading,
    "map": time_window.time_map,
    "worklist": time_window.time_worklist,
    "polyps": time_window.time_votes,
}
LONGEST_ENCODED = 50_000


class Bench:
    def __init__(self, arguments, scratch):
        self.build, self.work, self.peers, self.scratch = arguments.build, arguments.work, arguments.peers, scratch
        self.sizes = list(product(arguments.frames, arguments.side))
        self.enteron = self.build / "bin/enteron"
        self.platform = {} if "DISPLAY" in os.environ else {"QT_QPA_PLATFORM": "offscreen"}

    def study(self, frames, side):
        video = self.work / f"study-{frames}-{side}.mp4"
        if not video.exists():
            partial = video.with_suffix(".part.mp4")
            if frames <= LONGEST_ENCODED:
                timed("sh", Path(os.environ["ENTERON_DATA"]) / "make-long-study", partial, frames, side)
            else:
                looped = ("-stream_loop", -1, "-i", self.study(LONGEST_ENCODED, side))
                timed("ffmpeg", "-v", "error", "-y", *looped, "-frames:v", frames, "-c", "copy", partial)
            partial.rename(video)
        return video


def main():
    peers = [compare_analysis.OWN_FP32, *compare_analysis.BATCH_SIZES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="where the generated studies are kept")
    parser.add_argument("--frames", type=int, nargs="+", default=[3000, 50_000])
    parser.add_argument("--side", type=int, nargs="+", default=[336, 576])
    parser.add_argument("--peers", choices=peers, nargs="*", default=peers, help="of the analysis")
    parser.add_argument("--only", choices=BENCHMARKS, nargs="+", default=BENCHMARKS)
    arguments = parser.parse_args()
    if "ENTERON_DATA" not in os.environ:
        sys.exit("Set ENTERON_DATA to the folder with the research data.")

    # Otherwise OpenVINO and NNCF send usage statistics.
    os.environ["CI"] = "true"
    arguments.work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments, Path(scratch))
        for name in arguments.only:
            BENCHMARKS[name](bench)


if __name__ == "__main__":
    main()
