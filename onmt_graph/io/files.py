"""Reads files with errors that name the path, and writes them atomically."""

import gzip
import hashlib
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import IO, BinaryIO, TypeAlias, cast

from boltons.fileutils import atomic_save

from onmt_graph.errors import InputError
from onmt_graph.io import limits
from onmt_graph.io.locks import claim

AnyPath: TypeAlias = str | os.PathLike[str]

_GZIP_START = b"\x1f\x8b"


@contextmanager
def reading(path: AnyPath) -> Iterator[BinaryIO]:
    """Open a file as bytes, unpacking gzip. Even a pipe can be read more than once."""
    try:
        source = _spooled(os.fspath(path), os.stat(path).st_ino).name if is_stream(path) else path
        with open(source, "rb") as file:
            is_packed = file.peek(2).startswith(_GZIP_START) or _is_gzip(path)
            yield cast(BinaryIO, gzip.GzipFile(fileobj=file) if is_packed else file)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot read it: {_reason(error)}") from None


def read_bytes(path: AnyPath) -> bytes:
    with reading(path) as file:
        return b"".join(_within_limit(path, file))


def content_hash(path: AnyPath) -> str:
    """The SHA-256 of a file, or of all the files under a folder."""
    digest = hashlib.sha256()
    for each in filter(Path.is_file, [Path(path), *sorted(Path(path).rglob("*"))]):
        with open(each, "rb") as file:
            for chunk in iter(partial(file.read, 2**20), b""):
                digest.update(chunk)
    return digest.hexdigest()


@cache
def _spooled(path: str, inode: int) -> IO[bytes]:
    """Copy a pipe to a temporary file, once. `inode` tells apart pipes that reuse a name."""
    with open(path, "rb") as stream:
        spool = tempfile.NamedTemporaryFile()  # noqa: SIM115 (it lasts as long as the process)
        spool.writelines(_within_limit(path, stream))
    spool.flush()
    return spool


def _within_limit(path: AnyPath, file: BinaryIO) -> Iterator[bytes]:
    size = 0
    for chunk in iter(partial(file.read, 2**20), b""):
        size += len(chunk)
        limits.DOCUMENT.check(size, "the file", str(path))
        yield chunk


@contextmanager
def writing(path: AnyPath) -> Iterator[BinaryIO]:
    """Open a file that appears, or replaces its predecessor, only once it is complete."""
    with naming_failures(path):
        if is_stream(path):
            with open(path, "ab") as stream:
                yield stream
            return
        target = Path(path).resolve()
        with (
            _own_partial(target) as name,
            atomic_save(target, part_file=name, overwrite_part=True) as file,
        ):
            yield file


@contextmanager
def _own_partial(target: Path) -> Iterator[str]:
    """Lock and yield a name for the temporary file that will replace `target`.

    It is the first name that no running writer holds, so a file left by a killed writer is reused.
    """
    for number in count():
        name = f"{target.name}.{number}.partial"
        if claimed := claim(target.with_name(name)):
            with claimed:
                try:
                    yield f".{name}"
                finally:  # atomic_save leaves it if the disk fills up at the last flush
                    target.with_name(f".{name}").unlink(missing_ok=True)
            return


@contextmanager
def naming_failures(path: AnyPath) -> Iterator[None]:
    """Turn an OSError in the block into an InputError that says `path` cannot be written."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {_reason(error)}") from None


def write_lines(path: AnyPath, lines: Iterable[str]) -> None:
    """Write a UTF-8 file atomically, gzipped if its name ends in .gz."""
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
    with _printing() as stdout, tempfile.TemporaryFile() as spool:
        spool.writelines(f"{line}\n".encode() for line in lines)
        spool.seek(0)
        shutil.copyfileobj(spool, stdout)


def print_lines(lines: Iterable[str]) -> None:
    """Print and flush each line as soon as it is made, for the next program in a pipeline."""
    with _printing() as stdout:
        for line in lines:
            stdout.write(f"{line}\n".encode())
            stdout.flush()


@contextmanager
def _printing() -> Iterator[BinaryIO]:
    try:
        yield sys.stdout.buffer
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write the output: {_reason(error)}") from None


def refuse_to_replace(output: AnyPath | None, inputs: Iterable[AnyPath | None]) -> None:
    """Raise an InputError if `output` is one of the inputs, or a file inside an input folder."""
    if output and os.path.isfile(output):
        for path in inputs:
            places = (Path(output), *Path(output).resolve().parents)
            if path and os.path.exists(path) and any(each.samefile(path) for each in places):
                raise InputError(f"{output}: is an input, which the output would replace")


def _is_gzip(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


def is_stream(path: AnyPath) -> bool:
    """Whether the path is a pipe, a device or a file descriptor, which renaming cannot replace."""
    is_descriptor = os.fspath(path).startswith(("/dev/std", "/dev/fd/"))
    return is_descriptor or (os.path.exists(path) and not os.path.isfile(path))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
