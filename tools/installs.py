"""Install the package as a user would, outside the checkout, and run its main jobs there.

The base install comes from a wheel, and the `ml` extra from a git URL of the last commit.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

BASE = """
import importlib.util, pathlib
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from privmeter_nb import audit_classifier, clinical_notes

assert importlib.util.find_spec("torch") is importlib.util.find_spec("nbdev") is None
X, y = load_digits(return_X_y=True)
forest = RandomForestClassifier(20, random_state=0).fit(X[::2], y[::2])
result = audit_classifier(forest, (X[::2], y[::2]), (X[1::2], y[1::2]), outdir="privmeter_runs")
assert result.verdict == "LEAK"
pathlib.Path("scores.csv").write_text(result.scores_csv())
pathlib.Path("notes.txt").write_text("\\n".join(clinical_notes(100)))
"""
MODEL = """
from privmeter_nb.llm.testing import tiny_model, tiny_tokenizer
tiny_model().save_pretrained("model"), tiny_tokenizer().save_pretrained("model")
"""

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--torch", default="torch", help="The build to install first")
parser.add_argument("--python", default=sys.executable)
options, checkout = parser.parse_args(), Path.cwd()
with tempfile.TemporaryDirectory() as scratch:

    def run(*command: str | Path) -> None:
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")

    pip, python, privmeter = (Path(scratch, "env/bin", x) for x in ("pip", "python", "privmeter"))
    run(sys.executable, "-m", "build", "--outdir", "dist", checkout)
    run(options.python, "-m", "venv", "env")
    run(pip, "install", "--no-compile", *Path(scratch).glob("dist/*.whl"))
    run(python, "-c", BASE)
    for line in ["scores scores.csv", "check-data --member notes.txt", "verify privmeter_runs"]:
        run(privmeter, *line.split())
    print("The base install, from a wheel, works.")

    run(pip, "uninstall", "--yes", "privmeter_nb")
    run(pip, "install", "--no-compile", options.torch)
    url = checkout.as_uri().replace("///", "//localhost/")  # Python 3.11's pip wants a host.
    run(pip, "install", "--no-compile", f"privmeter_nb[ml] @ git+{url}")
    run(python, "-c", MODEL)
    for line in ["run --quick --model-id model --member notes.txt", "verify privmeter_runs"]:
        run(privmeter, *line.split())
    print("The ml extra, from a git URL, works.")
