"""What an entailment model is asked about one text, and what follows from its answers.

Answers are log odds. The thresholds were set on even-numbered graphs: see recipes/checking.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from statistics import fmean

import regex

from onmt_graph.checking.entailment.likeness import Likeness, Matcher
from onmt_graph.checking.entailment.questions import Judgement, Pair
from onmt_graph.checking.entailment.restoring import restored, without_typos
from onmt_graph.checking.known import KnownWords
from onmt_graph.checking.reading import Reading, Sentence
from onmt_graph.checking.verdicts import CERTAIN, FactVerdict, Finding, Verdict, probability
from onmt_graph.graph import Edge, Triple
from onmt_graph.languages.english.grammar import FUNCTION_WORDS
from onmt_graph.languages.english.statements import is_symmetric
from onmt_graph.languages.phrases import PhraseBook, fill
from onmt_graph.strings import label_words
from onmt_graph.values.passage import Passage

# The odds that a fact needs. A phrase may be clumsy, so a whole value earns the benefit of doubt.
_LEAST_FOR_FACT = {Likeness.WHOLE: -1.5, Likeness.LOOSE: 0.0}
# With X and Y for its names, a phrase must be this likely, or not trail its reverse by more.
_SURE_OF_ROLES, _LEAST_LEAD = 4.0, -1.0
# A loose phrase is a further chance, for a wrong text too, so it must hold clearly.
_LEAST_FOR_LOOSE_PHRASE, _LEAST_LOOSE_LEAD = 2.0, 2.0
# A sentence that says a fact may also call a pudding `a dish`. Any other must follow strictly.
_LEAST_FOR_SENTENCE, _LEAST_FOR_DOUBTFUL_SENTENCE = -4.0, 0.0
# For the score alone: what a fact loses without its predicate's words, or its subject's letters.
_OTHER_WORDS_COST, _RESPELT_SUBJECT_COST = 1.0, 2.0

_HEDGE = regex.compile(r"\b(?:not|no|never|may|might|perhaps|possibly|probably|allegedly)\b|n['’]t")
_MOST_SENTENCES = 4  # in the passage that is to say one fact


class Judgements:
    """The judgements on one text: one for each fact, and one for each sentence."""

    def __init__(self, reading: Reading, book: PhraseBook, is_name: Callable[[str], bool]) -> None:
        self._reading, self._book = without_typos(restored(reading, is_name)), book
        self._as_written = restored(reading, is_name).text
        self._matcher = Matcher(self._reading, is_name)
        self._known = KnownWords(self._reading, book)
        self._stems = _stems(self._reading.rest)

    def all(self) -> Iterator[Judgement]:
        yield from map(self._judge_fact, self._reading.graph.edges)
        yield from map(self._judge_sentence, self._reading.sentences)

    def verdict(self, findings: Iterator[Finding]) -> Verdict:
        """Takes the findings of its own judgements, in their order."""
        reading, facts = self._reading, []
        for triple, edge in zip(reading.triples, reading.graph.edges, strict=True):
            margin, odds = next(findings)
            odds -= self._cost_of_wording(edge)
            facts.append(
                FactVerdict(triple, margin, probability(odds if margin > 0 else min(odds, 0)))
            )
        return Verdict.of(
            reading, facts, list(islice(findings, len(reading.sentences))), "entailment"
        )

    def _judge_fact(self, edge: Edge) -> Judgement:
        """Whether some passage implies one of the fact's phrases."""
        reading = self._reading
        if self._known.has_fact(edge):
            return Finding.certain(True)
        phrases = self._book.phrases(reading.plain_triple(edge))
        likeness = self._likeness(edge, phrases)
        best = Finding.certain(False)
        loose = self._book.loose_phrases(reading.plain_triple(edge))
        for phrase in phrases + loose:
            for passage in self._passages(edge):
                [odds] = yield [Pair(self._joined(passage), self._hypothesis(phrase, edge))]
                if likeness is Likeness.ABSENT:  # the odds still rank a near miss above a far one
                    return Finding(-CERTAIN, odds)
                least = _LEAST_FOR_LOOSE_PHRASE if phrase in loose else _LEAST_FOR_FACT[likeness]
                found = Finding(odds - least, odds)
                if found.margin > 0:
                    found = yield from self._judge_roles(
                        passage, edge, phrase, found, phrase in loose
                    )
                if (best := max(best, found)).margin > 0:
                    return best
        return best

    def _judge_roles(
        self, passage: Sequence[Sentence], edge: Edge, phrase: str, named: Finding, is_loose: bool
    ) -> Judgement:
        """A model reads names that it knows into their usual roles, whatever the syntax says: to
        it, `Ashby was born in Ada` implies that Ada was born in Ashby. X and Y give no such hint.
        """
        mentioned = {node for sentence in passage for node in sentence.nodes}
        if len({edge.source, edge.target} & mentioned) < 2 or "{object}" not in phrase:
            return Finding(named.margin, (named.odds + min(named.odds, 0)) / 2)
        premise = self._joined(passage, {edge.source: "X", edge.target: "Y"})
        [forward] = yield [Pair(premise, fill(phrase, "X", "Y"))]
        margin = named.margin
        if (is_loose or forward < _SURE_OF_ROLES) and not is_symmetric(edge.label):
            [reverse] = yield [Pair(premise, fill(phrase, "Y", "X"))]
            lead, least = forward - reverse, _LEAST_LOOSE_LEAD if is_loose else _LEAST_LEAD
            margin = min(margin, named.odds + lead) if lead > least else lead - least
        return Finding(margin, (named.odds + forward) / 2)

    def _judge_sentence(self, sentence: Sentence) -> Judgement:
        """Whether the phrases of the facts that a sentence may be about imply it."""
        reading = self._reading
        if self._known.is_phrase(sentence):
            return Finding.certain(True)
        new_names, other_new_words = self._matcher.new_terms(sentence)
        if new_names or not reading.values:
            return Finding.certain(False)
        if self._known.has_wording(sentence):  # no phrase tells a model what it means
            return Finding.certain(True)
        edges, name = reading.graph.edges, reading.spelling
        placed = [edge for edge in edges if edge.target in sentence.nodes]
        unplaced = [edge for edge in edges if edge.target not in reading.spellings]
        about = placed or [edge for edge in edges if edge.source in sentence.nodes]
        triples = {edge: reading.plain_triple(edge) for edge in about + unplaced or edges}

        def premise_of(phrases: Callable[[Triple], list[str]]) -> str:
            facts = {
                fill(phrase, name(edge.source), name(edge.target))
                for edge, triple in triples.items()
                for phrase in phrases(triple)
            }
            return " ".join(sorted(facts | {f"{name(node)}." for node in reading.lone_nodes}))

        premise = premise_of(lambda triple: [self._book.phrase(triple)])
        is_hedged = not {*_HEDGE.findall(sentence.text)} <= {*_HEDGE.findall(premise)}
        is_doubtful = (
            other_new_words or is_hedged or not (placed or self._shares_words(sentence, premise))
        )
        least = _LEAST_FOR_DOUBTFUL_SENTENCE if is_doubtful else _LEAST_FOR_SENTENCE
        [odds] = yield [Pair(premise, self._joined([sentence]))]
        if odds <= least:
            looser = premise_of(
                lambda x: self._book.loose_phrases(x)[:1] or self._book.phrases(x)[-1:]
            )
            [odds] = yield [Pair(looser, self._joined([sentence]))]
        return Finding(odds - least, odds)

    def _likeness(self, edge: Edge, phrases: Sequence[str]) -> Likeness:
        if self._matcher.likeness(edge.source, is_subject=True) is Likeness.ABSENT:
            return Likeness.ABSENT
        if self._reading.has_object(edge):
            return Likeness.WHOLE
        if self._reading.has_other_unit(edge):
            return Likeness.ABSENT
        has_own_words = "{object}" not in phrases[0]  # as a yes and a no have
        return Likeness.LOOSE if has_own_words else self._matcher.likeness(edge.target)

    def _passages(self, edge: Edge) -> list[Sequence[Sentence]]:
        """Each sentence with the object, back to one that names the subject. The shortest first."""
        sentences = self._reading.sentences
        with_subject, with_object = (
            [number for number, sentence in enumerate(sentences) if node in sentence.nodes]
            for node in (edge.source, edge.target)
        )
        passages: list[Sequence[Sentence]] = []
        for number in with_object:
            earlier = [other for other in with_subject if other <= number]
            first, last = (
                (earlier[-1], number) if earlier else (0, min(with_subject, default=number))
            )
            between = sentences[first : last + 1]
            if earlier and len(between) > _MOST_SENTENCES:
                between = [between[0], *between[1 - _MOST_SENTENCES :]]
            passages.append(between)
        passages.sort(key=len)
        return passages if passages or not sentences else [sentences]

    def _joined(self, passage: Sequence[Sentence], names: Mapping[int, str] | None = None) -> str:
        names = {**self._reading.stand_ins, **(names or {})}
        return " ".join(sentence.with_names(names) for sentence in passage)

    def _hypothesis(self, phrase: str, edge: Edge) -> str:
        """With the text's own spellings, since values have settled that they are equal."""
        subject = self._reading.spelling(edge.source)
        if edge.source in self._reading.missing:
            subject = self._matcher.shortened(edge.source) or subject
        return fill(phrase, subject, self._reading.spelling(edge.target))

    def _shares_words(self, sentence: Sentence, premise: str) -> bool:
        """Whether most of its own words are those of the facts, as in `He manages Ardo.`"""
        own = _stems(sentence.with_names(dict.fromkeys(sentence.nodes, " ")))
        return 2 * len(own & _stems(premise)) >= len(own) > 0

    def _cost_of_wording(self, edge: Edge) -> float:
        other_words = fmean([x not in self._stems for x in _stems(label_words(edge.label))] or [0])
        is_respelt = self._reading.graph.nodes[edge.source].text not in self._as_written
        return _OTHER_WORDS_COST * other_words + _RESPELT_SUBJECT_COST * is_respelt


def _stems(text: str) -> set[str]:
    return {term[:4] for term in Passage(text).terms if term not in FUNCTION_WORDS}
