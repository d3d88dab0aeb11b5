"""The composer joins a thing's facts into English: first what it is, then the rest by rank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from operator import attrgetter

import regex

from onmt_graph.fact import Fact, Thing
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.clauses import Clause, clause_of, merged
from onmt_graph.languages.english.headers import header_keys
from onmt_graph.languages.english.opening import Groups, opening
from onmt_graph.languages.english.phrasebook import book
from onmt_graph.languages.english.referent import Referent, is_implied
from onmt_graph.languages.neutral import LAST, Description, closed, listing
from onmt_graph.values.names import Flag, Prose

_LONGEST_SENTENCE = 100  # characters; two clauses are joined only if they are shorter
_BARE = 4  # the most words in a short opening, such as `a 2018 comedy film`
_TAIL = regex.compile(r" (?:in|at|by|from|and|with) ")
# A sentence's subject. `The film` needs a verb or `'s` after it, to exclude `The film festival`.
_START = regex.compile(
    r"(?P<head>It)s?(?= )|(?P<head>The \p{Ll}+)(?:'s(?= )|(?= (?:is|was|has|had|\w+ed)\b))"
)


def describe(thing: Thing, facts: Sequence[Fact]) -> Description:
    phrased = [fact for fact in facts if fact.wording.sentence]
    prose = [x for x in facts if isinstance(x.value, Prose) and x.wording.role == "prose"]
    plain = [x for x in facts if not (x in phrased or x in prose or is_implied(x, thing))]
    if not (plain or phrased or prose or thing.is_named):  # rather than a bare name
        plain = list(facts)
    sentences = []
    if thing.name and (plain or not (thing.is_named or phrased)):
        referent = Referent.of(thing)
        plain = [_suited(fact, referent) for fact in plain]
        groups = _grouped(plain, referent)
        first = opening(groups, referent)
        unworded = {fact for each in groups for fact in each if not _is_worded(fact)}
        clauses = [clause_of(x, referent.is_past) for x in groups if x[0] not in unworded]
        sentences = list(_sentences(_arranged(first, clauses, referent), referent))
        plain = [fact for fact in plain if fact in unworded]
    sentences += [(LAST, fact.wording.sentence) for fact in phrased]
    is_named = thing.is_named or bool(sentences)
    if plain or (thing.name and not is_named):
        heading = "Other details" if is_named else thing.name
        sentences.append((LAST * is_named, listing(heading, plain)))
    ending = [(LAST, closed(fact.words)) for fact in prose if fact not in phrased]
    return Description(sentences + ending, plain)


def in_turns(thing: Thing, sentences: Sequence[tuple[int, str]]) -> list[str]:
    """Varies the subject if two sentences in a row start alike: `It` becomes `The app`."""
    texts = [text for _, text in sentences]
    for number, (rank, text) in enumerate(sentences):
        start = _START.match(text) if number and 0 < rank < LAST else None
        if not start or text.startswith(thing.name):
            continue
        if texts[number - 1].startswith(tuple(start["head"] + x for x in (" ", "s ", "'s "))):
            texts[number] = _other_subject(start[0], Referent.of(thing)) + text[start.end() :]
    return texts


def _other_subject(subject: str, referent: Referent) -> str:
    if not (referent.noun and referent.pronouns[0]) or referent.is_plural:
        return subject
    pronoun, possessive = map(grammar.capitalised, referent.pronouns)
    noun = f"The {referent.noun}"
    others = {noun: pronoun, f"{noun}'s": possessive, "It": noun, "Its": f"{noun}'s"}
    return others.get(subject, subject)


def _suited(fact: Fact, referent: Referent) -> Fact:
    """Uses a more specific phrasebook line if there is one: `genre as film`, `sport for person`."""
    if "graph" not in referent.traits:
        return fact
    value = f"as {grammar.head(fact.words)}"
    subject = f"for {'person' if referent.is_person else referent.noun}"
    headers = (header_keys(f"{fact.key} {x}")[0] for x in (f"{value} {subject}", value, subject))
    lines = next(filter(None, map(book("properties").get, headers)), [])
    texts = {line.role: line.text for line in lines}
    if not texts:
        return fact
    says, noun, before, after = (texts.get(x, "") for x in ("says", "noun", "before", "after"))
    wording = replace(fact.wording, says=says, noun=noun, before=before, after=after)
    return replace(fact, wording=replace(wording, rank=lines[0].rank))


def _grouped(facts: Sequence[Fact], referent: Referent) -> Groups:
    """Groups the facts by predicate. A person's sex is left out, since a pronoun will say it."""
    groups: dict[object, list[Fact]] = {}
    for fact in sorted(facts, key=lambda fact: fact.wording.rank):
        wording = fact.wording
        if not (referent.sex and wording.role == "sex"):
            own = fact if isinstance(fact.value, Flag) else None
            key = fact.key, wording.says, wording.noun, fact.period, own
            groups.setdefault(key, []).append(fact)
    return list(groups.values())


def _is_worded(fact: Fact) -> bool:
    return bool(fact.wording.says or fact.wording.noun) and not isinstance(fact.value, Prose)


