# Each target installs what it needs into .venv. To pick the interpreter: make run PYTHON=python3.12
VENV := .venv
BIN := $(VENV)/bin
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.11 python3.12 python3.13 python3.14 python; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)

# Python compiles each module when it is first imported, and must keep the result or every start is slow.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run studio test test-slow bench check format install constraints precompute
.NOTPARALLEL:

run: $(VENV)/.has-shopper
	@$(BIN)/shopper $(ARGS)

studio: $(VENV)/.has-studio
	$(BIN)/langgraph dev $(ARGS)

test: install
	$(BIN)/pytest -m 'not slow' --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# PostgreSQL, Chromium, and tests that start many processes.
test-slow: install
	$(BIN)/pytest -m slow $(ARGS)

bench: install
	for name in $(or $(ARGS),turn start tokens threads workers memory learning scale); do \
		$(BIN)/python benchmarks/$$name.py || exit; done

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

install: $(VENV)/.has-dev

# After a change to the intent examples, or to what each kind of product is for.
precompute: $(VENV)/.has-shopper
	$(BIN)/python scripts/precompute.py

# Pins what pyproject.toml asks for, on every system and Python version. Pins stay put unless ARGS=--upgrade.
constraints: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet --no-annotate \
		--custom-compile-command 'make constraints' --output-file constraints.txt $(ARGS)

$(BIN)/pip:
	@$(or $(PYTHON),false) -c '$(NEW_ENOUGH)' || { echo 'Python 3.11 or newer is needed. Name it with PYTHON=...' >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)

# .has-shopper stands for the package alone, and .has-EXTRA for the package with that extra.
$(VENV)/.has-shopper $(VENV)/.has-studio $(VENV)/.has-dev: $(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo 'Installing into $(VENV). This is needed only once.' >&2
	@$(BIN)/python scripts/install.py $(filter-out shopper,$*) >&2
	@touch $(VENV)/.has-shopper $@
