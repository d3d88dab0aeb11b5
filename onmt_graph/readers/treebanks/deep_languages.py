"""What each language's function words mean to the deep-graph rules. All entries are lemmas.

They were inferred from the SR'19 deep-track files and the treebanks that those were made from.
"""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Rules:
    articles: Mapping[str, str]  # lemma -> the value of the feature Definite
    complementiser: str
    relatives: frozenset[str]
    perfect: frozenset[str]
    progressive: frozenset[str] = frozenset()
    future: frozenset[str] = frozenset()
    moods: Mapping[str, str] = field(default_factory=dict)
    auxiliary_gives_tense: bool = True  # if False, non-future auxiliaries give Tense=Pres
    # The copulas and auxiliaries to delete. None means all of them.
    copulas: frozenset[str] | None = None
    auxiliaries: frozenset[str] | None = None
    # Words to keep: prepositions of a modifier labelled `obl:mod`, and these expletives.
    keeps_modifier_case: bool = False
    kept_expletives: frozenset[str] = frozenset()
    relative_clauses: frozenset[str] = frozenset({"acl:relcl"})
    # The persons for which a missing subject is restored. English verbs mark only the third.
    dropped_persons: frozenset[str] = frozenset("123")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


LANGUAGES = {
    "en": Rules(
        articles={"the": "Def", "a": "Ind", "an": "Ind"},
        complementiser="that",
        relatives=_set("that which who whom where when why"),
        perfect=_set("have"),
        progressive=_set("be"),
        future=_set("will"),
        moods=dict.fromkeys(["can", "could", "may", "might"], "Pot")
        | dict.fromkeys(["should", "must", "shall"], "Nec")
        | {"would": "Cnd"},
        auxiliary_gives_tense=False,
        dropped_persons=frozenset("3"),
    ),
    "fr": Rules(
        articles={"le": "Def", "un": "Ind"},
        complementiser="que",
        relatives=_set("qui que dont où lequel auquel"),
        perfect=_set("avoir être"),
        future=_set("aller"),
        moods={"pouvoir": "Pot", "devoir": "Nec"},
        auxiliaries=_set("avoir être aller pouvoir devoir"),
        keeps_modifier_case=True,
        kept_expletives=_set("se"),
    ),
    "es": Rules(
        articles={"el": "Def"},
        complementiser="que",
        relatives=_set("que quien donde"),
        perfect=_set("haber"),
        progressive=_set("estar"),
        future=_set("ir"),
        moods={"poder": "Pot", "deber": "Nec"},
        copulas=_set("ser estar"),
        auxiliaries=_set("haber estar ser ir poder deber soler"),
        relative_clauses=_set("acl acl:relcl"),
    ),
}


def rules_for(path: Path, lang: str | None) -> Rules:
    """The rules for `lang`, or for the language in the file's name, as in fr_gsd-ud-dev.conllu."""
    named = re.match(r"([a-z]{2,3})_\w+-ud-", path.name)
    lang = lang or (named[1] if named else None)
    if lang not in LANGUAGES:
        logger.warning(
            "%s: using the English rules for deep graphs; --lang chooses from %s",
            *(path, ", ".join(LANGUAGES)),
        )
    return LANGUAGES.get(lang or "en", LANGUAGES["en"])
