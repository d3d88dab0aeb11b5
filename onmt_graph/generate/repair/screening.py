"""Finds the facts that a model's English text garbles, though it has all the right words.

An entailment model forgives `X is a member of the 5 revenue`, as a reader would not. Small models
write such things for the predicates that training lacked, and lose track of their subject.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise

import regex

from onmt_graph.facts.checking.known import KnownWords
from onmt_graph.facts.checking.restoring import without_typos
from onmt_graph.facts.mentions import gaps
from onmt_graph.facts.phrases.book import SLOT, PhraseBook
from onmt_graph.facts.phrases.english import FUNCTION_WORDS
from onmt_graph.facts.phrases.frames import is_noun_phrase
from onmt_graph.facts.reading import Reading
from onmt_graph.facts.values import value_of
from onmt_graph.generate.repair.persons import Nature
from onmt_graph.graph import Edge
from onmt_graph.strings import label_words

_BE = r"(?:is|was|are|were)"
# The ways to say `the LABEL of SUBJECT is OBJECT`.
_NOUN_FORMS = (
    rf"(?:\b(?:the|its|his|her|their|whose)|['’]s) LABEL(?: (?:of|for) SUBJECT)? {_BE} OBJECT",
    r"\b(?:has|have|had|with) (?:the|an?) LABEL of OBJECT",
    r"OBJECT as (?:its|his|her|their|one of its) LABEL",
)
_INVERTED_FORM = (
    rf"OBJECT(?: {_BE}|,) (?:the|an?|one of the) LABEL (?:of|for) SUBJECT"  # for a name
)
_GENERAL_NOUNS = {"city", "country", "location", "name", "people", "place", "region", "year"}
_RELATIVE_CLAUSE = regex.compile(r",? (?:which|who|whose|where|that)\b")
_CLASS = regex.compile(
    r"type|kind|class|categor|instance|genre|course|occupation|job|title|rank|\bis\b"
)
_PLACE = regex.compile(r"\b(?:locat|place|city|town|county|state|region|country|part of|address)")
_PRONOUN = regex.compile(r"(?i)\b(?:its?|he|his|she|her|they|their)\b|^The [\w ]+ (?:is|was) ")
_NEW_CLAUSE = regex.compile(r"\b(?:and|while|but|where|which|who|whose)\b")
_FURTHER_VERB = regex.compile(r",? (?:and )?(?:is|was|has|had|\w+ed)\b(?<!, \w+ed)")


def garbled_facts(
    reading: Reading, book: PhraseBook, new: Collection[Edge], is_unfamiliar: bool
) -> set[Edge]:
    """`new` has the edges whose predicates the model has not learned. If they or others of their
    graph make its topic unfamiliar, the model may not reword a value or add a noun either.
    """
    edges = reading.graph.edges
    found = {*_repeated(reading), *(edge for edge in edges if edge.source in reading.missing)}
    if _is_broken(reading):
        found.update(edges)
    if is_unfamiliar:
        known = KnownWords(reading, book)
        found.update(e for e in edges if not (reading.has_object(e) or known.has_fact(e)))
    if book.is_english:
        found.update(misattached_facts(reading), _mislisted(reading), _run_on(reading))
        found.update(_misclassed(reading))
        found.update(_misworded(reading, book, new))
        found.update(_with_strange_noun(reading, book) if is_unfamiliar else ())
    return found


def miscalled_facts(reading: Reading, natures: Mapping[int, Nature]) -> Iterator[Edge]:
    """Those in a sentence that speaks of a person as of a thing, or the other way round."""
    persons = [f"<{node}>" for node, nature in natures.items() if nature is Nature.PERSON]
    faults = [rf"\b[Tt]he {name}|{name},? (?:which|where)\b" for name in persons]
    if set(natures.values()) == {Nature.PERSON}:
        faults.append(r"\b(?:[Ii]ts?|located)\b")
    elif set(natures.values()) == {Nature.THING}:
        faults.append(r"\b(?:[Hh]e|[Hh]is|[Ss]he|[Hh]er)\b")
    faults += [rf"{name} (?:is|was) located" for name in persons]
    for sentence in reading.sentences if faults else ():
        text = sentence.with_names({node: f"<{node}>" for node in sentence.nodes})
        if regex.search("|".join(faults), text):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _is_broken(reading: Reading) -> bool:
    """A word twice, an open bracket, a misspelt name, or a later sentence without its capital."""
    rest, later = reading.rest, reading.sentences[1:]
    starts = (each.with_names(dict.fromkeys(each.nodes, "@"))[0] for each in later)
    return (
        bool(regex.search(r"(?i)\b(\p{L}+) \1\b", rest))
        or rest.count("(") != rest.count(")")
        or without_typos(reading) is not reading
        or (not reading.text[:1].islower() and any(map(str.islower, starts)))
    )


def _repeated(reading: Reading) -> Iterator[Edge]:
    edges = reading.graph.edges
    times = Counter(mention.node for mention in reading.mentions)
    degree = Counter(node for edge in edges for node in edge[::2])
    for edge in edges:
        if any(times[node] > degree[node] for node in edge[::2]):
            yield edge


def misattached_facts(reading: Reading) -> Iterator[Edge]:
    """The facts whose two ends no clause brings together, as a reader would parse the text."""
    edges = reading.graph.edges
    subjects = {edge.source for edge in edges}
    links = {frozenset(edge[::2]) for edge in edges}
    # A mere comma can say where something is, or go on with a list, and nothing else.
    places = {frozenset(edge[::2]) for edge in edges if _PLACE.search(label_words(edge.label))}
    roles = {node: {e[:2] for e in edges if e.target == node} for _, _, node in edges}
    previous = -1
    attached: set[frozenset[int]] = set()
    main: set[int] = set()  # the subject of the sentence
    topics: set[int] = set()  # what the clause at hand may be about
    for sentence in reading.sentences:
        between = list(gaps(sentence.text, sentence.mentions))
        main = topics = main | topics
        beside: set[int] = set()  # the mentions just before, as in `Ashby, Kent, England`
        for number, (_, _, node) in enumerate(sentence.mentions):
            before, after = between[number : number + 2]
            if regex.match(r",(?: and)? (?:is|was|has)\b|, and\b", before):
                topics = topics | main
            if _NEW_CLAUSE.search(before) or not topics:
                beside = set()
            is_named_first = not number and not _PRONOUN.search(before)
            found = {frozenset((other, node)) for other in topics | beside} & links
            if is_named_first and node in subjects:  # it starts a topic of its own
                found = set()
            is_listed = roles.get(node, set()) & roles.get(previous, set())
            is_apposed = regex.fullmatch(r", (?:the )?", before) and not is_listed
            attached |= found & places if is_apposed else found
            previous = node
            beside = {node, *(beside if before == ", " else ())}
            if node in subjects and (is_named_first or not found or subjects.isdisjoint(main)):
                main = topics = {node}
            elif not found:  # an object that comes before its subject
                topics = topics | {node}
            if _RELATIVE_CLAUSE.match(after) and not regex.search(r"\b(?:is|was) an? $", before):
                topics = {node}
            elif _is_after_noun_form(between[: number + 1]) and _FURTHER_VERB.match(after):
                topics = set()  # `The type of X is Y and has Z` says that the type has Z
    placed = {mention.node for mention in reading.mentions}
    return (e for e in edges if {*e[::2]} <= placed and frozenset(e[::2]) not in attached)


def _mislisted(reading: Reading) -> Iterator[Edge]:
    """`The leaders are A and B.` is wrong if B is the object of another predicate than A."""
    edges = reading.graph.edges
    for sentence in reading.sentences:
        for first, second in pairwise(sentence.mentions):
            is_joined = regex.fullmatch(
                r",? and (?:the )?", sentence.text[first.end : second.start]
            )
            if is_joined and sentence.text[second.end : second.end + 1] in ("", ".", ","):
                labels = {edge.label for edge in edges if edge.target == first.node}
                own = [edge for edge in edges if edge.target == second.node]
                yield from own if labels.isdisjoint(edge.label for edge in own) else ()


def _misclassed(reading: Reading) -> Iterator[Edge]:
    """`She was a York.` suits only a predicate that gives a class."""
    for start, end, node in reading.mentions:
        is_class = regex.search(rf"\b{_BE} an? $", reading.text[:start])
        if is_class and reading.text.startswith(".", end):
            own = (edge for edge in reading.graph.edges if edge.target == node)
            yield from (edge for edge in own if not _CLASS.search(label_words(edge.label)))


def _run_on(reading: Reading) -> Iterator[Edge]:
    """`It was editor of X is Y.` has two verbs in one clause."""
    for sentence in reading.sentences:
        text = sentence.with_names(dict.fromkeys(sentence.nodes, "@"))
        clauses = regex.split(rf"[,(]|{_NEW_CLAUSE.pattern}|\bthat\b|\bas\b", text)
        if any(len(regex.findall(rf"\b{_BE}\b", clause)) > 1 for clause in clauses):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _is_after_noun_form(between: list[str]) -> bool:
    """Whether the sentence so far is `The LABEL of SUBJECT is OBJECT`, or `Its LABEL is OBJECT`."""
    start = "@".join(between)
    return bool(
        regex.fullmatch(rf"(?:The|Its|(?:The )?@'s) [\w ]+?(?: @)? {_BE} (?:the |an? |on )?", start)
    )


def _with_strange_noun(reading: Reading, book: PhraseBook) -> Iterator[Edge]:
    """A model that learned `country` from recipes calls a novel `a dish from` its country."""
    known = _words_of(reading.graph.edges, reading, book) | _GENERAL_NOUNS
    stems = {word[:4] for word in known}
    for sentence in reading.sentences:
        text = sentence.with_names(dict.fromkeys(sentence.nodes, "@")).lower()
        if any(noun[:4] not in stems for noun in regex.findall(r"\b(?:an?|the) (\p{L}+)", text)):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _misworded(reading: Reading, book: PhraseBook, new: Collection[Edge]) -> Iterator[Edge]:
    """A new predicate must be said in a standard form, and its words must stand nowhere else."""
    names = {node: f"<{node}>" for node in reading.values}
    text = " ".join(each.with_names(names) for each in reading.sentences)
    text = rest = text.lower().replace('"', "")
    for edge in new:
        if not (matches := list(regex.finditer(_forms(edge, reading, book), text))):
            yield edge
        for match in matches:
            rest = rest[: match.start()] + " " * len(match[0]) + rest[match.end() :]
    learned = [edge for edge in reading.graph.edges if edge not in new]
    stray = {*regex.findall(r"\p{L}+", rest)} - _words_of(learned, reading, book) - FUNCTION_WORDS
    for edge in new:
        if stray if not learned else stray & _words_of([edge], reading, book):
            yield edge


def _words_of(edges: Iterable[Edge], reading: Reading, book: PhraseBook) -> set[str]:
    """Those of their predicates and their phrases."""
    texts = (" ".join([e.label, *book.phrases(reading.plain_triple(e))]) for e in edges)
    return set(regex.findall(r"\p{L}+", label_words(SLOT.sub(" ", " ".join(texts)))))


def _forms(edge: Edge, reading: Reading, book: PhraseBook) -> str:
    siblings = (f"<{e.target}>" for e in reading.graph.edges if e[:2] == edge[:2] and e != edge)
    listed = rf"(?:(?:the )?(?:{'|'.join(siblings) or '(?!)'})(?:,? and |, ))*"
    object = rf"{listed}(?:the |an? |on )?<{edge.target}>"
    triple = reading.plain_triple(edge)

    # The phrase itself, whose subject may be a pronoun and whose tense may differ.
    phrase = regex.sub(rf"^\{{subject\}} (?:{_BE} )?", "", book.phrase(triple).lower().rstrip("."))
    pieces = (regex.escape(piece, literal_spaces=True) for piece in SLOT.split(phrase)[::2])
    slots = [*map(str.upper, SLOT.findall(phrase)), ""]
    own = "".join(piece + slot for piece, slot in zip(pieces, slots, strict=True))
    forms = [r"(?<!\b(?:an?|the) )" + regex.sub(r"\b[io]n (?=OBJECT)", "[io]n ", own)]
    label = regex.sub(r" ?\(.*\)$", "", label_words(edge.label))
    if is_noun_phrase(label):
        is_name = value_of(triple.object).kind == "name"
        forms += [*_NOUN_FORMS, _INVERTED_FORM] if is_name else _NOUN_FORMS
    parts = {
        "SUBJECT": f"(?:the )?<{edge.source}>",
        "LABEL": f"{regex.escape(label, literal_spaces=True)}s?",
        "OBJECT": object,
    }
    return regex.sub("|".join(parts), lambda part: parts[part[0]], "|".join(forms))
