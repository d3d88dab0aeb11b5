"""Adapts OpenNMT-py's translator and beam search to graphs."""
