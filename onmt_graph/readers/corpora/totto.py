"""ToTTo (Parikh et al. 2020): the highlighted cells of a table, as facts about its page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, Node, plain_text
from onmt_graph.readers.corpora.json_items import decode, read_items
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import tidy


class _Cell(NamedTuple):
    text: str
    is_header: bool
    columns: range
    last_row: int


def read_totto(path: Path, options: ReadOptions) -> Iterator[Graph]:
    return read_items(path, options, _graph)


def _graph(source: str) -> Graph:
    try:
        record = decode(source)
        title, section = _text(record["table_page_title"]), _text(record.get("table_section_title"))
        rows = _placed(record["table"])
        places = ((int(row), int(index)) for row, index in record["highlighted_cells"])
        cells = [(row, rows[row][index]) for row, index in places]
        texts = [_text(x["final_sentence"]) for x in record.get("sentence_annotations", ())]
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"is no ToTTo example: {cause}") from None
    if not title:
        raise InputError("the page has no title")
    triples = dict.fromkeys(
        (title, _header(rows, row, cell) or section or "value", cell.text)
        for row, cell in cells
        if cell.text
    )
    shared: dict[str, Any] = {
        "texts": tuple(texts),
        "id": _text(record.get("example_id")) or None,
        "meta": {"section": section} if section else {},
    }
    if not triples:
        return Graph(nodes=(Node(title),), **shared)
    return Graph.from_triples(triples, **shared)


def _placed(table: list[list[dict[str, Any]]]) -> list[list[_Cell]]:
    """Work out each cell's columns, allowing for cells that span down from earlier rows."""
    rows, above = [], list[_Cell]()
    for number, listed in enumerate(table):
        above = sorted((x for x in above if x.last_row >= number), key=lambda x: x.columns.start)
        row, column = [], 0
        for cell in listed:
            for other in above:
                column = other.columns.stop if column in other.columns else column
            width, height = (max(1, int(cell.get(x, 1))) for x in ("column_span", "row_span"))
            columns = range(column, column := column + width)
            row.append(_Cell(_text(cell["value"]), cell["is_header"], columns, number + height - 1))
        rows.append(row)
        above += row
    return rows


def _header(rows: list[list[_Cell]], number: int, cell: _Cell) -> str:
    """A cell's header: from the nearest header rows above it, or from the start of its own row.

    A row with a single cell across several columns is a section heading, and is ignored.
    """
    found: dict[str, None] = {}
    for row in reversed(rows[:number]):
        if row and all(x.is_header or not x.text for x in row) and any(x.is_header for x in row):
            is_heading = len(row) == 1 and row[0].columns.start == 0 and row[0].columns.stop > 1
            over = (x.text for x in row if cell.columns.start in x.columns and not is_heading)
            found |= dict.fromkeys(filter(None, over))
        elif found:
            break
    first = rows[number][0]
    return " ".join(reversed(found)) or (first.text if first.is_header and first != cell else "")


def _text(value: Any) -> str:
    return tidy(plain_text(value or "", "a value"))
