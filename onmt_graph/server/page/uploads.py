"""A file that was pasted or uploaded, read as `generate` would read it."""

import io
import tempfile
import zipfile
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import regex

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.files import reading
from onmt_graph.languages.english.grammar import WORDS
from onmt_graph.readers import read_as_table
from onmt_graph.server.notices import collected_warnings
from onmt_graph.server.page.messages import FILE, plainly
from onmt_graph.server.service import Service

MOST_ROWS = 5000
_MOST_PACKING = 10  # a compressed file may unpack to this many times the body limit
_OF_PROSE = WORDS["auxiliaries"] | WORDS["pronouns"] | {"the", "which", "but"}


@dataclass(frozen=True)
class Upload:
    header: list[str]
    rows: list[tuple[list[str], int]]  # each row's cells, and the index of its graph
    graphs: list[Graph]
    problems: list[str]  # the rows that could not be read
    notes: list[str]


@lru_cache(maxsize=2)  # the page sends its file with each request
def read_upload(service: Service, content: bytes, name: str, has_subject: bool) -> Upload:
    """Reads the file. `name` is only a hint at its format, and is empty for pasted text."""
    if not name and _is_prose(content.decode(errors="replace").strip().partition("\n")[0]):
        raise InputError(
            "this is running text, and no table. A table has its column names in the first row"
        )
    suffixes = regex.search(r"(?:\.[A-Za-z0-9]{1,8}){0,2}$", name or "pasted.csv")[0]
    problems, most = list[InputError](), _MOST_PACKING * service.limits.body
    options = replace(service.reading, named_by="inference", problems=problems).for_schema(
        has_subject
    )
    with tempfile.TemporaryDirectory() as folder, collected_warnings() as warnings:
        path = Path(folder, f"upload{suffixes}")
        path.write_bytes(content)

        def named(message: object) -> str:
            return str(message).replace(str(path), FILE)

        try:
            if _unpacked_size(path, most) > most:
                raise InputError(f"unpacked, the file has more than {most:,} bytes")
            table = read_as_table(path, None, options)
            if not table.graphs:
                raise problems[0] if problems else InputError("holds no graphs")
        except InputError as error:
            raise InputError(named(error)) from None
        if len(table.graphs) > MOST_ROWS:
            raise InputError(
                f"there are {len(table.graphs):,} rows, and this page takes {MOST_ROWS:,}"
            )
        return Upload(
            table.header,
            list(table.rows),
            [replace(graph, place=named(graph.place)) for graph in table.graphs],
            [plainly(named(each)) for each in problems],
            [plainly(named(each)) for each in warnings],
        )


def _is_prose(line: str) -> bool:
    """Detects pasted prose, whose commas would otherwise make it look like a CSV header."""
    words = regex.findall(r"\w+", line.lower())
    is_sentence = line.endswith((".", "!")) or sum(word in _OF_PROSE for word in words) > 1
    return is_sentence and line.count(" ") > 4 and not regex.search(r'[\t|{<"]', line)


def _unpacked_size(path: Path, most: int) -> int:
    """The unpacked size of a gzip file or a workbook. Reading stops once it is over `most`."""
    with reading(path) as file:
        content = file.read(most + 1)
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        parts = []
    return max(len(content), sum(part.file_size for part in parts))
