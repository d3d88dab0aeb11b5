"""The device and the threads that a model runs on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from onmt_graph.errors import InputError


def choose_device(device: str, needs_cpu: bool = False) -> str:
    """`auto` is the first GPU if there is one."""
    if device == "auto":
        return "cuda" if not needs_cpu and torch.cuda.is_available() else "cpu"
    gpu_number(device)
    return device


def gpu_number(device: str) -> int:
    """-1 for the CPU."""
    if not (place := re.fullmatch(r"cpu|cuda(?::([0-9]+))?", device)):
        raise InputError(f"the device must be auto, cpu, cuda or cuda:N, not {device}")
    number = -1 if device == "cpu" else int(place[1] or 0)
    if number >= 0 and number >= torch.cuda.device_count():
        raise InputError(f"there is no device {device}")
    return number


def device_name(device: str) -> str:
    """As in `Running on the CPU.`"""
    return "the CPU" if device == "cpu" else f"the GPU {torch.cuda.get_device_name(device)}"


@contextmanager
def single_threaded() -> Iterator[None]:
    """For loading a model that another thread will run. OpenMP keeps a team for each thread that
    has used it, and once they outnumber the cores, every small operation waits for one to wake."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
