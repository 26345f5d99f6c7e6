"""`enteron analyze` beside its peers, as whole commands."""

import csv
import statistics
import sys
import tempfile
from functools import cache
from pathlib import Path

from timing import timed

HERE = Path(__file__).parent
OWN_FP32 = "enteron-fp32"
BATCH_SIZES = {
    "pytorch": (4, 8, 16),
    "alexnet": (4, 16),
    "onnx-fp32": (1, 4),
    "openvino-fp32": (1, 4),
    "onnx-int8": (1, 4),
    "openvino-int8": (1, 4),
}


def suspicions(path):
    with path.open() as file:
        return [1 - float(row["p_normal"] or 1) for row in csv.DictReader(file)]


def run_peer(bench, name, video, batch):
    model, graphs = bench.build / "share/enteron/models/capsule.safetensors", bench.scratch / "graphs"
    if not graphs.exists():
        timed(sys.executable, HERE / "peer_export.py", model, bench.study(3000, 336), graphs)
    out = bench.scratch / "peer.csv"
    return timed(sys.executable, HERE / "peer_analyze.py", name, model, graphs, video, out, "--batch", batch), out


@cache
def best_batch(bench, name):
    video = bench.study(600, 336)
    return min(BATCH_SIZES[name], key=lambda batch: run_peer(bench, name, video, batch)[0].seconds)


def run_enteron(bench, video, precision="auto"):
    out = bench.scratch / f"enteron-{precision}.csv"
    with tempfile.TemporaryDirectory() as library:
        return timed(bench.enteron, "analyze", video, "--precision", precision, "--csv", out, "--library", library), out


def compare_analysis(bench):
    # Brings its libraries into memory, as the choice of a batch size does for each peer.
    run_enteron(bench, bench.study(600, 336))
    for frames, side in bench.sizes:
        video = bench.study(frames, side)
        ours, our_scores = run_enteron(bench, video)
        print(f"analysis of {frames} frames of {side} px: {ours.seconds:.1f} s, {ours.peak_mb:.0f} MB")
        for name in bench.peers:
            if name == OWN_FP32:
                timing, scores = run_enteron(bench, video, "fp32")
            else:
                timing, scores = run_peer(bench, name, video, best_batch(bench, name))
            agreement = statistics.correlation(suspicions(scores), suspicions(our_scores))
            print(
                f"  {name}: {timing.seconds:.1f} s, {timing.peak_mb:.0f} MB, ratio {timing.seconds / ours.seconds:.2f}"
                + ("" if name == "alexnet" else f", correlation {agreement:.3f}"),
                flush=True,
            )


def time_long_analysis(bench):
    timing, _ = run_enteron(bench, bench.study(500_000, 336))
    print(f"analysis of 500000 frames of 336 px: {timing.seconds:.1f} s, {timing.peak_mb:.0f} MB", flush=True)
