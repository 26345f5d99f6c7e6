"""Fails unless pycocotools loads the file, its images are as stated, and its boxes match themselves perfectly."""

import sys
from pathlib import Path

from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

file = Path(sys.argv[1])
coco = COCO(file)
for image in coco.imgs.values():
    assert Image.open(file.parent / image["file_name"]).size == (image["width"], image["height"])
found = coco.loadRes([annotation | {"score": 1} for annotation in coco.anns.values()])
evaluation = COCOeval(coco, found, "bbox")
evaluation.evaluate()
evaluation.accumulate()
evaluation.summarize()
assert evaluation.stats[0] > 0.99
