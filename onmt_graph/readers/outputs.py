"""Reads generated texts: one a line, the JSON Lines of `generate`, or an SR'19 submission."""

import json
from collections.abc import Sequence
from pathlib import Path

from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Graph, is_corpus_name, plain_text
from onmt_graph.io.text import read_lines
from onmt_graph.readers.treebanks.submission import submitted_texts
from onmt_graph.strings import composed


def read_texts(path: Path) -> list[str]:
    lines = list(map(composed, read_lines(path)))
    first = next((line for line in lines if line.strip()), "")
    if not (is_corpus_name(path) or _text_of(first) is not None):
        return submitted_texts(path, lines)
    texts = []
    for number, line in enumerate(lines, start=1):
        with at(f"{path}:{number}"):
            if (text := _text_of(line) if line.strip() else "") is None:
                raise InputError('expected a JSON object with the key "text"')
            texts.append(plain_text(text, "a text"))
    return texts


def _text_of(line: str) -> object:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record.get("text") if isinstance(record, dict) else None


def aligned(
    path: Path, texts: Sequence[str], graphs_path: Path, graphs: Sequence[Graph]
) -> tuple[list[str], list[Graph]]:
    """Check that each graph has one text, ignoring blank lines at the end of either file."""
    size = min(len(texts), len(graphs))
    if any(map(str.strip, texts[size:])) or any(graph.nodes for graph in graphs[size:]):
        raise InputError(
            f"{path} has {counted(len(texts), 'line')}, "
            f"but {graphs_path} has {counted(len(graphs), 'graph')}"
        )
    while size > 1 and not (texts[size - 1].strip() or graphs[size - 1].nodes):
        size -= 1
    return list(texts[:size]), list(graphs[:size])
