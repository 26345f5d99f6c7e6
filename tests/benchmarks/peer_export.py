"""Writes the capsule network for ONNX Runtime and OpenVINO, in fp32 and in int8 by their own quantisers.

Usage: peer_export.py MODEL VIDEO OUT_FOLDER. The graphs take bytes and normalise them themselves.
"""

import json
import shutil
import sys
from itertools import islice
from pathlib import Path

import nncf
import openvino
import torch
from onnxruntime import quantization
from peer_analyze import batches
from peer_networks import DEVIATION, MEAN, capsule_network, card_of


class FromBytes(torch.nn.Module):
    def __init__(self, network):
        super().__init__()
        self.network = network

    def forward(self, pictures):
        return self.network((pictures.permute(0, 3, 1, 2).float() - MEAN) / DEVIATION)


class Calibration(quantization.CalibrationDataReader):
    def __init__(self, pictures):
        self.rest = iter(pictures)

    def get_next(self):
        return next(({"pictures": batch} for batch in self.rest), None)


def main():
    model, video, out = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    out.mkdir(parents=True, exist_ok=True)
    card = card_of(model)
    pictures = list(islice(batches(video, card["input_side"], 1), 0, None, 30))
    plain = out / "onnx-fp32.onnx"
    torch.onnx.export(
        FromBytes(capsule_network(model)).eval(),
        (torch.from_numpy(pictures[0]),),
        plain,
        input_names=["pictures"],
        dynamic_axes={"pictures": {0: "batch"}},
        dynamo=False,
    )
    shutil.copy(plain, out / "openvino-fp32.onnx")
    quantization.quant_pre_process(plain, out / "prepared.onnx", skip_symbolic_shape=True)
    quantization.quantize_static(
        out / "prepared.onnx",
        out / "onnx-int8.onnx",
        Calibration(pictures),
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    )
    quantised = nncf.quantize(openvino.Core().read_model(plain), nncf.Dataset(pictures), subset_size=len(pictures))
    openvino.save_model(quantised, out / "openvino-int8.xml", compress_to_fp16=False)
    (out / "card.json").write_text(json.dumps(card))


if __name__ == "__main__":
    main()
