"""The JSON Lines of `generate`, whose verdicts list the facts of each text."""

from collections.abc import Iterator
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, parse_record
from onmt_graph.readers.corpora.json_items import decode, read_items
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.conventions.generated import with_verdict


def read_generated(path: Path, options: ReadOptions) -> Iterator[Graph]:
    return read_items(path, options, _graph)


def _graph(source: str) -> Graph:
    line = decode(source)
    try:
        triples = [fact["triple"] for fact in line["facts"]]
        linked, names = [x for x in triples if x[1]], [x[0] for x in triples]
    except (LookupError, TypeError):
        raise InputError(
            "has a text but not its facts; to include them, run `generate -m` with --checked or "
            "--format csv"
        ) from None
    record = {"triples": linked} if linked else {"nodes": names}
    graph = parse_record(record | {"id": line.get("id"), "texts": [line.get("text")]})
    return with_verdict(graph, line.get("ok") is not False, str(line.get("plain")))
