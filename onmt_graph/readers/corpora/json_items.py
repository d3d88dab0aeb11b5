"""JSON files that are a list of records, each read with the line that it starts on."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, at
from onmt_graph.graph import Graph, Number, json_fault, plain_text, unique_keys
from onmt_graph.io import limits
from onmt_graph.io.text import read_document
from onmt_graph.readers.options import ReadOptions

_BLANKS = re.compile(r"\s*")


def read_nested(path: Path, *tokens: re.Pattern[str]) -> str:
    """Read a file, refusing brackets nested so deeply that they could overflow a parser's stack."""
    document = read_document(path)
    if (offset := limits.too_deep(document, *tokens)) is not None:
        limits.NESTING.check(
            limits.NESTING.value + 1, "the file", f"{path}:{line_at(document, offset)}"
        )
    return document


def line_at(document: str, offset: int) -> int:
    return document.count("\n", 0, offset) + 1


def read_json(path: Path) -> Any:
    """Numbers stay as they were written."""
    try:
        document = read_nested(path)
        with at(str(path)):
            return decode(document)
    except json.JSONDecodeError as error:
        raise _invalid(path, error) from None


def decode(source: str) -> Any:
    return json.loads(source, parse_int=Number, parse_float=Number, object_pairs_hook=unique_keys)


def read_items(path: Path, options: ReadOptions, parse: Callable[[str], Graph]) -> Iterator[Graph]:
    for line, source in sources(path):
        with options.at(f"{path}:{line}"):
            yield replace(parse(source), place=f"{path}:{line}")


def sources(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the line number and JSON text of each item of a top-level list.

    If the file is not a list, yield each top-level value, as in JSON Lines.
    """
    document, line, counted_to = read_nested(path), 1, 0
    try:
        for start, end in _spans(document):
            line, counted_to = line + document.count("\n", counted_to, start), start
            yield line, document[start:end]
    except json.JSONDecodeError as error:
        raise _invalid(path, error) from None


def _spans(document: str) -> Iterator[tuple[int, int]]:
    decoder = json.JSONDecoder(parse_int=str)

    def after_blanks(offset: int) -> int:
        return _BLANKS.match(document, offset).end()  # type: ignore[union-attr]

    start = after_blanks(0)
    in_list = document.startswith("[", start)
    start = after_blanks(start + in_list)
    while not document.startswith("]", start) if in_list else start < len(document):
        _, end = decoder.raw_decode(document, start)
        yield start, end
        start = after_blanks(end)
        if in_list and document.startswith(",", start):
            start = after_blanks(start + 1)
        elif in_list and not document.startswith("]", start):
            raise json.JSONDecodeError("Expecting ',' delimiter", document, start)
    if (rest := after_blanks(start + in_list)) < len(document):
        raise json.JSONDecodeError("Extra data", document, rest)


def _invalid(path: Path, error: json.JSONDecodeError) -> InputError:
    return InputError(f"{path}:{error.lineno}: not valid JSON: {json_fault(error)}")


def strings(values: Any, what: str) -> list[str]:
    if not isinstance(values, list):
        raise InputError(f"{what} must be a list")
    return [plain_text(value, f"each of {what}") for value in values]
