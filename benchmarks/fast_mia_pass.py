"""Time Fast-MIA's `loss` method after a warm-up. `scoring.py` runs this in Fast-MIA's checkout."""

import json
import sys
import time
from pathlib import Path

sys.path.insert(0, ".")

from src.methods.loss import LossMethod
from src.model_loader import ModelLoader

if __name__ == "__main__":
    job = json.loads(Path(sys.argv[1]).read_text())
    loader, method = ModelLoader(job["model"]), LossMethod()
    sampling = loader.get_sampling_params({"prompt_logprobs": 0, "max_tokens": 1, "temperature": 0})
    method.run(job["warm_up"], loader.model, sampling)
    found = {}
    for name, texts in job["inputs"].items():
        times = []
        for _ in range(job["repeats"]):
            method.clear_cache()
            start = time.perf_counter()
            scores = method.run(texts, loader.model, sampling)
            times.append(time.perf_counter() - start)
        found[name] = min(times), [float(score) for score in scores]
    Path(sys.argv[2]).write_text(json.dumps(found))
