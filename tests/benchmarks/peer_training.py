"""Training steps in PyTorch with a DataLoader: the same networks, frozen layers and kinds of augmentation."""

import csv
import itertools
import os
import time
from pathlib import Path

import cv2
import torch
from peer_networks import DEVIATION, HAS_BFLOAT16, MEAN, DCaps, capsule_network, scaled_to_own_range
from torch import nn
from torch.nn import functional
from torchvision.transforms import v2

DATA = Path(os.environ.get("ENTERON_DATA", "")) / "data"


class Images(torch.utils.data.Dataset):
    def __init__(self, folder, wanted, size, augment):
        with (DATA / folder / "labels.csv").open() as file:
            rows = [row for row in csv.DictReader(file) if wanted(row)]
        self.rows = [(DATA / folder / row["path"], int(row["label"] not in ("normal", "hyperplastic"))) for row in rows]
        self.size, self.augment = size, augment

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, index):
        path, label = self.rows[index]
        picture = cv2.resize(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB), self.size)
        return self.augment(torch.from_numpy(picture).permute(2, 0, 1)), label


def step_times(images, batch_size, parameters, loss_of):
    """Milliseconds for each step, by the fastest of the loader's settings."""
    optimiser = torch.optim.AdamW(parameters, 1e-4, fused=True)

    def measure(workers):
        sampler = torch.utils.data.RandomSampler(images, replacement=True, num_samples=1000 * batch_size)
        times, last = [], time.perf_counter()
        for pictures, labels in itertools.islice(
            torch.utils.data.DataLoader(images, batch_size, sampler=sampler, num_workers=workers), 9
        ):
            with torch.autocast("cpu", torch.bfloat16, HAS_BFLOAT16):
                loss = loss_of(pictures.float().contiguous(memory_format=torch.channels_last), labels)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            times.append(1000 * (time.perf_counter() - last))
            last = time.perf_counter()
        return times[3:]

    return min(map(measure, (0, 1, 2)), key=sum)


def capsule_steps(model):
    network = capsule_network(model).train()
    encoder = network.encoder
    for early in (encoder.conv_stem, encoder.bn1, encoder.blocks[0], encoder.blocks[1]):
        early.eval().requires_grad_(False)
    for weight in encoder.parameters():
        if weight.dim() == 4 and weight.shape[1] == 1:
            weight.requires_grad_(False)
    heads = nn.ModuleList([network.pathology_head, nn.Linear(128, 4), nn.Linear(128, 4)])
    augment = v2.Compose(
        [
            v2.RandomHorizontalFlip(),
            v2.RandomAffine(180, scale=(0.94, 1.2), interpolation=v2.InterpolationMode.BILINEAR),
            v2.ColorJitter(0.2, 0.2, 0.25),
            v2.GaussianBlur(3),
        ]
    )

    def loss_of(pictures, labels):
        features = network.features((pictures - MEAN) / DEVIATION)
        return sum(functional.cross_entropy(head(features), labels) for head in heads)

    images = Images("capsule", lambda row: row["split"] == "train", (224, 224), augment)
    return step_times(images, 32, nn.ModuleList([encoder, heads]).parameters(), loss_of)


def dcaps_steps():
    network = DCaps()
    decoder = nn.Sequential(
        *(nn.Linear(16, 20), nn.ReLU(), nn.Unflatten(1, (1, 4, 5))),
        *(nn.ConvTranspose2d(1, 128, 5, 8, output_padding=3), nn.ReLU()),
        *(nn.ConvTranspose2d(128, 64, 5, 8, output_padding=3), nn.ReLU()),
        *(nn.Conv2d(64, 3, 3, padding=1), nn.Tanh()),
    )
    both = nn.ModuleList([network, decoder]).to(memory_format=torch.channels_last)
    augment = v2.Compose(
        [v2.RandomHorizontalFlip(), v2.RandomAffine(45, (0.1, 0.1), (0.9, 1.1), None, v2.InterpolationMode.BILINEAR)]
    )

    def loss_of(pictures, labels):
        scaled = scaled_to_own_range(pictures)
        vectors = network(scaled)
        redrawn = decoder(vectors * labels.unsqueeze(1))
        probabilities = vectors.norm(2, 1).clamp(1e-6, 1 - 1e-6)
        return functional.binary_cross_entropy(probabilities, labels.float()) + functional.l1_loss(redrawn, scaled)

    images = Images("polyps", lambda row: row["source"] == "mesejo-frames", (320, 256), augment)
    return step_times(images, 8, both.parameters(), loss_of)
