"""Edit notebooks as text.

`pull` writes each notebook under nbs/ to drafts/ as a Python script. `push` writes every draft
that is newer than its notebook back, then formats, cleans and exports.
"""

import os
import subprocess
import sys
from pathlib import Path

import jupytext
import nbformat
from jupytext.combine import combine_inputs_with_outputs

NOTEBOOKS, DRAFTS = Path("nbs"), Path("drafts")
KERNEL = {"kernelspec": {"display_name": "python3", "language": "python", "name": "python3"}}


def pull(path: Path) -> None:
    draft = DRAFTS / path.relative_to(NOTEBOOKS).with_suffix(".py")
    draft.parent.mkdir(parents=True, exist_ok=True)
    notebook = jupytext.read(path)
    notebook.metadata = {"jupytext": {"notebook_metadata_filter": "-all", "cell_markers": '"""'}}
    jupytext.write(notebook, draft, fmt="py:percent")
    os.utime(draft, (path.stat().st_mtime,) * 2)


def push(draft: Path) -> list[Path]:
    path = NOTEBOOKS / draft.relative_to(DRAFTS).with_suffix(".ipynb")
    if path.exists() and draft.stat().st_mtime <= path.stat().st_mtime + 1e-3:
        return []
    notebook = jupytext.read(draft, fmt="py:percent")
    if path.exists():
        notebook = combine_inputs_with_outputs(notebook, jupytext.read(path))
    notebook.metadata = KERNEL
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.from_dict(notebook), path)
    return [path]


def run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(tool), *arguments], check=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["pull"]:
        for path in NOTEBOOKS.rglob("[!.]*.ipynb"):
            pull(path)
    elif sys.argv[1:] == ["push"]:
        changed = [path for draft in DRAFTS.rglob("*.py") for path in push(draft)]
        if changed:
            run("ruff", "check", "--quiet", "--select", "I", "--fix", *changed)
            run("ruff", "format", "--quiet", *changed)
        run("nbdev-clean")
        run("nbdev-export")
        for path in changed:
            pull(path)
    else:
        sys.exit(__doc__)
