"""Time language-model scoring beside Fast-MIA on vLLM, at equal precision, on a CPU.

Without --peer, the baseline is transformers on one text at a time.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from assets import rows
from peer import MODEL, in_peer, model_block, time_methods
from peft import LoraConfig, get_peft_model

from privmeter_nb.llm import formulas  # noqa: F401
from privmeter_nb.llm.layers import shadow
from privmeter_nb.llm.loading import LanguageModel, load_model
from privmeter_nb.llm.methods import DEFAULT_ATTACKS, METHODS, Setting
from privmeter_nb.llm.passages import Passage
from privmeter_nb.llm.runners import TransformersRunner
from privmeter_nb.llm.scoring import Scorer


def fastest(work: Callable[[], object], repeats: int) -> tuple[float, object]:
    """The least time that `work` takes, and what it returns."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        value = work()
        times.append(time.perf_counter() - start)
    return min(times), value


def ours(
    texts: list[str], model: LanguageModel, attacks: tuple[str, ...], dtype: str
) -> np.ndarray:
    methods = {name: METHODS[name] for name in attacks}
    target, reference = (
        TransformersRunner(x, dtype=dtype, device="cpu") for x in (model, model.base or model)
    )
    setting = Setting(
        [Passage(text) for text in texts],
        np.ones(len(texts), bool),
        model.tokenizer,
        target.context,
    )
    return Scorer(setting, methods, target, dict.fromkeys(attacks, reference)).run().scores["loss"]


@torch.inference_mode()
def one_at_a_time(texts: list[str], model: LanguageModel, dtype: str) -> list[float]:
    module = shadow(model.module).to(getattr(torch, dtype))
    encoded = (model.tokenizer(text, return_tensors="pt").input_ids for text in texts)
    return [-module(input_ids=ids, labels=ids).loss.item() for ids in encoded]


def passes(options: argparse.Namespace) -> None:
    abstracts = [row["text"] for row in rows("medical_abstracts/medical_abstracts.jsonl")]
    inputs = {
        "128 x 32 words": [row["input"] for row in rows("wikimia/WikiMIA_length32.jsonl")[:128]],
        "24 x 256 words": [row["input"] for row in rows("wikimia/WikiMIA_length256.jsonl")[:24]],
        "8 abstracts": abstracts[:8],
    }
    warm_up, dtype, repeats = abstracts[8:12], options.dtype, options.repeats
    base = load_model(MODEL)
    if options.peer:
        cases = [{"texts": x, "methods": [{"type": "loss"}]} for x in inputs.values()] * repeats
        found = time_methods(options.peer, cases, dtype)
        theirs = {
            name: min(x["loss"] for x in found[i :: len(inputs)]) for i, name in enumerate(inputs)
        }
    else:
        theirs = {
            name: fastest(partial(one_at_a_time, x, base, dtype), repeats)
            for name, x in inputs.items()
        }

    config = LoraConfig(target_modules="all-linear", init_lora_weights="gaussian")
    tuned = get_peft_model(shadow(base.module), config)
    for name, parameter in tuned.named_parameters():
        if "lora_B" in name:
            parameter.data.normal_(std=0.01)
    tuned = load_model(tuned, tokenizer=base.tokenizer)
    ours(warm_up, base, ("loss",), dtype)
    square = torch.randn(2048, 2048).to(getattr(torch, dtype))
    flops = 2 * 2048**3 / fastest(lambda: square @ square, 10)[0]
    linear = [x for x in base.module.modules() if isinstance(x, torch.nn.Linear)]
    limit = flops / sum(2 * layer.weight.numel() for layer in linear)

    baseline = "Fast-MIA on vLLM" if options.peer else "transformers, one text at a time"
    print(f"{dtype}; baseline: {baseline}; {flops / 1e9:.0f} GFLOP/s allow {limit:.0f} tokens/s")
    for name, texts in inputs.items():
        n_tokens = sum(map(len, base.tokenizer(texts).input_ids))
        plain, losses = fastest(partial(ours, texts, base, ("loss",), dtype), repeats)
        everything, _ = fastest(partial(ours, texts, tuned, DEFAULT_ATTACKS, dtype), repeats)
        peer_time, peer_losses = theirs[name]
        print(
            f"{name} ({n_tokens} tokens): baseline {n_tokens / peer_time:.0f} tokens/s, "
            f"ours {n_tokens / plain:.0f} ({peer_time / plain:.2f} times; "
            f"{n_tokens / plain / limit:.0%} of the limit); "
            f"default attacks {everything / 2 / plain:.2f} passes per model; "
            f"losses differ by {np.abs(losses - peer_losses).max():.1e}",
            flush=True,
        )


def whole_job(options: argparse.Namespace, scratch: Path) -> None:
    texts = rows("wikimia/WikiMIA_length32.jsonl")[:128]
    for name, labels in [("all", (0, 1)), ("in", (1,)), ("out", (0,))]:
        lines = (json.dumps(row) for row in texts if row["label"] in labels)
        (scratch / f"{name}.jsonl").write_text("\n".join(lines))
    flags = f"--model {MODEL} --member in.jsonl --nonmember out.jsonl --text-field input"
    flags += f" --attacks loss,zlib,mink --dtype {options.dtype} --device cpu"
    command = [Path(sys.executable).with_name("privmeter"), "audit", *flags.split()]
    job = partial(subprocess.run, command, cwd=scratch, check=True, capture_output=True)
    our_time, _ = fastest(job, options.repeats)
    print(f"whole job, 128 texts, process start to exit: ours {our_time:.1f} s", flush=True)
    if options.peer:
        data = {"data_path": str(scratch / "all.jsonl"), "format": "jsonl", "text_column": "input"}
        methods = [{"type": name} for name in ("loss", "zlib", "mink")]
        config = {
            "model": model_block(options.dtype),
            "data": data,
            "methods": methods,
            "output_dir": str(scratch),
        }
        (scratch / "job.yaml").write_text(json.dumps(config))
        job = partial(in_peer, options.peer, "main.py", "--config", scratch / "job.yaml")
        peer_time, _ = fastest(job, options.repeats)
        print(f"Fast-MIA {peer_time:.1f} s ({peer_time / our_time:.2f} times)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="Absolute path of Fast-MIA, with vLLM in .venv")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16"])
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--only", choices=["passes", "whole_job"])
    options = parser.parse_args()
    if options.only != "whole_job":
        passes(options)
    if options.only != "passes":
        with tempfile.TemporaryDirectory() as scratch:
            whole_job(options, Path(scratch))


if __name__ == "__main__":
    main()
