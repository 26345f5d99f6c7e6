"""Exact random access and stepping backwards, beside OpenCV's VideoCapture."""

import json
import random
import statistics
import time

import cv2
from timing import timed


def opencv_times(video, frames):
    capture = cv2.VideoCapture(str(video))
    times = []
    for frame in frames:
        started = time.perf_counter()
        capture.set(cv2.CAP_PROP_POS_FRAMES, frame)
        capture.read()
        times.append(1000 * (time.perf_counter() - started))
    return times


def compare_seeking(bench):
    length = max(frames for frames, _ in bench.sizes)
    frames = random.Random(1).sample(range(300, length), 200)
    for side in sorted({side for _, side in bench.sizes}):
        video = bench.study(length, side)
        program = bench.build / "bin/seek_benchmark"
        ours = json.loads(timed(program, video, bench.scratch / f"{side}.index", *frames, **bench.platform).output)
        steps = [start - back for start in frames[:3] for back in range(1, 301, 5)]
        for name, figure, own, theirs in (
            ("seek, median", statistics.median, ours["seeks"], seeks := opencv_times(video, frames)),
            ("seek, 95th percentile", lambda times: statistics.quantiles(times, n=20)[-1], ours["seeks"], seeks),
            ("step backwards, mean", statistics.mean, ours["steps"], opencv_times(video, steps)),
        ):
            fast, slow = figure(own), figure(theirs)
            print(
                f"{name}, {side} px: enteron {fast:.2f} ms, OpenCV {slow:.1f} ms, ratio {slow / fast:.2f}", flush=True
            )
