PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .ci/node_modules/.bin
PEERS := tools/benchmarks/load
NPM_PACKAGES := .ci/node_modules/.installed $(PEERS)/node_modules/.installed
WIRE_TYPES := $(BIN)/python -m tools.wire_schema | node .ci/wire-types.mjs
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run app app-windows quick test check format messages types bundles screenshots redis postgres faults bench bench-bots pins wheels image

AT_A_DESKTOP = $(if $(SSH_CONNECTION),,$(DISPLAY)$(WAYLAND_DISPLAY)$(filter Darwin,$(shell uname)))

## Serve a party, and at a desktop show its QR code in the browser. Flags go in ARGS: make run ARGS="--port 9000"
run: .venv/.installed
	@exec $(BIN)/python manage.py serve $(if $(AT_A_DESKTOP),--open) $(ARGS)

## A folder that needs no Python, for the system that this runs on, and its zip file. Both go to dist/.
app: .venv/.installed-dev
	$(BIN)/python -m tools.app $(ARGS)

## Build the app for Windows under Wine, into dist/, and play it there. Too slow for `make test`.
app-windows: .venv/.installed-dev
	$(BIN)/python -m pytest tests/platforms/windows_app.py

## Build the container image on a stand-in base, and play in it. Needs root, podman and docker-compose.
image: .venv/.installed-dev
	$(BIN)/python -m pytest tests/deployment/image.py $(ARGS)

## The tests to run after each edit: all that are not slow.
quick: .venv/.installed-dev
	$(BIN)/python -m pytest -m "not slow" --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

## All tests. One that lacks a program, such as Chromium or Wine, skips and says how to get it.
## Each file stays in one process, so that its servers and browsers start only once.
test: .venv/.installed-dev $(if $(shell command -v npm 2> /dev/null),$(NPM_PACKAGES))
	$(BIN)/python -m pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

## Linters and type checkers. Needs Node.js for static/.
check: .venv/.installed-dev .ci/node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 cli config game rooms manage.py
	$(BIN)/lint-imports --no-cache --no-logo
	$(NODE_BIN)/biome ci --error-on-warnings
	$(WIRE_TYPES) --check
	$(NODE_BIN)/tsc --project .ci
	node .ci/bundle.mjs --check
	node .ci/check-old-tvs.mjs

format: .venv/.installed-dev .ci/node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

## Generate static/js/lib/wire.d.ts. Run it after changing a view, a message or a command.
types: | .venv/.installed-dev .ci/node_modules/.installed
	$(WIRE_TYPES)

## Build static/bundles/, which pages load. Run it after changing static/js or static/css.
bundles: types
	node .ci/bundle.mjs

## Bring the Chinese catalogues in step with the source, and list what is not translated.
messages: .venv/.installed-dev
	$(BIN)/python -m tools.messages

## The pictures in the README and the Chinese guide.
screenshots: .venv/.installed-dev
	$(BIN)/python -m tools.screenshots $(ARGS)

## A throwaway server, until Ctrl+C. Each prints the line that points Paizhuo at it.
redis postgres: .venv/.installed-dev
	@exec $(BIN)/python -m tests.support.services $@

## The long fault test: 20 rooms on two processes, through 100 kills, restarts and dropped sockets.
faults: .venv/.installed-dev
	$(BIN)/python -m tests.faults.storm --faults 100 --seed 1 $(ARGS)

## The server beside boardgame.io and a bare socket server. Needs Linux, two cores and Node.js.
bench: .venv/.installed-dev $(PEERS)/node_modules/.installed
	$(BIN)/python -m tools.benchmarks.serving $(ARGS)

## The bot's strength, against RLCard's rule agent and against random play.
bench-bots: build/rlcard/.installed
	OPENBLAS_NUM_THREADS=1 build/rlcard/bin/python -m tools.benchmarks.bots.strength $(ARGS)

## Pin what pyproject.toml asks for. Needs uv. ARGS=--upgrade moves to the newest versions.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml --all-extras --group dev --output-file requirements-dev.txt $(ARGS)
	$(PIN) pyproject.toml --constraint requirements-dev.txt --output-file requirements.txt

## Check that every pin has a wheel for each system, so that no host needs a compiler.
SYSTEMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc
wheels: .venv/.installed-dev
	@for system in $(SYSTEMS); do for python in 3.11 3.13; do \
	  MACOSX_DEPLOYMENT_TARGET=12.0 $(BIN)/uv pip compile --quiet requirements.txt --no-deps --only-binary :all: \
	    --python-platform $$system --python-version $$python > /dev/null || \
	    { echo "A pin has no wheel for Python $$python on $$system."; exit 1; }; \
	done; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Paizhuo needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.installed: requirements.txt | $(BIN)/python
	@echo "Installing Paizhuo's libraries into .venv, once."
	@$(PIP) --requirement requirements.txt
	@touch $@

.venv/.installed-dev: requirements-dev.txt | $(BIN)/python
	$(PIP) --requirement requirements-dev.txt
	@touch $@

build/rlcard/.installed: requirements.txt
	$(PYTHON) -m venv build/rlcard
	build/rlcard/bin/python -m pip install --quiet --constraint requirements.txt msgspec numpy rlcard==1.2.0
	@touch $@

%/node_modules/.installed: %/package-lock.json
	npm ci --prefix $* --prefer-offline --no-audit --no-fund --ignore-scripts --loglevel error
	@touch $@
