"""The machine that a run is on: its name, its memory and its arithmetic."""
