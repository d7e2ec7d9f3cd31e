"""Train one speedyresnet with its whole recipe, and print its accuracy and the time taken.

With --data-dir, on 50,000 of CIFAR-10's 60,000 images, which needs a GPU. Otherwise on 5,000 of
10,000, which takes about 8 minutes on 2 cores.
"""

import argparse
import tempfile
import time

from assets import data_file

from privmeter_nb import run_game

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data-dir")
parser.add_argument("--epochs", type=float, default=12.1)
parser.add_argument("--batch-size", type=int, default=1024)
options = vars(parser.parse_args())
data_dir = options.pop("data_dir")
data = (
    {"dataset": "cifar10", "data_dir": data_dir, "keep_ratio": 5 / 6}
    if data_dir
    else {"dataset": data_file("cifar10/cifar10_part1.npz"), "keep_ratio": 0.5}
)
with tempfile.TemporaryDirectory() as scratch:
    start = time.perf_counter()
    config = {"train": {"model_name": "speedyresnet", "options": options}, "data": data}
    print(run_game(config, attacks="loss", outdir=scratch))
    print(f"{time.perf_counter() - start:.0f} s, with reading, querying and the bundle")
