"""Count the slots that texts about restaurants leave out, get wrong or add.

The rules are model-written for the E2E domain. They share no code with onmt_graph's own matcher,
which the search optimises and which therefore cannot judge it.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator

from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.text import read_lines

_FAMILY = r"(?:famil(?:y|ies)|child(?:ren)?|kids?)"
_PRICE = r"(?:pric(?:e[sd]?|ing)|costs?)"
_RATING = r"(?:customers? )?(?:rat(?:ings?|ed)|reviews?|reviewed)"


def _graded(grades: str, noun: str) -> str:
    """`high prices`, `highly priced`, `the price range is high`"""
    link = r"(?: range| by customers)?(?: (?:is|are|of|as|in the))?(?: very| quite| a| an)?"
    return (
        rf"(?:{grades})(?:ly)? {noun}|{noun}{link} (?:{grades})(?:ly)?(?! (?:{_PRICE}|{_RATING}))"
    )


# Tried in this order. What one rule has matched, no later rule sees.
RULES = [
    ("customer rating", "1 out of 5", r"(?:1|one) (?:out of (?:5|five)|stars?)"),
    ("customer rating", "3 out of 5", r"(?:3|three) (?:out of (?:5|five)|stars?)"),
    ("customer rating", "5 out of 5", r"(?:5|five) (?:out of (?:5|five)|stars?)"),
    ("customer rating", "low", _graded("low|poor|bad", _RATING)),
    ("customer rating", "average", _graded("average|moderate|decent", _RATING)),
    ("customer rating", "high", _graded("high|top|great|excellent|good|well", _RATING)),
    ("priceRange", "£20-25", r"£?20 (?:to )?£?25"),
    ("priceRange", "less than £20", r"(?:less than|under|below) £?20"),
    ("priceRange", "more than £30", r"(?:more than|over|above) £?30"),
    ("priceRange", "cheap", r"cheap(?:ly)?|inexpensive|" + _graded("low", _PRICE)),
    ("priceRange", "moderate", _graded("moderate|average|mid|medium|reasonabl[ey]", _PRICE)),
    ("priceRange", "high", r"expensive|" + _graded("high|higher", _PRICE)),
    (
        "familyFriendly",
        "no",
        rf"(?:not|non|no|\w+n't)(?: \w+){{0,2}} {_FAMILY}(?: friendly)?|adults?(?: only)?"
        rf"|{_FAMILY} (?:are not|friendly no)",
    ),
    ("familyFriendly", "yes", _FAMILY),
    ("area", "city centre", r"(?:city|town) cent(?:re|er)|cent(?:re|er) of (?:the )?(?:city|town)"),
    ("area", "riverside", r"river(?:side)?"),
    ("eatType", "coffee shop", r"coffee(?: shop)?"),
    ("eatType", "pub", r"pub"),
    ("eatType", "restaurant", r"restaurant"),
    ("food", "English", r"english|british"),
    ("food", "Fast food", r"fast food"),
    *(("food", x, x.lower()) for x in ("Chinese", "French", "Indian", "Italian", "Japanese")),
]
_NEAR = r"\b(?:near(?:by)?|close|next|by|beside|adjacent)(?: to)?(?: the| a)? "


def errors(text: str, graph: Graph) -> Iterator[tuple[str, str]]:
    """Each error's kind and slot. The name is a slot too."""
    name = graph.nodes[0].text
    wanted = {(label, graph.nodes[target].text) for _, label, target in graph.edges}
    wanted.add(("name", name))
    said = set()
    for label, value in sorted(wanted, key=lambda slot: -len(slot[1])):
        if label in ("name", "near"):
            spelled = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")
            before = _NEAR if label == "near" else ""
            if re.search(f"(?i:{before}){spelled.pattern}", text):
                said.add((label, value))
            text = spelled.sub(label.upper() + "_", text)
    if re.search(f"(?i:{_NEAR})NAME_", text):
        said.add(("near", name))
    text = text.lower().replace("-", " ")
    for label, value, pattern in RULES:
        text, count = re.subn(rf"(?<!\w)(?:{pattern})(?!\w)", "_", text)
        if count:
            said.add((label, value))

    lacking, extra = (
        Counter(label for label, _ in each) for each in (wanted - said, said - wanted)
    )
    for kind, slots in (
        ("wrong", lacking & extra),
        ("missing", lacking - extra),
        ("added", extra - lacking),
    ):
        yield from ((kind, label) for label in slots.elements())


def summary(texts: list[str], graphs: list[Graph]) -> str:
    kinds = Counter(kind for pair in zip(texts, graphs, strict=True) for kind, _ in errors(*pair))
    slots = sum(1 + sum(edge.label != "name" for edge in graph.edges) for graph in graphs)
    each = ", ".join(f"{kinds[kind]} {kind}" for kind in ("missing", "wrong", "added"))
    return f"{kinds.total() / slots:.2%} of {slots} slots: {each}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("corpus")
    parser.add_argument("--list", action="store_true", help="also print each faulty text")
    args = parser.parse_args()

    texts, graphs = list(read_lines(args.output)), list(read_corpus(args.corpus))
    for number, (text, graph) in enumerate(zip(texts, graphs, strict=True), start=1):
        if args.list and (found := [" ".join(error) for error in errors(text, graph)]):
            print(f"{number}: {', '.join(found)}: {text}")
    print(summary(texts, graphs))


if __name__ == "__main__":
    main()
