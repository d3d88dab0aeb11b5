"""Whether an entity may be called `it`. Few graphs say whether a person is `he` or `she`."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

import regex

from onmt_graph.facts.checking.questions import Entailment, Pair
from onmt_graph.facts.phrases.book import PhraseBook, fill, triples_of
from onmt_graph.graph import Graph
from onmt_graph.strings import label_words

_MOST_FACTS, _MOST_FOR_THING = 2, -2.5  # the second in log odds
_OF_A_PERSON = regex.compile(
    r"\b(?:birth|birthplace|born|death|died|age|spouse|married|child|children|father|mother|sex|"
    r"gender|nationality|citizenship|occupation|profession|job|salary|employer|alma|educated|"
    r"education|instrument|club|given|surname|family name|native language|languages spoken)\b"
)
_HAS_A_PERSON = regex.compile(
    r"\b(?:\w{3,}(?:er|or|ist|man|person)|architect|president|dean|chief|coach|spouse|child|"
    r"starring|cast|member|by)s?\b"
)
_GENDER = ("sex", "gender", "sex or gender")
_LIKE_A_PERSONS_NAME = regex.compile(r"\p{Lu}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}")


class Nature(Enum):
    PERSON = auto()
    MALE = auto()
    FEMALE = auto()
    THING = auto()
    UNKNOWN = auto()


PRONOUNS = {Nature.THING: ("it", "its"), Nature.MALE: ("he", "his"), Nature.FEMALE: ("she", "her")}


def stated_natures(graph: Graph) -> dict[int, Nature]:
    """Of the nodes to which the graph gives one gender, if that is male or female."""
    genders = defaultdict(list)
    for source, label, target in graph.edges:
        if label_words(label) in _GENDER:
            genders[source].append(graph.nodes[target].text.lower())
    known = {("male",): Nature.MALE, ("female",): Nature.FEMALE}
    return {node: known[key] for node, own in genders.items() if (key := tuple(own)) in known}


def ask_natures(
    graphs: Sequence[Graph], book: PhraseBook, model: Entailment
) -> list[dict[int, Nature]]:
    """For each graph's subjects, going by what a model makes of the name and a few facts."""
    pairs = {}
    for number, graph in enumerate(graphs):
        facts = defaultdict(list)
        for edge, triple in zip(graph.edges, triples_of(graph), strict=True):
            # `The city of Mia is Ulm` would make Mia a city.
            phrase = regex.sub(r"^The (.+) of (\{subject\})", r"\2's \1", book.phrase(triple))
            facts[edge.source].append(fill(phrase, triple.subject, triple.object))
        for node, sentences in facts.items():
            premise = " ".join(sorted(sentences, key=lambda each: (len(each), each))[:_MOST_FACTS])
            pairs[number, node] = Pair(premise, f"{graph.nodes[node].text} is a person.")
    natures: list[dict[int, Nature]] = [{} for _ in graphs]
    for (number, node), odds in zip(pairs, model(list(pairs.values())), strict=True):
        natures[number][node] = (
            Nature.PERSON
            if odds > 0
            else Nature.THING
            if odds < _MOST_FOR_THING
            else Nature.UNKNOWN
        )
    return natures


def guess_nature(node: int, graph: Graph, drafts: Sequence[str]) -> Nature:
    """Without a model: by the predicates, the name, and the pronouns in the generator's drafts."""
    own = [edge for edge in graph.edges if edge.source == node]
    is_human = any(graph.nodes[edge.target].text.lower() in ("human", "person") for edge in own)
    if is_human or any(_OF_A_PERSON.search(label_words(edge.label)) for edge in own):
        return Nature.PERSON
    if not _LIKE_A_PERSONS_NAME.fullmatch(graph.nodes[node].text):
        return Nature.THING
    if roles := [label_words(edge.label) for edge in graph.edges if edge.target == node]:
        return Nature.UNKNOWN if any(map(_HAS_A_PERSON.search, roles)) else Nature.THING
    pronouns = set(
        regex.findall(r"\b(?:its?|which|he|his|she|her|who)\b", " ".join(drafts).lower())
    )
    return Nature.THING if pronouns and pronouns <= {"it", "its", "which"} else Nature.UNKNOWN
