"""The results that a job has so far, kept on disk so that a stopped job can go on."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.facts.checking.verdicts import FactVerdict, Verdict
from onmt_graph.facts.phrases.book import Triple
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.io.spool import database


class Journal:
    """Each graph's hypotheses, by its number. A digest tells what a chunk of them was made from."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute(
            "CREATE TABLE IF NOT EXISTS results (graph INTEGER PRIMARY KEY, digest, hypotheses)"
        )

    def has(self, chunk: range, digest: str) -> bool:
        query = "SELECT count(*) FROM results WHERE graph >= ? AND graph < ? AND digest = ?"
        [[count]] = self._connection.execute(query, [chunk.start, chunk.stop, digest])
        return count == len(chunk)

    def add(self, chunk: range, digest: str, results: Sequence[Sequence[Hypothesis]]) -> None:
        """In one transaction, so a kill leaves all of the chunk or none."""
        rows = (
            (graph, digest, json.dumps([replace(x, tokens=()) for x in found], default=vars))
            for graph, found in zip(chunk, results, strict=True)
        )
        with self._connection:
            self._connection.executemany("REPLACE INTO results VALUES (?, ?, ?)", rows)

    def read(self, graph: int) -> list[Hypothesis]:
        query = "SELECT hypotheses FROM results WHERE graph = ?"
        [[stored]] = self._connection.execute(query, [graph])
        return list(map(_hypothesis, json.loads(stored)))


@contextmanager
def open_journal(output: Path | None) -> Iterator[Journal]:
    """It lies beside the output until the block ends well. Without one, it is temporary."""
    if output is None:
        with database() as connection:
            yield Journal(connection)
        return
    from onmt_graph.io.locks import claim  # slow to import

    path = output.with_name(f"{output.name}.journal")
    if not (lock := claim(path)):
        raise InputError(f"{output}: another generate is writing it")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with database(path) as connection:
            yield Journal(connection)
        path.unlink()
    finally:
        lock.release()


def _hypothesis(stored: dict[str, Any]) -> Hypothesis:
    if verdict := stored["verdict"]:
        facts = (FactVerdict(**x | {"triple": Triple(*x["triple"])}) for x in verdict["facts"])
        lists = {"facts": tuple(facts), "unsupported": tuple(verdict["unsupported"])}
        stored["verdict"] = Verdict(**verdict | lists)
    stored["plain_facts"] = tuple(Triple(*each) for each in stored["plain_facts"])
    stored["tokens"], stored["missing"] = (), tuple(stored["missing"])
    return Hypothesis(**stored)
