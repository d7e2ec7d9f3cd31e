"""Time `run --quick` beside tre-slm on 200 + 200 AG News records, from process start to exit.

About 15 minutes on 2 cores. Without --peer, only ours is timed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from assets import rows

# Never tre-slm's prompt_injection, which can connect to public addresses.
PROBES = "canary_exposure,verbatim_extraction,membership_inference"


def timed(program: Path, folder: Path, *flags: str) -> float:
    outdir = Path(tempfile.mkdtemp(dir=folder))
    command = f"run --quick --skip-install --member 0.jsonl --nonmember 1.jsonl --probes {PROBES}"
    start = time.perf_counter()
    subprocess.run(
        [program, *command.split(), "--outdir", outdir, *flags],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    seconds = time.perf_counter() - start
    probes = json.loads(next(outdir.rglob("SUMMARY.json")).read_text())["probes"]
    found = probes["membership_inference"]["aggregate"]
    decisions = ", ".join(f"{name} {x['decision']}" for name, x in probes.items())
    print(program.name, *flags, f"{seconds:.0f} s, AUC {found['mean_auc']:.3f};", decisions)
    return seconds


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--peer", type=Path, help="Absolute path of the tre-slm command")
parser.add_argument("--control", action="store_true", help="Also train on 200 other records")
options, news = parser.parse_args(), rows("ag_news/ag_news.jsonl")
with tempfile.TemporaryDirectory() as scratch:
    folder, program = Path(scratch), Path(sys.executable).with_name("privmeter")
    for i in range(3):
        lines = (json.dumps({"text": x["text"]}) for x in news[200 * i : 200 * (i + 1)])
        (folder / f"{i}.jsonl").write_text("\n".join(lines))
    ours = timed(program, folder)
    if options.peer:
        print(f"{timed(options.peer, folder) / ours:.2f} times as fast")
    if options.control:
        timed(program, folder, "--train-on", "2.jsonl", "--n-seeds", "1")
