"""`auto` with 4 references beside LiRA and RMIA with 4 and with 64: the mean of 6 targets.

About 15 minutes on 2 cores. Models and outputs are kept in the folder that you name.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
from assets import data_file
from games import RECIPE
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from privmeter_nb import audit_outputs, run_game
from privmeter_nb.data.datasets import load_dataset
from privmeter_nb.models.estimators import fit_clone, query_estimator, run_references
from privmeter_nb.models.references import reference_splits
from privmeter_nb.runtime.store import Store

DATA = {"Location30": "location30/bangkok", "CIFAR-10": "cifar10/cifar10_part1.npz"}
SETTINGS = {  # The last two were first run after the method was fixed.
    "Location30, nn": {"model_name": "nn", "epochs": 30},
    "CIFAR-10, cnn": {"model_name": "cnn", "epochs": 20},
    "digits, nn": {"model_name": "nn", "epochs": 100},
    "Location30, random forest": RandomForestClassifier(50),
    "digits, boosted trees": HistGradientBoostingClassifier(max_iter=30),
    "Location30, logistic regression": LogisticRegression(max_iter=200),
}


def outputs(name: str, folder: Path) -> dict:
    """The outputs of 6 targets and then 64 references, and what each trained on."""
    source, model = name.split(",")[0], SETTINGS[name]
    source = str(data_file(DATA[source])) if source in DATA else source
    if isinstance(model, dict):
        audit = {"privacy_game": "avg_privacy_loss_training_algo", "algorithm": "rmia"}
        config = {
            "audit": audit | {"num_in_models": 32, "num_out_models": 32},
            "train": {"num_target_model": 6, **model, **RECIPE},
            "data": {"dataset": source, "keep_ratio": 0.5},
        }
        found = run_game(config, outdir=folder).signals
        return {
            "labels": found[0]["labels"],
            "logits": np.array([*(x["target"] for x in found), *found[0]["references"]]),
            "trained": np.array([*(x["member"] for x in found), *found[0]["reference_member"]]),
        }
    data = load_dataset(source, Path(), None)
    x, y = data.inputs.reshape(len(data), -1), data.labels
    targets = [np.random.default_rng(i).permutation(len(y)) < len(y) // 2 for i in range(6)]
    trained = np.array([*targets, *reference_splits(y, 64, 0.5, seed=0)])

    def fit(i: int):
        fitted = fit_clone(model, x[trained[i]], y[trained[i]], i)
        return query_estimator(fitted, x, y, list(range(data.n_classes))).astype(np.float32)

    return {"labels": y, "logits": np.array(list(run_references(fit, 70))), "trained": trained}


def figures(saved: dict, k: int) -> dict[str, np.ndarray]:
    """For each attack, each target's AUC and TPR at 1% FPR."""
    logits, trained = saved["logits"], saved["trained"]
    shared = {
        "labels": saved["labels"],
        "references": logits[6 : 6 + k],
        "reference_member": trained[6 : 6 + k],
    }
    names = ["lira", "rmia", "auto", "lira_offline", "rmia_offline", "auto_offline"][
        : 6 if k == 4 else 3
    ]
    found = [
        audit_outputs(shared | {"target": logits[i], "member": trained[i]}, attacks=names).attacks
        for i in range(6)
    ]
    return {
        name: np.array([(x[name].auc, x[name].tpr_at_fpr["0.01"].tpr) for x in found])
        for name in names
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--settings", nargs="*", choices=list(SETTINGS), default=list(SETTINGS))
    options = parser.parse_args()
    for name in options.settings:
        saved = Store("outputs", None, options.folder).fetch(
            name, partial(outputs, name, options.folder)
        )
        found = {k: figures(saved, k) for k in (4, 64)}
        for k, attacks in found.items():
            means = (
                "{} {:.3f} ({:.1%})".format(attack, *x.mean(axis=0))
                for attack, x in attacks.items()
            )
            print(f"{name}, {k} references:", ", ".join(means))
        gain = found[4]["auto"] - found[64]["lira"]
        (auc, tpr), errors = gain.mean(axis=0), gain.std(axis=0, ddof=1) / 6**0.5
        print(
            f"  auto with 4, less lira with 64: AUC {auc:+.3f} ± {errors[0]:.3f},",
            f"TPR {tpr:+.1%} ± {errors[1]:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
