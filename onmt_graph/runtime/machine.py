"""Describes the hardware, for reporting beside a measurement."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

from onmt_graph.errors import counted


def cores() -> int:
    """The number of cores that this process may use, given its affinity and container quota."""
    import joblib  # slow to import

    return joblib.cpu_count()


def _cpu_details() -> str:
    path = Path("/proc/cpuinfo")
    return path.read_text() if path.exists() else ""


def processor() -> str:
    name = re.search(r"model name\s*: (.*)", _cpu_details())
    return name[1] if name else platform.processor() or platform.machine()


def hardware(cores_used: int | None = None) -> str:
    details = _cpu_details()
    parts = [
        processor(),
        counted(cores_used or cores(), "core"),
        *(flag for flag in ("avx2", "avx512f", "avx512_bf16", "amx_bf16") if flag in details),
        f"Python {platform.python_version()}",
        f"torch {version('torch')}",
    ]
    return ", ".join(parts)
