"""Generates texts with a model: the search's constraints and penalties, and warnings."""
