PYTHON ?= python3
# Installed first. Name a build to avoid the default one, as in TORCH="torch==2.13.0".
TORCH ?= torch
BIN := .venv/bin

.PHONY: demo test test-install test-vllm test-gpu bench bench-gpu setup lab export docs

demo: setup
	$(BIN)/privmeter game --cf configs/game_models_reference_in_out.yaml
	$(BIN)/privmeter demo --quick --outdir privmeter_runs/demo
	$(BIN)/privmeter verify privmeter_runs/demo

test: setup
	$(BIN)/python tools/check.py $(ONLY)

test-install: setup
	$(BIN)/python tools/installs.py --torch "$(TORCH)"

# VLLM_PYTHON is a Python that has vLLM and this package's base requirements.
test-vllm: setup
	@test -n "$(VLLM_PYTHON)" || { echo "Set VLLM_PYTHON to a Python that has vLLM"; exit 2; }
	VLLM_PYTHON="$(VLLM_PYTHON)" PYTHONPATH="$(CURDIR)" $(BIN)/nbdev-test nbs/api/llm/vllm.ipynb --n-workers 0 --flags vllm

test-gpu: setup
	PRIVMETER_DEVICE=cuda $(BIN)/nbdev-test nbs/manual/gpu.ipynb --n-workers 0 --verbose

# FAST_MIA and PRIVACY_METER are absolute paths of their checkouts. Each is optional.
bench: setup
	$(BIN)/python benchmarks/interfaces.py
	$(BIN)/python benchmarks/scoring.py $(FAST_MIA:%=--peer %)
	$(BIN)/python benchmarks/methods.py $(FAST_MIA:%=--peer %)
	$(BIN)/python benchmarks/games.py $(PRIVACY_METER:%=--peer %)
	$(BIN)/python benchmarks/study.py --peer "$(CURDIR)/$(BIN)/tre-slm"

bench-gpu: test-gpu
	$(BIN)/python benchmarks/interfaces.py
	$(BIN)/python benchmarks/speedyresnet.py --data-dir data
	$(BIN)/python benchmarks/study.py

setup: .venv/.installed

.venv/.installed: settings.ini pyproject.toml setup.py
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet $(TORCH)
	$(BIN)/python -m pip install --quiet --editable ".[ml,dev]"
	touch $@

lab: setup
	$(BIN)/jupyter lab nbs

export: setup
	$(BIN)/ruff format --quiet
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

# Quarto comes from conda-forge if it is missing and micromamba is there.
QUARTO := $(if $(shell command -v quarto),,micromamba run --prefix "$(CURDIR)/.quarto-env")
SITE = $(QUARTO) sh -c 'export PATH="$(CURDIR)/$(BIN):$$PATH"; $(1)'

docs: setup
	@command -v quarto >/dev/null || command -v micromamba >/dev/null || { echo "The site needs Quarto (https://quarto.org) or micromamba"; exit 1; }
	@command -v quarto >/dev/null || test -d .quarto-env || micromamba create --quiet --yes --prefix "$(CURDIR)/.quarto-env" --channel conda-forge quarto
	$(call SITE,nbdev-docs --n-workers 2 && nbdev-readme)
	sed -i.bak -E 's#\]\((tutorials|manual)/#](nbs/\1/#g' README.md && rm README.md.bak
	$(BIN)/python tools/finish_site.py
