"""Tunes memory allocation and garbage collection. The user's environment variables win."""

import ctypes
import gc
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from <malloc.h>
_KERNELS_KEPT = "128"  # more than one step uses


def tune_allocation(most_free_bytes: int = 2**30) -> None:
    """Let malloc keep up to `most_free_bytes` of freed memory for reuse, or any amount for -1."""
    # oneDNN compiles a bfloat16 kernel for each shape and would keep 1,024 of them, which fragment
    # the heap until it takes gigabytes. Batches hardly ever repeat a shape.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, _KERNELS_KEPT)
    # glibc would hand each large tensor back to the system, and fault it in again at every step.
    is_set = any(name.startswith(("MALLOC_", "GLIBC_TUNABLES")) for name in os.environ)
    if platform.libc_ver()[0] == "glibc" and not is_set:
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, most_free_bytes)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """Keep the garbage collector away from objects made in the block, such as by slow imports.

    It would otherwise scan them repeatedly, and again at exit, which takes a quarter of a short
    run.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def release_free_memory() -> None:
    """Return free heap memory to the system, so that the process does not stay at its peak size."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
