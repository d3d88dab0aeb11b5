"""A file that was pasted or uploaded, read as `generate` would read it."""

import io
import json
import tempfile
import zipfile
from collections import Counter
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Any

import regex

from onmt_graph.checking.reading import states_facts
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.files import reading
from onmt_graph.io.spreadsheets import inert
from onmt_graph.readers import read_as_table
from onmt_graph.server.limits import Refusal, too_large
from onmt_graph.server.notices import collected_warnings
from onmt_graph.server.service import Service

MOST_GRAPHS = 200
_MOST_PACKING = 10  # how many times the limit on a body a packed file may hold


def read_upload(service: Service, content: bytes, name: str, is_pasted: bool) -> dict[str, Any]:
    """The file's `name` only hints at its format, and serves in messages."""
    suffixes = regex.search(r"(?:\.[A-Za-z0-9]{1,8}){0,2}$", name)[0]
    options, most = service.reading, _MOST_PACKING * service.limits.body
    with tempfile.TemporaryDirectory() as folder, collected_warnings() as warnings:
        path = Path(folder, f"upload{suffixes}")
        path.write_bytes(content)
        try:
            if _unpacked_size(path, most) > most:
                raise too_large(f"{name}: unpacked, it has more than {most:,} bytes", "--max-body")
            table = read_as_table(path, None, options)
        except InputError as error:
            raise InputError(str(error).replace(str(path), name)) from None
    if len(table.graphs) > MOST_GRAPHS:
        cause = f"has {len(table.graphs):,} graphs, and this page takes {MOST_GRAPHS}"
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        raise Refusal(status, f"{name}: {cause}; `onmt_graph generate` takes any number")
    graphs = [replace(x, place=x.place.replace(str(path), name)) for x in table.graphs]
    for graph in graphs:
        service.limits.check_graph(graph)

    rows = Counter(graph for _, graph in table.rows)

    def guarded(cells: list[str]) -> list[str]:
        """For the download. What is pasted may have been a spreadsheet's text, and no formula."""
        return [inert(str(cell) if is_pasted else cell) for cell in cells]

    return {
        "header": guarded(table.header),
        "rows": [(guarded(cells), graph) for cells, graph in table.rows],
        "graphs": [_as_json(each) for each in graphs],
        "records": [_as_row(x) if rows[n] == 1 else _as_json(x) for n, x in enumerate(graphs)],
        "states_facts": all(map(states_facts, graphs)),
        "explanation": options.notes.explanation,
        "warnings": [warning.replace(str(path), name) for warning in warnings],
    }


def _as_json(graph: Graph) -> Any:
    qualifiers = {key: x for key, x in graph.meta.items() if key == "qualifiers"}
    return json.loads(replace(graph, texts=(), meta=qualifiers).to_json())


def _as_row(graph: Graph) -> Any:
    """A schema and the kinds need a row's header, which its triples lack."""
    row = graph.row
    if not row or (len({*row.header}) < len(row.header) and not graph.record):
        return _as_json(graph)
    return graph.record or dict(zip(row.header, row.cells, strict=True))


def _unpacked_size(path: Path, most: int) -> int:
    """Of gzip or a workbook. It stops counting soon after `most` bytes."""
    with reading(path) as file:
        content = file.read(most + 1)
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        parts = []
    return max(len(content), sum(part.file_size for part in parts))
