PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow test-postgres test-course lint lint-js check-course constraints

run: .venv/installed
	@exec $(BIN)/fivefold serve $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m "not whole_course and not slow" $(ARGS)

test-slow: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m slow $(ARGS)

# SQLite ignores row locks. These tests take them, or test who may do what.
test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.harness.on_postgres --numprocesses 2 --dist loadfile -m "not postgres_only" \
		$(addprefix tests/fivefold/,accounts authoring gradebook) tests/grading/test_regrades.py
	$(BIN)/python -m tests.harness.on_postgres -m postgres_only

test-course: .venv/installed-dev
	$(BIN)/pytest -m whole_course tests/bundled_course

lint: export FIVEFOLD_HOME := $(CURDIR)/.venv/lint-data
lint: .venv/installed-dev lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/fivefold makemigrations --check --dry-run

ifneq ($(shell command -v npm),)
lint-js: node_modules/.installed
	node_modules/.bin/eslint --max-warnings 0
	node_modules/.bin/tsc
else
lint-js:
	@echo "npm is not installed, so the JavaScript checks are skipped."
	@test "$(CI)" != true
endif

check-course: .venv/installed
	home=$$(mktemp -d); FIVEFOLD_HOME=$$home $(BIN)/fivefold check_course $(ARGS); \
	status=$$?; rm -rf $$home; exit $$status

constraints:
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/.installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@
