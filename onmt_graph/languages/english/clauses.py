"""Turns facts into clauses without a subject, and merges clauses that start with the same verb."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import regex

from onmt_graph.fact import Fact, Period
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.grammar import WORDS, joined
from onmt_graph.values.amounts import Number
from onmt_graph.values.moments import Moment
from onmt_graph.values.names import Flag

_SLOT = regex.compile(r"\{(lower)?\}")
_MOST_OWNED = 3  # items in a list after `has`
_CODES = 9  # the rank of codes and ids
_ONCE = ("was born ", "died ")


@dataclass(frozen=True, slots=True)
class Clause:
    """A clause that reads `VERB REST`, or `its NOUN VERB REST` if it has a noun."""

    verb: str  # in the third person singular
    rest: str
    rank: int
    noun: str = ""
    parts: int = 1  # above 1, the clause already has an `and`, so it should not get another
    items: tuple[str, ...] = ()  # the pieces of `rest`, if the clause is a list or an opening
    is_date: bool = False  # whether its value is a date
    is_dated: bool = False  # whether a date was merged into it

    @property
    def is_passive(self) -> bool:
        first = self.rest.partition(" ")[0]
        return self.verb in ("is", "was") and not self.noun and grammar.has_form(first, "VBN")


def clause_of(facts: Sequence[Fact], is_past: bool) -> Clause:
    """The clause for the values of one predicate, whose wording has a verb phrase or a noun."""
    first = facts[0]
    wording, value, period = first.wording, first.value, first.period
    parts = 1 if _are_rivals(facts) else len(facts)
    clause = Clause("", "", wording.rank, parts=parts, is_date=value.kind == "date")
    if wording.says:
        says = wording.says
        if isinstance(value, Flag):
            says = says.split(" / ")[not value.is_true]
        verb, _, rest = filled(says, facts).partition(" ")
    elif isinstance(value, Number) and len(facts) == 1 and wording.rank < _CODES:
        verb, rest = "has", f"{grammar.with_article(wording.noun)} of {first.words}"
    else:
        noun = grammar.plural(wording.noun) if len(facts) > 1 else wording.noun
        slot = "{lower}" if wording.role == "topic" else "{}"
        clause, verb, rest = replace(clause, noun=noun), "is", filled(slot, facts)
    is_over = is_past or bool(period and (period.has_ended or period.as_of))
    verb, rest = _in_tense(verb, rest, is_over, is_ongoing=bool(period and period.since))
    is_over = is_over or verb == "was" or grammar.has_form(verb, "VBD")
    return replace(clause, verb=verb, rest=rest + (_when(period, is_over) if period else ""))


def _are_rivals(facts: Sequence[Fact]) -> bool:
    """Whether the facts are dates of birth or death. Two of those are joined by `or`."""
    return facts[0].value.kind == "date" and facts[0].wording.says.startswith(_ONCE)


def _in_tense(verb: str, rest: str, is_over: bool, is_ongoing: bool) -> tuple[str, str]:
    """`works` and `has worked` become `worked` if `is_over`, or `has worked` if `is_ongoing`."""
    first, _, others = rest.partition(" ")
    is_perfect = verb == "has" and grammar.has_form(first, "VBN")
    if is_over and is_perfect:
        return "was" if first == "been" else grammar.form_of(first, "VBD"), others
    if is_over:
        return grammar.conjugated(verb, is_plural=False, is_past=True), rest
    if is_ongoing and not is_perfect and grammar.has_form(verb, "VBZ"):
        return "has", f"{grammar.form_of(verb, 'VBN')} {rest}"
    return verb, rest


def filled(phrase: str, facts: Sequence[Fact]) -> str:
    """Puts the facts' values into the phrase, and makes the adjacent words agree."""
    if not (slot := _SLOT.search(phrase)):
        return phrase
    before, after, value = phrase[: slot.start()], phrase[slot.end() :], facts[0].value
    start, _, last = before.rstrip().rpartition(" ")
    if last in ("a", "an"):
        nouns = [grammar.lowered(fact.words) for fact in facts]
        nouns = [f"{grammar.article(nouns[0])} {nouns[0]}", *nouns[1:]]
        return f"{start} {joined(nouns)}{after}".lstrip()
    if value.kind == "date" and last in ("on", "in"):
        before = (
            f"{start} {'in' if isinstance(value, Moment) and not value.day else 'on'} ".lstrip()
        )
    elif last == "on" and regex.fullmatch(r"\d{4}s?|.* century.*", facts[0].words):
        before = f"{start} in "
    if isinstance(value, Number) and value.amount == 1 and not value.unit and after[:1] == " ":
        after = f" {grammar.singular(after[1:], is_counted=True)}"
    is_label = facts[0].wording.noun.endswith(("code", "day", "name"))
    takes_the = (
        not is_label and not after.startswith("-") and last != "the" and value.kind == "name"
    )
    spell = grammar.lowered if slot[1] else grammar.with_the if takes_the else str
    values = [*dict.fromkeys(spell(fact.words) for fact in facts)]
    return before + joined(values, "or" if _are_rivals(facts) else "and") + after


