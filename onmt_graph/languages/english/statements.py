"""One fact as a sentence of its own, with `{subject}` and `{object}`, for a checker to test."""

from functools import lru_cache

import regex

from onmt_graph.fact import Wording
from onmt_graph.languages.english import grammar, phrasebook
from onmt_graph.languages.english.headers import Header, with_unit, words_of
from onmt_graph.strings import WORDS_CACHED, label_words
from onmt_graph.values.parsing import parse_year, value_of

_VERBS = {"kind": "is a {}", "place": "is in {}", "sex": "is {}"}  # by role


def exact(predicate: str, object: str) -> list[str]:
    """The best first."""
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
        return [f"{{subject}} {says.split(' / ')[kind == 'no']}."]
    slot = "{object}" + f" {header.unit}" * bool(header.unit and kind == "number")
    found = [f"{{subject}} {regex.sub(r'[{](?:lower)?[}]', lambda _: slot, says)}."] * ("{" in says)
    noun = wording.noun or header.words * (not found or _is_noun(header.words, wording))
    if noun:
        be = "are" if grammar.is_plural(grammar.head(noun)) and kind != "name" else "is"
        of = (
            "by"
            if " " in noun
            and grammar.has_form(noun.split()[-1], "VBN")
            and not grammar.is_noun(noun)
            else "of"
        )
        found.append(f"The {_unbraced(noun)} {of} {{subject}} {be} {slot}.")
    return found or [plain(predicate)]


def loose(predicate: str, object: str) -> list[str]:
    """A text may say the fact so, but none of these is exact enough to be written."""
    wording, header, kind = _worded(predicate, value_of(object).kind, _is_year(object))
    if kind not in ("name", "word"):
        return []
    if after := "from {}" if wording.role == "place" else wording.after:
        return [f"{{subject}} is {regex.sub(r'[{](?:lower)?[}]', '{object}', after)}."]
    if not _is_noun(header.words, wording):
        return []
    noun = grammar.singular(regex.sub(r"(?<=er|or) name$", "", _unbraced(header.words)))
    return [
        f"{{object}} is {grammar.with_article(noun)} of {{subject}}."
    ]  # `the` would deny others


def plain(predicate: str) -> str:
    """Has no English in it, for the texts of other languages."""
    return f"{{subject}} – {_unbraced(label_words(predicate))}: {{object}}."


def is_symmetric(predicate: str) -> bool:
    """Whether subject and object may change places."""
    return not grammar.WORDS["symmetric"].isdisjoint(label_words(predicate).split())


@lru_cache(maxsize=WORDS_CACHED)
def _worded(predicate: str, kind: str, is_year: bool) -> tuple[Wording, Header, str]:
    """`kind` is that of the value."""
    header = with_unit(predicate) if kind in ("number", "quantity") else Header(words_of(predicate))
    header = header if header.scale == 1 else Header(words_of(predicate))
    type = {"yes": "flag", "no": "flag", "name": "text", "word": "text"}.get(kind, kind)
    takes = {line.takes for line in phrasebook.lines_for(header.words, is_table=False)}
    is_verb = grammar.has_form(header.words.partition(" ")[0], "VBD")
    type = (
        "date" if is_year and ("date" in takes or is_verb) else "quantity" if header.unit else type
    )
    return phrasebook.wording(predicate, header.words, type, is_table=False), header, kind


def _is_noun(words: str, wording: Wording) -> bool:
    """`treats` can be one, but not where it is the verb."""
    return grammar.is_noun(words) and not wording.says.startswith(f"{words} ")


def _is_year(text: str) -> bool:
    return len(text) == 4 and parse_year(text) is not None


def _unbraced(words: str) -> str:
    return words.replace("{", "(").replace("}", ")")
