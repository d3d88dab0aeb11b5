"""Decodes text files, in the encodings that editors and spreadsheets use."""

import codecs
import io
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import BinaryIO

import chardet

from onmt_graph.errors import InputError
from onmt_graph.io import limits
from onmt_graph.io.files import AnyPath, read_bytes, reading

logger = logging.getLogger(__name__)

# How much to read to detect the format (characters) and the encoding (bytes).
_START, _SAMPLE = 2**16, 2**22
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ASSUMED = "Windows-1252"  # as Excel saves CSV in western Europe and the Americas
# NUL, or a byte that `surrogateescape` could not decode.
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
_ACCENTED_LINES = 1000  # lines examined to tell damaged UTF-8 from Windows-1252
_STATED = ContextVar[tuple[str | None, list[AnyPath]]]("encoding and inputs", default=(None, []))


@contextmanager
def stating(encoding: str | None, inputs: Iterable[AnyPath]) -> Iterator[None]:
    """Inside the block, read any non-Unicode file in or under `inputs` with `encoding`."""
    try:
        io.TextIOWrapper(io.BytesIO(), encoding or "UTF-8")
    except LookupError:
        raise InputError(f"{encoding} is no known encoding, such as cp1250 or shift_jis") from None
    token = _STATED.set((encoding, list(inputs)))
    try:
        yield
    finally:
        _STATED.reset(token)


def read_lines(path: AnyPath) -> Iterator[str]:
    """Yield the lines of a file, without their endings.

    Only a line feed ends a line, unless the start of the file has carriage returns and no line
    feeds. Then a carriage return does.
    """
    most = limits.LINE.value
    with reading(path) as file, _text(path, file) as text:
        # Room for the ending, and for one character too many.
        lines = _checked(path, iter(partial(text.readline, most + 3), ""), text.encoding)
        for number, line in enumerate(lines, start=1):
            if len(line) > most:
                limits.LINE.check(len(line), "the line", f"{path}:{number}")
            yield line


def read_document(path: AnyPath) -> str:
    """Read a whole file, with no limit on line length. Line endings become line feeds."""
    with _text(path, io.BytesIO(read_bytes(path))) as text:
        return "\n".join(_checked(path, text, text.encoding))


def read_start(path: AnyPath) -> str:
    """Read enough of a file to detect its format, replacing any undecodable bytes."""
    with reading(path) as file, _text(path, file, errors="replace") as text:
        return re.sub(r"\r+\n?", "\n", text.read(_START)).lstrip("\ufeff")


def _text(path: AnyPath, file: BinaryIO, errors: str = "surrogateescape") -> io.TextIOWrapper:
    sample = file.read(_SAMPLE)
    file.seek(0)
    encoding = _encoding(path, sample)
    start = sample[:_START].decode(encoding, errors="replace")
    newline = "\r" if "\r" in start[:-1] and "\n" not in start else "\n"
    return io.TextIOWrapper(file, encoding, errors, newline)


def _encoding(path: AnyPath, sample: bytes) -> str:
    found = chardet.detect(sample, max_bytes=_SAMPLE, include_encodings=_ENCODINGS)["encoding"]
    if found and found.upper().startswith("UTF"):
        return found.upper()
    stated, inputs = _STATED.get()
    if stated and any(map(Path(path).is_relative_to, inputs)):
        return codecs.lookup(stated).name
    return "UTF-8" if found in (None, "ascii") or _has_mojibake(sample) else _ASSUMED


def _has_mojibake(sample: bytes) -> bool:
    """Whether this is damaged UTF-8, which chardet mistakes for Windows-1252 (`Ã¼` for `ü`)."""
    from ftfy import fix_encoding  # slow to import; it also registers the codec below

    lines = filterfalse(str.isascii, sample.decode("sloppy-windows-1252").splitlines())
    return any(fix_encoding(line) != line for line in islice(lines, _ACCENTED_LINES))


def _checked(path: AnyPath, lines: Iterable[str], encoding: str) -> Iterator[str]:
    if encoding == _ASSUMED:
        _warn_once(f"{path}: is not UTF-8, so it is read as {_ASSUMED}; --encoding names another")
    number = 0
    try:
        for number, line in enumerate(lines, start=1):
            if byte := _NOT_TEXT.search(line):
                raise InputError(
                    f"{path}:{number}: byte 0x{ord(byte[0]) & 0xFF:02X} is not text in {encoding}; "
                    "mend that line, or name the file's encoding with --encoding"
                )
            yield line.removeprefix("\ufeff").rstrip("\r\n")
    except UnicodeError as error:
        raise InputError(f"{path}: after line {number}, is not valid {encoding}: {error}") from None


@lru_cache
def _warn_once(message: str) -> None:
    """Cached because training reads its corpus again in every epoch."""
    logger.warning("%s", message)
