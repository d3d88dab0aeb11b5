"""Learns how the training texts express their facts. The search then enforces the same."""
