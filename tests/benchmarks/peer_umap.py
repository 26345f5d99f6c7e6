"""Times umap-learn beside `enteron map` on the features of an analysed study, and prints both maps' quality."""

import argparse
import sqlite3
import tempfile
import time
from pathlib import Path

import numpy as np
import umap
from safetensors.numpy import save_file
from sklearn.manifold import trustworthiness
from timing import timed

NEIGHBOURS = 15
WIDTH = 128


def features_of(library):
    with sqlite3.connect(library / "library.sqlite") as database:
        chunks = database.execute("SELECT features FROM score_chunk ORDER BY first_frame").fetchall()
    return np.frombuffer(b"".join(chunk for (chunk,) in chunks), np.float16).reshape(-1, WIDTH).astype(np.float32)


def trust(features, layout):
    """Venna and Kaski's measure over all points. Beyond 5,000 it is the mean over 2,000 of them, ranked among all."""
    count = len(features)
    if count <= 5000:
        return trustworthiness(features, layout, n_neighbors=NEIGHBOURS)
    excess = 0
    chosen = np.random.default_rng(1).choice(count, 2000, replace=False)
    lengths = (features**2).sum(1)
    for point in chosen:
        on_map = ((layout - layout[point]) ** 2).sum(1)
        on_map[point] = np.inf
        apart = lengths - 2 * features @ features[point]
        ranks = (apart[:, None] < apart[np.argpartition(on_map, NEIGHBOURS)[:NEIGHBOURS]]).sum(0)
        excess += np.maximum(ranks - NEIGHBOURS, 0).sum()
    return 1 - 2 * excess / (len(chosen) * NEIGHBOURS * (2 * count - 3 * NEIGHBOURS - 1))


def ours(enteron, features):
    with tempfile.TemporaryDirectory() as scratch:
        save_file({"features": features}, f"{scratch}/features.safetensors")
        command = (enteron, "map", "--features", f"{scratch}/features.safetensors", "--csv", f"{scratch}/map.csv")
        run = min((timed(*command) for _ in range(2)), key=lambda timing: timing.seconds)
        return run, np.loadtxt(f"{scratch}/map.csv", delimiter=",", skiprows=1)[:, 1:3]


def theirs(features):
    seconds = []
    # The first run also compiles, and so is never the faster.
    for _ in range(2):
        started = time.time()
        layout = umap.UMAP(n_neighbors=NEIGHBOURS).fit_transform(features)
        seconds.append(time.time() - started)
    return min(seconds), layout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enteron", type=Path)
    parser.add_argument("library", type=Path)
    arguments = parser.parse_args()
    features = features_of(arguments.library)

    runs = {count: ours(arguments.enteron, features[:count]) for count in (3000, 50_000)}
    # More real frames than the data has: each stands several times, moved by a tenth of each feature's deviation.
    many = np.resize(features, (500_000, WIDTH))
    many += np.random.default_rng(1).standard_normal(many.shape, np.float32) * (features.std(0) / 10)
    large, _ = ours(arguments.enteron, many)
    small = runs[50_000][0]
    print(f"map of 50,000: {small.seconds:.2f} s, {small.peak_mb:.0f} MB")
    print(f"map of 500,000: {large.seconds:.2f} s, {large.peak_mb:.0f} MB", flush=True)
    for count, (run, layout) in runs.items():
        seconds, reference = theirs(features[:count])
        print(
            f"map of {count}: enteron {run.seconds:.2f} s, trustworthiness {trust(features[:count], layout):.4f}; "
            f"umap-learn {seconds:.2f} s, {trust(features[:count], reference):.4f}; ratio {seconds / run.seconds:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
