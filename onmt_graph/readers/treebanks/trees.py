"""Dependency trees as graphs: SR'19 deep-track files, and treebanks as they are or made deep."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from onmt_graph.graph import Edge, Graph, Node, reveals_order
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.treebanks.conllu import Row, Sentence, read_sentences
from onmt_graph.readers.treebanks.deep import deepen
from onmt_graph.readers.treebanks.deep_languages import rules_for
from onmt_graph.tokens import Token, TreebankWord, with_tokens


def read_deep_track(path: Path, options: ReadOptions) -> Iterator[Graph]:
    """Read an SR'19 deep-track file. Its texts are not in it, but in the matching treebank."""
    for sentence in read_sentences(path, options):
        yield _graph([replace(row, lemma=row.form) for row in sentence.rows], sentence)


def read_treebank(path: Path, options: ReadOptions) -> Iterator[Graph]:
    rules = rules_for(path, options.chosen("lang")) if options.deep else None
    for sentence in read_sentences(path, options):
        random = Random(sentence.text("tokens"))
        rows = [replace(row, lemma=_lemma(row)) for row in sentence.rows]
        if rules:
            rows = deepen(rows, rules, random)
        random.shuffle(rows)  # or a sequence encoder could read the word order off the graph
        graph = replace(_graph(rows, sentence), texts=(sentence.text(options.text),))
        yield with_tokens(graph, _tokens(sentence, rows, options)) if options.words else graph


def _tokens(sentence: Sentence, nodes: Sequence[Row], options: ReadOptions) -> Iterator[Token]:
    node_of = {row.id: number for number, row in enumerate(nodes)}
    rows = {row.id: row for row in sentence.rows}

    def word(row: Row) -> TreebankWord:
        feats = row.feats
        # Treebanks give `l'` and `rouge` no gender, unlike `le` and `verte`, so use the head's.
        if row.head and row.relation in ("det", "amod") and "Gender" in rows[row.head].feats:
            feats = {"Gender": rows[row.head].feats["Gender"]} | feats
        return TreebankWord(row.form, _lemma(row), row.upos, feats, node_of.get(row.id))

    for form, ids, has_space in sentence.tokens:
        words = tuple(word(row) for id, row in rows.items() if id in ids)
        yield Token(form, words, has_space or options.text == "tokens")


def _lemma(row: Row) -> str:
    """Some treebanks have no lemma for a word, or a stand-in such as @card@."""
    is_stand_in = row.lemma in ("_", "", "@card@", "@ord@")
    return row.form if is_stand_in else row.lemma


def _graph(rows: Sequence[Row], sentence: Sentence) -> Graph:
    """An edge runs from a head to its dependent."""
    index = {row.id: position for position, row in enumerate(rows)}
    return Graph(
        nodes=tuple(Node(row.lemma, _features(row)) for row in rows),
        edges=tuple(Edge(index[row.head], row.label, index[row.id]) for row in rows if row.head),
        id=sentence.comments.get("sent_id"),
        place=sentence.place,
    )


def _features(row: Row) -> dict[str, str]:
    kept = {name: value for name, value in sorted(row.feats.items()) if not reveals_order(name)}
    return kept if row.upos == "_" else {"upos": row.upos} | kept
