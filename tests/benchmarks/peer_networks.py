"""Enteron's networks in PyTorch, with its models' weights, for the peers."""

import json

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

MEAN = torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1) * 255
DEVIATION = torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1) * 255
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def card_of(model):
    with safe_open(model, "pt") as file:
        return json.loads(file.metadata()["enteron"])


def with_weights(network, model):
    weights = load_file(model)
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network.eval().to(memory_format=torch.channels_last)


class CapsuleNetwork(nn.Module):
    """Takes normalised pictures."""

    def __init__(self, classes):
        import timm

        super().__init__()
        self.encoder = timm.create_model("mobilenetv3_large_100", num_classes=0)
        self.encoder.conv_head = nn.Identity()
        self.encoder.shared_conv = nn.Conv2d(960, 128, 1, bias=False)
        self.encoder.shared_bn = nn.BatchNorm2d(128)
        self.pathology_head = nn.Linear(128, classes)

    def features(self, pictures):
        cells = self.encoder.shared_bn(self.encoder.shared_conv(self.encoder.forward_features(pictures))).relu()
        return (cells.mean((2, 3)) + cells.amax((2, 3))) / 2

    def forward(self, pictures):
        return self.pathology_head(self.features(pictures))


def capsule_network(model):
    return with_weights(CapsuleNetwork(len(card_of(model)["classes"])), model)


def squash(vectors):
    squared = (vectors * vectors).sum(-1, keepdim=True)
    return vectors * (squared / ((1 + squared) * (squared + 1e-9).sqrt()))


def convolve_same(maps, weight, bias, stride):
    if stride == 1:
        return functional.conv2d(maps, weight, bias, padding=2)
    return functional.conv2d(functional.pad(maps, (1, 2, 1, 2)), weight, bias, stride)


class CapsuleLayer(nn.Module):
    def __init__(self, child_atoms, stride, types, atoms, iterations):
        super().__init__()
        self.stride, self.shape, self.iterations = stride, (types, atoms), iterations if types > 1 else 1
        self.weight = nn.Parameter(nn.init.kaiming_normal_(torch.empty(types * atoms, child_atoms, 5, 5)))
        self.bias = nn.Parameter(torch.full((types * atoms,), 0.1))

    def forward(self, children):
        maps = convolve_same(children.flatten(0, 1).permute(0, 3, 1, 2), self.weight, None, self.stride)
        votes = maps.permute(0, 2, 3, 1).reshape(*children.shape[:2], *maps.shape[2:], *self.shape)
        bias = self.bias.view(self.shape).to(votes.dtype)
        output = squash(votes.sum(1) / self.shape[0] + bias)
        logits = 0
        for _ in range(1, self.iterations):
            logits = logits + (votes * output.unsqueeze(1)).sum(-1)
            output = squash((logits.softmax(-1).unsqueeze(-1) * votes).sum(1) + bias)
        return output.permute(0, 3, 1, 2, 4).contiguous()


def scaled_to_own_range(pictures):
    lowest = pictures.amin((1, 2, 3), keepdim=True)
    return (pictures - lowest) * (2 / (pictures.amax((1, 2, 3), keepdim=True) - lowest)) - 1


class DCaps(nn.Module):
    """Takes pictures from -1 to 1, and gives the pooled output capsule."""

    LAYERS = ((2, 2, 16), (1, 4, 16), (2, 4, 32), (1, 8, 32), (2, 8, 64), (1, 8, 32), (2, 1, 16))

    def __init__(self):
        super().__init__()
        self.convolution = nn.Conv2d(3, 16, 5)
        atoms = 16
        for index, shape in enumerate(self.LAYERS):
            self.add_module(f"capsules{index}", CapsuleLayer(atoms, *shape, 3 if index else 1))
            atoms = shape[-1]

    def forward(self, pictures):
        stem = convolve_same(pictures, self.convolution.weight, self.convolution.bias, 2).relu()
        capsules = stem.permute(0, 2, 3, 1).unsqueeze(1)
        for layer in list(self.children())[1:]:
            capsules = layer(capsules)
        return capsules.float().mean((1, 2, 3))
