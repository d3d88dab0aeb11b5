"""A model of examples/bridges.csv, new rows for it, and a server that runs it."""

import csv
import json
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.commands import Command
from benchmarks.workload import Workload

_TABLE = Path(__file__).parents[2] / "examples/bridges.csv"
SEEDS = count(2)
Row = dict[str, str]


def model(workload: Workload) -> str:
    if not (path := workload.folder / "bridges.pt").exists():
        args = ["train", str(_TABLE), "-o", str(path), "--start", "scratch", "--device", "cpu"]
        Command("onmt_graph", args, workload.folder).finish()
    return str(path)


def rows(seed: int) -> Iterator[Row]:
    """Without end. Each has a new name, and any mix of the table's values."""
    random = Random(seed)
    known = list(csv.DictReader(_TABLE.read_text(encoding="utf-8").splitlines()))
    while True:
        name = "".join(map(random.choice, ("bdfgklmnprstvz", "aeiou") * 4)).capitalize()
        row = {column: random.choice(known)[column] for column in known[0] if column != "text"}
        yield row | {"name": f"{name} Bridge"}


def table(workload: Workload, length: int) -> str:
    path, new = workload.folder / f"{length} rows.csv", rows(1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(next(new)))
        writer.writeheader()
        writer.writerows(next(new) for _ in range(length))
    return str(path)


@contextmanager
def server(workload: Workload) -> Iterator[tuple[Command, int]]:
    """Gives its port too."""
    args = ["serve", "-m", model(workload), "--port", "0", "--device", "cpu"]
    command = Command("onmt_graph", args, workload.folder)
    try:
        found = (re.match(r"Serving at .*:([0-9]+),", line) for line in command.lines())
        yield command, int(next(filter(None, found))[1])
    finally:
        command.finish(kill=True)


class Client:
    """It keeps its connection, and never sends a row twice."""

    def __init__(self, port: int, seed: int, checked: bool | None = False) -> None:
        self._checked = checked
        self._connection, self._rows = HTTPConnection("127.0.0.1", port), rows(seed)

    def ask(self) -> bool:
        """Whether it got a text, and that of its own row."""
        row = next(self._rows)
        body = json.dumps({"graphs": [row], "checked": self._checked})
        try:
            self._connection.request("POST", "/generate", body.encode())
            [line] = json.load(self._connection.getresponse())["results"]
        except (OSError, HTTPException, KeyError):
            self._connection.close()
            return False
        return row["name"] in line["text"]


def under_load(port: int, clients: int, seconds: float) -> list[bool]:
    """The outcome of each request that the clients make in that time, one after another."""

    def keep_asking(client: Client) -> list[bool]:
        outcomes = []
        while time.perf_counter() < end:
            outcomes.append(client.ask())
        return outcomes

    all_clients = [Client(port, next(SEEDS)) for _ in range(clients)]
    end = time.perf_counter() + seconds
    with ThreadPoolExecutor(clients) as pool:
        return [outcome for each in pool.map(keep_asking, all_clients) for outcome in each]
