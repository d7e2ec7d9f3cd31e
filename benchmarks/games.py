"""Time `privmeter game` beside Privacy Meter, from process start to exit, with the same recipe.

About 20 minutes on 2 cores. Without --peer, the baseline is our own rerun, which trains nothing.
"""

import argparse
import json
import pickle
import subprocess
import sys
import tempfile
import time
from copy import deepcopy
from pathlib import Path

import numpy as np
import yaml
from assets import data_file

from privmeter_nb import audit_outputs
from privmeter_nb.data.features import read_dataset
from privmeter_nb.models.references import reference_splits

RECIPE = {"optimizer": "Adam", "batch_size": 128, "learning_rate": 0.001, "weight_decay": 0}


def in_out(each_side: int, n_records: int) -> dict:
    return {
        "audit": {
            "privacy_game": "privacy_loss_model",
            "algorithm": "reference_in_out",
            "num_in_models": each_side,
            "num_out_models": each_side,
            "fix_variance": True,
            "augmentation": "None",
        },
        "train": {"num_target_model": 1},
        "data": {"keep_ratio": 0.5, "dataset_size": n_records},
    }


SAMPLE = {
    "audit": {"privacy_game": "privacy_loss_sample", "data_idx": 100, "model_name": "nn"},
    "train": {"data_idx": 100, "num_in_models": 50, "num_out_models": 50},
    "data": {"f_train": 0.3, "f_test": 0.3, "f_audit": 0.3, "split_method": "uniform"},
}
CASES = {  # Model, epochs, game
    "cnn": ("CNN", 20, in_out(4, 10_000)),
    "nn": ("nn", 30, in_out(8, 5010)),
    "equal-strength": ("nn", 30, in_out(32, 5010)),  # We use `auto` with 4 references.
    "sample": ("nn", 30, SAMPLE),
}


def make_case(name: str, folder: Path) -> tuple[Path, dict]:
    """The records, and a configuration that both tools accept."""
    model, epochs, game = CASES[name]
    records = data_file("cifar10/cifar10_part1.npz")
    if model == "nn":
        data, records = read_dataset(data_file("location30/bangkok")), folder / "location30.npz"
        np.savez(records, features=data.inputs, labels=data.labels)
    audit = {"report_log": "report", "signal": "rescaled_logits", "audit_batch_size": 1000}
    train = {"model_name": model, "epochs": epochs, "test_batch_size": 250, **RECIPE}
    return records, {
        "run": {"random_seed": 1, "log_dir": "logs", "time_log": False},
        "audit": {"device": "cpu", **audit, **game["audit"]},
        "train": {"device": "cpu", **train, **game["train"]},
        "data": {"data_dir": ".", **game["data"]},
    }


def timed(command: list, config: dict, dataset: str, folder: Path) -> float:
    folder.mkdir(exist_ok=True)
    config["data"]["dataset"] = dataset
    (folder / "job.yaml").write_text(yaml.safe_dump(config))
    start = time.perf_counter()
    done = subprocess.run([*command, "job.yaml"], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return time.perf_counter() - start


def time_game(name: str, peer: Path | None, folder: Path) -> str:
    records, config = make_case(name, folder)
    command = [Path(sys.executable).with_name("privmeter"), "game", "--cf"]
    own = deepcopy(config)
    if name == "equal-strength":
        own["audit"] |= {"algorithm": "auto", "num_in_models": 2, "num_out_models": 2}
    ours, again = (timed(command, own, str(records), folder / "ours") for _ in range(2))
    models = json.loads((folder / "ours/logs/report/result.json").read_text())["accuracy"]
    accuracy = np.mean([model["test"] for model in models])
    line = f"{name}, {len(models)} models: {ours:.1f} s, test accuracy {accuracy:.1%}"
    line += f", rerun {again:.1f} s"
    if peer:
        main = Path(__file__).resolve().with_name("privacy_meter_main.py")
        dataset = "cifar10" if name == "cnn" else "purchase100"
        command = [peer / ".venv/bin/python", main, peer, records]
        theirs = timed(command, config, dataset, folder / "peer")
        kept = pickle.loads((folder / "peer/logs/models_metadata.pkl").read_bytes())
        accuracy = np.mean([model["test_acc"] for model in kept["model_metadata"].values()])
        line += f"; Privacy Meter {theirs:.1f} s, {accuracy:.1%}; {theirs / ours:.1f} times"
    return line


def time_scoring(n_references: int, n_records: int, n_classes: int, attacks: str) -> str:
    rng = np.random.default_rng(0)
    logits = rng.standard_normal((n_references + 1, n_records, n_classes), np.float32)
    labels = rng.integers(0, n_classes, n_records)
    saved = {"target": logits[0], "labels": labels, "member": rng.random(n_records) < 0.5}
    trained = reference_splits(labels, n_references, 0.5, seed=0)
    start = time.perf_counter()
    audit_outputs(saved | {"references": logits[1:], "reference_member": trained}, attacks=attacks)
    return f"{attacks}, shape {logits[1:].shape}: {time.perf_counter() - start:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="Absolute path of Privacy Meter, with a .venv")
    parser.add_argument("--cases", nargs="*", choices=list(CASES), default=list(CASES))
    options = parser.parse_args()
    for case in [(10, "loss,lira,rmia"), (100, "loss,lira,rmia"), (10, "loss,lira,rmia,auto")]:
        print(time_scoring(64, 60_000, *case), flush=True)
    for name in options.cases:
        with tempfile.TemporaryDirectory() as scratch:
            print(time_game(name, options.peer, Path(scratch)), flush=True)


if __name__ == "__main__":
    main()
