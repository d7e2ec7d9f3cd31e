"""Each job at any size, as a command and as the same call from Python.

The language model is tiny, so that what is measured is everything but its matrix products.
"""

import json
from pathlib import Path

import numpy as np
import yaml
from assets import data_file, rows


def write_texts(folder: Path, n: int) -> None:
    """`n` distinct texts made of news, in two files and in one with labels."""
    words = np.array(" ".join(x["text"] for x in rows("ag_news/ag_news.jsonl")).split())
    starts = np.random.default_rng(0).integers(len(words) - 5, size=(n, 6))
    lines = [
        json.dumps({"text": " ".join(words[(x[:, None] + np.arange(5)).ravel()]), "label": i % 2})
        for i, x in enumerate(starts)
    ]
    for name, chosen in {"in": lines[1::2], "out": lines[::2], "all": lines}.items():
        (folder / f"{name}.jsonl").write_text("\n".join(chosen))


def write_models(folder: Path) -> None:
    from privmeter_nb.llm.testing import tiny_model, tiny_tokenizer

    for seed, name in enumerate(["model", "base"]):
        tiny_model(seed=seed, max_position_embeddings=512).save_pretrained(folder / name)
        tiny_tokenizer().save_pretrained(folder / name)


def scores(folder: Path, n: int) -> tuple[str, str]:
    labels = np.arange(n) % 2
    table = np.c_[labels, np.random.default_rng(0).normal(0.1 * labels)]
    np.savetxt(folder / "s.csv", table, "%.9g", ",", header="label,loss", comments="")
    return "scores s.csv", "audit_score_table('s.csv')"


def verify(folder: Path, n: int) -> tuple[str, str]:
    from privmeter_nb import audit_score_table

    scores(folder, n)
    bundle = audit_score_table(folder / "s.csv", outdir=folder).bundle.name
    return f"verify {bundle}", f"verify_bundle('{bundle}')"


def outputs(folder: Path, n: int) -> tuple[str, str]:
    rng = np.random.default_rng(0)
    logits = rng.standard_normal((n + 1, 10_000, 10), "f4")
    trained = rng.random((n + 1, 10_000)) < 0.5
    arrays = {"references": logits[1:], "reference_member": trained[1:], "member": trained[0]}
    np.savez(folder / "o.npz", target=logits[0], labels=np.arange(10_000) % 10, **arrays)
    return "scores o.npz", "audit_outputs('o.npz')"


def check_data(folder: Path, n: int) -> tuple[str, str]:
    write_texts(folder, n)
    return (
        "check-data --member in.jsonl --nonmember out.jsonl",
        "data.audit_split('in.jsonl', 'out.jsonl')",
    )


def game(folder: Path, n: int) -> tuple[str, str]:
    recipe = {"optimizer": "Adam", "epochs": 30, "batch_size": 128, "learning_rate": 0.001}
    config = {
        "audit": {"num_reference_models": n},
        "train": {"model_name": "nn", **recipe},
        "data": {"dataset": str(data_file("location30/bangkok")), "keep_ratio": 0.5},
    }
    (folder / "game.yaml").write_text(yaml.safe_dump(config))
    return "game --cf game.yaml", "run_game('game.yaml', outdir='python')"


def audit(folder: Path, n: int) -> tuple[str, str]:
    write_texts(folder, n), write_models(folder)
    return (
        "audit --model model --reference base --member in.jsonl --nonmember out.jsonl",
        "audit_language_model('model', 'in.jsonl', 'out.jsonl', reference='base')",
    )


def detect(folder: Path, n: int) -> tuple[str, str]:
    write_texts(folder, n), write_models(folder)
    methods = [{"type": x} for x in ("loss", "lower", "mink")]
    config = {
        "model": {"model_id": "model"},
        "data": {"data_path": "all.jsonl"},
        "methods": methods,
    }
    (folder / "detect.yaml").write_text(yaml.safe_dump(config))
    return (
        "detect --config detect.yaml --max-cache-size 0",
        "run_detection('detect.yaml', max_cache_size=0)",
    )


def run(folder: Path, n: int) -> tuple[str, str]:
    write_texts(folder, n), write_models(folder)
    return (
        "run --quick --model-id base --member in.jsonl --nonmember out.jsonl",
        "run_study(data.from_files('in.jsonl', 'out.jsonl'), model_id='base', quick=True)",
    )
