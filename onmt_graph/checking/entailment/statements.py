"""Turns a graph's facts into the sentences that the entailment model reads beside a text."""

from functools import lru_cache

import regex

from onmt_graph.checking.arithmetic import Arithmetic
from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.languages.english.grammar import FUNCTION_WORDS
from onmt_graph.languages.english.headers import with_unit
from onmt_graph.languages.phrases import PhraseBook, fill
from onmt_graph.strings import label_words
from onmt_graph.values.names import Name
from onmt_graph.values.passage import Cover, Passage
from onmt_graph.values.units import unit_at
from onmt_graph.values.value import Value

LONGEST_VALUE = 120  # characters; longer values are cut, to save room in the model's window
_MARKED = regex.compile(r"(?![Ee][-+]?\d)[\p{L}\p{Sc}%]")  # a unit, and not an exponent


def statements(reading: Reading, book: PhraseBook, arithmetic: Arithmetic) -> list[str]:
    """A statement for each edge and each lone node, then for derived numbers and comparisons."""
    spellings = _spellings(reading)
    found = [_statement(edge, reading, book, spellings) for edge in reading.graph.edges]
    found += [f"{spellings[node]}." for node in reading.lone_nodes]
    said = Cover(mention[:2] for mention in reading.mentions)
    for figure in reading.figures:
        if not said.touches(*figure[:2]) and (result := arithmetic.result_for(figure)):
            found.append(f"{result.sentence} {reading.text[figure.start : figure.end]}.")
    return [*found, *arithmetic.comparisons()]


@lru_cache(maxsize=256)
def stems(text: str) -> frozenset[str]:
    return frozenset(term[:5] for term in Passage(text).terms if term not in FUNCTION_WORDS)


def _statement(edge: Edge, reading: Reading, book: PhraseBook, spellings: dict[int, str]) -> str:
    """The fact as a sentence. A built-in phrase may miss the sense, so the label is appended.

    That is skipped if the phrase is the user's, or already has the label's words.
    """
    triple, header = reading.plain_triple(edge), with_unit(edge.label)
    phrase, object = book.phrase(triple), spellings.get(edge.target, "")
    if header.unit and _MARKED.search(object):  # the text has a unit of its own
        phrase = phrase.replace(f"{{object}} {header.unit}", "{object}")
    sentence = fill(phrase, spellings.get(edge.source) or "It", object)
    if book.is_given(triple) or stems(header.words) <= stems(phrase):
        return sentence
    return f"{sentence.removesuffix('.')} ({label_words(edge.label)})."


def _spellings(reading: Reading) -> dict[int, str]:
    """Each value as the text spells it, so that the model need not judge whether two are equal."""
    found = {node: _name(value, reading) for node, value in reading.values.items()}
    for start, end, node in reversed(reading.mentions):
        value = reading.values[node]
        unit = unit_at(reading.text, end) if node in reading.amounts else None
        end = unit.end if unit and unit.symbol == reading.amounts[node][1] else end
        written = reading.text[start:end]
        if end - start > LONGEST_VALUE:
            found[node] = written[:LONGEST_VALUE]
        elif type(value) is Name:
            is_same = Passage(written).key == Passage(found[node]).key and not written.islower()
            found[node] = written if is_same else found[node]
        elif node not in reading.answers:
            lacks_unit = (
                value.kind != "date" and _MARKED.search(value.text) and not _MARKED.search(written)
            )
            found[node] = value.text if lacks_unit else written
    return found


def _name(value: Value, reading: Reading) -> str:
    """Drops the qualifier from `Mercury (planet)`, unless the text uses it."""
    short = value.respelt("short") if value.kind == "name" else value.text
    remark = stems(label_words(value.text)) - stems(short) if short != value.text else set()
    return value.text if remark and remark & stems(reading.text) else short
