"""Words one fact as a template with `{subject}` and `{object}`, for a checker to test."""

from functools import lru_cache

import regex

from onmt_graph.fact import Wording
from onmt_graph.languages.english import grammar, phrasebook
from onmt_graph.languages.english.headers import Header, with_unit, words_of
from onmt_graph.strings import WORDS_CACHED, label_words
from onmt_graph.values.parsing import parse_year, value_of

_VERBS = {"kind": "is a {}", "place": "is in {}", "sex": "is {}"}  # by role


def exact(predicate: str, object: str) -> str:
    wording, header, kind = _worded(predicate, value_of(object).kind, _is_year(object))
    says = (
        _VERBS["kind"] if wording.role == "kind" else wording.says or _VERBS.get(wording.role, "")
    )
    words = _unbraced(header.words)
    if not says and wording.noun in ("", words) and grammar.is_noun(words):
        if kind in ("yes", "no"):
            says = f"has {grammar.with_article(words)} / has no {words}"
        elif kind == "number" and grammar.is_plural(words):
            says = f"has {{}} {words}"
    if kind in ("yes", "no") and " / " in says:
        return f"{{subject}} {says.split(' / ')[kind == 'no']}."
    slot = "{object}" + f" {header.unit}" * bool(header.unit and kind == "number")
    if "{" in says:
        return f"{{subject}} {regex.sub(r'[{](?:lower)?[}]', lambda _: slot, says)}."
    if not (noun := wording.noun or header.words):
        return plain(predicate)
    be = "are" if grammar.is_plural(grammar.head(noun)) and kind != "name" else "is"
    is_passive = " " in noun and grammar.has_form(noun.split()[-1], "VBN")
    of = "by" if is_passive and not grammar.is_noun(noun) else "of"
    return f"The {_unbraced(noun)} {of} {{subject}} {be} {slot}."


def plain(predicate: str) -> str:
    """A template without English words, for texts in other languages."""
    return f"{{subject}} – {_unbraced(label_words(predicate))}: {{object}}."


@lru_cache(maxsize=WORDS_CACHED)
def _worded(predicate: str, kind: str, is_year: bool) -> tuple[Wording, Header, str]:
    """`kind` is the value's `Value.kind`."""
    header = with_unit(predicate) if kind in ("number", "quantity") else Header(words_of(predicate))
    header = header if header.scale == 1 else Header(words_of(predicate))
    type = {"yes": "flag", "no": "flag", "name": "text", "word": "text"}.get(kind, kind)
    takes = {line.takes for line in phrasebook.lines_for(header.words, is_table=False)}
    is_verb = grammar.has_form(header.words.partition(" ")[0], "VBD")
    type = (
        "date" if is_year and ("date" in takes or is_verb) else "quantity" if header.unit else type
    )
    return phrasebook.wording(predicate, header.words, type, is_table=False), header, kind


def _is_year(text: str) -> bool:
    return len(text) == 4 and parse_year(text) is not None


def _unbraced(words: str) -> str:
    return words.replace("{", "(").replace("}", ")")
