# Needs only Python 3.11 or later. uv is taken from PATH, or installed into .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)

.PHONY: run ui test lint docs wheel-check train score

run: $(UV)
	$(UV) sync --frozen --inexact --no-dev --compile-bytecode
	.venv/bin/cuda-errors refresh $(ARGS)

ui: $(UV)
	$(UV) run --frozen --no-dev cuda-errors ui $(ARGS)

# The tests start many interpreters, and each would otherwise compile the package again.
test: $(UV)
	$(UV) sync --frozen --all-extras --compile-bytecode
	PYTHONDONTWRITEBYTECODE= .venv/bin/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(UV)
	$(UV) sync --frozen --all-extras
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache

docs: $(UV)
	$(UV) run --frozen python -m cuda_errors.schema.dictionary > docs/data-dictionary.md

DATA ?= ../shared

train: $(UV)
	$(UV) run --frozen --group train python -m evaluation.train $(DATA) $(ARGS)

score: $(UV)
	$(UV) run --frozen python -m evaluation.score $(DATA) $(ARGS)

wheel-check: $(UV)
	UV=$(abspath $(UV)) bash .ci/check-install

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
