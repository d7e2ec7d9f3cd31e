"""Every method on all of WikiMIA-32 with pythia-160m, from local data. 20 minutes on 2 cores."""

import sys
from pathlib import Path

import yaml
from assets import data_file

from privmeter_nb import run_detection

config = yaml.safe_load((Path(__file__).parents[1] / "configs/detect_wikimia.yaml").read_text())
config["data"]["data_path"] = data_file("wikimia/WikiMIA_length32.parquet")
config["output_dir"] = sys.argv[1]
# Light enough for a CPU with no network: counts from AG News, and a few early neighbours.
neighbours = {"num_neighbours": 5, "max_length": 16}
lighter = {
    "dcpdd": {"corpus": data_file("ag_news/ag_news.jsonl")},
    "neighbour": {"search_model_id": "distilbert/distilbert-base-uncased", **neighbours},
}
for entry in config["methods"]:
    entry["params"] = lighter.get(entry["type"], entry.get("params"))

result = run_detection(config, detailed_report=True)
print(result, (result.bundle / "results.csv").read_text(), sep="\n\n")
