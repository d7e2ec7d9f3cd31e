"""Run Fast-MIA on vLLM, on a CPU, from a checkout that has its environment in .venv."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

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


def model_block(dtype: str) -> dict:
    return {"model_id": MODEL, "dtype": dtype, "enforce_eager": True}


def in_peer(peer: Path, *arguments: str | Path) -> None:
    command = [peer / ".venv/bin/python", *arguments]
    done = subprocess.run(
        command, cwd=peer, env=os.environ | VLLM_ON_CPU, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])


def time_methods(peer: Path, cases: list[dict], dtype: str) -> list[dict]:
    """For each case of texts, labels and methods: each method's seconds and scores, cache cold."""
    with tempfile.TemporaryDirectory() as scratch:
        job, answer = Path(scratch, "in.json"), Path(scratch, "out.json")
        job.write_text(json.dumps({"model": model_block(dtype), "cases": cases}))
        in_peer(peer, Path(__file__).resolve().with_name("fast_mia_methods.py"), job, answer)
        return json.loads(answer.read_text())
