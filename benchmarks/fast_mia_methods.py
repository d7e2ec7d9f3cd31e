"""Time Fast-MIA's methods after a warm-up. Our benchmarks run this in Fast-MIA's checkout."""

import json
import os
import shutil
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from src.methods.base import BaseMethod
from src.methods.factory import MethodFactory
from src.model_loader import ModelLoader
from src.utils import fix_seed


def run(entry: dict, texts: list[str], labels: list[int], loader: ModelLoader) -> list[float]:
    (method,) = MethodFactory.create_methods([entry])
    sampling = loader.get_sampling_params({"prompt_logprobs": 0, "max_tokens": 1, "temperature": 0})
    arguments = [texts, *[labels] * method.requires_labels, loader.model]
    arguments += [loader.tokenizer] * method.requires_tokenizer
    arguments += [sampling] * method.requires_sampling_params
    data = {"text_length": len(texts[0].split()), "space_delimited_language": True}
    return [float(score) for score in method.run(*arguments, None, data_config=data)]


if __name__ == "__main__":
    job = json.loads(Path(sys.argv[1]).read_text())
    os.chdir(Path(sys.argv[1]).parent)
    fix_seed(42)
    loader, found = ModelLoader(job["model"]), []
    run({"type": "loss"}, ["A few words to warm the engine up with. " * 20] * 4, [], loader)
    for case in job["cases"]:
        BaseMethod.clear_cache()
        found.append({})
        if "corpus" in case:  # Fast-MIA downloads no shard that it finds here.
            Path("data").mkdir(exist_ok=True)
            shutil.copy(case["corpus"], "data/c4-train.00000-of-01024.json.gz")
        for entry in case["methods"]:
            if entry["type"] == "ref":
                entry["params"]["reference_model"] = job["model"] | {"model_id": case["reference"]}
            start = time.perf_counter()
            scores = run(entry, case["texts"], case.get("labels", []), loader)
            found[-1][entry["type"]] = time.perf_counter() - start, scores
        Path(sys.argv[2]).write_text(json.dumps(found))
