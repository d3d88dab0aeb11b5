"""Draws labelled examples from the lessons, whose format README.md gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from typing import NamedTuple

from onmt_graph.checking.mentions import find_mentions, values_of
from onmt_graph.graph import Graph, Triple
from onmt_graph.languages.english.grammar import WORDS
from onmt_graph.strings import composed, entity_name, label_words
from onmt_graph.values.passage import Span

FOLDER = Path(__file__).with_name("lessons")
RIGHT, WRONG, PRAISE, UNKNOWN = "rwp?"  # the label of a character, or of a fact
_CHOICE = re.compile(r"\{([^{}]*)\}")


class Lesson(NamedTuple):
    facts: list[Triple]
    text: str  # with its choices
    unsaid: str  # the numbers of facts


@dataclass(frozen=True)
class Example:
    facts: list[Triple]
    said: list[str]  # a label for each fact
    text: str
    labels: str  # one for each character


def read_lessons(path: Path) -> Iterator[Lesson]:
    for record in composed(path.read_text("utf-8")).strip().split("\n\n"):
        lines = record.splitlines()
        facts = [Triple(*x.partition(" ")[2].split(" | ")) for x in lines if x[0] != "="]
        for line in (each[2:] for each in lines if each[0] == "="):
            yield Lesson(facts, *line.partition(" #")[::2])


def drawn(lesson: Lesson, others: Sequence[Lesson], random: Random) -> Example:
    """A right text, one with some of its errors, or a right one against spoiled facts."""
    choices, draw = len(_CHOICE.findall(lesson.text)), random.random()
    errors = min(choices, 0 if draw < 0.5 else 1 if draw < 0.85 else random.randint(2, 4))
    example = _chosen(lesson, random.sample(range(choices), errors))
    if draw < 0.18:
        example = _spoiled(example, random.choice(others), random)
    if random.random() < 0.1:  # a fact that the text does not touch
        fact = random.choice(random.choice(others).facts)._replace(subject=lesson.facts[0].subject)
        example = replace(example, facts=[*example.facts, fact], said=[*example.said, WRONG])
    order = random.sample(range(len(example.facts)), len(example.facts))
    facts, said = [example.facts[n] for n in order], [example.said[n] for n in order]
    return _respaced(replace(example, facts=facts, said=said), is_tokenised=random.random() < 0.06)


def _chosen(lesson: Lesson, wrong: Sequence[int]) -> Example:
    text, labels, unsaid = "", "", lesson.unsaid
    for number, part in enumerate(_CHOICE.split(lesson.text)):
        right, error, facts = f"{part}||".split("|")[:3]
        if number % 2 and number // 2 in wrong:
            text, unsaid = text + error.lstrip("~"), f"{unsaid},{facts}"
            labels += PRAISE * (len(error) - 1) if error[:1] == "~" else _changes(right, error)
        else:
            text, labels = text + right, labels + RIGHT * len(right)
    numbers = unsaid.split(",")
    said = [WRONG if str(n + 1) in numbers else RIGHT for n in range(len(lesson.facts))]
    return Example(lesson.facts, said, text, labels)


def _changes(right: str, wrong: str) -> str:
    """The words that both have may be right or not."""
    old, new = (re.findall(r"\w+|\W", each) for each in (right, wrong))
    labels = "".join(
        (UNKNOWN if kind == "equal" else WRONG) * len("".join(new[start:end]))
        for kind, _, _, start, end in SequenceMatcher(None, old, new).get_opcodes()
    )
    return labels if WRONG in labels else WRONG * len(wrong)


def _spoiled(example: Example, other: Lesson, random: Random) -> Example:
    """Makes a fact that the text says another, drops it, or denies it."""
    facts, said, text = [*example.facts], [*example.said], example.text
    graph = Graph.from_triples((entity_name(s), p, entity_name(o)) for s, p, o in facts)
    spans = {x.node: Span(x.start, x.end) for x in find_mentions(text, values_of(graph))}
    ends = [node for edge in graph.edges for node in edge[::2]]
    found = [n for n, x in enumerate(graph.edges) if x.target in spans and said[n] == RIGHT]
    if not found:
        return example
    one, two, way = random.choice(found), random.choice(found), random.random()
    (source, label, target), changed = graph.edges[one], [one]
    if way < 0.3 and label != facts[two].predicate and facts[one].object != facts[two].object:
        objects, changed = (facts[two].object, facts[one].object), [one, two]
        for number, object in zip(changed, objects, strict=True):
            facts[number] = facts[number]._replace(object=object)
    elif way < 0.5 and facts[one].object[0].isupper() and source in spans:
        if not WORDS["symmetric"].isdisjoint(label_words(label).split()):
            return example
        facts[one] = Triple(*facts[one][::-1])
    elif way < 0.7 and len(facts) > 1 and ends.count(target) == 1:
        del facts[one], said[one]
        changed = []
    elif way < 0.85 or not (verbs := list(re.finditer(r" (?:is|was|are|were) (?!not)", text))):
        facts[one] = facts[one]._replace(predicate=random.choice(other.facts).predicate)
    else:
        at = random.choice(verbs).end()
        labels = UNKNOWN * at + WRONG * 4 + UNKNOWN * len(text[at:])
        said = [WRONG if len(said) == 1 or x == WRONG else UNKNOWN for x in said]
        return Example(facts, said, f"{text[:at]}not {text[at:]}", labels)
    marks = [UNKNOWN] * len(text)
    for number in changed or [one]:
        start, end = spans[graph.edges[number].target]
        marks[start:end] = WRONG * (end - start)
    return Example(
        facts, [WRONG if n in changed else x for n, x in enumerate(said)], text, "".join(marks)
    )


def _respaced(example: Example, is_tokenised: bool) -> Example:
    """With single spaces. Some models write in lower case, with spaces around marks."""
    pairs: list[tuple[str, str]] = []
    for letter, label in zip(example.text, example.labels, strict=True):
        letters = f" {letter} " if is_tokenised and letter in ".,()'" else letter
        for each in letters.lower() if is_tokenised else letters:
            if not each.isspace() or (pairs and pairs[-1][0] != " "):
                pairs.append((" " if each.isspace() else each, label))
    text = "".join(letter for letter, _ in pairs).rstrip()
    return replace(example, text=text, labels="".join(label for _, label in pairs))
