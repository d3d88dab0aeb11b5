"""Whether an entity may be called `it`. No graph need say whether a person is `he` or `she`."""

from collections.abc import Sequence
from enum import Enum, auto

import regex

from onmt_graph.graph import Graph
from onmt_graph.strings import label_words

_OF_A_PERSON = regex.compile(
    r"\b(?:birth|birthplace|born|death|died|age|spouse|married|child|children|father|mother|sex|"
    r"gender|nationality|citizenship|occupation|profession|job|salary|employer|alma|educated|"
    r"education|instrument|club|given|surname|family name|native language|languages spoken)\b"
)
_HAS_A_PERSON = regex.compile(
    r"\b(?:\w{3,}(?:er|or|ist|man|person)|architect|president|dean|chief|coach|spouse|child|"
    r"starring|cast|member|by)s?\b"
)
_LIKE_A_PERSONS_NAME = regex.compile(r"\p{Lu}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}")


class Nature(Enum):
    PERSON = auto()
    THING = auto()
    UNKNOWN = auto()


def nature_of(node: int, graph: Graph, drafts: Sequence[str]) -> Nature:
    """Goes by the predicates, then by the name, and then by the pronouns in a model's drafts."""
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
