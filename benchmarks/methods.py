"""Time each detection method beside Fast-MIA's, at equal precision. About an hour on 2 cores.

On both sides the methods of a case run in order and reuse earlier passes, so each time is what
that method adds. Without --peer, the baseline is our own plain pass. We do not score a method's
shots and Fast-MIA does, so the ratio is also given per text scored.
"""

import argparse
import gzip
import os
import tempfile
import time
from pathlib import Path

import numpy as np
from assets import data_file, rows
from peer import MODEL, time_methods

from privmeter_nb.detectors.catalogue import bind
from privmeter_nb.llm.loading import LanguageModel, load_model
from privmeter_nb.llm.methods import Setting
from privmeter_nb.llm.passages import Passage
from privmeter_nb.llm.runners import TransformersRunner
from privmeter_nb.llm.scoring import Scorer
from privmeter_nb.runtime.store import Store

SUITE = "loss zlib mink lower pac recall conrecall"
REFERENCE = "HuggingFaceTB/SmolLM2-135M-Instruct"
PARAMS = {
    "neighbour": {"search_model_id": "google-bert/bert-base-uncased"},
    "mink": {"ratio": 0.5},
    "dcpdd": {"file_num": 1},
}
CASES = {  # Words, members, non-members, methods
    "large": (32, 64, 64, SUITE),
    "small": (32, 12, 12, SUITE),
    "long": (256, 12, 12, SUITE),
    "calibrated": (32, 64, 64, "loss dcpdd ref"),
    "costly": (32, 2, 2, "loss samia neighbour"),
}


def make_case(words: int, n_members: int, n_nonmembers: int, kinds: str) -> dict:
    """Texts from the end of WikiMIA, which tuning did not use."""
    data = rows(f"wikimia/WikiMIA_length{words}.jsonl")
    sides = [[row for row in data if row["label"] == label] for label in (1, 0)]
    chosen = sides[0][-n_members:] + sides[1][-n_nonmembers:]
    return {
        "texts": [row["input"] for row in chosen],
        "labels": [row["label"] for row in chosen],
        "methods": [{"type": kind, "params": PARAMS.get(kind, {})} for kind in kinds.split()],
        "reference": REFERENCE,
        "corpus": str(data_file("c4/c4-train.sample.json.gz")),
    }


def ours(case: dict, model: LanguageModel, dtype: str) -> dict[str, tuple[float, int]]:
    """Each method's seconds, and the number of texts it scored."""
    runner, times = TransformersRunner(model, dtype=dtype, device="cpu"), {}
    runner.identity = MODEL
    passages = [Passage(text) for text in case["texts"]]
    setting = Setting(
        passages, np.array(case["labels"], bool), model.tokenizer, runner.context, 42, "cpu"
    )
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        store, corpus = Store("passes", 1000), Path(scratch, "corpus.jsonl")
        corpus.write_bytes(gzip.decompress(Path(case["corpus"]).read_bytes()))
        for entry in case["methods"]:
            start, kind = time.perf_counter(), entry["type"]
            params = {"corpus": str(corpus)} if kind == "dcpdd" else entry["params"]
            method, references = bind(kind, params, setting), {}
            if kind == "ref":
                references[kind] = TransformersRunner(
                    load_model(REFERENCE), dtype=dtype, device="cpu"
                )
            Scorer(setting, {kind: method}, runner, references, store).run()
            times[kind] = time.perf_counter() - start, len(passages) - len(method.held_out)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="Absolute path of Fast-MIA, with vLLM in .venv")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16"])
    parser.add_argument("--cases", nargs="+", choices=list(CASES), default=list(CASES))
    options = parser.parse_args()
    model = load_model(MODEL)
    ours(make_case(64, 2, 2, "loss"), model, options.dtype)
    for name in options.cases:
        case = make_case(*CASES[name])
        mine = ours(case, model, options.dtype)
        theirs = time_methods(options.peer, [case], options.dtype)[0] if options.peer else {}
        theirs = {kind: seconds for kind, (seconds, _) in theirs.items()}
        print(f"\n{name}: {len(case['texts'])} texts of {CASES[name][0]} words, {options.dtype}")
        n_texts = len(case["texts"])
        scaled = {kind: seconds * n_texts / scored for kind, (seconds, scored) in mine.items()}
        mine = {kind: seconds for kind, (seconds, _) in mine.items()}
        for times in (theirs, mine, scaled):
            times["all"] = sum(times.values())
        for kind, seconds in mine.items():
            line = f"  {kind}: {seconds:.2f} s, {seconds / mine['loss']:.2f} plain passes"
            if options.peer:
                line += f"; Fast-MIA {theirs[kind]:.2f} s, {theirs[kind] / seconds:.1f} times"
                line += f", {theirs[kind] / scaled[kind]:.1f} per text scored"
            print(line, flush=True)


if __name__ == "__main__":
    main()
