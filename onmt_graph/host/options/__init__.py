"""Glue for the host's argument parser."""
