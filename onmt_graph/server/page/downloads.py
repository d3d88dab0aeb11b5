"""The page's downloads: the user's table with its texts, and a picture of a row's graph."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Literal

from onmt_graph.errors import InputError
from onmt_graph.graph import triples_of
from onmt_graph.io.spreadsheets import csv_line, write_workbook
from onmt_graph.jobs.lines import with_added
from onmt_graph.readers.tables.conventions.generated import generated_columns
from onmt_graph.server.page.messages import FILE
from onmt_graph.server.page.work import Count, Request, Work
from onmt_graph.server.schemas import Body
from onmt_graph.server.service import Service
from onmt_graph.show.drawing import Drawing

_ADDED = ("text", "ok", "plain")  # the same columns as `generate` adds, so `train` accepts the file


class Result(Body):
    text: str
    ok: Literal["yes", "no", ""]
    plain: Count


class Download(Request):
    format: Literal["csv", "xlsx"]
    results: list[Result]  # for each graph


class Picture(Request):
    number: Count
    facts: list[list[str]]  # each a triple, and `plain`, `missing` or `said`


def table(service: Service, request: Download, content: bytes) -> bytes:
    """The table with its texts. Columns that an earlier download added are replaced."""
    upload = Work.of(service, request, content).upload
    if len(request.results) != len(upload.graphs):
        raise InputError("the texts are not those of this file")
    earlier = generated_columns(upload.header, [cells for cells, _ in upload.rows])
    gone = {*earlier.verdicts, *(n for n in earlier.texts if n + 1 in earlier.verdicts)}

    def kept(cells: list[str]) -> list[str]:
        """Pasted cells become plain strings, so that none is written as a formula."""
        return [x if request.name else str(x) for n, x in enumerate(cells) if n not in gone]

    rows = [with_added(kept(upload.header), _ADDED)]
    for cells, graph in upload.rows:
        result = request.results[graph]
        rows.append([*kept(cells), result.text, result.ok, str(result.plain)])
    if request.format == "csv":  # without the byte order mark, Excel would garble the accents
        return "".join(f"{csv_line(row)}\r\n" for row in rows).encode("utf-8-sig")
    with tempfile.TemporaryDirectory() as folder:
        try:
            write_workbook(path := Path(folder, "texts.xlsx"), rows)
        except InputError as error:
            raise InputError(str(error).replace(str(path), FILE)) from None
        return path.read_bytes()


def picture(service: Service, request: Picture, content: bytes) -> bytes:
    graph = replace(Work.of(service, request, content).graph(request.number), texts=())
    service.limits.check_graph(graph)
    if not graph.nodes:
        raise InputError("there is nothing to draw")
    states = {tuple(x[:3]): x[-1] for x in request.facts if x[-1:] in (["plain"], ["missing"])}
    facts = zip(graph.edges, triples_of(graph), strict=True)
    marks = {edge: states[fact] for edge, fact in facts if fact in states}
    return Drawing.of(graph, marks).to_svg().encode()
