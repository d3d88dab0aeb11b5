"""Writes a plan without a model: by the schema's sentences, the phrasebook, or a plain list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from onmt_graph.fact import Fact
from onmt_graph.languages import language_of, neutral
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.strings import PARAGRAPH
from onmt_graph.writers.plan import Plan

_MOST_SENTENCES = 6  # in a paragraph
_PRONOUNS = ("It ", "Its ", "They ", "Their ")


class Composed(NamedTuple):
    text: str
    plain: list[Fact]


def composed(
    plan: Plan,
    facts: Sequence[Fact],
    book: PhraseBook,
    written: Mapping[int, list[str]] | None = None,
) -> Composed:
    """Says the `facts`, after any texts that a model has `written` (keyed by thing index)."""
    language = language_of(plan.language) if book.is_english else neutral
    wanted, written = set(facts), written or {}
    blocks, plain = [], []
    for number, thing in enumerate(plan.things):
        said = plan.sentences if number == 0 else ()
        sentences = [(each.rank, each.variants[0]) for each in said]
        sentences += [(0, text) for text in written.get(number, ())]
        own = [_phrased(fact, thing.name, book) for fact in thing.facts if fact in wanted]
        if number in written and len(plan.things) == 1:
            thing = replace(thing, is_named=True)
        # A pronoun needs a name before it.
        needs_name = not thing.is_named and any(
            rank or x.startswith(_PRONOUNS) for rank, x in sentences[:1]
        )
        is_bare = not (thing.facts or sentences or (number and plan.graph.row))
        if own or (plan.says_rest and (is_bare or needs_name)):
            description = language.describe(thing, own)
            plain += description.plain
            lead = [(0, text) for _, text in description.sentences[:needs_name]]
            sentences = lead + sentences + description.sentences[len(lead) :]
        blocks.append(language.in_turns(thing, sorted(sentences, key=itemgetter(0))))
    return Composed(_in_paragraphs(blocks, whole=len(plan.sentences)), plain)


def _phrased(fact: Fact, subject: str, book: PhraseBook) -> Fact:
    sentence = subject and book.own_sentence(fact, subject)
    return (
        replace(fact, wording=replace(fact.wording, sentence=sentence, says=""))
        if sentence
        else fact
    )


def _in_paragraphs(blocks: Sequence[list[str]], whole: int) -> str:
    """Lays out each thing's sentences in paragraphs. Things with few sentences share one.

    The first `whole` sentences always stay in one paragraph.
    """
    paragraphs: list[list[str]] = [[]]
    for sentences in filter(None, blocks):
        if len(paragraphs[-1]) + len(sentences) <= _MOST_SENTENCES:
            paragraphs[-1] += sentences
            continue
        count = -(-len(sentences) // _MOST_SENTENCES)
        ends = [max(whole, len(sentences) * n // count) * bool(n) for n in range(count + 1)]
        paragraphs += [sentences[start:end] for start, end in pairwise(ends)]
        whole = 0
    return PARAGRAPH.join(
        " ".join(each).replace("\n ", "\n") for each in paragraphs if each
    ).strip()
