"""Scoring generated texts against references."""
