"""Runs device_check on the GPU, and times PyTorch in eager fp16 beside it.

Usage: peer_gpu.py DEVICE_CHECK MODELS_FOLDER
"""

import json
import subprocess
import sys
import tempfile
import time

import torch
from peer_networks import DEVIATION, MEAN, capsule_network


def eager_frames_per_second(model, batch):
    torch.backends.cudnn.benchmark = True
    network = capsule_network(model).cuda().half()
    mean, deviation = MEAN.cuda().half(), DEVIATION.cuda().half()
    pictures = torch.randint(256, (batch, 224, 224, 3), dtype=torch.uint8).pin_memory()

    def run(batches):
        started = time.perf_counter()
        for _ in range(batches):
            network((pictures.cuda(non_blocking=True).permute(0, 3, 1, 2).half() - mean) / deviation).cpu()
        return batches * batch / (time.perf_counter() - started)

    with torch.inference_mode():
        run(10)
        return run(100)


def main():
    check, capsule, polyp = sys.argv[1], f"{sys.argv[2]}/capsule.safetensors", f"{sys.argv[2]}/polyp.safetensors"
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([check, capsule, polyp, folder], stdout=subprocess.PIPE, text=True, check=False)
    print(result.stdout)
    result.check_returncode()
    ours = json.loads(result.stdout)["frames_per_s"]
    theirs = max(eager_frames_per_second(capsule, batch) for batch in (64, 256, 512))
    print(f"Enteron {ours:.0f} frames/s, PyTorch {theirs:.0f} frames/s, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
