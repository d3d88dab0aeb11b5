"""Reading lines with errors that name the place, and writing files whole or not at all."""

import gzip
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TypeAlias, cast

from onmt_graph.errors import InputError

AnyPath: TypeAlias = str | os.PathLike[str]


@contextmanager
def reading(path: AnyPath) -> Iterator[BinaryIO]:
    """Open a file as bytes, unpacking it if its name ends in .gz."""
    try:
        with gzip.open(path) if _is_gzip(path) else open(path, "rb") as file:
            yield cast(BinaryIO, file)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot read it: {_reason(error)}") from None


def read_lines(path: AnyPath) -> Iterator[str]:
    """The lines of a UTF-8 file, without their endings.

    Only a line feed ends a line; or, in a file that has none, a carriage return.
    """
    with reading(path) as file:
        first = file.readline()
        lines = chain([first], file) if first.endswith(b"\n") else first.splitlines()
        for number, line in enumerate(lines, start=1):
            try:
                yield line.decode("utf-8-sig").rstrip("\r\n")
            except UnicodeDecodeError as error:
                byte = error.object[error.start]
                raise InputError(
                    f"{path}:{number}: byte 0x{byte:02X} is not UTF-8; save the file as UTF-8"
                ) from None


@contextmanager
def writing(path: AnyPath) -> Iterator[BinaryIO]:
    """Open a file that appears, or replaces its predecessor, only once it is complete."""
    try:
        if _is_stream(path):
            with open(path, "ab") as stream:
                yield stream
            return
        target = Path(path).resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            with open(partial, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {_reason(error)}") from None


def write_lines(path: AnyPath, lines: Iterable[str]) -> None:
    """Write a whole UTF-8 file, packed if its name ends in .gz."""
    encoded = (f"{line}\n".encode() for line in lines)
    with writing(path) as file:
        if _is_gzip(path):
            with gzip.GzipFile(filename="", fileobj=file, mode="wb", mtime=0) as packed:
                packed.writelines(encoded)
        else:
            file.writelines(encoded)


def print_or_write(path: AnyPath | None, lines: Iterable[str]) -> None:
    if path:
        write_lines(path, lines)
        return
    # Print nothing until the last line is made, or `> file` would keep half after an error.
    with tempfile.TemporaryFile() as spool:
        spool.writelines(f"{line}\n".encode() for line in lines)
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout.buffer)


def _is_gzip(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


def _is_stream(path: AnyPath) -> bool:
    """A pipe or a device cannot be replaced by renaming, nor can whatever stdout points at."""
    is_descriptor = os.fspath(path).startswith(("/dev/std", "/dev/fd/"))
    return is_descriptor or (os.path.exists(path) and not os.path.isfile(path))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
