"""Tunes malloc for CPU training and translation, unless the user has set these variables."""

import ctypes
import gc
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from <malloc.h>
_KERNELS_KEPT = "128"  # more than one step uses


def tune_allocation(most_free_bytes: int = 2**30) -> None:
    """The heap keeps so much free memory at its top, or with -1 any amount."""
    # oneDNN compiles a bfloat16 kernel for each shape and would keep 1,024 of them, which splinter
    # the heap into gigabytes. Batches hardly ever repeat a shape.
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
    """For a command's slow imports. Python's collector would search their objects for garbage
    again and again, and once more at the end, which together takes a quarter of a short run."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def release_free_memory() -> None:
    """A heap that is never trimmed stays as large as the worst moment of the whole run made it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
