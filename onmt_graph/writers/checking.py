"""Checks texts against plans, so that checking interprets a row in the same way as writing."""

from collections.abc import Sequence
from dataclasses import replace

from onmt_graph.checking.verdicts import Checker, FactVerdict, Verdict
from onmt_graph.fact import Fact
from onmt_graph.graph import Edge, Graph, Node, Triple
from onmt_graph.languages.english.referent import is_implied, noun_for
from onmt_graph.strings import entity_name
from onmt_graph.values.names import Name
from onmt_graph.values.parsing import value_of
from onmt_graph.values.passage import Passage
from onmt_graph.values.value import Value
from onmt_graph.writers.plan import Plan


def verdicts_on(
    texts: Sequence[str], plans: Sequence[Plan], checker: Checker, allow_omissions: bool = False
) -> list[Verdict]:
    """A verdict on each text.

    A sentence of the schema that appears verbatim needs no checking. A text may say a fact that the
    plan leaves out, but it need not.
    """
    rests, graphs, settled, optional = [], [], [], []
    for text, plan in zip(texts, plans, strict=True):
        facts, hidden = [*plan.rest], []
        said = [x for thing in plan.things for x in thing.facts if is_implied(x, thing, text)]
        for sentence in plan.sentences:
            if found := next((x for x in map(str.strip, sentence.variants) if x in text), None):
                name = f"{plan.things[0].name}." * (0 < len(plan.things[0].name) < len(found))
                text = text.replace(found, name.ljust(len(found)), 1)  # padded to keep offsets
                said += sentence.facts
            else:
                facts += [fact for fact in sentence.facts if fact in plan.things[0].facts]
                hidden += [fact for fact in sentence.facts if fact not in facts]  # `say: false`
        passage, facts = Passage(text), [fact for fact in facts if fact not in said]
        free = (
            x for x in (*said, *plan.left_out, *plan.unwanted) if x.value.kind not in ("yes", "no")
        )
        others = [
            x for x in free if x.wording.role in ("sex", "kind") or any(_value(x).spans(passage))
        ]
        others += hidden
        rests.append(text)
        graphs.append(typed_graph(plan, facts + others, has_all_things=True))
        settled.append(said)
        optional.append({x.triple for x in others} - {x.triple for x in facts})
    verdicts = checker(rests, graphs, allow_omissions)
    return [
        together(
            plan,
            [replace(verdict, facts=tuple(x for x in verdict.facts if x.triple not in free))],
            said,
        )
        for verdict, said, free, plan in zip(verdicts, settled, optional, plans, strict=True)
    ]


def together(
    plan: Plan, parts: Sequence[Verdict], said: Sequence[Fact], checker: str = "none"
) -> Verdict:
    """Merges the verdicts on a text's `parts`, and adds the facts that are known to be `said`.

    Only the first part's faults are kept.
    """
    found = {fact.triple: FactVerdict.certain(fact.triple, said=True) for fact in said}
    found |= {each.triple: each for part in parts for each in part.facts}
    names = [node.text for node in plan.graph.nodes]
    if plan.graph.edges:  # `verdicts_on` puts the name in place of a sentence; it is not a fact
        found.pop(Triple(plan.things[0].name, "", ""), None)
    in_order = (
        found.pop(x, None) for x in (Triple(names[s], p, names[o]) for s, p, o in plan.graph.edges)
    )
    facts = (*filter(None, in_order), *found.values())
    if not parts:
        return Verdict(facts=facts, checker=checker)
    return replace(parts[0], facts=facts, support=min(part.support for part in parts))


def typed_graph(plan: Plan, facts: Sequence[Fact], has_all_things: bool = False) -> Graph:
    """The facts as a graph for a checker, whose nodes carry typed values.

    So the 1 of `has_pool` (a yes) and the 1 of `lifts` (a number) are different nodes.
    """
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
    """The value to look for in a text, with its aliases.

    A name or a date is parsed again by `value_of`, whose result matches more spellings.
    """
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
