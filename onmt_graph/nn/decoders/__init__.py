"""Decoding over nodes: copying, copy progress, and a Transformer that skips padding."""
