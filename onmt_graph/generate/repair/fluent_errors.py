"""Finds the errors that a pretrained model makes in good English, and a checker lets through."""

from collections import Counter
from collections.abc import Iterator

import regex

from onmt_graph.facts.phrases.book import SLOT, PhraseBook
from onmt_graph.facts.phrases.english import BE, FUNCTION_WORDS, without_s
from onmt_graph.facts.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.strings import label_words

_MODIFIERS = r"(?:also )?(?:an? |the )?(?:<\d+>,? )*"
_AFTER_NOUN = "|".join([*sorted(FUNCTION_WORDS), r"\w+ed", "born"])
# A cause, a purpose or an order in time.
_LINK = regex.compile(
    rf"\b(?:so|since|after|before|until|when|as(?= (?:its?|he|she|they|<\d+> {BE})\b)"
    r"|to (?!(?:an?|the|its|his|her|be)\b)\p{Ll}+)\b"
)

# Predicates that English says without a word of their own, and what then precedes their object.
_WITHOUT_WORDS = {
    r"instance of|type|kind|class|category|occupation|profession|genre|.*gender|sex|colou?r|"
    r"material|nationality|position.*": "",
    r"country|location|located.*|city|town|region|state|county|district|area|address|"
    r"language.*": r"\b(?:in|at|on|of|from)(?: the)?|,",
    r"(?:country of )?(?:origin|citizenship)": r"\bfrom(?: the)?",
    r"author|writer|creator|performer|artist|composer|developer": r"\bby(?: the)?",
}


def fluent_errors(reading: Reading, book: PhraseBook) -> Iterator[Edge]:
    names, edges = {node: f"<{node}>" for node in reading.values}, reading.graph.edges
    phrases = {edge: book.phrase(reading.plain_triple(edge)) for edge in edges}
    grounds = {edge: f" {SLOT.sub('', phrases[edge])} {label_words(edge.label)} " for edge in edges}
    sentences = [each.with_names(names) for each in reading.sentences]
    for sentence, text in zip(reading.sentences, sentences, strict=True):
        has_new_link = any(f" {x} " not in "".join(grounds.values()) for x in _LINK.findall(text))
        times = Counter(mention.node for mention in sentence.mentions)
        for edge in (each for each in edges if each.target in sentence.nodes):
            if has_new_link or times[edge.source] > 1 or _is_turned(edge, text):
                yield edge
    for edge in edges:
        context = " ".join(text for text in sentences if names[edge.target] in text)
        if context and not _has_relation(edge, grounds[edge], context):
            yield edge
        # `has 10 erdős` for an Erdős number
        counts = regex.search(rf"has {names[edge.target]} \p{{Ll}}", context)
        if counts and label_words(edge.label).endswith(" number"):
            yield edge

    text = " ".join(sentences)
    for word, count in Counter(regex.findall(r"\p{Ll}{4,}", text)).items():
        own = [edge for edge in edges if f" {word} " in grounds[edge]]
        yield from own if count > len(own) and word not in FUNCTION_WORDS else ()
    for edge, phrase in phrases.items():
        if phrase == "{subject} is a {object}.":
            yield from () if _is_classed(edge, text) else [edge]


def _has_relation(edge: Edge, ground: str, text: str) -> bool:
    """`a teacher in Austria` gives no citizenship, though a checker finds that likely."""
    label, object = label_words(edge.label), f"<{edge.target}>"
    for labels, before in _WITHOUT_WORDS.items():
        if regex.fullmatch(labels, label) and regex.search(rf"(?:{before}) ?{object}", text):
            return True
    stems = {word[:4] for word in regex.findall(r"\p{L}+", ground) if word not in FUNCTION_WORDS}
    return not stems or not stems.isdisjoint(x[:4] for x in regex.findall(r"\p{L}+", text.lower()))


def _is_turned(edge: Edge, text: str) -> bool:
    """`X is inhibited by Y` for `inhibits`, whether or not that is known to be a verb."""
    label = label_words(edge.label)
    if not regex.fullmatch(r"\p{L}+(?<!er|or|s)s", label):
        return False
    return bool(regex.search(rf"\b{without_s(label)[:-1]}\w+ by (?:the )?<{edge.target}>", text))


def _is_classed(edge: Edge, text: str) -> bool:
    """`X is a town.` may become `the town of X`, but not `the town hall of X` or `is in a town`."""
    kind, member = f"<{edge.target}>", f"<{edge.source}>"
    as_noun = rf"(?:\b{BE}|,|\band) {_MODIFIERS}{kind}(?=[.,;]| (?:{_AFTER_NOUN})\b)"
    return bool(regex.search(rf"{as_noun}|^The {kind},? (?:of )?{member}", text))
