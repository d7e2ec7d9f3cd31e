"""Time language-model scoring beside Fast-MIA on vLLM, at equal precision, on a CPU.

Without --peer, the baseline is transformers on one text at a time.
"""

import argparse
import json
import os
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
from peft import LoraConfig, get_peft_model

from privmeter_nb.llm.layers import shadow
from privmeter_nb.llm.loading import LanguageModel, load_model
from privmeter_nb.llm.methods import DEFAULT_ATTACKS, METHODS
from privmeter_nb.llm.passages import Passage
from privmeter_nb.llm.scoring import Scorer

MODEL = "HuggingFaceTB/SmolLM2-135M"
VLLM_ON_CPU = {
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_CPU_KVCACHE_SPACE": "4",
    "VLLM_CPU_OMP_THREADS_BIND": f"0-{(os.cpu_count() or 1) - 1}",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_TARGET_DEVICE": "cpu",
}


def fastest(work: Callable[[], object], repeats: int) -> tuple[float, object]:
    """The least time that `work` takes, and what it returns."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        value = work()
        times.append(time.perf_counter() - start)
    return min(times), value


def in_peer(peer: Path, *arguments: str | Path) -> None:
    command = [peer / ".venv/bin/python", *arguments]
    subprocess.run(command, cwd=peer, env=os.environ | VLLM_ON_CPU, check=True, capture_output=True)


def ours(
    texts: list[str], model: LanguageModel, attacks: tuple[str, ...], dtype: str
) -> np.ndarray:
    methods = {name: METHODS[name] for name in attacks}
    scorer = Scorer([Passage(text) for text in texts], methods, model, model.base, device="cpu")
    return scorer.run(dtype).scores["loss"]


@torch.inference_mode()
def one_at_a_time(texts: list[str], model: LanguageModel, dtype: str) -> list[float]:
    module = shadow(model.module).to(getattr(torch, dtype))
    encoded = (model.tokenizer(text, return_tensors="pt").input_ids for text in texts)
    return [-module(input_ids=ids, labels=ids).loss.item() for ids in encoded]


def passes(options: argparse.Namespace, scratch: Path, vllm: dict) -> None:
    abstracts = [row["text"] for row in rows("medical_abstracts/medical_abstracts.jsonl")]
    inputs = {
        "128 x 32 words": [row["input"] for row in rows("wikimia/WikiMIA_length32.jsonl")[:128]],
        "24 x 256 words": [row["input"] for row in rows("wikimia/WikiMIA_length256.jsonl")[:24]],
        "8 abstracts": abstracts[:8],
    }
    warm_up, dtype, repeats = abstracts[8:12], options.dtype, options.repeats
    base = load_model(MODEL)
    if options.peer:
        job = {"model": vllm, "warm_up": warm_up, "inputs": inputs, "repeats": repeats}
        (scratch / "in.json").write_text(json.dumps(job))
        driver = Path(__file__).resolve().with_name("fast_mia_pass.py")
        in_peer(options.peer, driver, scratch / "in.json", scratch / "out.json")
        theirs = json.loads((scratch / "out.json").read_text())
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


def whole_job(options: argparse.Namespace, scratch: Path, vllm: dict) -> None:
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
        config = {"model": vllm, "data": data, "methods": methods, "output_dir": str(scratch)}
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
    vllm = {"model_id": MODEL, "dtype": options.dtype, "enforce_eager": True}
    with tempfile.TemporaryDirectory() as scratch:
        for part in (passes, whole_job):
            if options.only in (None, part.__name__):
                part(options, Path(scratch), vllm)


if __name__ == "__main__":
    main()
