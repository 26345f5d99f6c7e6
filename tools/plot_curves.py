"""Draws the curves.csv of polyp runs side by side, with a line for each fold, as SVG on standard output.

Usage: plot_curves.py TITLE=WORK_FOLDER...
"""

import csv
import sys
from html import escape
from itertools import groupby
from pathlib import Path

WIDTH, HEIGHT, LEFT, TOP, GAP = 190, 150, 34, 28, 24
SERIES = {"cross_entropy": ("training cross-entropy", "#cc6677"), "held_out_auc": ("held-out AUC", "#117799")}


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#333") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def panel(left: int, title: str, folder: Path) -> list[str]:
    with (folder / "curves.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["held_out_auc"]]
    steps = max(int(row["step"]) for row in rows)
    shapes = [text(left, TOP - 10, title), text(left + WIDTH, TOP + HEIGHT + 14, f"{steps} steps", "end")]
    shapes += [f'<path d="M{left} {TOP + HEIGHT * i / 4}h{WIDTH}" stroke="#ddd"/>' for i in range(5)]
    for _, part in groupby(rows, lambda row: row["part"]):
        fold = list(part)
        for column, (_, colour) in SERIES.items():
            xs = (left + WIDTH * int(row["step"]) / steps for row in fold)
            ys = (TOP + HEIGHT * (1 - min(1, float(row[column]))) for row in fold)
            points = " ".join(f"{x:.0f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
            shapes.append(f'<polyline points="{points}" fill="none" stroke="{colour}"/>')
    return shapes


def main() -> None:
    runs = [argument.split("=", 1) for argument in sys.argv[1:]]
    shapes = ['<rect width="100%" height="100%" fill="white"/>']
    shapes += [text(LEFT - 6, TOP + HEIGHT * (1 - value) + 4, str(value), "end") for value in (0, 0.5, 1)]
    for index, (title, folder) in enumerate(runs):
        shapes += panel(LEFT + index * (WIDTH + GAP), title, Path(folder))
    for index, (name, colour) in enumerate(SERIES.values()):
        shapes.append(text(LEFT + index * 150, TOP + HEIGHT + 32, name, colour=colour))
    size = f'width="{LEFT + len(runs) * (WIDTH + GAP)}" height="{TOP + HEIGHT + 42}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">')
    print(*shapes, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
