"""The server's limits. A request that exceeds one is refused before any work is done on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from onmt_graph.graph import Graph

SECONDS_TO_SEND = 30  # for the headers, and again for the body, so stalled clients are dropped


class Refusal(Exception):
    """Ends a request with this status. An InputError ends it with 422."""

    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(status, cause)  # pass both, so that it can be unpickled
        self.status, self.cause = status, cause


@dataclass(frozen=True, kw_only=True)
class Limits:
    body: int = 2**20  # bytes
    graph: int = 10_000  # characters of a graph's facts, or of a text to check
    queue: int = 1024  # graphs of all open requests

    def check_body(self, size: int) -> None:
        if size > self.body:
            raise too_large(f"the body has more than {self.body:,} bytes", "--max-body")

    def check_graph(self, graph: Graph, text: str = "") -> None:
        sizes = [len(node.text) + 1 for node in graph.nodes]
        facts = sum(sizes[s] + len(label) + sizes[t] for s, label, t in graph.edges)
        for what, size in (("it", max(facts, sum(sizes))), ("its text", len(text))):
            if size > self.graph:
                cause = f"{graph.place}: {what} has more than {self.graph:,} characters"
                raise too_large(cause, "--max-graph")


class Queue:
    """Counts the graphs of the open requests. Only the event loop's thread may use it."""

    def __init__(self, most: int) -> None:
        self.most, self.length = most, 0

    @contextmanager
    def holding(self, graphs: int) -> Iterator[None]:
        if graphs > self.most:  # it could never be served, so trying again is no use
            raise too_large(f"the request has more than {self.most:,} graphs", "--max-queue")
        if self.length + graphs > self.most:
            cause = f"the queue of {self.most:,} graphs is full; try again"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, cause)
        self.length += graphs
        try:
            yield
        finally:
            self.length -= graphs


def too_large(cause: str, flag: str) -> Refusal:
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"{cause}; serve's {flag} raises the limit")
