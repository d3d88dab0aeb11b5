"""CoNLL-U treebanks, and the deep graphs of SR'19."""

import re

from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.treebanks.conllu import is_conll_2009
from onmt_graph.readers.treebanks.trees import read_deep_track, read_treebank


def _word_rows(start: Start) -> list[list[str]]:
    if start.suffix in (".csv", ".tsv") or not re.match(r"[0-9][0-9.-]*\t", start.lines[0]):
        return []
    rows = (line.split("\t") for line in start.lines)
    return [row for row in rows if row[0].isdecimal() and (len(row) == 10 or is_conll_2009(row))]


def _is_deep_track(start: Start) -> bool:
    """Deep-track files have an empty lemma column, and labels such as A1 and A2INV."""
    rows = _word_rows(start)
    is_bare = all(len(row) == 10 and row[2] == "_" and row[7].isupper() for row in rows)
    return is_bare and any(
        re.fullmatch(r"A[1-9M](?:INV)?", row[7]) or "original_id=" in row[5] for row in rows
    )


def _is_treebank(start: Start) -> object:
    return _word_rows(start) or start.text.startswith("# global.columns")


FORMATS = (
    FileFormat("sr-deep", read_deep_track, _is_deep_track),
    FileFormat("conllu", read_treebank, _is_treebank, (), (".conllu", ".conllup", ".conll")),
)
