"""Glue for the host's model builder."""
