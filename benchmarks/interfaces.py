"""Time and peak memory of each job, at a usual size and at ten times it, start-up included.

About 10 minutes on 2 cores.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workloads
from assets import data_file

SIZES = {
    "scores": 100_000,
    "verify": 100_000,
    "outputs": 16,
    "check_data": 20_000,
    "game": 16,
    "audit": 1000,
    "detect": 1000,
    "run": 1000,
}


def measure(command: list, folder: Path) -> str:
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) > ("check-data" in command):  # That exits 1 on a warning.
        raise RuntimeError(f"{command} failed")
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", nargs="*", choices=list(SIZES), default=list(SIZES))
    data_file("")  # Stop here if there is no data.
    program = Path(sys.executable).with_name("privmeter")
    print("--help:", measure([program, "--help"], Path()))
    # A child's peak starts at its parent's size, so the inputs are made in another process.
    with multiprocessing.get_context("spawn").Pool(1) as maker:
        for job in parser.parse_args().jobs:
            cells = []
            for n in (SIZES[job], 10 * SIZES[job]):
                with tempfile.TemporaryDirectory() as scratch:
                    folder = Path(scratch)
                    line, call = maker.apply(getattr(workloads, job), (folder, n))
                    python = [
                        sys.executable,
                        "-c",
                        f"import privmeter_nb as p, privmeter_nb.data as data; p.{call}",
                    ]
                    cells += [measure(x, folder) for x in ([program, *line.split()], python)]
            print(f"| {job}, {SIZES[job]:,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
