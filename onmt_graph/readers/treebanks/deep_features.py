"""A deep node's features: some of its word's own, and what its deleted function words meant."""

from collections.abc import Sequence

from onmt_graph.readers.treebanks.conllu import Row
from onmt_graph.readers.treebanks.deep_languages import Rules

_ALWAYS_KEPT = {"Tense", "Degree", "PronType", "NumType", "Poss", "Reflex", "Foreign", "Abbr"}
_ALWAYS_KEPT |= {"Typo", "AdpType", "AdvType", "NumForm", "Definite"}
# If a clause has several of these marks, the one listed last wins.
_CLAUSE_TYPES = {".": "Dec", "?": "Int", "!": "Exc", ":": "Par", "..": "Sus"}


def deep_features(
    row: Row, dependents: Sequence[Row], deleted: Sequence[Row], rules: Rules
) -> dict[str, str]:
    feats = {name: value for name, value in row.feats.items() if _is_kept(name, value, row.upos)}
    for article in deleted:
        if article.relation == "det":
            feats["Definite"] = rules.articles[article.lemma.lower()]
    marks = [each.form for each in deleted if each.relation == "punct"]
    return feats | _verb_group(dependents, deleted, rules) | _clause_type(marks)


def _is_kept(name: str, value: str, upos: str) -> bool:
    match name:
        case "Number":
            return upos in ("NOUN", "PROPN", "PRON")
        case "Person":
            return upos not in ("VERB", "AUX")
        case "Gender":
            return upos in ("NOUN", "PROPN")
        case "Mood":
            return value == "Imp"
    return name in _ALWAYS_KEPT


def _verb_group(dependents: Sequence[Row], deleted: Sequence[Row], rules: Rules) -> dict[str, str]:
    feats = {}
    for row in deleted:
        if row.label in ("cop", "aux:pass") and "Tense" in row.feats:
            feats["Tense"] = row.feats["Tense"]
        if row.label == "aux:pass" and row.feats.get("VerbForm") != "Fin":
            feats["Voice"] = "Pass"

    auxiliaries = [row for row in deleted if row.label == "aux"]
    lemmas = [row.lemma.lower() for row in auxiliaries]
    if auxiliaries:
        tense = auxiliaries[0].feats.get("Tense", "Pres") if rules.auxiliary_gives_tense else "Pres"
        feats = {"Tense": "Fut" if rules.future.intersection(lemmas) else tense}
    has_copula = any(row.label == "cop" for row in dependents)
    aspect = "Perf" if rules.perfect.intersection(lemmas) and not has_copula else ""
    aspect += "Prog" if rules.progressive.intersection(lemmas) else ""
    if aspect:
        feats["Aspect"] = aspect
    for lemma in lemmas:
        if lemma in rules.moods:
            feats["Mood"] = rules.moods[lemma]
    return feats


def _clause_type(marks: Sequence[str]) -> dict[str, str]:
    """The clause type that the punctuation shows. Runs such as `!!` and `...` count too."""
    found = [kind for sign, kind in _CLAUSE_TYPES.items() if any(sign in mark for mark in marks)]
    return {"ClauseType": found[-1]} if found else {}
