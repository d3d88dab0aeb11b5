"""Checks texts against their plans, so that a row is read as it is for writing."""

from collections.abc import Sequence
from dataclasses import replace

from onmt_graph.checking.verdicts import CERTAIN, Checker, FactVerdict, Verdict
from onmt_graph.fact import Fact
from onmt_graph.graph import Edge, Graph, Node, Triple
from onmt_graph.languages.english.referent import is_implied, noun_for
from onmt_graph.strings import entity_name
from onmt_graph.values.names import Name
from onmt_graph.values.parsing import value_of
from onmt_graph.values.passage import Passage
from onmt_graph.values.value import Value
from onmt_graph.writers.plan import Plan


def verdicts_on(texts: Sequence[str], plans: Sequence[Plan], checker: Checker) -> list[Verdict]:
    """A schema's sentence says its facts by definition. A fact that is left out may be said."""
    rests, graphs, settled = [], [], []
    for text, plan in zip(texts, plans, strict=True):
        facts, said = (
            [*plan.rest],
            [x for thing in plan.things for x in thing.facts if is_implied(x, thing, text)],
        )
        for sentence in plan.sentences:
            if found := next((each for each in sentence.variants if each.strip() in text), None):
                text = text.replace(
                    found.strip(), f"{plan.things[0].name}." * bool(plan.things[0].name), 1
                )
                said += sentence.facts
            else:
                facts += [fact for fact in sentence.facts if fact in plan.things[0].facts]
        passage, facts = Passage(text), [fact for fact in facts if fact not in said]
        facts += [
            x
            for x in (*plan.left_out, *plan.unwanted)
            if x.value.kind not in ("yes", "no") and any(_value(x).spans(passage))
        ]
        rests.append(text)
        graphs.append(typed_graph(plan, facts, has_all_things=True))
        settled.append(said)
    verdicts = zip(checker(rests, graphs), settled, plans, strict=True)
    return [together(plan, [verdict], said) for verdict, said, plan in verdicts]


def together(
    plan: Plan, parts: Sequence[Verdict], said: Sequence[Fact], checker: str = "none"
) -> Verdict:
    """For a text whose `parts` were checked, and that is sure to have `said` some further facts."""
    found = {fact.triple: FactVerdict(fact.triple, CERTAIN, 1.0) for fact in said}
    found |= {each.triple: each for part in parts for each in part.facts}
    names = [node.text for node in plan.graph.nodes]
    if plan.graph.edges:  # then the name that stood for a sentence is no fact
        found.pop(Triple(plan.things[0].name, "", ""), None)
    in_order = (
        found.pop(x, None) for x in (Triple(names[s], p, names[o]) for s, p, o in plan.graph.edges)
    )
    return Verdict(
        facts=(*filter(None, in_order), *found.values()),
        score=min((part.score for part in parts), default=1.0),
        margin=min((part.margin for part in parts), default=CERTAIN),
        unsupported=tuple(sentence for part in parts for sentence in part.unsupported),
        checker=parts[0].checker if parts else checker,
    )


def typed_graph(plan: Plan, facts: Sequence[Fact], has_all_things: bool = False) -> Graph:
    """Each node has its value. So the 1 of `has_pool` is another node than that of `lifts`."""
    nodes: dict[object, Node] = {}
    subjects = {fact.triple.subject: None for fact in facts}
    if has_all_things:
        subjects |= {
            x.name: None
            for x in plan.things
            if x.name and not {f.triple.subject for f in x.facts} & subjects.keys()
        }
    for subject in subjects:
        aliases = plan.subject_parts if subject == plan.things[0].name else ()
        nodes[subject] = Node(subject, value=Name(subject, aliases=aliases) if aliases else None)
    ends = []
    for fact in facts:
        subject, label, text = fact.triple
        key = text if text in subjects else _value(fact)
        nodes.setdefault(key, Node(text, value=None if isinstance(key, str) else key))
        ends.append((subject, label, key))
    numbers = {key: number for number, key in enumerate(nodes)}
    edges = tuple(Edge(numbers[source], label, numbers[target]) for source, label, target in ends)
    return Graph(
        nodes=tuple(nodes.values()), edges=edges, written_as_triples=True, place=plan.graph.place
    )


def _value(fact: Fact) -> Value:
    """For a name or a day, a look at the cell finds looser spellings than its type does."""
    value, by_look = fact.value, value_of(entity_name(fact.value.text))
    is_named = (
        isinstance(value, Name)
        and fact.triple.object == value.text
        and by_look.kind not in ("yes", "no")
    )
    aliases = {fact.words, entity_name(fact.words), *value.aliases}
    aliases |= {noun_for(fact.words)} if fact.wording.role == "kind" else set()
    is_same = is_named or (value.kind == by_look.kind == "date" and "/" not in value.text)
    return replace(
        by_look if is_same else value,
        aliases=tuple(aliases - {by_look.text} if is_same else aliases),
    )
