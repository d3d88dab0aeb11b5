"""The parts of experiment.py."""
