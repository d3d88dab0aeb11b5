"""Faster forward passes for published models, on their own weights."""
