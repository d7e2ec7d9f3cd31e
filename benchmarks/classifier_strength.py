"""Each attack's strength on classifiers, by the number of references: the mean of 6 targets.

About 4 minutes on 2 cores. Models are kept in the folder that you name, so a rerun is quick.
"""

import argparse

import numpy as np
from assets import data_file
from games import RECIPE

from privmeter_nb import audit_outputs, run_game
from privmeter_nb.attacks.likelihood import lira

SETTINGS = {  # File, model, epochs, the most references
    "Location30": ("location30/bangkok", "nn", 30, 64),
    "CIFAR-10": ("cifar10/cifar10_part1.npz", "cnn", 20, 32),
}


def privacy_meter(reference_rescaled, reference_member, rescaled):
    """Privacy Meter's own score: medians, and one spread for both sides, so a straight line."""
    inside, outside = (
        np.nanmedian(np.where(side, reference_rescaled, np.nan), axis=0)
        for side in (reference_member, ~reference_member)
    )
    return (rescaled - outside) ** 2 - (rescaled - inside) ** 2


def game_signals(name: str, folder: str) -> list:
    file, model, epochs, most = SETTINGS[name]
    audit = {"privacy_game": "avg_privacy_loss_training_algo", "algorithm": "rmia"}
    config = {
        "audit": audit | {"num_in_models": most // 2, "num_out_models": most // 2},
        "train": {"model_name": model, "epochs": epochs, "num_target_model": 6, **RECIPE},
        "data": {"dataset": data_file(file), "keep_ratio": 0.5},
    }
    return run_game(config, outdir=folder).signals


def lira_pooled(rescaled, reference_rescaled, reference_member):
    return lira(rescaled, reference_rescaled, reference_member, fix_variance=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    folder = parser.parse_args().folder
    attacks = ["loss", privacy_meter, "reference_in_out", lira_pooled, "lira", "rmia"]
    for name, (*_, most) in SETTINGS.items():
        signals = game_signals(name, folder)
        for k in (4, most):
            found = [
                audit_outputs(
                    x | {key: x[key][:k] for key in ("references", "reference_member")},
                    attacks=attacks,
                ).attacks
                for x in signals
            ]
            print(f"{name}, {k} references: AUC ± its standard error (TPR at 1% FPR)")
            for attack in found[0]:
                aucs = [x[attack].auc for x in found]
                tpr = np.mean([x[attack].tpr_at_fpr["0.01"].tpr for x in found])
                error = np.std(aucs, ddof=1) / len(aucs) ** 0.5
                print(f"  {attack}: {np.mean(aucs):.3f} ± {error:.3f} ({tpr:.1%})", flush=True)


if __name__ == "__main__":
    main()
