"""Checks whether a text says its facts, and nothing else. Imports neither torch nor OpenNMT-py.

Beam search, `Hypothesis.missing` and the metrics all use `mentions`, so they agree on what counts
as said.
"""
