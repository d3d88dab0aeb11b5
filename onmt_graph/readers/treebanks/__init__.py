"""CoNLL-U treebanks, and the deep graphs of SR'19."""

import re

from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.treebanks.trees import read_deep_track, read_treebank


def _word_rows(start: Start) -> list[list[str]]:
    if start.suffix in (".csv", ".tsv") or not re.match(r"[0-9][0-9.-]*\t", start.lines[0]):
        return []
    return [row for x in start.lines if len(row := x.split("\t")) == 10 and row[0].isdecimal()]


def _is_deep_track(start: Start) -> bool:
    """Its files have nothing in the lemma's column, and label in capitals."""
    return {row[2] == "_" and row[7].isupper() for row in _word_rows(start)} == {True}


FORMATS = (
    FileFormat("sr-deep", read_deep_track, _is_deep_track),
    FileFormat("conllu", read_treebank, _word_rows, shared_suffixes=(".conllu", ".conll")),
)
