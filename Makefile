PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest -n auto --dist loadgroup

.PHONY: run test test-integration lint messages

run: $(VENV)/installed
	$(BIN)/perstime serve --demo --port $(PORT)

test: $(VENV)/installed-dev
	$(PYTEST) -m "not browser and not services and not full"

# Needs Chromium, PostgreSQL, Redis and the [full] extra. Then the app's other tests run again, on PostgreSQL.
test-integration: $(VENV)/installed-dev node_modules
	$(PYTEST) -m "browser or services or full"
	$(BIN)/python -m benchmarks.services $(PYTEST) -m "database and not browser and not services and not full"

lint: $(VENV)/installed-dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc

# Needs GNU gettext.
messages: $(VENV)/installed
	$(BIN)/perstime makemessages -l fa --no-location --no-obsolete --no-wrap -i tests -i benchmarks -i docs -i node_modules
	$(BIN)/perstime compilemessages -l fa -i '.*' -i node_modules

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e ".[dev]"
	touch $@ $(VENV)/installed

node_modules: package-lock.json
	npm ci
	touch $@
