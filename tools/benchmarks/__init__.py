"""The suites of tools/bench.py. Each has a function `run` that yields comparisons."""
