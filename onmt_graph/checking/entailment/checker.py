"""The entailment checker, which also catches wrong relations, roles, negations and added claims."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import regex

from onmt_graph.checking.arithmetic import Arithmetic
from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.checking.entailment.statements import LONGEST_VALUE, statements, stems
from onmt_graph.checking.entailment.windows import Tag, Tagger, pieces_of, windows
from onmt_graph.checking.faults import NOT_IN_DATA, guessed_sexes, quoted, verdict_on, wrong_figures
from onmt_graph.checking.known import KnownWords
from onmt_graph.checking.language import languages_of, name_of
from onmt_graph.checking.mentions import VERSION
from onmt_graph.checking.reading import Reading
from onmt_graph.checking.verdicts import CERTAIN, FactVerdict, Fault, Verdict, probability
from onmt_graph.graph import Edge, Graph
from onmt_graph.languages.english.grammar import WORDS
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.strings import label_words
from onmt_graph.values.names import Name
from onmt_graph.values.passage import Passage, Span

_REWORDING_COST = 2.0  # in log odds; it lowers a fact's score, but not its margin
_WORD_START, _WORD_END = regex.compile(r"(?r)\w*"), regex.compile(r"\w*")


@dataclass(frozen=True)
class EntailmentChecker:
    """Checks texts with a model. In a language that the model lacks, only values are checked."""

    tagger: Tagger
    phrases: PhraseBook
    is_strict: bool = (
        False  # whether a text must also pass the value checker, which forbids reworded names
    )
    name = "entailment"

    @property
    def signature(self) -> str:
        return f"checker:entailment|model:{self.tagger.name}|match:{VERSION}"

    def __call__(
        self, texts: Sequence[str], graphs: Sequence[Graph], allow_omissions: bool = False
    ) -> list[Verdict]:
        readings = [Reading(text, graph) for text, graph in zip(texts, graphs, strict=True)]
        by_values, verdicts = ValueChecker(self.phrases), []
        for reading, language in zip(readings, languages_of(readings), strict=True):
            is_known, found = language in self.tagger.languages, None
            if self.is_strict or not is_known:
                found = by_values.verdict(reading, partial(str, language), allow_omissions)
            if found and not is_known:
                note = (
                    f"only values were checked, since the model does not know {name_of(language)}"
                )
                found = replace(found, note=note)
            elif not found or found.ok:
                found = self._verdict(reading, language, allow_omissions)
            verdicts.append(found)
        return verdicts

    def _verdict(self, reading: Reading, language: str, allow_omissions: bool) -> Verdict:
        known, arithmetic = KnownWords(reading, self.phrases), Arithmetic(reading)
        margins, tags = self._read(reading, arithmetic, allow_omissions)
        facts = []
        for triple, edge, margin in zip(
            reading.triples, reading.graph.edges, margins, strict=False
        ):
            if known.has_fact(edge):
                margin = CERTAIN
            elif not _may_be_said(
                edge, reading
            ):  # it fails, but keeps a margin that ranks near misses higher
                margin = min(margin, 0) - 1
            odds = margin - _REWORDING_COST * _rewording(edge, reading)
            facts.append(FactVerdict(triple, margin, probability(odds)))

        tags = [tag for tag in tags if not known.is_in_own_words(tag.start)]
        faults = [x for x in wrong_figures(reading, arithmetic) if not known.is_in_phrase(x.start)]
        worst = max((max(tag.is_wrong, tag.is_praise) for tag in tags), default=-CERTAIN)
        support = -CERTAIN if faults else -worst
        if language == "en":  # a guessed sex may be right, so it does not lower `support`
            faults += [x for x in guessed_sexes(reading) if not known.is_in_phrase(x.start)]
        faults += _tagged_faults(tags, reading, facts, allow_omissions)
        return verdict_on(
            reading,
            facts,
            faults,
            support=support,
            checker=self.name,
            allows_omissions=allow_omissions,
        )

    def _read(
        self, reading: Reading, arithmetic: Arithmetic, allow_omissions: bool
    ) -> tuple[list[float], list[Tag]]:
        """Runs the model, and returns a margin for each statement and a tag for each token.

        The most favourable window counts. A statement that was split takes its worst piece.
        """
        whole = statements(reading, self.phrases, arithmetic)
        parts = [
            (number, each[start:end])
            for number, each in enumerate(whole)
            for start, end in pieces_of(each, Span(0, len(each)), self.tagger)
        ]
        text = reading.text
        for start, end, _ in reading.mentions:
            text = text[:start] + text[start:end][:LONGEST_VALUE].ljust(end - start) + text[end:]
        sentences = [Span(each.start, each.end) for each in reading.sentences]
        needed = sum(n < len(reading.triples) for n, _ in parts) * (not allow_omissions)
        said, tags = [-CERTAIN] * len(parts), dict[int, Tag]()
        for window in windows([x for _, x in parts], text, sentences, self.tagger, needed):
            margins, found = self.tagger(window)
            for number, margin in zip(window.statements, margins, strict=True):
                said[number] = max(said[number], margin)
            for tag in found:
                tags[tag.start] = min(tag, tags.get(tag.start, tag), key=lambda x: x.is_wrong)
        margins = [math.inf] * len(whole)
        for (number, _), margin in zip(parts, said, strict=True):
            margins[number] = min(margins[number], margin)
        return margins, list(tags.values())


def _rewording(edge: Edge, reading: Reading) -> float:
    """From 0 to 3: one point each if the text rewords the subject, the label or the object."""
    subject, wanted = reading.graph.nodes[edge.source].text, stems(label_words(edge.label))
    other_words = len(wanted - stems(reading.text)) / (len(wanted) or 1)
    return (subject not in reading.text) + other_words + (not reading.has_object(edge))


def _may_be_said(edge: Edge, reading: Reading) -> bool:
    """Whether the text has enough of the fact's values for the model's opinion to count.

    A name may be shortened or reworded, and 0 or 1 may be a word. Other values must appear.
    """
    subject, value = reading.values.get(edge.source), reading.values.get(edge.target)
    is_root = all(each.target != edge.source for each in reading.graph.edges)
    if (
        subject
        and is_root
        and edge.source in reading.missing
        and not stems(subject.text) & stems(reading.text)
    ):
        return False
    if not value or reading.has_object(edge) or edge.target in reading.answers:
        return True
    if isinstance(value, Name):
        return len(value.text) <= LONGEST_VALUE and not _has_other_name(value, reading.text)
    if value.kind == "date":  # `the 1st of May in 1969`
        terms = Passage(value.respelt("{day} {Month} {year}")).terms
        return {*terms} <= {*Passage(reading.text).terms}
    amount, unit = reading.amounts.get(edge.target, (None, ""))
    return amount in (0, 1) and not unit


def _has_other_name(name: Name, text: str) -> bool:
    """Whether the text has a look-alike: `York` for `New York`, or `Nigeria` for `Niger`."""
    short, words = name.respelt("short").partition(",")[0], Passage(text).terms
    terms = Passage(short).terms
    marks = WORDS["distinguishing"].intersection(terms)
    has_marks, has_rest = marks <= {*words}, stems(" ".join({*terms} - marks)) & stems(text)
    if marks and len(terms) > len(marks) and has_marks != bool(has_rest):
        return True
    endings = tuple(WORDS["demonym endings"])
    longer = (x for x in words if x not in terms and terms == [x[: len(short)]])
    return name.kind == "name" and any(not word.endswith(endings) for word in longer)


def _tagged_faults(
    tags: Sequence[Tag], reading: Reading, facts: Sequence[FactVerdict], allow_omissions: bool
) -> Iterator[Fault]:
    """The model's tags as faults, widened to whole words.

    The reason quotes an unsaid fact whose value is in the same sentence. If omissions are allowed,
    many facts may be unsaid, so the value must be among the wrong words.
    """
    pairs = zip(reading.graph.edges, facts, strict=True)
    unsaid = {edge.target for edge, fact in pairs if not fact.said}
    for tag in tags:
        if max(tag.is_wrong, tag.is_praise) < 0:
            continue
        start = _WORD_START.match(reading.text, 0, tag.start).start()
        end = _WORD_END.match(reading.text, tag.end).end()
        sentence = next(x for x in reading.sentences if tag.start < x.end)
        near = [x for x in sentence.mentions if x.node in unsaid]
        near = [x for x in near if not allow_omissions or x.start <= start - sentence.start < x.end]
        nearest = min(near, key=lambda x: abs(sentence.start + x.start - start), default=None)
        why = quoted(reading, nearest.node, has_label=True) if nearest else NOT_IN_DATA
        yield Fault(start, end, why if tag.is_wrong >= 0 else "the data has no such praise")
