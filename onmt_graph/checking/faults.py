"""Faults that can be found without a model: a wrong amount, or a guessed sex."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import regex
from babel import Locale
from rapidfuzz.distance import Indel, Levenshtein

from onmt_graph.checking.arithmetic import Arithmetic
from onmt_graph.checking.reading import Reading
from onmt_graph.checking.verdicts import FactVerdict, Fault, Verdict
from onmt_graph.languages.english.grammar import WORDS
from onmt_graph.languages.english.referent import sex_in
from onmt_graph.strings import label_words
from onmt_graph.values.figures import Figure
from onmt_graph.values.moments import CLOCK, Moment
from onmt_graph.values.passage import Cover, Passage

NOT_IN_DATA, NO_SEX = "the data does not say this", "the data gives no sex"
_PRONOUN = regex.compile(
    r"\b(?:(?P<male>[Hh](?:e|is|im|imself))|(?P<female>[Ss]he|[Hh]er(?:s|self)?))\b(?!-)"
)
_ENGLISH = Locale("en")
_LONGEST_QUOTE = 60  # characters


def wrong_figures(reading: Reading, arithmetic: Arithmetic) -> Iterator[Fault]:
    """The numbers that the data does not support.

    A number in words is judged only if it counts a list, since `one of` is not an amount.
    """
    said = {edge.target for edge in reading.graph.edges if reading.has_object(edge)}
    said |= reading.values.keys() - {edge.target for edge in reading.graph.edges}
    right = Cover(mention[:2] for mention in reading.mentions if mention.node in said)
    yield from _wrong_dates(reading)
    doubtful = [figure for figure in reading.figures if not right.touches(*figure[:2])]
    derived = Cover(x[:2] for x in doubtful if arithmetic.is_quoted(x) or arithmetic.result_for(x))
    for figure in doubtful:
        start, end, count = figure.start, figure.end, arithmetic.count_after(figure)
        if count and figure.amount != count and not figure.hedge:
            yield Fault(start, end, f"the data lists {count}")
        elif regex.search(r"\d", reading.text[start:end]) and not derived.touches(start, end):
            clock = CLOCK.match(reading.text, start)
            end = max(end, clock.end()) if clock else end
            yield Fault(start, end, _why_wrong(figure, reading, said))


def _wrong_dates(reading: Reading) -> Iterator[Fault]:
    """A date is judged as a whole: `12 November` has all the digits of `11/12`."""
    lacking = sorted(node for node in reading.missing if reading.values[node].kind == "date")
    if not lacking:
        return
    cells = (
        x.spelled(_ENGLISH) if isinstance(x, Moment) else x.text for x in reading.values.values()
    )
    own = {day for cell in cells for date in Passage(cell).dates for day in date.days}
    for date in Passage(reading.text).dates:
        if own and own.isdisjoint(date.days):
            yield Fault(date.start, date.end, quoted(reading, lacking[0], bool(lacking[1:])))


def guessed_sexes(reading: Reading) -> Iterator[Fault]:
    if not (pronouns := list(_PRONOUN.finditer(reading.text))):
        return
    values = Cover(mention[:2] for mention in reading.mentions)
    stated = {sex_in(each.predicate, each.object) for each in reading.triples} - {""}
    given = stated or {sex for sex in ("male", "female") if WORDS[sex] & reading.vocabulary.terms}
    for found in pronouns:
        if found.lastgroup not in given and not values.touches(*found.span()):
            yield Fault(
                found.start(), found.end(), "the data has another sex" if stated else NO_SEX
            )


def quoted(reading: Reading, node: int, has_label: bool = False) -> str:
    """A fault's reason that quotes a node, such as `the data has 85 m`."""
    label = next((x.label for x in reading.graph.edges if x.target == node), "")
    value, unit = reading.values[node].text, reading.amounts.get(node, (0, ""))[1]
    value = (
        f"{value} {unit}" if unit and value[-1].isdecimal() and value[0] in "-0123456789" else value
    )
    value = value if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]}…"
    return f"the data has {f'{label_words(label)}: ' * (has_label and bool(label))}{value}"


def verdict_on(
    reading: Reading, facts: Sequence[FactVerdict], faults: Iterable[Fault], **more: Any
) -> Verdict:
    """Builds a verdict from the edges' `facts`. Adjacent faults merge, keeping the first reason."""
    lone = (
        FactVerdict.certain(reading.lone_triple(x), x not in reading.missing)
        for x in reading.lone_nodes
    )
    merged: list[Fault] = []
    for fault in faults:
        near = [
            x
            for x in merged
            if not reading.text[min(x.end, fault.end) : max(x.start, fault.start)].strip(" ,:-")
        ]
        start, end = min(x.start for x in (fault, *near)), max(x.end for x in (fault, *near))
        merged = [x for x in merged if x not in near] + [Fault(start, end, [*near, fault][0].why)]
    unsupported = (
        (x.text for x in reading.sentences if any(x.start <= f.start < x.end for f in merged))
        if merged
        else ()
    )
    return Verdict(
        facts=(*facts, *lone),
        spans=tuple(_as_given(sorted(merged), reading)),
        unsupported=tuple(unsupported),
        **more,
    )


def _as_given(faults: Sequence[Fault], reading: Reading) -> Iterator[Fault]:
    """Maps the faults' positions from the normalised text back to the text as it was given."""
    blocks = (
        Levenshtein.opcodes(reading.text, reading.as_given).as_matching_blocks() if faults else []
    )
    for start, end, why in faults:
        last = [x for x in blocks if x.a <= start and x.size][-1:]
        first = next(x for x in blocks if end <= x.a + x.size)
        yield Fault(
            next((x.b + min(start - x.a, x.size) for x in last), 0),
            first.b + max(end - first.a, 0),
            why,
        )


def _why_wrong(figure: Figure, reading: Reading, said: set[int]) -> str:
    """The reason for a wrong figure, quoting the unsaid number that was probably meant.

    That is the one whose label is near the figure, or whose unit or digits resemble it.
    """
    near = {x[:4] for x in Passage(reading.text[max(0, figure.start - 40) : figure.end + 20]).terms}
    written = reading.text[figure.start : figure.end]

    def likeness(label: str, node: int) -> float:
        shared = near & {x[:4] for x in Passage(label_words(label)).terms}
        has_unit = bool(figure.unit) and figure.unit == reading.amounts.get(node, (0, ""))[1]
        return (
            len(shared) + has_unit + Indel.normalized_similarity(written, reading.values[node].text)
        )

    unsaid = [
        (likeness(label, node), node)
        for _, label, node in reading.graph.edges
        if node in reading.values.keys() - said and regex.search(r"\d", reading.values[node].text)
    ]
    best, node = max(unsaid, default=(0, -1))
    return quoted(reading, node) if len(unsaid) == 1 or best >= 1 else "the data has no such number"
