"""Adapts a run to its machine: devices, numeric precision, memory allocation and processes."""
