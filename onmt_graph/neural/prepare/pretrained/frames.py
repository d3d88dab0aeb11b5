"""Turns facts into the template sentences ("frames") that the layout `phrases` shows a model.

Do not change the output: stored models were trained on exactly these sentences.
"""

from collections.abc import Mapping

import regex

from onmt_graph.graph import Triple
from onmt_graph.languages.phrases import fill, in_prose
from onmt_graph.neural.prepare.pretrained import frame_words as english
from onmt_graph.neural.prepare.pretrained.frame_words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    PREPOSITIONS,
    is_adjective,
    is_participle,
    is_plural,
    without_s,
)
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.amounts import Number
from onmt_graph.values.moments import Date
from onmt_graph.values.names import Name
from onmt_graph.values.parsing import value_of
from onmt_graph.values.units import model_unit_at
from onmt_graph.values.value import Value

# Common predicates that English says with a verb, and what stands between subject and object.
_IDIOMS = {
    "birth ?place|place of birth|birth (?:date|year)|(?:date|year) of birth": "was born in",
    "death ?place|place of death|death (?:date|year)|(?:date|year) of death": "died in",
    "(?:foundation|founding) (?:place|date|year)|inception": "was founded in",
    "completion (?:date|year)": "was completed in",
    "opening (?:date|year)": "opened in",
    "release (?:date|year)": "was released in",
    "publication (?:date|year)": "was published in",
    "location|located": "is located in",
    "headquarters?(?: location)?": "has its headquarters in",
    "alma mater": "studied at",
    "employer": "works for",
    "spouse|married": "is married to",
    "starring": "stars",
    "instance of": "is a",
    "has parts?": "includes",
    "sex or gender": "is",
    "country of citizenship": "is a citizen of",
    "languages spoken.*": "speaks",
    "participant (?:of|in)": "took part in",
    "related(?: .*(?<! to))?": "is related to",
    "associated(?: .*(?<! with))?": "is associated with",
    "part of(?: the \\w+)?": "is part of",
    "member of .+(?<! of)": "is a member of",
    "awards?(?: received)?": "received the award",
}
_UNIQUE_ROLES = ("capital", "author", "owner", "founder", "father", "mother", "head", "leader")
_CURRENCIES = ("eur", "usd", "gbp", "chf", "jpy", "cny", "inr", "cad", "aud", "€", "$", "£")
_MASS_NOUNS = english.words_of(
    "access bluetooth breakfast delivery electricity gluten insurance internet power service "
    "storage support water wi-fi wifi"
)
_ONLY_VERBS = ("contains", "carries", "includes", "produces", "provides", "requires", "serves")
_LAST_WORD_OR_REMARK = regex.compile(r"(.+?) (?:\((?:in )?([^()]+)\)|(?:in )?(\S+))")


def framed(triple: Triple) -> tuple[str, str]:
    """Return a fact's template, and the sentence made by filling it in."""
    phrase = _frame_for(triple.predicate, value_of(triple.object))
    return phrase, _fill(phrase, triple.subject, in_prose(triple.object))


def _frame_for(predicate: str, value: Value) -> str:
    """A sentence with `{subject}` and, unless the value is a yes or a no, `{object}`."""
    frame = _frame(_without_braces(predicate).rstrip("?: "), value) or _bare_frame(predicate)
    for acronym in () if predicate.isupper() else regex.findall(r"\p{Lu}{2,}(?!\p{Ll})", predicate):
        frame = regex.sub(rf"(?<![\w{{]){acronym.lower()}\b", acronym, frame)
    return frame


def _frame(label: str, value: Value) -> str:
    if value.kind in ("yes", "no") and label:
        return _answer(label.split(), is_yes=value.kind == "yes")
    label = regex.sub(r" \([^()]*,[^()]*\)$", "", label)  # a list of synonyms
    label, unit = _split_unit(label) if isinstance(value, Number) else (label, "")
    unit = f" {unit}" if unit and value.kind == "number" else ""
    if not label:
        return ""
    sentence = _statement(label.split(), value).replace("{object}", "{object}" + unit)
    return f"{sentence}."


