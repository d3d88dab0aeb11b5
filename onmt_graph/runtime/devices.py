"""The device and the threads that a model runs on."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from onmt_graph.errors import InputError, first_line
from onmt_graph.runtime.machine import cores

logger = logging.getLogger(__name__)


def choose_device(device: str, needs_cpu: bool = False) -> str:
    """Check the device. `auto` gives the first GPU that works, or the CPU if none does."""
    if device != "auto":
        if gpu_number(device) >= 0 and (failure := _failure_of(device)):
            raise InputError(failure)
        return device
    for number in range(0 if needs_cpu else torch.cuda.device_count()):
        gpu = f"cuda:{number}" if number else "cuda"
        if not (failure := _failure_of(gpu)):
            return gpu
        logger.warning("%s; it is not used", failure)
    return "cpu"


def _failure_of(gpu: str) -> str | None:
    """Why the GPU fails, or None. torch lists a GPU even if its kernels or driver do not fit."""
    try:
        torch.ones(1, device=gpu).add(1).item()
    except Exception as error:  # also AssertionError and DeferredCudaCallError
        return f"this torch cannot run on the GPU {gpu}: {first_line(error)}"
    return None


def gpu_number(device: str) -> int:
    """The index of a CUDA device, or -1 for the CPU."""
    if not (place := re.fullmatch(r"cpu|cuda(?::([0-9]+))?", device)):
        raise InputError(f"the device must be auto, cpu, cuda or cuda:N, not {device}")
    number = -1 if device == "cpu" else int(place[1] or 0)
    if number >= 0 and number >= torch.cuda.device_count():
        raise InputError(f"there is no device {device}")
    return number


def device_name(device: str) -> str:
    """The device's name for messages, such as "the CPU"."""
    return "the CPU" if device == "cpu" else f"the GPU {torch.cuda.get_device_name(device)}"


def limit_threads() -> None:
    """Cap torch's threads at the usable cores. By default, it ignores a container's CPU quota."""
    if torch.get_num_threads() > cores():
        torch.set_num_threads(cores())


@contextmanager
def single_threaded() -> Iterator[None]:
    """Use one torch thread while loading a model that another thread will run.

    OpenMP keeps a pool of workers for each thread that has used it. Once the workers outnumber the
    cores, every small operation waits for one of them to wake.
    """
    limit_threads()
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
