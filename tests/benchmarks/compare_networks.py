"""D-Caps inference, and a training step of each network, beside PyTorch and ONNX Runtime."""

import json
import statistics
import time

import numpy as np
import onnxruntime
import torch
from peer_networks import HAS_BFLOAT16, DCaps, scaled_to_own_range, with_weights
from peer_training import capsule_steps, dcaps_steps
from timing import timed


def median_ms(work):
    times = []
    for _ in range(8):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times[2:])


def dcaps_peers(model, width):
    """Each scores the picture's four flips, as Enteron does: as one batch, or one by one."""
    network = with_weights(DCaps(), model)
    picture = torch.from_numpy(np.fromfile(f"{model}.input", np.uint8).reshape(-1, width, 3)).float()
    flips = torch.stack([picture, picture.flip(0), picture.flip(1), picture.flip(0, 1)]).permute(0, 3, 1, 2)
    flips = scaled_to_own_range(flips)
    for batch in (1, 4):
        torch.onnx.export(network, (flips[:batch],), f"{model}.onnx", input_names=["pictures"], dynamo=False)
        session = onnxruntime.InferenceSession(f"{model}.onnx")

        def pytorch(pictures, reduced):
            with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, reduced):
                return network(pictures)

        peers = {
            "PyTorch": lambda pictures: pytorch(pictures, False),
            "ONNX Runtime": lambda pictures, s=session: torch.from_numpy(
                s.run(None, {"pictures": pictures.numpy()})[0]
            ),
        }
        if HAS_BFLOAT16:
            peers["PyTorch in bfloat16"] = lambda pictures: pytorch(pictures, True)
        for name, run in peers.items():

            def logit(run=run, batch=batch):
                return torch.cat([run(part) for part in flips.split(batch)]).norm(2, 1).logit().mean().item()

            yield f"{name}, batch {batch}", median_ms(logit), logit()


def compare_networks(bench):
    folder = bench.scratch / "networks"
    folder.mkdir()
    ours = json.loads(timed(bench.build / "bin/network_benchmark", folder, **bench.platform).output)
    for width in (320, 640):
        own = {name: (statistics.median(run["ms"]), run["logit"]) for name, run in ours[str(width)].items()}
        print(f"D-Caps at {width * 4 // 5}x{width}, four flips")
        runs = [(f"enteron, {name}", *run) for name, run in own.items()]
        for name, ms, logit in [*runs, *dcaps_peers(folder / f"dcaps-{width}", width)]:
            print(f"  {name}: {ms:.0f} ms, ratio {ms / own['auto'][0]:.2f}, logit {logit:.4f}", flush=True)
    model = bench.build / "share/enteron/models/capsule.safetensors"
    for name, times in (("capsule", capsule_steps(model)), ("dcaps", dcaps_steps())):
        fast, slow = statistics.mean(ours[f"{name}_step"]), statistics.mean(times)
        print(f"training step, {name}: enteron {fast:.0f} ms, PyTorch {slow:.0f} ms, ratio {slow / fast:.2f}")