def _bare_frame(predicate: str) -> str:
    """Return a template with no English words, which suits any language."""
    return f"{{subject}} – {_without_braces(predicate)}: {{object}}."


def _without_braces(predicate: str) -> str:
    return label_words(predicate).replace("{", "(").replace("}", ")")


def _split_unit(label: str) -> tuple[str, str]:
    """`length (m)` and `length in m` are `length` and `m`. A label without a unit stays whole."""
    match = _LAST_WORD_OR_REMARK.fullmatch(label)
    if not match or match[1].split()[-1] in (*PREPOSITIONS, "per"):
        return label, ""
    unit = match[2] or match[3]
    if unit in _CURRENCIES:
        return match[1], unit.upper()
    return (
        (match[1], unit)
        if (found := model_unit_at(unit, 0)) and found[1] == len(unit)
        else (label, "")
    )


def _statement(words: list[str], value: Value) -> str:
    label, first, last = " ".join(words), words[0], words[-1]
    for pattern, verb in _IDIOMS.items():
        if regex.fullmatch(pattern, label):
            return _verb(verb)
    if isinstance(value, Number) and not value.unit and (things := _counted(words)):
        return f"{{subject}} has {{object}} {things}"
    if words[:3] == ["has", "to", "its"]:
        return f"{{subject}} has {{object}} {' '.join(words[1:])}"
    if first == "has" and words[1:] and PREPOSITIONS.isdisjoint(words):
        return _verb(label) if is_participle(words[1]) else _statement(words[1:], value)
    if verb := _verb_phrase(words, _is_time(value)):
        return _verb(verb)
    if last in PREPOSITIONS:
        return _verb(_open_phrase(words))
    label += " by" if len(words) == 2 and is_participle(last) else " of"
    is_list = is_plural(last) and PREPOSITIONS.isdisjoint(words) and isinstance(value, Name)
    return f"The {label} {{subject}} {'include' if is_list else 'is'} {{object}}"


def _is_time(value: Value) -> bool:
    """A date, a year, or a month with its year."""
    return isinstance(value, Date) or bool(regex.fullmatch(r"(\p{L}+ )?[12]\d{3}", value.text))


def _verb_phrase(words: list[str], is_time: bool) -> str:
    """For a label that starts with a verb, such as `founded by`, `opened` or `is part of`."""
    label, first, is_open = " ".join(words), words[0], words[-1] in PREPOSITIONS
    when = " in" if is_time and not is_open else ""
    if first in AUXILIARIES:
        return label + when * any(map(is_participle, words))
    if _is_verb(first) and (is_open or len(words) == 1):
        return label
    if first in _ONLY_VERBS and PREPOSITIONS.isdisjoint(words):  # `contains settlement`
        return f"{first} the {' '.join(words[1:])}"
    if first in english.VERBS and len(words) == 2 and is_open and words[1] != "of":
        return f"{english.with_s(first)} {words[1]}"

    verb = words[1] if words[1:] and regex.fullmatch(r"first|last|\w+ly", first) else first
    if verb in english.INTRANSITIVES or words[:2] == ["served", "as"]:
        return label + when if is_open or is_time or len(words) == 1 else ""
    if not is_participle(verb):
        return ""
    be = "is" if verb in english.STATES and not is_time else "was"
    if is_open or is_time:
        return f"{be} {label}{when}"
    if len(words) == 1:  # `defeated`, `rated`
        return f"is {label}" if verb in english.STATES else label
    if words[1] in PREPOSITIONS:  # `located in time zone` names the object's kind
        return f"{be} {label}" if "time" in words else f"{be} {verb} {words[1]}"
    return ""


def _open_phrase(words: list[str]) -> str:
    """For a label that ends in a preposition and has no verb, such as `near` or `member of`."""
    label, first = " ".join(words), words[0]
    if first in PREPOSITIONS or is_adjective(first) or words[-1] == "than":
        return f"is {'the ' * (first == 'same')}{label}"
    article = "the" if first in _UNIQUE_ROLES else english.indefinite_article(label)
    return f"{'is' if words[-1] == 'of' else 'has'} {article} {label}"


