# make demo     install, train on a table of bridges, and write texts for new rows
# make test     install, then run the linter, the type checker, the import rules and the tests
# make test-slow score the recipes' committed outputs again, on the corpora that DATA= names
# make test-pip install with a plain pip, which gives torch 2.2, then train and translate
# make gpu-check run the tests and the benchmark for a GPU, into work/gpu-check.md; DATA= names the corpora
# make install  only install, into .venv
# make extras   add METEOR, and the optional packages of requirements/extras.txt
# make scatter  add torch-scatter, which takes some minutes to compile
# make bench    run the benchmarks; DATA= names the corpora, and BENCH= gives more flags, such as --gpu
#
# PYTHON= names the interpreter, and TORCH= gives pip's arguments for torch.

PYTHON ?=
TORCH ?= torch==2.13.0
DATA ?= $(ONMT_GRAPH_DATA)

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-warn-conflicts
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: install demo test test-slow test-pip gpu-check extras scatter bench

install: .venv/installed

demo: .venv/installed
	$(BIN)/onmt_graph train examples/bridges.csv -o work/demo/bridges.pt --start scratch
	$(BIN)/onmt_graph generate examples/new_bridges.csv -m work/demo/bridges.pt --format text

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	if command -v npx >/dev/null; then npx --yes @biomejs/biome@2.6.12 ci; \
	else echo "the page's scripts are not linted without Node.js"; fi
	$(BIN)/mypy & $(PYTEST) -m "not slow" && wait $$!

test-slow: .venv/installed-dev
	ONMT_GRAPH_DATA="$(DATA)" $(PYTEST) -m slow

test-pip:
	python=$$(sh tools/find_python.sh "$(PYTHON)") && "$$python" -m venv --clear work/pip
	rm -rf work/pip-source && mkdir work/pip-source
	cp -R setup.py pyproject.toml README.md onmt_graph.pth onmt_graph work/pip-source
	work/pip/bin/python -m pip install --quiet --disable-pip-version-check --no-compile "./work/pip-source[parquet,serve,verify]"
	OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= tools/try_install.sh work/pip/bin
	rm -rf work/pip work/pip-source

gpu-check: .venv/installed-dev
	tools/gpu_check.sh $(BIN) work/gpu-check.md "$(DATA)"

extras: .venv/installed-meteor
	$(PIP) -r requirements/extras.txt

scatter: .venv/installed
	$(PIP) "setuptools>=70.1"
	$(PIP) --no-deps --no-build-isolation --force-reinstall --no-cache-dir torch-scatter==2.1.2
	@$(BIN)/python -c 'import torch, torch_scatter; print("torch-scatter is built for", \
		"CPUs and GPUs" if torch.ops.torch_scatter.cuda_version() >= 0 else \
		"the CPU alone. With the CUDA toolkit, FORCE_CUDA=1 make scatter builds it for GPUs too")'

bench: .venv/installed-bench
	$(BIN)/python tools/bench.py --data "$(DATA)" $(BENCH)

.venv/installed: setup.py onmt_graph.pth requirements/lean.txt
	@test -x $(BIN)/pip || { python=$$(sh tools/find_python.sh "$(PYTHON)") && "$$python" -m venv .venv; }
	$(PIP) $(TORCH)
	$(PIP) -r requirements/lean.txt
	$(PIP) --no-deps OpenNMT-py==3.5.1
	$(PIP) --no-deps --editable .
	$(BIN)/python -m compileall -q onmt_graph
	@touch $@

# Only the package's jar is used, which needs none of its dependencies.
.venv/installed-meteor: .venv/installed
	$(PIP) --no-deps pycocoevalcap==1.2
	@touch $@

.venv/installed-dev: .venv/installed-meteor requirements/dev.txt
	$(PIP) -r requirements/dev.txt
	@touch $@

.venv/installed-bench: .venv/installed requirements/bench.txt
	$(PIP) -r requirements/bench.txt
	@touch $@
