PYTHON ?= python3
BIN := .venv/bin
PAGE := src/polarity/server/page/index.html
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)
# The site's service worker is written last.
SITE := site/sw.js
SITE_SOURCES := $(shell find src scripts/static_site -name __pycache__ -prune -o -name page -prune -o -type f -print)
# A file's tests share a seeded server, so they stay together and in order. The files are taken in
# the order that tests/conftest.py gives them.
IN_PARALLEL := --numprocesses auto --dist loadfile --no-loadscope-reorder

# The tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-full lint types page kernels site bench

play: page
	$(BIN)/polarity

test: site .venv/dev
	$(BIN)/python scripts/install_tools.py
	cd web && npm test --silent
	$(BIN)/pytest $(IN_PARALLEL) $(ARGS)

test-full: page .venv/dev
	$(BIN)/python scripts/install_tools.py --full
	$(MAKE) test ARGS="-m '' $(ARGS)"

lint: page .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

# What is generated from the Python: the page's types and facts, and the docs' table of rules.
types: page
	$(BIN)/python -m polarity.server.schema | (cd web && npm run --silent types)
	$(BIN)/python -m polarity.rooms.facts > web/src/api/facts.json
	$(BIN)/python scripts/house_rules_table.py

bench: site .venv/dev
	$(BIN)/python benchmarks/against_mujoco.py
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/live_play.py
	$(BIN)/python benchmarks/rooms_load.py
	$(BIN)/python benchmarks/playtesting.py
	$(BIN)/python benchmarks/against_release.py
	PYTHONPATH=tests $(BIN)/python benchmarks/site_live_hand.py
	PYTHONPATH=tests $(BIN)/python benchmarks/on_the_site.py
	PYTHONPATH=tests $(BIN)/python benchmarks/coaching.py

# Otherwise they are compiled on first use.
kernels: page
	$(BIN)/python -c 'from polarity.physics import disc_set, warm_up; warm_up.warm_up(disc_set.DiscSet())'

# The whole game as static files, in site/. The script keeps what has not changed.
site: $(SITE)

$(SITE): $(PAGE) $(SITE_SOURCES) scripts/build_site.py .ci/constraints.txt LICENSE .venv/site
	$(BIN)/python scripts/build_site.py

page: $(PAGE)

# Installing builds the page.
$(PAGE): pyproject.toml $(PAGE_SOURCES) | .venv/made
	$(BIN)/pip install --quiet $(PIP_OPTIONS) --editable .

.venv/dev .venv/site: pyproject.toml | .venv/made
	$(BIN)/pip install --quiet $(PIP_OPTIONS) --group $(@F)
	touch $@

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Polarity needs Python 3.11 or later: try make PYTHON=python3.12")'
	@$(PYTHON) -c 'import platform, sys; sys.exit((sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14) and "On an Intel Mac, Numba needs Python 3.11 to 3.13: try make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet 'pip>=25.1'
	touch $@
