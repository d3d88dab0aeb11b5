"""Reads and writes phrase files, in which a user gives a sentence for each predicate."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import regex
import yaml

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.graph import Graph, Triple, triples_of
from onmt_graph.io.data import place_of, read_yaml, with_places
from onmt_graph.io.files import AnyPath
from onmt_graph.languages.phrases import ANY, SLOT, PhraseBook, PhraseTable
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.names import category_of

logger = logging.getLogger(__name__)

Phrases: TypeAlias = AnyPath | Mapping[str, str | Mapping[str, str]]  # a file, or its content

_EXAMPLE = 'birthPlace: "{subject} was born in {object}."'
_LONGEST_EXAMPLE = 120  # characters


def read_phrases(given: Phrases) -> PhraseTable:
    """Reads phrases from a YAML file, or from a dict with the same layout."""
    if isinstance(given, Mapping):
        return phrase_table(with_places(given, "the phrases"))
    if not isinstance(found := read_yaml(given), dict):
        raise InputError(f"{given}: holds no phrases; write lines such as {_EXAMPLE}")
    return phrase_table(found)


def phrase_table(source: Any) -> PhraseTable:
    """Validates the phrases that `read_yaml` returned, and builds their table."""
    if not isinstance(source, dict):
        raise InputError(f"{place_of(source)}: expected lines such as {_EXAMPLE}")
    table: dict[str, dict[str, str]] = {}
    for predicate, entry in source.items():
        with at(place_of(predicate)):
            phrases = _new_entry(table, predicate)
        for value, phrase in (entry if isinstance(entry, dict) else {ANY: entry}).items():
            with at(place_of(value) or place_of(predicate)):
                if not isinstance(phrase, str):
                    raise InputError(f"expected text, as in {_EXAMPLE}")
                _add(phrases, single_spaced(value), single_spaced(phrase))
    return table


def _new_entry(table: dict[str, dict[str, str]], predicate: str) -> dict[str, str]:
    if label_words(predicate) in table:
        raise InputError(f"the predicate {predicate} has a phrase already")
    return table.setdefault(label_words(predicate), {})


def _add(phrases: dict[str, str], value: str, phrase: str) -> None:
    if unknown := regex.search(r"\{[^{}]*\}?|\}", SLOT.sub("", phrase)):
        raise InputError(f"a phrase may hold {{subject}} and {{object}}, but not {unknown[0]}")
    for slot in ("{subject}", "{object}") if value == ANY else ("{subject}",):
        if slot not in phrase:
            raise InputError(f"the phrase lacks {slot}")
    if category_of(value) in phrases:
        raise InputError(f"the value {value} has a phrase already")
    is_closed = regex.search(r"\p{Sentence_Terminal}[\p{Pf}\"')]*$", phrase)
    phrases[category_of(value)] = phrase if is_closed else f"{phrase}."


def warn_of_misspelt(table: PhraseTable, graphs: Iterable[Graph]) -> None:
    """Warns of an unused phrase whose predicate looks like a misspelling of one in the graphs.

    Other unused phrases are fine, because one file may serve many inputs.
    """
    labels = {label_words(edge.label) for graph in graphs for edge in graph.edges}
    for label in table.keys() - labels:
        if hint := suggestion(label, labels - table.keys(), cutoff=0.8):
            logger.warning("no graph has the predicate of the phrase for %r%s", label, hint)


def phrase_lines(book: PhraseBook, graphs: Sequence[Graph]) -> Iterator[str]:
    """The lines of a phrase file for the graphs' predicates, the commonest first."""
    triples: dict[str, list[Triple]] = defaultdict(list)
    for triple in (triple for graph in graphs for triple in triples_of(graph)):
        triples[label_words(triple.predicate)].append(triple)
    yield "# A sentence for each predicate. Edit them, and give this file to --phrases."
    for label, found in sorted(triples.items(), key=lambda item: (-len(item[1]), item[0])):
        example = book.sentence(found[0])
        shown = "".join(c if c.isprintable() else " " for c in example[:_LONGEST_EXAMPLE])
        yield f"\n# {shown}{'...' * (len(example) > _LONGEST_EXAMPLE)}"
        phrases, name = _entry(book, label, found), _quoted(found[0].predicate)
        if list(phrases) == [ANY]:
            yield f"{name}: {_quoted(phrases[ANY])}"
        else:
            yield f"{name}:"
            yield from (f"  {_quoted(value)}: {_quoted(x)}" for value, x in phrases.items())


def _entry(book: PhraseBook, label: str, triples: Sequence[Triple]) -> dict[str, str]:
    """One predicate's phrases. Yes and no each get one, even if only one of them occurs."""
    others = [each for each in triples if category_of(each.object) not in ("yes", "no")]
    answers = ("yes", "no") if len(others) < len(triples) else ()
    entry = {each: book.phrase(triples[0]._replace(object=each)) for each in answers}
    general = Counter(phrase for phrase in map(book.phrase, others) if "{object}" in phrase)
    if general:
        [(entry[ANY], _)] = general.most_common(1)
    return entry | dict(book.given.get(label, {}))


def _quoted(text: str) -> str:
    if regex.fullmatch(r"\p{L}[\w ]*(?<! )", text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=2**30).rstrip()
