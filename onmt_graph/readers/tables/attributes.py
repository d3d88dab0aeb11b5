"""Attribute lists, as in the E2E corpus: `name[The Heron], food[Greek]`, beside a text."""

import re
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Graph, Node
from onmt_graph.io.text import read_start
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import TEXT, chosen_column, key_of
from onmt_graph.readers.tables.conventions.cells import text_of
from onmt_graph.readers.tables.conventions.header import trimmed
from onmt_graph.readers.tables.sheet import Row, read_rows
from onmt_graph.readers.tables.table import Table

_NO_HEADER = ["attributes", "text"]
_PAIR = r"(\w[\w ]{0,40})\[([^][]*)\]"
_LIST = re.compile(rf"{_PAIR}(?:, *{_PAIR})*")
_FIRST_LIST = re.compile(rf'(?:^|([\t;,|])) *"?{_PAIR}, *{_PAIR}(?:, *{_PAIR})*"? *(?:([\t;,|])|$)')


def has_lists(start: Start) -> object:
    return any(_FIRST_LIST.search(line) for line in start.lines[:5]) and "name[" in start.text


def read_lists(path: Path, options: ReadOptions) -> Table:
    """Equal lists make one graph, with all their texts."""
    header, rows = _header_and_rows(path)
    column = next(n for n, cell in enumerate(rows[0].cells) if _is_list(cell))
    texts = [n for n, name in enumerate(header) if TEXT.fullmatch(key_of(name))]
    if "text" in options.columns:
        texts = [chosen_column(header, options.columns["text"])]
    graphs: dict[frozenset[tuple[str, str]], tuple[int, Graph, dict[str, None]]] = {}
    members, least = [], 1 if header == _NO_HEADER else len(header)
    for line, cells in rows:
        with options.at(place := f"{path}:{line}"):
            if len(cells) < least or any(cells[len(header) :]):
                has = counted(len(cells), "cell")
                raise InputError(f"the row has {has}, but the header has {len(header)}")
            cells = (cells + [""] * len(header))[: len(header)]
            pairs = _pairs(cells[column])
            new = len(graphs), replace(_graph(pairs), place=place), dict[str, None]()
            number, _, own = graphs.setdefault(frozenset(pairs), new)
            own |= dict.fromkeys(text_of(cells[n]) for n in texts if cells[n])
            members.append((cells, number))
    options.notes.explanation = f'"{header[column]}" as lists of attributes'
    return Table(header, members, [replace(x, texts=tuple(own)) for _, x, own in graphs.values()])


def _header_and_rows(path: Path) -> tuple[list[str], list[Row]]:
    """Without a header, a line is a list and perhaps a text."""
    lines = read_start(path).split("\n")
    beside = [x[1] or x[x.re.groups] for x in filter(None, map(_FIRST_LIST.search, lines))]
    lines_with = {mark: sum(mark in x for x in lines) for mark in dict.fromkeys(beside) if mark}
    rows = read_rows(path, max(lines_with, key=lines_with.__getitem__, default="\t"), 1)
    first = next((n for n, x in enumerate(rows) if any(map(_is_list, x.cells))), None)
    if first is None:
        raise InputError(f"{path}: has no list of attributes, such as name[The Heron], food[Greek]")
    header = trimmed(rows[first - 1].cells) if first else _NO_HEADER
    return header, [row for row in rows[first:] if trimmed(row.cells) != header]


def _is_list(cell: str) -> bool:
    """Whether the cell is an attribute list, even a malformed one that could pass for a header."""
    return re.search(rf"name\[|{_PAIR},", cell) is not None or _LIST.fullmatch(cell) is not None


def _pairs(cell: str) -> list[tuple[str, str]]:
    if not _LIST.fullmatch(cell := " ".join(text_of(cell).split())):
        raise InputError(f'"{cell}" is no list of attributes, such as name[The Heron], food[Greek]')
    return list(dict.fromkeys((k.strip(), v.strip()) for k, v in re.findall(_PAIR, cell)))


def _graph(pairs: list[tuple[str, str]]) -> Graph:
    name = next((pair for pair in pairs if pair[0].casefold() == "name" and pair[1]), None)
    if name is None:
        raise InputError("the list has no name[...]")
    triples = [(name[1], *pair) for pair in pairs if pair != name and pair[1]]
    return Graph.from_triples(triples) if triples else Graph(nodes=(Node(name[1]),))
