# Needs Python 3.11 or later. Every target sets up .venv by itself.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: kits test lint bench

kits: .venv/.run
	$(BIN)/gunbai build

test: .venv/.dev
	$(BIN)/pytest -n auto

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
