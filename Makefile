# Needs Python 3.11 or later. Every target sets up .venv by itself.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: kits test test-lowest lint bench

kits: .venv/.run
	$(BIN)/gunbai build

test: .venv/.dev
	$(BIN)/pytest -n auto

# The same tests, on the oldest version of each dependency that pyproject.toml allows.
test-lowest: .venv/.uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable .
	$(BIN)/uv pip freeze --quiet --python .venv/lowest --exclude-editable > .venv/lowest/pins.txt
	$(BIN)/uv pip install --quiet --python .venv/lowest --group dev --constraint .venv/lowest/pins.txt
	.venv/lowest/bin/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# The peers get an environment of their own, with Gunbai installed as users install it.
bench: .venv/.uv
	UV_PROJECT_ENVIRONMENT=.venv/bench $(BIN)/uv sync --quiet --frozen --no-dev --group bench \
		--no-editable --reinstall-package gunbai --compile-bytecode
	.venv/bench/bin/python benchmarks/run.py $(JOBS)

.venv/.uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	@touch $@

# --inexact keeps uv itself, which the lock file does not list.
.venv/.run: .venv/.uv pyproject.toml uv.lock
	$(BIN)/uv sync --quiet --frozen --inexact --no-dev
	@touch $@

.venv/.dev: .venv/.uv pyproject.toml uv.lock
	$(BIN)/uv sync --quiet --frozen --inexact
	@touch $@
