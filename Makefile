PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Packages are compiled when first imported. Some images forbid keeping the result, and every
# process would then compile pandas and Streamlit again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint suite

run: .venv/.run
	$(BIN)/steadyscore $(OPTIONS)

test: lint suite

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# More workers than two cores, because the browser tests often wait.
suite: .venv/.test
	$(BIN)/pytest -n 3 --dist worksteal

.venv/.run: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "Python 3.11 to 3.14 is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@echo "Installing into .venv. The first time takes a minute or two."
	$(INSTALL) --no-compile -r requirements.txt -e .
	@touch $@

.venv/.test: .venv/.run requirements-dev.txt
	$(INSTALL) --no-compile -r requirements-dev.txt
	@touch $@