def _verb(words: str) -> str:
    return f"{{subject}} {words} {{object}}"


def _is_verb(word: str) -> bool:
    return word.endswith("s") and without_s(word) in english.VERBS


def _counted(words: list[str]) -> str:
    """The things that a number counts: `pages` for `number of pages`, `page count` and `pages`."""
    if words[0] in ("number", "num", "no.", "no") and is_plural(words[-1]):
        return " ".join(word for word in words[1:] if word != "of")
    if len(words) > 1 and words[-1] == "count":
        return " ".join([*words[:-2], english.with_s(without_s(words[-2]))])
    is_bare_plural = len(words) == 1 and is_plural(words[0]) and not _is_verb(words[0])
    return words[0] if is_bare_plural else ""


def _answer(words: list[str], is_yes: bool) -> str:
    label, first, rest = " ".join(words), words[0], " ".join(words[1:])
    no = "" if is_yes else "not "
    if first in ("has", "have") and rest and not is_participle(words[1]):
        return f"{{subject}} {'has' if is_yes else 'does not have'} {_with_article(rest)}."
    if first in AUXILIARIES and rest:
        return f"{{subject}} {first} {no}{rest}."
    if _is_verb(first):
        return f"{{subject}} {label if is_yes else f'does not {without_s(first)} {rest}'.strip()}."
    if rest and words[-1] in ("allowed", "permitted", "included", "required", "available"):
        things, verb = " ".join(words[:-1]), "are" if is_plural(words[-2]) else "is"
        return f"{things[0].upper()}{things[1:]} {verb} {no}{words[-1]} at {{subject}}."
    ends = (first, words[-1].rpartition("-")[2])
    if first in PREPOSITIONS or any(is_participle(word) or is_adjective(word) for word in ends):
        return f"{{subject}} is {no}{label}."
    return f"{{subject}} has {_with_article(label) if is_yes else f'no {label}'}."


def _with_article(thing: str) -> str:
    """`a pool`, but `parking`, `wifi` and `stairs`."""
    first, last = thing.split()[0], thing.split()[-1]
    is_bare = last in _MASS_NOUNS or last.endswith("ing") or is_plural(last)
    return (
        thing
        if is_bare or first in FUNCTION_WORDS
        else f"{english.indefinite_article(thing)} {thing}"
    )


def _fill(phrase: str, subject: str, object: str) -> str:
    texts = {"subject": single_spaced(subject), "object": single_spaced(object)}
    # `_agreeing` applies the fixed grammar rules, so `fill` must only insert the values.
    return fill(_agreeing(phrase, texts), subject, object, is_english=False)


def _agreeing(phrase: str, texts: Mapping[str, str]) -> str:
    for slot, text in texts.items():
        before = rf" (?=\{{{slot}\}})"
        if regex.match(r"(?i)(?:the|an?) ", text):
            phrase = regex.sub(rf"(?i)\b(?:the|an?){before}", "", phrase)
        elif english.TAKES_THE.match(text):
            phrase = regex.sub(rf"(?<!\b(?i:the|an?) )(?=\{{{slot}\}}(?! \w+\.))", "the ", phrase)
            phrase = regex.sub(r"^the ", "The ", phrase)
        phrase = regex.sub(rf"\ban?{before}", f"{english.indefinite_article(text)} ", phrase)
    if value_of(texts["object"]).kind == "date":
        phrase = phrase.replace(" in {object}", " on {object}")
    elif _is_time(value_of(texts["object"])):
        phrase = regex.sub(r"(?<=(?:ed|born|built)) on \{object\}", " in {object}", phrase)
    elif texts["object"] == "1" and (noun := regex.search(r"(?<=\{object\} )\w+", phrase)):
        singular = without_s(noun[0]) if is_plural(noun[0]) else noun[0]
        phrase = phrase[: noun.start()] + singular + phrase[noun.end() :]
    elif value_of(texts["object"]).kind == "quantity":  # it brings its own unit
        end = phrase.find("{object}") + len("{object}")
        if "{object}" in phrase and (unit := model_unit_at(phrase, end)):
            phrase = phrase[:end] + phrase[unit[1] :]
    return phrase
