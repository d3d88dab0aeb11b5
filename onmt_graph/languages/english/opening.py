"""The opening clause, which says what a thing is: `is a stone bridge over the Ember in Ashby`."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeAlias

import regex

from onmt_graph.fact import Fact, Wording
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.clauses import Clause, filled
from onmt_graph.languages.english.grammar import WORDS, joined
from onmt_graph.languages.english.referent import Referent, noun_for

Groups: TypeAlias = list[list[Fact]]  # one list of facts per predicate

_STREET, _TOWN = 1, 3  # ranks of places, which grow with their size
_HOUSE = regex.compile(r"[0-9]+\p{L}? \S+ \p{L}")  # a house number and a street
_TOWN_IN_ADDRESS = regex.compile(r"(?:^|, )(?:[\d\p{Lu}]{2,} )*([^,]+)")  # skips a postcode
_WITHIN = ("is part of {}", "is based in {}", "lies within {}")


def opening(groups: Groups, referent: Referent) -> Clause | None:
    """The opening clause, or None. The groups that it says are removed from `groups`."""

    def take(is_wanted: Callable[[Wording], object]) -> Groups:
        taken = [each for each in groups if is_wanted(each[0].wording) and not each[0].period]
        groups[:] = [each for each in groups if each not in taken]
        return taken

    kinds = [fact.words for each in take(lambda x: x.role == "kind") for fact in each]
    kinds = kinds or _schemas_kind(groups, referent)
    places = [each for each in groups if each[0].wording.role == "place" and not each[0].period]
    preposition = _preposition(places, referent, has_kind=bool(kinds))
    parts = [_where(take(lambda x: x.role == "place"), preposition)] if preposition else []
    said = {fact.words for each in places for fact in each if preposition}
    if kinds:
        said |= {
            x.words for each in groups for x in each if x.wording.after == "in {}" and not x.period
        }
        before = [filled(each[0].wording.before, each) for each in take(lambda x: x.before)]
        after = [filled(each[0].wording.after, each) for each in take(lambda x: x.after)]
        named = frozenset(fact.words for each in places for fact in each)
        nouns = _nouns(
            [noun_for(x, named if " " in x else None) for x in kinds], " ".join(before), referent
        )
        parts = [nouns, *dict.fromkeys(after + parts)]
    if "graph" in referent.traits:
        groups[:] = [each for each in groups if not _repeats_place(each, said)]
    verb = "was" if referent.is_past else "is"
    clause = Clause(verb, " ".join(parts), rank=0, parts=1 + bool(kinds), items=tuple(parts))
    return clause if parts else None


def _repeats_place(facts: Sequence[Fact], places: set[str]) -> bool:
    """Whether the facts repeat the opening: `is part of Ashby` after `a village in Ashby`."""
    return all(x.wording.says in _WITHIN and x.words in places and not x.period for x in facts)


def _schemas_kind(groups: Groups, referent: Referent) -> list[str]:
    """The schema's noun for the thing, unless it is redundant: `Harlow County is a county`."""
    thing = referent.thing
    is_in_name = thing.kind in thing.name.lower() and not any(x[0].wording.before for x in groups)
    is_needless = thing.is_named or thing.kind in WORDS["obvious"] or (is_in_name and groups)
    return [] if is_needless or not thing.kind else [thing.kind]


def _preposition(places: Groups, referent: Referent, has_kind: bool) -> str:
    """`at`, `in` or `from`. Empty if the place's meaning is unclear, as for a book's `country`."""
    if not places:
        return ""
    has_town = places[0][0].wording.rank <= _TOWN and not referent.is_person
    if referent.is_place or has_town or "located" in referent.traits:
        is_address = places[0][0].wording.rank == _STREET or _HOUSE.match(places[0][0].words)
        return "at" if is_address else "in"
    if has_kind and referent.is_thing and "graph" in referent.traits:
        return "in" if places[1:] else "from"
    return ""


def _where(places: Groups, preposition: str) -> str:
    """Lists the places from the smallest to the largest, without repeats."""
    seen: set[str] = set()
    names: list[str] = []
    for group in places:
        if new := [fact.words for fact in group if fact.words not in seen]:
            names.append(joined(new if names else list(map(grammar.with_the, new))))
        seen.update(part for name in new for part in (name, *_TOWN_IN_ADDRESS.findall(name)))
    return f"{preposition} {', '.join(names)}"


def _nouns(nouns: Sequence[str], before: str, referent: Referent) -> str:
    """Joins the nouns for the thing, with the words `before` them and without repetition.

    `film` is dropped beside `short film`, and `rock music` before `rock band` gives `rock band`.
    """
    nouns = [x for x in dict.fromkeys(nouns) if not any(y.endswith(f" {x}") for y in nouns)]
    words = [word for word in before.split() if word not in WORDS["unspoken"]] or before.split()
    nouns[0] = " ".join(word for word, _ in groupby([*words, *nouns[0].split()]))
    if referent.is_plural:
        nouns = list(map(grammar.plural, nouns))
    counted = 1 if referent.is_person else len(nouns)  # a painter and poet; a church and a museum
    return joined([*map(grammar.with_article, nouns[:counted]), *nouns[counted:]])
