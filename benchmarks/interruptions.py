"""Kill each job at random moments, run it again, and compare with a run that was left alone.

About 7 minutes on 2 cores.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workloads

from privmeter_nb import verify_bundle

SIZES, KILLS = {"game": 32, "audit": 2000, "detect": 2000, "run": 300}, 5


def start(line: str, folder: Path, outdir: str) -> tuple[subprocess.Popen, float]:
    """The running job, once it has signed its plan."""
    command = [
        Path(sys.executable).with_name("privmeter"),
        *line.split(),
        "--json",
        "--outdir",
        outdir,
    ]
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    while process.poll() is None and not any((folder / outdir).glob("*/FREEZE.json")):
        time.sleep(0.02)
    return process, time.perf_counter()


def finish(process: subprocess.Popen, folder: Path) -> tuple[str, dict]:
    """Every record's scores, and what the log says was reused."""
    bundle = folder / json.loads(process.communicate()[0])["bundle"]
    assert verify_bundle(bundle).ok
    log = map(json.loads, (bundle / "audit.jsonl").read_text().splitlines())
    return Path(f"{bundle}.private/scores.csv").read_text(), next(
        x["data"] for x in log if x["event"] == "reused"
    )


rng = random.Random(0)
for job, n in SIZES.items():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        line, _ = getattr(workloads, job)(folder, n)
        process, began = start(line, folder, "whole")
        expected, _ = finish(process, folder)
        seconds = time.perf_counter() - began
        for i in range(KILLS):
            process, _ = start(line, folder, str(i))
            time.sleep(share := rng.uniform(0, 0.8) * seconds)
            process.kill()
            killed = process.wait() < 0
            scores, reused = finish(start(line, folder, str(i))[0], folder)
            print(
                f"{job}: killed {killed} at {share / seconds:.0%},",
                f"same {scores == expected}, reused {reused}",
                flush=True,
            )