def _arranged(first: Clause | None, clauses: list[Clause], referent: Referent) -> list[Clause]:
    """Merges and orders the clauses. `first` is the opening clause, such as `is a film`."""
    ranked = sorted(clauses, key=attrgetter("rank"))
    clauses = merged(ranked)
    if first and clauses:
        clauses[0] = _with_there(clauses[0], first)
    if referent.sex and not first and len(clauses) == 1:  # keep two, so that one has a pronoun
        clauses = merged(ranked, by_verb=False)
    if referent.sex:
        clauses = [first, *clauses] if first else clauses
        has_pronoun = len(clauses) + referent.thing.is_named > 1
        return clauses if has_pronoun else _with_sex(next(iter(clauses), None), referent)
    if not (first or referent.thing.is_named):  # `Ada's age is 31` would be a poor start
        verbal = next((each for each in clauses if not each.noun), None)
        return sorted(clauses, key=lambda each: each is not verbal)
    if first and clauses and (both := _extended(first, clauses[0], referent)):
        return [both, *clauses[1:]]
    return [first, *clauses] if first else clauses


def _extended(first: Clause, second: Clause, referent: Referent) -> Clause | None:
    """Folds `second` into the opening, as in `is a film directed by Ada Quill`, or gives None."""
    if second.noun or not first.rest.startswith(("a ", "an ")):
        return None
    has_tail, start = bool(_TAIL.search(first.rest)), second.rest.partition(" ")[0]
    is_bare = not has_tail and len(first.rest.split()) <= _BARE
    if second.is_passive and (second.verb == "was" or is_bare):
        return replace(first, rest=f"{first.rest}{',' * has_tail} {second.rest}")
    if not is_bare or start in ("not", "never") or " not " in second.rest:
        return None
    if second.verb in ("has", "had") and not grammar.has_form(start, "VBN"):
        return replace(first, rest=f"{first.rest} with {second.rest}")
    if second.verb == first.verb:
        is_where = start in grammar.WORDS["prepositions"]
        return replace(first, rest=f"{first.rest} {second.rest}") if is_where else None
    pronoun = "who" if referent.is_person else "that"
    return replace(first, rest=f"{first.rest} {pronoun} {_said(second, referent)}")


def _with_there(clause: Clause, first: Clause) -> Clause:
    """Avoids repeating a place: `is a poet from Peru. She was born there in 1950.`"""
    if not first.items[-1].startswith("from "):
        return clause
    place = regex.escape(first.items[-1].removeprefix("from "))
    return replace(
        clause, rest=regex.sub(rf"^born in {place}(?=$| [io]n )", "born there", clause.rest)
    )


def _with_sex(clause: Clause | None, referent: Referent) -> list[Clause]:
    """Says the sex of a person with at most one clause, where no pronoun would appear.

    The clause is split in two, or it gets a word such as `female` or `a woman`.
    """
    if clause and not clause.rank and clause.rest.startswith(("a ", "an ")):
        noun, *others = clause.items
        if others and others[0].startswith(("from ", "in ")):  # is a poet. She is from Peru.
            return [replace(clause, rest=noun), replace(clause, rest=" ".join(others))]
        return [replace(clause, rest=f"a {referent.sex} {clause.rest.partition(' ')[2]}")]
    person = "a man" if referent.sex == "male" else "a woman"
    if clause and clause.is_passive:
        person += f" {clause.rest}"
    elif clause:
        person += f" {'whose' if clause.noun else 'who'} {_said(clause, referent)}"
    return [Clause("was" if referent.is_past else "is", person, 0)]


def _sentences(clauses: list[Clause], referent: Referent) -> Iterator[tuple[int, str]]:
    """Yields (rank, sentence), each of one or two clauses.

    The first has the full name. Later ones alternate between a pronoun and a shorter name.
    """
    name, short_name, (pronoun, possessive) = referent.name, referent.short_name, referent.pronouns
    for number in count(referent.thing.is_named):
        if not clauses:
            return
        first, *clauses = clauses
        # Without a pronoun, a noun such as `the player` alternates with the full name.
        is_noun = short_name.startswith("the ") and not pronoun
        subject = short_name if number and (number % 2 or not is_noun) else name
        owner = subject + ("'" if referent.is_plural else "'s")
        repeats_name = short_name == name and (first.noun or referent.sex)
        if pronoun and number and (number % 2 or repeats_name):
            subject, owner = grammar.capitalised(pronoun), grammar.capitalised(possessive)
        text = f"{owner if first.noun else subject} {_said(first, referent)}"
        may_join = clauses and (number or not referent.sex)
        if may_join and _fit_together(first, clauses[0], has_pronoun=bool(pronoun)):
            second, *clauses = clauses
            comma = "," * (second.parts > 1 or bool(second.noun) != bool(first.noun))
            its = f"{possessive} " * bool(second.noun and pronoun)
            text += f"{comma} and {its}{_said(second, referent)}"
        needs_capital = text[0].islower() and grammar.is_word(text.split()[0])  # unlike `iPhone`
        yield (
            first.rank * bool(number),
            closed(grammar.capitalised(text) if needs_capital else text),
        )


def _fit_together(first: Clause, second: Clause, has_pronoun: bool) -> bool:
    is_short = first.parts == 1 and len(first.rest + second.rest) < _LONGEST_SENTENCE
    return is_short and (bool(first.noun or has_pronoun) if second.noun else not first.noun)


def _said(clause: Clause, referent: Referent) -> str:
    is_plural = grammar.is_plural(grammar.head(clause.noun)) if clause.noun else referent.is_plural
    verb = grammar.conjugated(clause.verb, is_plural, is_past=False)
    return " ".join(filter(None, (clause.noun, verb, clause.rest)))
