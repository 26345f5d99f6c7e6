"""Reads and writes DICOM with pydicom, as the tests' independent party.

Usage: dicom.py read FOLDER FILE...   the first and last frame of each as PNG, and its attributes as JSON
       dicom.py write                 the files that a JSON list on standard input describes
"""

import io
import json
import sys
from pathlib import Path

import numpy as np
import pydicom
from PIL import Image
from pydicom import uid
from pydicom.encaps import encapsulate
from pydicom.pixels import apply_color_lut, convert_color_space


def read(folder, files):
    found = {}
    for file in map(Path, files):
        dataset = pydicom.dcmread(file)
        found[file.name] = {item.keyword: str(item.value) for item in dataset if item.VR not in ("OB", "OW", "SQ")}
        if "EncapsulatedDocument" in dataset:
            (folder / "document.pdf").write_bytes(dataset.EncapsulatedDocument[: dataset.EncapsulatedDocumentLength])
        if "PixelData" not in dataset:
            continue
        if dataset.file_meta.TransferSyntaxUID == uid.JPEGBaseline8Bit:
            dataset.pixel_array_options(decoding_plugin="pillow")
        pixels = dataset.pixel_array
        if dataset.PhotometricInterpretation == "PALETTE COLOR":
            pixels = apply_color_lut(pixels, dataset)
        pixels = (pixels >> 8 * (pixels.itemsize - 1)).astype(np.uint8)
        frames = pixels if int(dataset.get("NumberOfFrames", 1)) > 1 else [pixels]
        for number in (0, len(frames) - 1):
            Image.fromarray(frames[number]).convert("RGB").save(folder / f"{file.name}-{number}.png")
    print(json.dumps(found))


def encoded(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def add_pictures(dataset, paths, syntax, fragments):
    pictures = [Image.open(path).convert("RGB") for path in paths]
    dataset.Columns, dataset.Rows = pictures[0].size
    dataset.NumberOfFrames = len(pictures)
    pixels = np.stack(pictures)
    if dataset.PhotometricInterpretation == "YBR_FULL":
        pixels = convert_color_space(pixels, "RGB", "YBR_FULL")
    if syntax == uid.JPEGBaseline8Bit:
        frames = [encoded(picture, "JPEG", quality=95) for picture in pictures]
    elif syntax == uid.JPEG2000Lossless:
        frames = [encoded(picture, "JPEG2000", no_jp2=True, mct=1) for picture in pictures]
    else:
        dataset.PixelData = (np.moveaxis(pixels, 3, 1) if dataset.PlanarConfiguration else pixels).tobytes()
        if syntax.is_compressed:
            dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
            dataset.compress(syntax)
        return
    dataset.PixelData = encapsulate(frames, fragments_per_frame=fragments, has_bot=False)


def write(path, syntax=uid.ExplicitVRLittleEndian, pictures=(), video=None, fragments=1, bare=False, **attributes):
    dataset = pydicom.Dataset()
    dataset.file_meta = pydicom.dataset.FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = syntax = uid.UID(syntax)
    dataset.update(
        {
            "SpecificCharacterSet": "ISO_IR 192",
            "SOPClassUID": uid.VideoEndoscopicImageStorage if video else uid.SecondaryCaptureImageStorage,
            "SOPInstanceUID": uid.generate_uid(),
            "StudyInstanceUID": "1.2.3",
            "SeriesInstanceUID": "1.2.3.4",
            "Modality": "ES",
            "PatientName": "Test^Jürgen",
            "PatientID": "TEST-001",
            "PatientBirthDate": "19600229",
            "StudyDate": "20260115",
            "AccessionNumber": "A-17",
            "PhotometricInterpretation": "RGB",
            "SamplesPerPixel": 3,
            "PlanarConfiguration": 0,
            "BitsAllocated": 8,
            "BitsStored": 8,
            "HighBit": 7,
            "PixelRepresentation": 0,
            "Rows": 128,
            "Columns": 128,
        }
        | attributes
    )
    if video:
        dataset.PixelData = encapsulate([Path(video).read_bytes()], fragments_per_frame=fragments, has_bot=False)
    else:
        add_pictures(dataset, pictures, syntax, fragments)
    dataset.update(attributes)
    dataset["PixelData"].VR = "OB"
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    if bare:
        del dataset.file_meta
    dataset.save_as(path, enforce_file_format=not bare, implicit_vr=syntax.is_implicit_VR)


if sys.argv[1] == "read":
    read(Path(sys.argv[2]), sys.argv[3:])
else:
    for description in json.load(sys.stdin):
        write(**description)
