"""Adapts OpenNMT-py's training loop to graphs."""