def merged(clauses: Iterable[Clause], by_verb: bool = True) -> list[Clause]:
    """Merges clauses about one event, and then, if `by_verb`, clauses that share a verb."""
    found = list({(each.noun, each.verb, each.rest): each for each in clauses}.values())
    for merge in (_as_one_event, _with_one_verb)[: 1 + by_verb]:
        waiting, found = found, []
        for clause in waiting:
            for number, earlier in enumerate(found):
                may_merge = earlier.verb == clause.verb and not (earlier.noun or clause.noun)
                if may_merge and clause.parts == 1 and (both := merge(earlier, clause)):
                    found[number] = both
                    break
            else:
                found.append(clause)
    return found


def _as_one_event(first: Clause, second: Clause) -> Clause | None:
    """Gives `was born in Ashby on 7 March 1909`, or `was written and directed by Ada Quill`."""
    one, two = first.rest.partition(" "), second.rest.partition(" ")
    is_passive = first.is_passive and second.is_passive
    if is_passive and one[2] == two[2]:
        return replace(first, rest=f"{one[0]} and {second.rest}", parts=2)
    agent = f"{one[0]} by "
    if is_passive and first.parts == 1 and all(x.rest.startswith(agent) for x in (first, second)):
        return replace(first, rest=f"{first.rest} and {second.rest.removeprefix(agent)}", parts=2)
    is_same = one[0] == two[0] if is_passive else {one[0], two[0]} <= WORDS["prepositions"]
    if not is_same or first.is_date == second.is_date or first.parts > 1 or first.is_dated:
        return None
    other, date = (second, first) if first.is_date else (first, second)
    when = date.rest.partition(" ")[2] if is_passive else date.rest
    return replace(first, rest=f"{other.rest} {when}", is_date=False, is_dated=True)


def _with_one_verb(first: Clause, second: Clause) -> Clause | None:
    """Gives `has a pool, a garden and 3 rooms`, or `was built in 1909 and designed by Ada`."""
    if second.rank - first.rank > 2:
        return None
    if first.is_passive and second.is_passive and first.parts == 1:
        return replace(first, rest=f"{first.rest} and {second.rest}", parts=2)
    starts = [each.rest.partition(" ")[0] for each in (first, second)]
    is_perfect = any(x in ("not", "never", "also") or grammar.has_form(x, "VBN") for x in starts)
    items = [*(first.items or [first.rest]), second.rest]
    is_list = len(items) == first.parts + 1 <= _MOST_OWNED and not any(" and " in x for x in items)
    if first.verb not in ("has", "had", "contains") or is_perfect or not is_list:
        return None
    items.sort(key=lambda item: item.startswith("no "))  # last, or `no` would negate later items
    return replace(first, rest=joined(items), parts=len(items), items=tuple(items))


def _when(period: Period, is_past: bool) -> str:
    since, until, as_of = (each and each.spelled(grammar.LOCALE) for each in period.moments)
    if since and until:
        return f" in {since}" if since == until else f" from {since} to {until}"
    if until:
        return f" until {until}"
    if since:
        return f" from {since}" if is_past else f" since {since}"
    if period.as_of:
        return f" {'on' if period.as_of.day else 'in'} {as_of}"
    return ""
