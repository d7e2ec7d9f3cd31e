"""`auto` beside each single attack on fine-tuned language models: the mean AUC of five splits.

About 25 minutes on 2 cores. Token statistics are kept in the folder that you name.
"""

import argparse
from collections import defaultdict
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from assets import rows

from privmeter_nb import Recipe, finetune
from privmeter_nb.llm.engine import Engine
from privmeter_nb.llm.loading import load_model
from privmeter_nb.llm.methods import DEFAULT_ATTACKS, Reading, Setting, Tokens
from privmeter_nb.llm.passages import Passage, encode
from privmeter_nb.runtime.store import Store

DATA = {
    "AG News": "ag_news/ag_news.jsonl",
    "Abstracts": "medical_abstracts/medical_abstracts.jsonl",
}
RATES = {"LoRA": 2e-4, "full": 2e-5}
N_RECORDS, N_WORDS = 200, 48


def statistics(base, texts, member=None, recipe=None, seed=0) -> dict:
    model = base.module
    if recipe:
        chosen = [text for text, x in zip(texts, member, strict=True) if x]
        model = finetune(model, chosen, tokenizer=base.tokenizer, recipe=recipe, seed=seed)
    found = Engine(model).score(encode(list(map(Passage, texts)), base.tokenizer), spread=True)
    return {str(i): np.array(list(vars(x).values())) for i, x in enumerate(found)}


def runs(folder: Path, splits: range):
    """Each run's setting, membership and readings."""
    base, store = load_model("EleutherAI/pythia-70m"), Store("tokens", None, folder)
    for seed, data, kind, epochs in product(splits, DATA, RATES, (1, 4)):
        texts = [" ".join(x["text"].split()[:N_WORDS]) for x in rows(DATA[data])[-N_RECORDS:]]
        member = np.random.default_rng(seed).permutation(N_RECORDS) < N_RECORDS / 2
        recipe, name = Recipe(epochs, RATES[kind], full=kind == "full"), f"{data}, {kind}, {epochs}"
        before = store.fetch(data, partial(statistics, base, texts))
        after = store.fetch(
            f"{name}, {seed}", partial(statistics, base, texts, member, recipe, seed)
        )
        pairs = ((Tokens(*after[str(i)]), Tokens(*before[str(i)])) for i in range(N_RECORDS))
        yield name, member, [Reading(x, *pair) for x, pair in zip(texts, pairs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--splits", type=int, default=5)
    options, names = parser.parse_args(), [*DEFAULT_ATTACKS, "gapk", "auto"]
    found = list(runs(options.folder, range(options.splits)))

    from privmeter_nb.detectors.catalogue import bind
    from privmeter_nb.probes.engine import roc_auc

    table = defaultdict(list)
    for setting, member, readings in found:
        methods = [bind(name, {}, Setting([], member, None, 0)) for name in names]
        scores = [(x.fit or list)(list(map(x.score, readings))) for x in methods]
        table[setting].append([roc_auc(member, x) for x in scores])
    means = {setting: np.mean(x, axis=0) for setting, x in table.items()}
    print("| Data, tuning, epochs |", " | ".join(names), "|")
    for setting, row in (means | {"Mean": np.mean(list(means.values()), axis=0)}).items():
        print(f"| {setting} |", " | ".join(f"{x:.3f}" for x in row), "|")


if __name__ == "__main__":
    main()
