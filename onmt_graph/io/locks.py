"""File locks that keep two processes from writing to the same path."""

import os
import weakref
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claim:
    """A held lock. It lasts until it is released or garbage-collected, or its process ends."""

    def __init__(self, lock: "BaseFileLock") -> None:
        self.release = weakref.finalize(self, _release, lock)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()


def claim(place: str | os.PathLike[str]) -> Claim | None:
    """Lock a path, or return None if it is already locked. The lock file is put next to it."""
    from filelock import FileLock, Timeout  # slow to import

    path = Path(place).resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f".{path.name}.lock"), mode=0o666, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return Claim(lock)


def _release(lock: "BaseFileLock") -> None:
    """Delete the file before unlocking. That is safe: filelock rejects a lock on a deleted file."""
    Path(lock.lock_file).unlink(missing_ok=True)
    lock.release()
