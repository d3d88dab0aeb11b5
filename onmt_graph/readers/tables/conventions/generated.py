"""The columns that `generate` added to a table: `text`, and after it `missing`, `ok`, `plain`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from onmt_graph.graph import Graph
from onmt_graph.readers.tables.columns import key_of

_NAMES = re.compile(r"(?:generated_)*(text|missing|ok|plain)")  # as `jobs.lines` makes them
UNFIT = "unfit for training"


@dataclass
class Generated:
    texts: list[int] = field(default_factory=list)
    verdicts: list[int] = field(default_factory=list)
    doubtful: int | None = None  # a final `ok` column, which may be the web page's or the user's


def generated_columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Generated:
    """Find the columns that `generate` added.

    A user's own `ok` or `missing` column is told apart by its position and its values.
    """
    names = [found[1] if (found := _NAMES.fullmatch(name)) else "" for name in header]

    def is_column(n: int, name: str, pattern: str) -> bool:
        return names[n : n + 1] == [name] and all(re.fullmatch(pattern, row[n]) for row in rows)

    generated = Generated()
    for text in (n for n, name in enumerate(names) if n and name == "text"):
        ok = text + 1 + is_column(text + 1, "missing", "(?s).*")
        has_ok, end = is_column(ok, "ok", "(?i)yes|no|"), text + 1
        if has_ok and is_column(ok + 1, "plain", "[0-9.]*"):
            end = ok + 2
        elif has_ok and end == ok == len(header) - 1:
            end, generated.doubtful = ok + 1, ok
        elif end < ok and _lists_values(rows, text):
            end = ok
        if end > text + 1 or end == len(header) or header[text] != "text":
            generated.texts.append(text)
            generated.verdicts += range(text + 1, end)
    return generated


def with_verdict(graph: Graph, is_ok: bool, plain: str) -> Graph:
    """Mark in `meta` a generated text that is unfit for training.

    It is unfit if it failed its check, or if most of its facts got a plain fallback sentence.
    `plain` is the number of such facts.
    """
    count = plain.partition(".")[0]
    is_plain = count.isdecimal() and 2 * int(count[:9]) > len(graph.edges)
    flaw = "failed" if not is_ok else "mostly plain" * is_plain
    return replace(graph, meta={**graph.meta, UNFIT: flaw}) if flaw else graph


def unguarded(cell: str) -> str:
    """Remove the apostrophe that `inert` adds to keep a cell from running as a formula."""
    return cell[1:] if cell[:1] == "'" and re.match(r"'\s*[=+\-@]", cell) else cell


def _lists_values(rows: Sequence[Sequence[str]], text: int) -> bool:
    """Whether the column after the text holds only values of the columns before it."""
    values = {
        key_of(x) for row in rows for cell in row[:text] for x in (cell, *re.split("[;,|]", cell))
    }
    return all(key_of(x) in values for row in rows for x in row[text + 1].split("; ") if x)
