"""Cells that hold HTML, or a list or an object as JSON or Python writes it."""

import ast
import html
import json
import re
import warnings
from html.entities import html5
from html.parser import HTMLParser
from typing import Any

from onmt_graph.io import limits
from onmt_graph.strings import composed

_ELEMENT = re.compile(r"</[a-z]\w*>|<(?:br|hr) ?/?>|<img\s|<(?:p|li)>\w", re.IGNORECASE)
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|\w+;)")
_BLOCK = re.compile(r"p|br|hr|div|[oud]l|li|d[td]|h[1-6]|t[rdh]|blockquote|pre|section")
_UNSEEN = {"script", "style", "del", "s", "strike"}  # the last three are struck out
_SUPERSCRIPTS = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")  # 10³ is not 103
# Matches a string literal or a constant. NumPy separates strings by spaces alone, so those are
# captured too.
_PYTHON_TOKEN = re.compile(r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(\s+(?=['"]))?|[A-Za-z]+""")
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "nan": "null"}


def text_of(cell: str) -> str:
    """The cell as a browser would show it, without HTML tags or entities."""
    return " ".join(_lines(cell))


def texts_of(cell: str) -> list[str]:
    """The texts in a cell, which holds either one text or a list of them."""
    texts = _parsed(cell) if cell.startswith("[") else None
    return (
        texts if texts is not None and all(isinstance(x, str) for x in texts) else [text_of(cell)]
    )


def content_of(cell: str) -> Any:
    """Parse a cell into a string, a list or a dict. Numbers stay as they are written."""
    if cell[:1] + cell[-1:] in ("[]", "{}") and (parsed := _parsed(cell)) is not None:
        return parsed
    lines = _lines(cell)
    if re.match(r"<[ou]l\b.*</[ou]l>$", cell, re.IGNORECASE | re.DOTALL):
        return lines
    return " ".join([*(x if x[-1] in ".,:;!?" else f"{x};" for x in lines[:-1]), lines[-1]])


def _parsed(cell: str) -> Any:
    if limits.too_deep(cell) is not None:
        return None
    for as_json in (str, _python_as_json):
        try:
            value = json.loads(
                as_json(cell), parse_int=str, parse_float=str, parse_constant=lambda _: None
            )
            return _tidied(value)
        except (ValueError, SyntaxError, RecursionError):
            continue
    return None


def _python_as_json(cell: str) -> str:
    def spelled(token: re.Match[str]) -> str:
        if not token[1]:
            return _CONSTANTS.get(token[0], token[0])
        return json.dumps(ast.literal_eval(token[1])) + "," * bool(token[2])

    with warnings.catch_warnings():  # Python warns of unknown escapes
        warnings.simplefilter("ignore")
        return _PYTHON_TOKEN.sub(spelled, cell)


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    if isinstance(value, str):  # encoding raises ValueError on a lone surrogate
        return text_of(composed(value.encode().decode().strip()))
    return value


def _lines(cell: str) -> list[str]:
    """The lines of text in a cell. Without a real HTML element, `< 2 kg` and `<name>` are text."""
    if "<" in cell and _ELEMENT.search(cell):
        try:
            (page := _Page()).feed(cell)
            page.close()
        except AssertionError:  # HTMLParser raises this on `<![x`
            return [cell]
        lines = [composed(" ".join("".join(line).split())) for line in page.lines]
        is_empty = re.fullmatch(r"(?i)(?:</?(?:p|br|div|span)\b[^<>]*>|&nbsp;|\s)*", cell)
        return list(filter(None, lines)) or ["" if is_empty else cell]
    return [composed(_ENTITY.sub(_character, cell).strip()) if "&" in cell else cell]


def _character(entity: re.Match[str]) -> str:
    is_known = entity[1].startswith("#") or entity[1] in html5
    return html.unescape(entity[0]).replace("\xa0", " ") if is_known else entity[0]


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]
        self._open: set[str] = set()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open.add(tag)
        self._break_line(tag)

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        self._break_line(tag)

    def handle_data(self, data: str) -> None:
        if self._open.isdisjoint(_UNSEEN):
            self.lines[-1].append(data.translate(_SUPERSCRIPTS) if "sup" in self._open else data)

    def _break_line(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag):
            self.lines.append([])
