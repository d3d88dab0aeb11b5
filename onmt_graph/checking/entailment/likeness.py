"""How near a text comes to a value that it does not have whole."""

from collections.abc import Callable
from enum import Enum, auto

import regex

from onmt_graph.checking.mentions import find_mentions
from onmt_graph.checking.reading import Reading, Sentence
from onmt_graph.languages.english.grammar import FUNCTION_WORDS, WORDS
from onmt_graph.strings import single_spaced
from onmt_graph.values.amounts import Number
from onmt_graph.values.moments import Date
from onmt_graph.values.names import SMALL_WORDS, Name, inflections
from onmt_graph.values.passage import Passage

_TITLES = ("mr", "mrs", "ms")
_NATIONALITY = regex.compile(
    r"\p{Lu}\p{Ll}+(?:ans?|ish|ese|i)|French|Dutch|Greek|Swiss|Czech|Welsh"
)


class Likeness(Enum):
    WHOLE = auto()  # in an equal spelling
    LOOSE = auto()  # shortened, scattered or in other words, on which only a model can decide
    ABSENT = auto()


class Matcher:
    """`is_name` tells whether a lower-cased word mostly has a capital."""

    def __init__(self, reading: Reading, is_name: Callable[[str], bool]) -> None:
        self._reading, self._is_name = reading, is_name
        self._terms, self._free_terms = _with_endings(reading.text), _with_endings(reading.rest)
        self._own_terms = {x for node in reading.graph.nodes for x in Passage(node.text).terms}

    def likeness(self, node: int, is_subject: bool = False) -> Likeness:
        if node not in self._reading.missing:
            return Likeness.WHOLE
        value = self._reading.values[node]
        if isinstance(value, Name):
            is_loose = self._is_shortened(value, is_subject) or self._may_be_reworded(value)
        elif isinstance(value, Date):  # `the 1st of May in 1969`
            parts = Passage(value.respelt("{day} {Month} {year}")).terms
            is_loose = len(parts) == 3 and parts[1].isalpha() and self._free_terms >= set(parts)
        else:  # `no spans`, `a span`
            is_loose = isinstance(value, Number) and value.amount in (0, 1) and not value.unit
        return Likeness.LOOSE if is_loose else Likeness.ABSENT

    def new_terms(self, given: Sentence) -> tuple[list[str], list[str]]:
        """What the graph lacks: names and numbers, and other words with a capital."""
        reading, sentence = self._reading, given.text
        first = regex.match(r"\W*(\p{Lu}\p{Ll}+)", sentence)
        starts_with_name = first and self._is_name(first[1].lower())
        sentence = regex.sub(r"(?<=\p{L})\.", " ", sentence)  # these stops end no sentence
        sentence = single_spaced(f"and {sentence}" if starts_with_name else sentence)
        mentions = find_mentions(sentence, {node: reading.values[node] for node in given.nodes})
        found = reading.vocabulary.new_in(sentence, mentions)
        found = [word for word in found if word.lower() not in (*FUNCTION_WORDS, *_TITLES)]

        def is_certain(word: str) -> bool:
            if word[0].isdecimal():
                return True
            is_stem = any(
                term.startswith(word.lower()) for term in self._own_terms
            )  # Colombia, Colombian
            is_derived = is_stem or word.isupper() or _NATIONALITY.fullmatch(word)
            return not is_derived and self._is_name(word.lower())

        return [w for w in found if is_certain(w)], [w for w in found if not is_certain(w)]

    def shortened(self, node: int) -> str:
        """The words of a name that the text has: `Quill` for `Ada Quill`."""
        words = _words(self._reading.values[node].respelt("short"))
        return " ".join(word for term, word in words.items() if term in self._terms)

    def _is_shortened(self, name: Name, is_subject: bool) -> bool:
        """Whether the text has its words apart, or all those that make it this name."""
        short = name.respelt("short")
        core = _words(regex.split(r", | \(", short)[0])
        if self._terms.isdisjoint(core) or self._free_terms.isdisjoint(_words(short)):
            return False
        lacking = [term for term in core if term not in self._terms]
        if any(term in WORDS["distinguishing"] or term[0] == "<" for term in lacking):
            return False
        has_surname = list(core)[-1] in self._free_terms
        return has_surname or is_subject or all(core[term].islower() for term in lacking)

    def _may_be_reworded(self, name: Name) -> bool:
        """`died` may say `Deceased`, and `French` may say `France`."""
        short = name.respelt("short")
        terms = Passage(short).terms
        if any(term in self._terms or term[0] == "<" for term in terms):
            return short.islower()  # else a part of another value, as `York` is of `York Bridge`
        is_common = short[1:].islower() and not self._is_name(short.split()[0].lower())
        words = regex.findall(r"\p{Lu}\w+", self._reading.rest)
        return is_common or any(map(_NATIONALITY.fullmatch, words))


def _words(name: str) -> dict[str, str]:
    """Each term that matters, as it is written."""
    passage = Passage(name)
    pairs = zip(passage.terms, passage.spans, strict=True)
    return {term: name[start:end] for term, (start, end) in pairs if term not in SMALL_WORDS}


def _with_endings(text: str) -> set[str]:
    terms = set(Passage(text).terms)
    return terms | {form for term in terms for form in inflections([term])}
