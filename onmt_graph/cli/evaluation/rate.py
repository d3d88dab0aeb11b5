"""Make a blind sheet for people to rate fluency and adequacy, or analyse their ratings."""

import argparse
import csv
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from onmt_graph.cli.evaluation.outputs import add_system_arguments, read_single_runs
from onmt_graph.cli.inputs import whole_number
from onmt_graph.errors import InputError, at
from onmt_graph.graph import fact_lines
from onmt_graph.io.files import print_or_write, write_lines, writing
from onmt_graph.io.spreadsheets import inert
from onmt_graph.io.text import read_document
from onmt_graph.readers.tables.sheet import read_sheet
from onmt_graph.show.tables import as_text

if TYPE_CHECKING:
    from onmt_graph.evaluate.ratings import Item, Rating


def add_arguments(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(required=True, dest="step")
    sheet = steps.add_parser(
        "sheet", help="write a rating sheet, and a key to keep from the raters"
    )
    add_system_arguments(sheet)
    sheet.add_argument(
        "-o", "--output", required=True, metavar="SHEET.csv", help="the rating sheet to write"
    )
    sheet.add_argument(
        "--per-size",
        type=whole_number,
        default=20,
        help="how many graphs to sample for each number of edges; default: 20",
    )
    sheet.add_argument("--seed", type=whole_number, default=1, help="the random seed; default: 1")
    analysis = steps.add_parser("analyse", help="summarise the ratings in the filled-in sheets")
    analysis.add_argument(
        "sheets", nargs="+", type=Path, metavar="SHEET", help="a filled-in sheet for each rater"
    )
    analysis.add_argument(
        "--json", action="store_true", help="print the results as one JSON object"
    )
    for step in (sheet, analysis):
        step.add_argument(
            "--key",
            required=True,
            metavar="KEY.json",
            help="the file that records which system wrote each text; `rate sheet` writes it, and "
            "`rate analyse` reads it",
        )


def run(args: argparse.Namespace) -> None:
    (_write_sheet if args.step == "sheet" else _analyse)(args)


def _write_sheet(args: argparse.Namespace) -> None:
    from onmt_graph.evaluate.ratings import CRITERIA, REFERENCES, draw_items

    systems, graphs = read_single_runs(args)
    if REFERENCES in systems:
        raise InputError(f"the name {REFERENCES} is reserved for the references; choose another")
    if os.path.realpath(args.output) == os.path.realpath(args.key):
        raise InputError(f"{args.key}: cannot hold both the sheet and its key")
    for path in (args.output, args.key):
        if os.path.isfile(path):
            raise InputError(f"{path}: exists, and ratings may depend on it; choose another name")
    random = Random(args.seed)
    items = draw_items(systems, graphs, args.per_size, random)
    # Codes rather than row numbers, so that a sheet cannot be read with another sheet's key.
    random.seed(repr(items))
    key = {
        f"t{code}": item
        for code, item in zip(random.sample(range(10**7, 10**8), len(items)), items, strict=True)
    }

    table = csv.writer(content := io.StringIO())
    table.writerow(["item", "facts", "text", *CRITERIA])
    for code, item in key.items():
        facts = "\n".join(fact_lines(graphs[item.graph - 1]))
        table.writerow([code, inert(facts), inert(item.text), "", ""])
    write_lines(args.key, [json.dumps({code: item._asdict() for code, item in key.items()})])
    with writing(args.output) as file:
        file.write(content.getvalue().encode("utf-8-sig"))  # Excel garbles UTF-8 without a BOM


def _analyse(args: argparse.Namespace) -> None:
    from onmt_graph.evaluate import ratings

    try:
        key = {
            code: ratings.Item(**item) for code, item in json.loads(read_document(args.key)).items()
        }
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"{args.key}: is not a key that `rate sheet` wrote") from None
    if len({path.resolve() for path in args.sheets}) < len(args.sheets):
        raise InputError("a sheet is given twice, which would count its rater twice")
    results = {}
    for criterion in ratings.CRITERIA:
        given = [rating for path in args.sheets for rating in _read(path, criterion, key)]
        if not given:
            raise InputError(f"{args.sheets[0]}: has no ratings of {criterion}")
        means = ratings.item_means(given)
        results[criterion] = {
            "ratings": len(given),
            "blank": len(key) * len(args.sheets) - len(given),
            "alpha": ratings.agreement(given),
            "systems": {
                n: {"mean": m, "group": g} for n, (m, g) in ratings.letter_groups(means).items()
            },
            "by_size": ratings.means_by(means, lambda item: item.size),
            "by_diameter": ratings.means_by(means, lambda item: item.diameter),
        }
    print_or_write(
        None, [json.dumps(results, ensure_ascii=False)] if args.json else _lines(results)
    )


def _read(path: Path, criterion: str, key: dict[str, "Item"]) -> Iterator["Rating"]:
    from onmt_graph.evaluate.ratings import Rating

    _, (header, *rows) = read_sheet(path, {"id": "item", "object": criterion})
    names, seen = [name.lower() for name in header.cells], set()
    if "item" not in names or criterion not in names:
        raise InputError(f"{path}:{header.line}: needs the columns item and {criterion}")
    for row in rows:
        cells = dict(zip(names, row.cells, strict=False))
        code, value = cells.get("item", ""), cells.get(criterion, "")
        with at(f"{path}:{row.line}"):
            if code not in key or code in seen:
                raise InputError(
                    f"the item {code} " + ("occurs twice" if code in seen else "is not in the key")
                )
            if value and not re.fullmatch(r"[1-5]([.,]0+)?", value):
                raise InputError(f"{criterion} must be a whole number from 1 to 5, not {value}")
        seen.add(code)
        if value:
            yield Rating(str(path), key[code], int(value[0]))


def _lines(results: dict[str, dict[str, Any]]) -> Iterator[str]:
    for criterion, result in results.items():
        alpha = "unknown" if result["alpha"] is None else f"{result['alpha']:.2f}"
        counts = f"{result['ratings']} ratings, {result['blank']} blank"
        yield f"{criterion}: {counts}, Krippendorff's alpha {alpha}"
        groups = [
            (by, size)
            for by in ("size", "diameter")
            for size in sorted({size for means in result[f"by_{by}"].values() for size in means})
        ]
        rows = [["system", "mean", "group", *(f"{by[:4]} {size}" for by, size in groups)]]
        for name, overall in result["systems"].items():
            means = (result[f"by_{by}"][name].get(size) for by, size in groups)
            cells = ("" if mean is None else f"{mean:.2f}" for mean in means)
            rows.append([name, f"{overall['mean']:.2f}", overall["group"], *cells])
        yield from (*as_text(rows), "")
