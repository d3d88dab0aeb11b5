"""Tells whether a live run is writing its checkpoints to some place."""

import hashlib
import os
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from onmt_graph.io.files import AnyPath


def claim(place: AnyPath) -> BaseFileLock | None:
    """None if it is taken. A claim lasts until it is released or dropped, or its process ends."""
    digest = hashlib.sha256(os.fsencode(Path(place).resolve())).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"onmt_graph-{digest}.lock"), mode=0o666)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock
