PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --require-hashes --requirement
PYTEST := $(BIN)/pytest --quiet --numprocesses=auto --dist=worksteal
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header

.PHONY: run dev lint check test engine-tests test-postgres bench stress lock

run: .venv/run-installed
	exec $(BIN)/python manage.py serve

dev: .venv/run-installed
	exec $(BIN)/python manage.py dev

lint: .venv/test-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=site $(BIN)/lint-imports
	$(BIN)/python manage.py check

check: lint engine-tests
	$(PYTEST) --ignore=tests/rules/engine -m "not browser and not server"

test: lint engine-tests
	$(BIN)/python -m tests.support.chromium
	$(PYTEST) --ignore=tests/rules/engine

engine-tests: .venv/test-installed
	$(BIN)/coverage run --source=rules/engine --module pytest --quiet tests/rules/engine
	$(BIN)/coverage report --fail-under=100

test-postgres: .venv/test-installed
	$(BIN)/python -m tests.support.postgres $(PYTEST) -m database

bench: .venv/test-installed
	$(BIN)/python -m tests.bench $(ONLY)

stress: .venv/test-installed
	$(BIN)/python -m tests.stress $(ARGS)

lock:
	$(COMPILE) --output-file requirements.lock
	$(COMPILE) --extra dev --constraint requirements.lock --no-annotate --output-file tests/requirements.lock

.venv/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hakam needs Python 3.11 or later: set PYTHON.")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run-installed: requirements.lock .venv/created
	$(INSTALL) $<
	@touch $@

.venv/test-installed: tests/requirements.lock .venv/created
	$(INSTALL) $<
	@touch $@
