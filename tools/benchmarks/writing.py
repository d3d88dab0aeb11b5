"""What writing and checking cost, beside reading the same file or writing it unchecked."""

import json
from collections.abc import Iterator, Mapping
from functools import partial

from benchmarks import bridges
from benchmarks.commands import Command
from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.workload import Workload
from onmt_graph.api import verify

_SCHEMA = {
    "fields": [{"name": "length", "unit": "m"}],
    "sentences": [
        "{name} is a[ {material}] bridge[ over the {river}][ in {town}].",
        {"when": "opened < 1900", "say": "It has stood since {opened}."},
        "It opened in {opened}.",
        {"say": ["It is {length} long.", "Its length is {length}."]},
    ],
}


def run(workload: Workload) -> Iterator[Comparison]:
    rows = 10_000 if workload.is_quick else 100_000
    table, schema = bridges.table(workload, rows), workload.folder / "bridges.json"
    schema.write_text(json.dumps(_SCHEMA))
    commands = {
        "convert": ["convert", table],
        "generate --schema": ["generate", table, "--schema", str(schema)],
        "generate": ["generate", table],
        "generate, a tenth of the rows": ["generate", bridges.table(workload, rows // 10)],
    }
    yield _timed(f"{rows:,} rows of bridges with no model", commands, workload)

    model = ["generate", bridges.table(workload, rows // 10), "-m", bridges.model(workload)]
    commands = {"--unchecked": [*model, "--unchecked"], "checked and repaired": model}
    yield _timed(f"{rows // 10:,} rows with the model of bridges", commands, workload)

    checks = {f"{facts} facts": partial(_verifying, facts) for facts in (100, 1000)}
    yield Comparison("verify --checker values, on one graph", "ms", interleaved(checks, 5))


def _timed(title: str, commands: Mapping[str, list[str]], workload: Workload) -> Comparison:
    peaks = {}

    def seconds(name: str) -> float:
        def work() -> None:
            args = [*commands[name], "-o", str(workload.folder / "out.jsonl")]
            peaks[name] = Command("onmt_graph", args, workload.folder).finish()

        return milliseconds(work) / 1000

    contenders = {name: partial(seconds, name) for name in commands}
    return Comparison(title, "s", interleaved(contenders, 1 if workload.is_quick else 3), peaks)


def _verifying(facts: int) -> float:
    """A sentence for each fact, and new names in each round, which no cache has."""
    rows = bridges.rows(next(bridges.SEEDS))
    names = [next(rows)["name"] for _ in range(facts)]
    triples = [
        ("Ashby", "bridge", name) if n % 2 else (name, "length", str(n))
        for n, name in enumerate(names)
    ]
    text = " ".join(f"{subject} has a {label} of {value}." for subject, label, value in triples)
    return milliseconds(lambda: verify([text], [triples], checker="values"))
