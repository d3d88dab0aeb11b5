"""How the time of `convert` grows with its rows, in each format of tables and linked data."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.workload import Workload

_ROWS, _ROUNDS = 1000, 3
_RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://x.org/">'
_WIKIDATA = (
    "@prefix wd: <http://www.wikidata.org/entity/> .\n"
    "@prefix wdt: <http://www.wikidata.org/prop/direct/> .\n"
)
_CLAIM = {"mainsnak": {"property": "P1", "datavalue": {"type": "string", "value": "Ulm"}}}
# The start, a row with # for its number, and the end.
_TEXTS = {
    "a.md": ("| name | town |\n|---|---|\n", "| Inn # | Town # |\n", ""),
    "records.jsonl": ("", '{"name": "Inn #", "town": "Town #"}\n', ""),
    "gem.jsonl": ("", '{"input": ["Inn_# | town | Ulm"], "target": "Inn # is in Ulm."}\n', ""),
    "e2e.csv": ("mr,ref\n", '"name[Inn #], area[Ulm]",Inn # is in Ulm.\n', ""),
    "sparql.tsv": ("?item\t?town\n", '<http://x.org/Inn_#>\t"Town #"@en\n', ""),
    "a.trig": ("@prefix : <http://x.org/> .\n", ":g# { :Inn# :town :Town# }\n", ""),
    "a.rdf": (_RDF, '<Inn rdf:about="http://x.org/Inn#"><town>Ulm</town></Inn>\n', "</rdf:RDF>"),
    "wikidata.ttl": (_WIKIDATA, 'wd:Q# wdt:P1 "Ulm" .\n', ""),
    "wikidata.json": ("", json.dumps({"id": "Q#", "claims": {"P1": [_CLAIM]}}) + "\n", ""),
}


def run(workload: Workload) -> Iterator[Comparison]:
    writers: dict[str, Callable[[Path, int], None]] = {"a.xlsx": _workbook, "a.parquet": _parquet}
    writers |= {name: partial(_text, *parts) for name, parts in _TEXTS.items()}
    for name, write in writers.items():
        turns = {}
        for rows in (_ROWS, 10 * _ROWS):
            write(path := workload.folder / f"{rows}.{name}", rows)
            turns[f"{rows:,} rows"] = partial(milliseconds, partial(_read, path, rows))
        yield Comparison(
            f"Reading {name}", "ms", interleaved(turns, 1 if workload.is_quick else _ROUNDS)
        )


def _read(path: Path, rows: int) -> None:
    command = Path(sys.executable).with_name("onmt_graph"), "convert", path
    output = subprocess.run(command, capture_output=True, check=True).stdout
    if (found := len(output.splitlines())) != rows:
        raise RuntimeError(f"{path}: gave {found} graphs")


def _text(start: str, row: str, end: str, path: Path, rows: int) -> None:
    body = "".join(row.replace("#", str(number)) for number in range(1, rows + 1))
    path.write_text(start + body + end, encoding="utf-8")


def _workbook(path: Path, rows: int) -> None:
    from openpyxl import Workbook

    book = Workbook()
    for row in [("name", "length"), *((f"Inn {number}", number / 4) for number in range(rows))]:
        book.active.append(row)
    book.save(path)


def _parquet(path: Path, rows: int) -> None:
    from pyarrow import Table, parquet

    records = [{"name": f"Inn {number}", "length": number / 4} for number in range(rows)]
    parquet.write_table(Table.from_pylist(records), path)
