# Written for GNU make 3.81 and POSIX tools, which is what macOS has.

# HOST is not taken from the environment, where some shells put the machine's name.
HOST = 127.0.0.1
PORT ?= 8000
COVERAGE =
BIN = .venv/bin
PIP_INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
# The first of these that is new enough. Choose another with `make run PYTHON=...`.
PYTHONS = python3 python3.14 python3.13 python3.12 python3.11 python
PYTHON = $(shell for p in $(PYTHONS); do $$p $(NEW_ENOUGH) 2>/dev/null && echo $$p && exit; done; echo python3)

.PHONY: help run test test-quick test-postgres coverage check bench constraints
.NOTPARALLEL:

help:
	@echo 'make run     Serve the site. Takes HOST=0.0.0.0 and PORT=8001.'
	@echo 'make test    Run the tests. Takes ARGS="-k earthquake", for pytest, and COVERAGE=yes.'
	@echo 'make test-quick'
	@echo '             Run a sample of the tests of every app and game, in a minute or two.'
	@echo 'make test-postgres'
	@echo '             Run the tests of the site on PostgreSQL and Redis servers of their own.'
	@echo 'make coverage'
	@echo '             Report the branch coverage of the tests that need no browser or server.'
	@echo 'make check   Check style, types, templates, imports and migrations.'
	@echo 'make bench   Measure the site under load, beside boardgame.io. Needs Node.js 20.'
	@echo 'make messages'
	@echo '             Bring the catalogues of translations up to date. Needs GNU gettext.'
	@echo 'make translations'
	@echo '             Compile the catalogues that have changed. Running and testing do it too.'
	@echo 'make constraints'
	@echo '             Pin the newest versions that pyproject.toml allows, in constraints.txt.'

run: .venv/ready-run
	@exec $(BIN)/python manage.py serve --host '$(HOST)' --port '$(PORT)'

PYTEST = $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 \
  --dist loadgroup --no-loadscope-reorder
COV = --cov --cov-report term --cov-report html

test: .venv/ready-test
	$(PYTEST) --no-drawing $(if $(COVERAGE),-p tests.tracing $(COV)) $(ARGS)

test-quick: .venv/ready-test
	$(PYTEST) -p tests.quick --per-file 5 $(ARGS)

coverage: .venv/ready-test
	$(PYTEST) -p tests.quick $(COV) $(ARGS)

test-postgres: .venv/ready-test
	$(BIN)/python -m tests.services $(PYTEST) -p tests.on_postgres $(ARGS)

check: .venv/ready-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/python -m djlint --lint templates
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

PEER = tests/bench/peer

bench: .venv/ready-test $(PEER)/node_modules
	@$(BIN)/python -m tests.bench.load

$(PEER)/node_modules: $(PEER)/package.json
	@command -v npm >/dev/null || { echo 'The peer needs Node.js 20 or newer, with npm.' >&2; exit 1; }
	cd $(PEER) && npm install --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@

# Without UPGRADE, a pin moves only if pyproject.toml no longer allows it.
UPGRADE = --upgrade

constraints: .venv/bin/python
	@$(PIP_INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 $(UPGRADE) \
	  --quiet --no-annotate --custom-compile-command 'make constraints' --output-file constraints.txt

.PHONY: messages translations
COMPILED = $(patsubst %.po,%.mo,$(wildcard cardgames/locale/*/LC_MESSAGES/*.po))

messages: .venv/ready-test
	$(BIN)/python -m tests.translations.extract

translations: .venv/ready-run
# Each of these has its install as an earlier prerequisite.
translations run test test-quick test-postgres coverage bench: $(COMPILED)

%.mo: %.po
	@$(BIN)/python -c 'import polib; polib.pofile("$<").save_as_mofile("$@")'

EXTRAS_test = [test,postgres,redis]
EXTRAS_check = [check]

# An install that was cut short may have left half a package, so after one we start afresh.
.venv/ready-%: pyproject.toml constraints.txt .venv/bin/python
	@if [ -e .venv/unfinished ]; then rm -f .venv/bin/python; $(MAKE) -s .venv/bin/python; fi
	@echo 'Installing into .venv what "make $*" needs. This happens once.'
	@touch .venv/unfinished
	@$(BIN)/python -c 'import pip' 2>/dev/null || $(BIN)/python -m ensurepip >/dev/null
	@$(PIP_INSTALL) --constraint constraints.txt --editable '.$(EXTRAS_$*)'
	@rm .venv/unfinished
	@touch $@

.venv/bin/python:
	@$(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
	  echo "Cardgames needs Python 3.11 or newer, but found $$($(PYTHON) -V 2>/dev/null || echo none)."; \
	  echo 'Get it from https://www.python.org/downloads/ or name yours: make run PYTHON=/path/to/python'; \
	  exit 1; } >&2
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
	  echo 'This Python lacks its venv module. On Debian or Ubuntu: sudo apt-get install python3-venv'; \
	  exit 1; } >&2
	@rm -rf .venv && mkdir .venv && touch .venv/unfinished
	@$(PYTHON) -m venv .venv
	@rm .venv/unfinished
