"""What `enteron analyze` is timed against: scripts that decode with OpenCV and run the same weights.

None of them looks for the field, compares neighbouring frames or stores features. Each imports only what it needs.
"""

import argparse
import csv
import json
import os
import queue
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np


def batches(video, side, size):
    capture = cv2.VideoCapture(video)
    batch = []
    while (frame := capture.read()[1]) is not None:
        batch.append(cv2.cvtColor(cv2.resize(frame, (side, side)), cv2.COLOR_BGR2RGB))
        if len(batch) == size:
            yield np.stack(batch)
            batch = []
    if batch:
        yield np.stack(batch)


def in_a_thread(items):
    waiting = queue.Queue(8)

    def fill():
        for item in items:
            waiting.put(item)
        waiting.put(None)

    threading.Thread(target=fill, daemon=True).start()
    while (item := waiting.get()) is not None:
        yield item


def pytorch_logits(arguments, side):
    import torch
    from peer_networks import DEVIATION, MEAN, capsule_network

    if arguments.runtime == "alexnet":
        import torchvision

        network = torchvision.models.alexnet(num_classes=10).eval().to(memory_format=torch.channels_last)
        side = 400
    else:
        network = capsule_network(arguments.model)
    with torch.inference_mode():
        for batch in batches(arguments.video, side, arguments.batch):
            yield network((torch.from_numpy(batch).permute(0, 3, 1, 2).float() - MEAN) / DEVIATION).numpy()


def onnx_runtime(graph):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options)
    return lambda batch: session.run(None, {"pictures": batch})[0]


def openvino_runtime(graph, batch, side):
    import openvino

    core = openvino.Core()
    model = core.read_model(graph)
    model.reshape([batch, side, side, 3])
    # Left to itself it would take bfloat16 for fp32.
    compiled = core.compile_model(model, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT", "INFERENCE_PRECISION_HINT": "f32"})
    own = threading.local()

    def run(pictures):
        if not hasattr(own, "request"):
            own.request = compiled.create_infer_request()
        full = pictures if len(pictures) == batch else np.resize(pictures, (batch, side, side, 3))
        return own.request.infer(full, share_inputs=True)[0][: len(pictures)]

    return run


def runtime_logits(arguments, side):
    """One batch on each core, which is faster than one batch on all."""
    cv2.setNumThreads(0)
    graph = str(next(arguments.graphs.glob(f"{arguments.runtime}.[ox]*")))
    run = (
        onnx_runtime(graph) if arguments.runtime.startswith("onnx") else openvino_runtime(graph, arguments.batch, side)
    )
    decoded = in_a_thread(batches(arguments.video, side, arguments.batch))
    # OpenVINO's bindings can deadlock when two threads make the first call.
    yield run(next(decoded))
    under_way = deque()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for batch in decoded:
            under_way.append(pool.submit(run, batch))
            if len(under_way) > 3 * os.cpu_count():
                yield under_way.popleft().result()
        yield from (result.result() for result in under_way)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", help="pytorch, alexnet, or the name of a graph")
    parser.add_argument("model")
    parser.add_argument("graphs", type=Path, help="the folder that peer_export.py has filled")
    parser.add_argument("video")
    parser.add_argument("csv")
    parser.add_argument("--batch", type=int, default=16)
    arguments = parser.parse_args()

    card = json.loads((arguments.graphs / "card.json").read_text())
    logits_of = pytorch_logits if arguments.runtime in ("pytorch", "alexnet") else runtime_logits
    with open(arguments.csv, "w", newline="") as out:
        writer = csv.writer(out)
        writer.writerow([f"p_{name}" for name in card["classes"]])
        for raw in logits_of(arguments, card["input_side"]):
            logits = raw / card["temperature"]
            logits[:, 0] += card["normal_shift"]
            odds = np.exp(logits)
            writer.writerows((odds / odds.sum(1, keepdims=True)).tolist())


if __name__ == "__main__":
    main()
