"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import io
import logging
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import BinaryIO

from onmt_graph import limits
from onmt_graph.errors import InputError, at
from onmt_graph.files import AnyPath, read_bytes, reading

logger = logging.getLogger(__name__)

_START = 2**16
_NOT_UTF8 = re.compile("[\udc80-\udcff]")  # how `surrogateescape` marks such a byte
_BEYOND_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")


def read_lines(path: AnyPath) -> Iterator[str]:
    """The lines of a file, without their endings, one at a time.

    Only a line feed ends a line; or, in a file that starts without any, a carriage return.
    """
    most = limits.LINE.value
    with reading(path) as file, _text(file) as text:
        # Room for the ending, and for one character too many.
        lines = _decoded(path, iter(partial(text.readline, most + 3), ""), text.encoding)
        for number, line in enumerate(lines, start=1):
            if len(line) > most:
                with at(f"{path}:{number}"):
                    limits.LINE.check(len(line), "the line")
            yield line


def read_document(path: AnyPath) -> str:
    """A file that is parsed as a whole, and so may be one long line. Line feeds end its lines."""
    with _text(io.BytesIO(read_bytes(path))) as text:
        return "\n".join(_decoded(path, text, text.encoding))


def read_start(path: AnyPath) -> str:
    """Enough of a file to tell its format, whatever its faults."""
    with reading(path) as file, _text(file, errors="replace") as text:
        return re.sub(r"\r+\n?", "\n", text.read(_START)).lstrip("\ufeff")


def _text(file: BinaryIO, errors: str = "") -> io.TextIOWrapper:
    start = file.read(_START)
    file.seek(0)
    encoding = _encoding(start)
    sample = start.decode(encoding, errors="replace")
    newline = "\r" if "\r" in sample[:-1] and "\n" not in sample else "\n"
    errors = errors or ("surrogateescape" if encoding == "utf-8" else "strict")
    return io.TextIOWrapper(file, encoding, errors, newline)


def _encoding(start: bytes) -> str:
    """UTF-16 and UTF-32 show in a byte order mark, or in the zeros of a first ASCII letter."""
    for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        first = start[:4].decode(name, errors="replace")[:1]
        if first == "\ufeff" or "\x00" < first < "\x7f":
            return name
    return "utf-8"


def _decoded(path: AnyPath, lines: Iterable[str], encoding: str) -> Iterator[str]:
    """What is not UTF-8 is Windows-1252, unless other parts of the file show that it is damaged."""
    is_utf8, stray = False, ""
    number = 0
    try:
        for number, line in enumerate(lines, start=1):
            if not line.isascii():
                is_utf8 = is_utf8 or bool(_BEYOND_ASCII.search(line))
                if byte := _NOT_UTF8.search(line):
                    stray = stray or f"{path}:{number}: byte 0x{ord(byte[0]) & 0xFF:02X}"
                    line = line.encode(errors="surrogateescape").decode("cp1252", "replace")
                if stray and (is_utf8 or "\ufffd" in line):
                    raise InputError(f"{stray} is not UTF-8; save the file as UTF-8")
                if byte:
                    _warn_once(f"{stray} is not UTF-8, so the file is read as Windows-1252")
            if "\0" in line:
                raise InputError(f"{path}:{number}: has a zero byte, so this is not a text file")
            yield line.removeprefix(codecs.BOM_UTF8.decode()).rstrip("\r\n")
    except UnicodeDecodeError as error:
        cause = f"is not valid {encoding.upper()}: {error.reason}"
        raise InputError(f"{path}: after line {number}, {cause}") from None


@lru_cache
def _warn_once(message: str) -> None:
    """Training reads its corpus in every epoch."""
    logger.warning("%s", message)
