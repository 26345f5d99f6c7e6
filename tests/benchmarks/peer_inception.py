"""The D-Caps paper's baseline: torchvision's Inception v3 from random weights, on the folds of an Enteron run.

Reads that run's predictions.csv, whose images must be crops, and writes the same rows with its own scores.
Size, batch, optimiser, sampling, augmentation and flips at test time are those of the D-Caps runs.
"""

import argparse
import csv

import cv2
import torch
from torch.nn import functional
from torchvision.models import inception_v3


def load(path, side):
    rgb = cv2.resize(cv2.imread(path, cv2.IMREAD_COLOR_RGB), (side, side), interpolation=cv2.INTER_AREA)
    return torch.from_numpy(rgb).permute(2, 0, 1).float()


def scaled(pictures):
    lowest, highest = pictures.amin((1, 2, 3), keepdim=True), pictures.amax((1, 2, 3), keepdim=True)
    return ((pictures - lowest) / (highest - lowest) * 2 - 1).contiguous(memory_format=torch.channels_last)


def augmented(pictures):
    def between(low, high):
        return torch.empty(len(pictures)).uniform_(low, high)

    angle, zoom = between(-torch.pi / 4, torch.pi / 4), between(0.9, 1.1)
    across, down = zoom * between(-1, 1).sign(), zoom * between(-1, 1).sign()
    top = torch.stack([across * angle.cos(), -across * angle.sin(), between(-0.2, 0.2)], 1)
    bottom = torch.stack([down * angle.sin(), down * angle.cos(), between(-0.2, 0.2)], 1)
    grid = functional.affine_grid(torch.stack([top, bottom], 1), pictures.shape, align_corners=False)
    return functional.grid_sample(pictures, grid, padding_mode="reflection", align_corners=False)


def trained(pictures, labels, steps):
    network = inception_v3(num_classes=1, aux_logits=False, init_weights=False).to(memory_format=torch.channels_last)
    optimiser = torch.optim.Adam(network.parameters(), 1e-3, fused=True)
    weights = 1 / labels.long().bincount()[labels.long()]
    for _ in range(steps):
        drawn = weights.multinomial(4, replacement=True)
        logits = network(scaled(augmented(pictures[drawn])))[:, 0]
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(logits, labels[drawn]).backward()
        optimiser.step()
    return network.eval()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folds")
    parser.add_argument("out")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--side", type=int, default=128)
    arguments = parser.parse_args()

    torch.manual_seed(1)
    with open(arguments.folds, newline="") as file:
        rows = list(csv.DictReader(file))
    pictures = torch.stack([load(row["path"], arguments.side) for row in rows])
    labels = torch.tensor([float(row["premalignant"]) for row in rows])
    folds = torch.tensor([int(row["fold"]) for row in rows])
    for fold in folds.unique():
        network = trained(pictures[folds != fold], labels[folds != fold], arguments.steps)
        with torch.inference_mode():
            for index in (folds == fold).nonzero()[:, 0]:
                flips = torch.stack([pictures[index].flip(axes) for axes in ((), (1,), (2,), (1, 2))])
                rows[index]["logit"] = f"{network(scaled(flips)).mean().item():.5f}"

    with open(arguments.out, "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
