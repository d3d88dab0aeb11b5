"""Decides how a text refers to a thing (name, noun, pronoun), and which facts need not be said."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import regex

from onmt_graph.fact import Fact, Thing
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.grammar import WORDS
from onmt_graph.languages.english.headers import words_of
from onmt_graph.languages.english.phrasebook import lines_for
from onmt_graph.strings import WORDS_CACHED
from onmt_graph.values.moments import Moment
from onmt_graph.values.passage import Passage

_PRONOUNS = {"male": ("he", "his"), "female": ("she", "her")}
_SEXES = {"m": "male", "man": "male", "f": "female", "woman": "female"}
_LONG_AGO = 1910  # a person born before this year is assumed to be dead


@dataclass(frozen=True)
class Referent:
    thing: Thing
    traits: frozenset[str]  # implied by the schema and by the facts' wordings
    noun: str  # the head noun of its kind, such as `bridge`
    sex: str  # of a person, if the data gives one
    is_person: bool
    is_thing: bool  # if both this and `is_person` are False, it gets no pronoun
    is_place: bool
    is_plural: bool
    is_past: bool

    @classmethod
    def of(cls, thing: Thing) -> "Referent":
        traits = thing.traits.union(*(fact.wording.implies for fact in thing.facts))
        heads = [
            _head(kind) for kind in (*map(noun_for, _with_role(thing, "kind")), thing.kind) if kind
        ]
        nouns, words = [x for x in heads if x not in WORDS["obvious"]], thing.name.lower().split()
        is_person = "person" in traits or not {"human", "person"}.isdisjoint(heads)
        if is_person and "thing" not in thing.traits:
            sexes = [_sex(each) for each in _with_role(thing, "sex")]
            sex = sexes[0] if len(sexes) == 1 and sexes[0] in _PRONOUNS else ""
            births = (fact.value for fact in thing.facts if "born" in fact.wording.implies)
            is_dead = "ended" in traits or any(
                isinstance(x, Moment) and x.year < _LONG_AGO for x in births
            )
            return cls(
                thing,
                traits,
                next(iter(nouns), ""),
                sex,
                True,
                False,
                False,
                bool({"and", "&"} & {*words}),
                is_dead,
            )

        # Without a kind, a name such as `Linden Bridge` shows what the thing is, unless it is a
        # title.
        signs = nouns or (words[:1] + words[-1:]) * ("single" not in traits)
        is_event = "event" in traits or not WORDS["events"].isdisjoint(nouns)
        is_place = is_event or "place" in traits or not WORDS["places"].isdisjoint(signs)
        is_plural = not (nouns or is_place or "single" in traits) and grammar.is_plural_name(
            thing.name
        )
        is_thing = bool(heads or is_place or is_plural or {"thing", "single"} & traits)
        is_thing = is_thing or ("graph" in traits and not grammar.could_be_person(thing.name))
        is_over = (
            is_event
            and "upcoming" not in traits
            and any(x.value.kind == "date" for x in thing.facts)
        )
        noun, is_past = next(iter(nouns), ""), is_over or "ended" in traits
        return cls(thing, traits, noun, "", False, is_thing, is_place, is_plural, is_past)

    @property
    def name(self) -> str:
        """The name, with `the` if it needs one. A person or a title never gets it."""
        takes_the = "the" in self.traits
        is_title = "single" in self.traits and not (self.is_place or takes_the)
        if self.is_person or is_title:
            return self.thing.name
        return grammar.with_the(self.thing.name, is_sure=takes_the)

    @property
    def short_name(self) -> str:
        """A shorter way to refer to the thing, such as `the bridge` or `Quill`."""
        if not self.is_person:
            noun = self.noun or self.thing.kind * (
                self.thing.kind == "product" and not self.is_plural
            )
            return f"the {noun}" if noun else self.name
        parts = {x.words: x.wording.role for x in self.thing.facts if is_implied(x, self.thing)}
        first, *others = self.thing.name.split()
        surnames = [words for words, role in parts.items() if role == "surname"]
        surnames += others * (parts.get(first) == "name" and len(others) == 1)
        needs_noun = self.noun and not (self.is_plural or self.sex)
        return next(iter(surnames), f"the {self.noun}" if needs_noun else self.name)

    @property
    def pronouns(self) -> tuple[str, str]:
        """The subject and possessive pronouns. Both are empty if they would have to be guessed."""
        if self.is_plural:
            return "they", "their"
        return ("it", "its") if self.is_thing else _PRONOUNS.get(self.sex, ("", ""))


def is_implied(fact: Fact, thing: Thing, text: str = "") -> bool:
    """Whether the fact goes without saying, as the surname in a name or a violinist's violin.

    If a `text` is given, a pronoun in it implies the sex, and `short film` implies `film`.
    """
    role, words = fact.wording.role, fact.words
    if role == "kind":
        others = (x.words for x in thing.facts if x.wording.role == "kind" or x.wording.before)
        is_within = bool(text) and any(x.lower().endswith(f" {words.lower()}") for x in others)
        return is_within or (words.lower() in WORDS["obvious"] and len(thing.facts) > 1)
    if role == "sex":
        return not {*Passage(text).terms}.isdisjoint(_PRONOUNS.get(_sex(words), ()))
    if role not in ("name", "surname", "topic"):
        return False
    terms = [x for x in Passage(words).terms if x not in WORDS["unspoken"]]
    unnamed = Counter(terms) - Counter(Passage(thing.name).terms)
    nouns = Passage(" ".join([thing.kind, *_with_role(thing, "kind")])).terms * (role == "topic")
    stems = (regex.sub(r"(?<=\p{L}{3})(?:ing|ics|on|[aeoy])$", "", term) for term in unnamed)
    return bool(terms) and all(len(x) > 2 and any(n.startswith(x) for n in nouns) for x in stems)


@lru_cache(maxsize=WORDS_CACHED)
def noun_for(kind: str, places: frozenset[str] | None = None) -> str:
    """A class as a singular noun: `Municipalities of Italy` gives `municipality`.

    If `places` is given, `of Italy` is dropped only if Italy is among them.
    """
    noun, _, place = regex.split(r"( (?:of|in) (?:the )?|$)", kind, maxsplit=1)
    noun = grammar.lowered(noun if places is None or place in places else kind)
    return grammar.singular(noun.lower() if regex.fullmatch(r"\p{Lu}\p{Ll}+", noun) else noun)


def sex_in(predicate: str, value: str) -> str:
    """`male` or `female`, if this fact gives a sex."""
    is_sex = _sex(value) in _PRONOUNS and any(
        x.role == "sex" for x in lines_for(words_of(predicate))
    )
    return _sex(value) * is_sex


def _with_role(thing: Thing, role: str) -> list[str]:
    return [fact.words for fact in thing.facts if fact.wording.role == role]


def _head(noun: str) -> str:
    last = noun.split()[-1]
    return last if last.isupper() else grammar.head(noun)


def _sex(words: str) -> str:
    return _SEXES.get(words.lower(), words.lower())
