"""Glue for the host's training loop."""
