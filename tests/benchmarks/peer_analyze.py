"""What `enteron analyze` is timed against: a PyTorch and OpenCV script that runs the same weights.

It gets batches, channels-last tensors and inference mode. It neither looks for the field nor stores features.
"""

import argparse
import csv
import json

import cv2
import numpy as np
import timm
import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import nn


class Network(nn.Module):
    def __init__(self, weights, classes):
        super().__init__()
        self.encoder = timm.create_model("mobilenetv3_large_100", num_classes=0)
        self.encoder.conv_head = nn.Identity()
        self.encoder.shared_conv = nn.Conv2d(960, 128, 1, bias=False)
        self.encoder.shared_bn = nn.BatchNorm2d(128)
        self.pathology_head = nn.Linear(128, classes)
        self.load_state_dict({name: weights[name] for name in self.state_dict()})

    def forward(self, pictures):
        cells = self.encoder.shared_bn(self.encoder.shared_conv(self.encoder.forward_features(pictures))).relu()
        return self.pathology_head((cells.mean((2, 3)) + cells.amax((2, 3))) / 2)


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("video")
    parser.add_argument("csv")
    parser.add_argument("--batch", type=int, default=16)
    arguments = parser.parse_args()

    with safe_open(arguments.model, "pt") as file:
        card = json.loads(file.metadata()["enteron"])
    network = Network(load_file(arguments.model), len(card["classes"])).eval().to(memory_format=torch.channels_last)
    mean = torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1) * 255
    deviation = torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1) * 255

    with open(arguments.csv, "w", newline="") as out, torch.inference_mode():
        writer = csv.writer(out)
        writer.writerow([f"p_{name}" for name in card["classes"]])
        for batch in batches(arguments.video, card["input_side"], arguments.batch):
            pictures = torch.from_numpy(batch).permute(0, 3, 1, 2).float()
            logits = network((pictures - mean) / deviation) / card["temperature"]
            logits[:, 0] += card["normal_shift"]
            writer.writerows(logits.softmax(1).tolist())


if __name__ == "__main__":
    main()
