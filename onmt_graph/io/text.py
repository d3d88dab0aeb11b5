"""Bytes to text, in the encodings that editors and spreadsheets save."""

import io
import logging
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import BinaryIO

import chardet

from onmt_graph.errors import InputError
from onmt_graph.io import limits
from onmt_graph.io.files import AnyPath, read_bytes, reading

logger = logging.getLogger(__name__)

_START, _SAMPLE = 2**16, 2**22  # characters that show a format, and bytes that show an encoding
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")  # `surrogateescape` marks an undecodable byte so


def read_lines(path: AnyPath) -> Iterator[str]:
    """The lines of a file, without their endings, one at a time.

    Only a line feed ends a line; or, in a file that starts without any, a carriage return.
    """
    most = limits.LINE.value
    with reading(path) as file, _text(file) as text:
        # Room for the ending, and for one character too many.
        lines = _checked(path, iter(partial(text.readline, most + 3), ""), text.encoding)
        for number, line in enumerate(lines, start=1):
            if len(line) > most:
                limits.LINE.check(len(line), "the line", f"{path}:{number}")
            yield line


def read_document(path: AnyPath) -> str:
    """A file that is parsed as a whole, and so may be one long line. Line feeds end its lines."""
    with _text(io.BytesIO(read_bytes(path))) as text:
        return "\n".join(_checked(path, text, text.encoding))


def read_start(path: AnyPath) -> str:
    """Enough of a file to tell its format, whatever its faults."""
    with reading(path) as file, _text(file, errors="replace") as text:
        return re.sub(r"\r+\n?", "\n", text.read(_START)).lstrip("\ufeff")


def _text(file: BinaryIO, errors: str = "surrogateescape") -> io.TextIOWrapper:
    sample = file.read(_SAMPLE)
    file.seek(0)
    found = chardet.detect(sample, max_bytes=_SAMPLE, include_encodings=_ENCODINGS)
    encoding = (found["encoding"] or "ascii").upper().replace("ASCII", "UTF-8")
    start = sample[:_START].decode(encoding, errors="replace")
    newline = "\r" if "\r" in start[:-1] and "\n" not in start else "\n"
    return io.TextIOWrapper(file, encoding, errors, newline)


def _checked(path: AnyPath, lines: Iterable[str], encoding: str) -> Iterator[str]:
    if not encoding.startswith("UTF"):
        _warn_once(f"{path}: is not UTF-8, so it is read as Windows-1252")
    number = 0
    try:
        for number, line in enumerate(lines, start=1):
            if byte := _NOT_TEXT.search(line):
                cause = f"byte 0x{ord(byte[0]) & 0xFF:02X} is not text; save the file as UTF-8"
                raise InputError(f"{path}:{number}: {cause}")
            yield line.removeprefix("\ufeff").rstrip("\r\n")
    except UnicodeError as error:
        raise InputError(f"{path}: after line {number}, is not valid {encoding}: {error}") from None


@lru_cache
def _warn_once(message: str) -> None:
    """Training reads its corpus in every epoch."""
    logger.warning("%s", message)
