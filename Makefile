# The project's Python is the one in .python-version. PYTHON is any Python 3, and only fetches uv.
PYTHON ?= python3
VERSION := $(shell cat .python-version)
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup
# A uv inside .venv will not do, since it goes when .venv is replaced.
UV := $(shell command -v uv | grep -v '/\.venv/' || echo .uv/bin/uv)
FOUND := $(shell $(BIN)/python -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)

.PHONY: install compiled demo test test-slow lint bench new-venv

install: .venv/installed

# Compiled bytecode halves the time to import TensorFlow.
.venv/installed: pyproject.toml $(if $(filter $(VERSION),$(FOUND)),,new-venv) | $(filter .uv/%,$(UV))
	"$(UV)" pip install --quiet --python $(BIN)/python --compile-bytecode --editable ".[dev]"
	touch $@

new-venv: | $(filter .uv/%,$(UV))
	@"$(UV)" venv --quiet --clear --python $(VERSION) .venv 2>/dev/null || \
	  { echo "Install Python $(VERSION), which TensorFlow needs: uv could not find or download it." >&2; exit 1; }

# From another folder, since pyenv would obey .python-version here and may not have that version.
.uv/bin/uv:
	@cd / && $(PYTHON) -m venv --clear "$(CURDIR)/.uv" >/dev/null 2>&1 && "$(CURDIR)/.uv/bin/python" -m pip install --quiet uv || \
	  { echo "Install uv (https://docs.astral.sh/uv/): $(PYTHON) could not fetch it with venv and pip." >&2; exit 1; }

demo: install
	$(BIN)/course demo

# Each test and benchmark starts Python afresh, which would compile the engine again where bytecode is not written.
compiled: install
	$(BIN)/python -m compileall -q autograder

test: compiled
	$(PYTEST) -m "not slow"

# nbgrader, the site, JupyterLab, Dask, installs and runaways. Then every grader, with all mutants.
test-slow: compiled
	$(PYTEST) -m slow
	$(BIN)/course verify --seeds 0

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: compiled
	$(BIN)/python -m benchmarks.marking
	$(BIN)/python -m benchmarks.checking
	$(BIN)/python -m benchmarks.commands 30 1000
	$(BIN)/python -m benchmarks.site
