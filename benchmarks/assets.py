"""The public data that the benchmarks read."""

import json
import os
import sys
from pathlib import Path


def data_file(name: str) -> Path:
    """A file under $PRIVMETER_TEST_ASSETS/data."""
    if not (assets := os.environ.get("PRIVMETER_TEST_ASSETS")):
        sys.exit("Skipped: set PRIVMETER_TEST_ASSETS to the folder that holds data/")
    return Path(assets, "data", name)


def rows(name: str) -> list[dict]:
    """The rows of such a file of JSON lines."""
    with data_file(name).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
