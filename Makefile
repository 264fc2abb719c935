PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	@for suite in lfill shifter play; do \
	    $(BIN)/grader grade $$suite submissions/$$suite --out results/$$suite || exit; echo; \
	done

test: .venv/dev-installed
	$(BIN)/pytest -q -n auto --dist loadgroup

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev-installed: .venv/installed
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
