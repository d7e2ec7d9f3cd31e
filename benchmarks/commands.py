"""Time the commands that need no model, from process start to exit."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from privmeter_nb import audit_scores


def timed(folder: str, *arguments: str) -> tuple[float, str]:
    command, times = [Path(sys.executable).with_name("privmeter"), *arguments], []
    for _ in range(3):
        start = time.perf_counter()
        done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
    return min(times), done.stdout


def main() -> None:
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        print(f"--help: {timed(folder, '--help')[0]:.2f} s")
        for n, n_attacks in [(3000, 7), (1_000_000, 1)]:
            labels = np.arange(n) % 2
            scores = {f"attack{i}": rng.normal(0.1 * labels) for i in range(n_attacks)}
            table, header = (
                np.column_stack([labels, *scores.values()]),
                ",".join(["label", *scores]),
            )
            np.savetxt(Path(folder, "s.csv"), table, "%.9g", ",", header=header, comments="")
            start = time.perf_counter()
            audit_scores(scores, labels)
            in_python = time.perf_counter() - start
            command, printed = timed(folder, "scores", "s.csv", "--json")
            checking, _ = timed(folder, "verify", json.loads(printed)["bundle"])
            print(
                f"{n:,} records, {n_attacks} attack(s): audit_scores {in_python:.2f} s, "
                f"scores {command:.2f} s, verify {checking:.2f} s"
            )


if __name__ == "__main__":
    main()
