"""The error of estimated exposure against ranking every string, on models that learnt canaries.

About 5 minutes on 2 cores. distilgpt2's tokenizer merges digits and bases.
"""

import argparse
from itertools import product

import numpy as np

from privmeter_nb import Recipe, finetune
from privmeter_nb.llm.engine import Engine
from privmeter_nb.llm.exposure import exposures
from privmeter_nb.llm.formats import Format, Spelling
from privmeter_nb.llm.loading import load_model
from privmeter_nb.llm.passages import Passage, encode

FORMATS = [Format("The code is ", "0123456789", 5), Format("Variant RS", "ACGT", 8)]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="distilbert/distilgpt2")
base, rng = load_model(parser.parse_args().model), np.random.default_rng(0)
planted = {form: [form.draw(rng) for _ in range(6)] for form in FORMATS}
lines = [f"{x.lead}{s}." for x in FORMATS for i, s in enumerate(planted[x]) for _ in range(2**i)]
engine = Engine(finetune(base.module, lines, tokenizer=base.tokenizer, recipe=Recipe(4, 2e-3)))
for form in FORMATS:
    strings = ["".join(x) for x in product(form.alphabet, repeat=form.length)]
    scored = engine.score(encode([Passage(form.lead + x) for x in strings], base.tokenizer))
    order = np.argsort([-x.logprobs.sum() for x in scored])
    ranks = np.unique(np.geomspace(1, form.size, 44).astype(int))
    spelling = Spelling(form, base.tokenizer)
    for candidates in (256, 512):
        errors, covered = [], []
        for seed in range(4):
            secrets = [strings[order[rank - 1]] for rank in ranks[seed::4]]
            with engine.exploring() as explore:
                found = exposures(explore, spelling, secrets, candidates=candidates, seed=seed)
            for x, true in zip(found, np.log2(form.size / ranks[seed::4]), strict=True):
                errors.append(abs(x.bits - true))
                covered.append(x.low - 0.01 <= true <= x.high + 0.01)
        print(
            f"{form.alphabet}, {candidates} candidates, {len(errors)} ranks: largest error "
            f"{max(errors):.2f} bits, mean {np.mean(errors):.2f}, covered {np.mean(covered):.0%}",
            flush=True,
        )
