"""Glue for the host's translator and beam search."""
