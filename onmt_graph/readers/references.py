"""Reads reference texts, from files of graphs or from plain text files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Graph
from onmt_graph.readers import detect_format, natural_order, read_graphs
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.outputs import read_texts
from onmt_graph.readers.treebanks.alignment import with_words_of

_PARALLEL_FILE = re.compile(r"(?:.*[._-])?ref(?:erence)?s?[._-]?(?:\w+[._-])?[0-9]+(?:\.\w+)?")


def read_references(
    paths: Sequence[Path], format: str | None, options: ReadOptions, count: int
) -> tuple[list[Graph], str]:
    """Return graphs that hold the references, and the word for one in messages, such as "line".

    `count` is the number of graphs expected. Several files are read in parallel: each has one more
    reference for every graph, or an empty line.
    """
    files = [file for path in paths for file in _parallel_files(path)]
    found = [_read(file, format, options, count) for file in files]
    for file, (graphs, unit) in zip(files, found, strict=True):
        if len(graphs) != len(found[0][0]):
            first = counted(len(found[0][0]), found[0][1])
            raise InputError(f"{files[0]} has {first}, but {file} has {counted(len(graphs), unit)}")
    if len(found) == 1:
        return found[0]
    return list(map(_merged, zip(*(graphs for graphs, _ in found), strict=True))), found[0][1]


def read_paired(
    path: Path, texts_path: Path, format: str | None = None, options: ReadOptions | None = None
) -> Iterator[Graph]:
    """Pair each graph in `path` with the texts at the same position in `texts_path`."""
    options = options or ReadOptions()
    graphs = list(read_graphs(path, format, replace(options, words=False)))
    references, _ = read_references([texts_path], None, options.for_texts(), len(graphs))
    if len(graphs) != len(references):
        raise InputError(
            f"{path} has {counted(len(graphs), 'graph')}, "
            f"but {texts_path} has {counted(len(references), 'sentence')}"
        )
    if options.words and detect_format(texts_path) != "conllu":
        raise InputError(f"{texts_path}: --words needs a CoNLL-U treebank")
    for graph, reference in zip(graphs, references, strict=True):
        paired = replace(graph, texts=reference.texts, id=graph.id or reference.id)
        yield with_words_of(reference, paired) if options.words else paired


def _parallel_files(path: Path) -> list[Path]:
    files = sorted(path.iterdir(), key=natural_order) if path.is_dir() else []
    return [x for x in files if _PARALLEL_FILE.fullmatch(x.name) and not detect_format(x)] or [path]


def _read(
    path: Path, format: str | None, options: ReadOptions, count: int
) -> tuple[list[Graph], str]:
    if path.is_dir() or format or options.columns or _holds_graphs(path):
        return list(read_graphs(path, format, options)), "graph"
    lines = [line.strip() for line in read_texts(path)]
    groups = [tuple(x) for has_text, x in groupby(lines, bool) if has_text]
    # Blank lines separate groups of references.
    if len(lines) != count and len(groups) == count > 1:
        return [Graph(texts=texts) for texts in groups], "group"
    lines = lines if any(lines[count:]) else lines[:count]  # an editor left blank lines at the end
    return [Graph(texts=(text,)) for text in lines], "line"


def _holds_graphs(path: Path) -> bool:
    return bool(detect_format(path)) and not Start(path).is_output


def _merged(graphs: Sequence[Graph]) -> Graph:
    first = next((graph for graph in graphs if graph.nodes), graphs[0])
    return replace(first, texts=tuple(text for graph in graphs for text in graph.references))
