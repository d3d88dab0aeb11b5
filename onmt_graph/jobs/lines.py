"""Formats results as the JSON objects and table columns that `generate` and `serve` output."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from onmt_graph.writers.result import Hypothesis

# The columns that can be added to an output table, and how each gets its cell from a result.
COLUMNS: dict[str, Callable[[Hypothesis], str]] = {
    "text": lambda found: found.text,
    "missing": lambda found: "; ".join(found.missing),
    "ok": lambda found: "yes" if found.verdict and found.verdict.ok else "no",
    "plain": lambda found: str(found.plain),
}


def as_json(
    id: str,
    found: Sequence[Hypothesis],
    n_best: bool = False,
    missing: bool = False,
    verdicts: bool = False,
) -> dict[str, Any]:
    texts: list[dict[str, Any]] = [
        {"text": each.text, "score": each.score} | ({"missing": each.missing} if missing else {})
        for each in found
    ]
    record = {"id": id, **texts[0]} | ({"n_best": texts} if n_best else {})
    if verdicts and (verdict := found[0].verdict):  # keep the model's `score`, not the verdict's
        record |= {key: value for key, value in verdict.as_json().items() if key != "score"}
        record |= {"plain": found[0].plain, "plain_facts": found[0].plain_facts}
    return record | ({"left_out": found[0].left_out} if found[0].left_out else {})


def with_added(header: Sequence[str], added: Iterable[str]) -> list[str]:
    """Append `added` to the header, prefixing `generated_` to any name that is already taken."""
    taken, names = {name.strip().casefold() for name in header}, list(header)
    for name in added:
        while name in taken:
            name = f"generated_{name}"
        names.append(name)
    return names
