"""Draw rows of tables, and write their texts, to be read."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from onmt_graph import cli
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines

SCHEMAS = Path(__file__).with_name("schemas")
# Of a table with more than 12 columns.
KEPT = {
    "movies": "Major Genre,Director,Release Date,Distributor,MPAA Rating,Running Time min,"
    "Worldwide Gross,Production Budget,IMDB Rating,IMDB Votes",
    "sample_products": "SKU,In stock?,Is featured?,Sale price,Regular price,Categories",
}


def drawn(table: Path, flags: list[str], rows: int, seed: int) -> Iterator[dict[str, object]]:
    """The whole table is written, since inference goes by all its rows."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "texts.jsonl")
        if cli.main(["generate", str(table), *flags, "-o", str(output)]):
            yield {"table": table.name, "row": 0, "text": ""}  # a refusal counts against it
            return
        lines = list(map(json.loads, read_lines(output)))
    random = Random(f"{seed} {table.name}")
    for row in sorted(random.sample(range(len(lines)), min(rows, len(lines)))):
        yield {"table": table.name, "row": row + 1, "text": lines[row]["text"]}


def flags_for(table: Path, with_schema: bool) -> list[str]:
    """A file `TABLE.keep` names the columns to keep."""
    if with_schema:
        return ["--schema", str(SCHEMAS / f"{table.stem}.yaml")]
    keep = table.with_suffix(".keep")
    kept = keep.read_text(encoding="utf-8").strip() if keep.exists() else KEPT.get(table.stem)
    return ["--keep", kept] if kept else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--rows", type=int, default=5, help="of each table; default: 5")
    parser.add_argument("--seed", type=int, default=5, help="of the draw; default: 5")
    parser.add_argument("--schemas", action="store_true", help="use each table's file in schemas/")
    parser.add_argument("-o", "--output", required=True)
    args = parser.parse_args()

    found = (
        drawn(each, flags_for(each, args.schemas), args.rows, args.seed) for each in args.tables
    )
    write_lines(args.output, (json.dumps(x, ensure_ascii=False) for each in found for x in each))


if __name__ == "__main__":
    main()
