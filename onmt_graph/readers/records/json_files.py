"""Records in JSON: a list of objects, one on each line, or one object that holds them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.graph import Graph, parse_record
from onmt_graph.io.spool import Spool
from onmt_graph.readers.corpora.json_items import decode, sources
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.layouts import find_layout, page_of
from onmt_graph.readers.records.rows import table_of
from onmt_graph.readers.records.values import LeftOut, plain
from onmt_graph.readers.tables.table import Table

_OF_GRAPHS = ("triples", "nodes", "edges", "tripleset")
_LINES = (".jsonl", ".ndjson")
_OF_ANY_GRAPH = {"id", "texts", "meta"}


def is_records(start: Start) -> bool:
    """Whether the file holds records. A misspelt corpus is left for its own reader to report."""
    fields = start.json_fields
    # Real corpora are detected earlier.
    own = ("nodes", "edges") if "name" in fields else ("nodes",)
    lists = (key for key, first in fields.items() if first == "[" and key not in own)
    return bool(fields.keys() - _OF_ANY_GRAPH) and not (start.is_output or _name_a_graph(lists))


def read_records(path: Path, options: ReadOptions) -> Table:
    found, left_out = Spool(sources(path)), LeftOut()

    def decoded() -> Iterator[tuple[str, Any]]:
        shares_lines = found and found[-1][0] - found[0][0] + 1 < len(found)
        for number, (line, source) in enumerate(found, start=1):
            with options.at(place := f"{path}:{line}" + f": record {number}" * bool(shares_lines)):
                yield place, plain(decode(source), left_out)

    records, subject = Spool(decoded()), None
    first = records[0][1] if len(found) == len(records) == 1 else None
    if isinstance(first, dict) and not _is_listed(first, Start(path)):
        with at(str(path)):
            inner, subject = find_layout(first, options.sheet, left_out)
        if inner != [first]:
            records = Spool((f"{path}: record {n}", x) for n, x in enumerate(inner, start=1))
    elif options.sheet:
        raise InputError(f"{path}: is one list of records, so --sheet has none to choose from")
    elif records and page_of(records[0][1]) != [records[0][1]]:
        records = Spool((place, each) for place, page in records for each in page_of(page))
    return table_of(records, options, str(path), left_out, subject)


def _is_listed(record: dict[str, Any], start: Start) -> bool:
    """Whether this lone object is an entry of a list or JSON Lines, rather than a wrapper."""
    has_values = any(isinstance(value, str) for value in record.values())
    return start.text.lstrip().startswith("[") or (has_values and start.suffix in _LINES)


def read_record(record: Any, options: ReadOptions, noun: str, number: int) -> Graph:
    """Read a single corpus record or table row, as parsed by `parse_json`."""
    with at(place := f"{noun} {number}"):
        if isinstance(record, dict) and _is_of_corpus(record):
            return replace(parse_record(record), place=place)
        row = plain(record, left_out := LeftOut())
    if not (graphs := table_of([(place, row)], options, place, left_out).graphs):
        raise InputError(f"{place}: its values only repeat its keys")
    return graphs[0]


def _is_of_corpus(record: dict[str, Any]) -> bool:
    """Whether this is a corpus record. Misspelt keys count, so that the mistake gets reported."""
    keys = record.keys() - _OF_ANY_GRAPH
    lists = (key for key in keys if isinstance(record[key], list) or key == "triples")
    return not keys or _name_a_graph(lists)


def _name_a_graph(keys: Iterable[str]) -> bool:
    return any(suggestion(key.lower(), _OF_GRAPHS, cutoff=0.85) for key in keys)
