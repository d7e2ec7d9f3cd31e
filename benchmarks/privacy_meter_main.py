"""Run Privacy Meter's main.py on our data. `games.py` runs this in Privacy Meter's checkout.

Arguments: the checkout, an .npz of records, and the YAML file. Nothing of its training or
auditing is changed. TensorFlow and Opacus, which it imports and does not use, are stubbed out.
"""

import runpy
import sys
from unittest.mock import MagicMock

import numpy as np

checkout, records, config = sys.argv[1:]
sys.path[:0] = [f"{checkout}/basic", checkout]

import torchvision  # noqa: E402

sys.modules.update(tensorflow=MagicMock(is_tensor=lambda _: False), opacus=MagicMock())

import dataset  # noqa: E402
import models  # noqa: E402

saved = np.load(records)
if "images" in saved:  # As its own loader leaves CIFAR-10
    data = object.__new__(torchvision.datasets.CIFAR10)
    steps = torchvision.transforms
    data.transform = steps.Compose([steps.ToTensor(), steps.Normalize([0.5] * 3, [0.5] * 3)])
    data.data, data.targets, data.target_transform = saved["images"], saved["labels"], None
else:
    data = dataset.TabularDataset(saved["features"], saved["labels"])
    models.INPUT_OUTPUT_SHAPE["purchase100"] = [data.data.shape[1], data.targets.max() + 1]

dataset.get_dataset = lambda *_: data
sys.argv = ["main.py", "--cf", config]
runpy.run_path(f"{checkout}/basic/main.py", run_name="__main__")
