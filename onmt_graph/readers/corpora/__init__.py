"""The corpus format, and the files of published corpora."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from onmt_graph.graph import Graph, is_corpus_name, parse_line
from onmt_graph.io.text import read_lines
from onmt_graph.readers.corpora import (
    agenda,
    amr,
    dart,
    generated,
    json_items,
    totto,
    triple_records,
    webnlg,
)
from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.options import ReadOptions


def _read_corpus(path: Path, options: ReadOptions) -> Iterator[Graph]:
    for number, line in enumerate(read_lines(path), start=1):
        with options.at():
            yield parse_line(line, f"{path}:{number}")


def _is_json(start: Start) -> bool:
    """Whether the file holds corpus records as ordinary JSON, rather than one a line."""
    return _is_corpus(start) and not re.match(r"\s*\{.*\S", start.text)


def _is_corpus(start: Start) -> bool:
    """Whether these are corpus records. A table may also have an unrelated key called `nodes`."""
    has_other_nodes = re.search(r'"nodes"\s*:\s*\[\s*\{(?![^{}]*"(?:text|feats)")', start.text)
    has_nodes = start.json_fields.get("nodes") == "["
    has_edges = "edges" in start.json_fields
    return "triples" in start.json_fields or (has_nodes and (has_edges or not has_other_nodes))


def _is_webnlg(start: Start) -> object:
    has_entries = re.match(r'\s*\{\s*"entries"\s*:\s*\[\s*\{\s*"[0-9]+"', start.text)
    return (has_entries and not is_corpus_name(start.path)) or start.xml_root == "benchmark"


def _is_amr(start: Start) -> object:
    """Whether this is AMR. Some releases have a heading, and sentences between the graphs."""
    has_concept = any(map(amr.GRAPH_START.match, start.lines[:20]))
    return has_concept and re.search(r"\s:\w|# ::", start.text)


def _is_agenda(start: Start) -> bool:
    fields = start.json_fields
    has_more = fields.keys() & {"types", "relations", "abstract", "abstract_og"}
    has_only_title = fields.keys() == {"entities", "title"}
    return fields.get("entities") == "[" and bool(has_more or has_only_title)


FORMATS = (
    FileFormat("webnlg", webnlg.read_webnlg, _is_webnlg, (), (".xml",)),
    FileFormat("totto", totto.read_totto, lambda x: {"is_header", "column_span"} <= x.json_keys),
    FileFormat(
        "generated", generated.read_generated, lambda x: x.is_output and "score" in x.json_keys
    ),
    FileFormat("gem", triple_records.read_records, triple_records.has_records),
    FileFormat("dart", dart.read_dart, lambda start: "tripleset" in start.json_keys),
    FileFormat("json", partial(json_items.read_items, parse=Graph.from_json), _is_json),
    FileFormat("jsonl", _read_corpus, _is_corpus, (), (".jsonl",)),
    FileFormat("agenda", agenda.read_agenda, _is_agenda),
    FileFormat("amr", amr.read_amr, _is_amr, (".amr", ".penman")),
    FileFormat(
        "agenda-tsv", agenda.read_agenda_tsv, lambda start: agenda.find_first_row(start.text)
    ),
)
