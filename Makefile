# Each target sets up the virtual environment that it needs. PYTHON picks the interpreter.
PYTHON ?= python3
# More workers than two cores, because the tests on a terminal mostly wait.
PYTEST = .venv-test/bin/python -m pytest -n 3 --dist worksteal

.PHONY: run install quick test test-windows lint bench strength accuracy fit puzzles fuzz picture clean
.SILENT:

run: install
	.venv/bin/python -m warcli play

install: .venv/ready

quick: .venv-test/ready
	$(PYTEST) -m "not install and not stress"

test: .venv-test/ready
	$(PYTEST)

test-windows: .venv-test/ready .venv-windows/ready
	.venv-test/bin/python -m pytest tests/windows

lint: .venv-lint/ready
	.venv-lint/bin/ruff check .
	.venv-lint/bin/ruff format --check .
	.venv-lint/bin/mypy
	.venv-lint/bin/mypy --platform win32

# An ordinary install is measured, because an editable one starts differently.
bench: .venv-bench/ready
	rm -rf build
	.venv-bench/bin/pip install --quiet --no-deps --force-reinstall .
	.venv-bench/bin/python -m tools.speed

strength: install
	.venv/bin/python -m tools.strength

accuracy: .venv-test/ready
	.venv-test/bin/python -m tools.accuracy

fit: .venv-test/ready
	OPENBLAS_NUM_THREADS=1 .venv-test/bin/python -m tools.fit

puzzles: install
	PYTHONHASHSEED=0 .venv/bin/python -m tools.puzzles

fuzz: install
	.venv/bin/python -m tools.fuzz

picture: .venv-test/ready
	.venv-test/bin/python -m tools.picture

clean:
	rm -rf .venv .venv-test .venv-lint .venv-bench .venv-windows build dist

# Makes a virtual environment, and ends in the command that installs into it.
SET_UP = $(PYTHON) -c 'import sys; sys.version_info >= (3, 10) or sys.exit(\
	"war needs Python 3.10 or later, and this is %d.%d. Name another: make PYTHON=python3.12" % sys.version_info[:2])' \
	&& echo "Setting up $(@D) ..." >&2 && $(PYTHON) -m venv --clear $(@D) && $(@D)/bin/pip install --quiet

.venv/ready: pyproject.toml
	$(SET_UP) --editable .
	touch $@

# Numba is often months behind a new Python. The tests of compiled code are then skipped.
.venv-test/ready: pyproject.toml
	$(SET_UP) --editable '.[test]'
	$(@D)/bin/pip install --quiet --only-binary numba,llvmlite --editable '.[fast]' || echo "Going on without Numba." >&2
	touch $@

.venv-lint/ready: pyproject.toml
	$(SET_UP) --editable '.[lint]'
	touch $@

.venv-bench/ready: pyproject.toml
	$(SET_UP) '.[fast]' pexpect pyte
	touch $@

.venv-windows/ready: pyproject.toml tools/wine.sh .venv-test/ready
	tools/wine.sh $(@D) .venv-test/bin/pip
	touch $@
