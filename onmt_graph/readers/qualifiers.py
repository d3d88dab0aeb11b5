"""The dates during which a fact holds, stored in `meta["qualifiers"]`; see docs/corpus.md."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from onmt_graph.graph import Graph

Triple: TypeAlias = tuple[str, str, str]
Period: TypeAlias = Mapping[str, str]  # some of `since`, `until` and `as_of`

_KEY = "qualifiers"


def with_periods(graph: Graph, periods: Iterable[tuple[Triple, Period]]) -> Graph:
    """Store the periods of the graph's facts.

    A fact that is stated both with and without dates also gets an entry without dates. Otherwise,
    the end of one period would look like the end of the fact.
    """
    distinct = dict.fromkeys((fact, tuple(period.items())) for fact, period in periods)
    dated = {fact for fact, dates in distinct if dates}
    entries = [{"fact": list(fact), **dict(dates)} for fact, dates in distinct if fact in dated]
    return _with_entries(graph, entries)


def with_periods_moved(graph: Graph, facts_for: Callable[[Triple], Iterable[Triple]]) -> Graph:
    """Update the periods after facts have changed. `facts_for` maps an old fact to its new ones."""
    entries = graph.meta.get(_KEY)
    if not (isinstance(entries, list) and all(map(_is_entry, entries))):
        return graph
    moved = [x | {"fact": list(fact)} for x in entries for fact in facts_for(tuple(x["fact"]))]
    return _with_entries(graph, moved)


def _is_entry(entry: Any) -> bool:
    """Another program's corpus may use the key for something else."""
    fact = entry.get("fact") if isinstance(entry, dict) else None
    return isinstance(fact, list) and [type(part) for part in fact] == [str] * 3


def _with_entries(graph: Graph, entries: list[dict[str, Any]]) -> Graph:
    others = {key: value for key, value in graph.meta.items() if key != _KEY}
    return replace(graph, meta=others | ({_KEY: entries} if entries else {}))
