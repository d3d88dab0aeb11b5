"""A model-written French treebank, with agreement, elision and contraction."""

from itertools import product
from random import Random

NOUNS = {  # the gender, and the plural
    **{noun: ("Masc", f"{noun}s") for noun in ("chat", "pont", "marin", "ami", "arbre")},
    **{noun: ("Fem", f"{noun}s") for noun in ("dame", "rue", "poule", "amie", "auto")},
    **{noun: ("Masc", f"{noun[:-1]}ux") for noun in ("cheval", "journal", "canal", "local")},
}
ADJECTIVES = ("noir", "vert", "lourd", "gris")
VERBS = ("parler", "rêver", "douter")
NUMBERS = ("Sing", "Plur")


def _phrase(noun, number, adjective, nouns):
    """Rows of form, lemma, part of speech and features: the article, noun and adjective."""
    gender, plural = nouns[noun]
    is_plural, feats = number == "Plur", f"Gender={gender}|Number={number}"
    article = "l'" if noun[0] in "aeiou" else {"Masc": "le", "Fem": "la"}[gender]
    agreeing = adjective + "e" * (gender == "Fem")
    return [
        ("les" if is_plural else article, "le", "DET", f"Definite=Def|{feats}|PronType=Art"),
        (plural if is_plural else noun, noun, "NOUN", feats),
        (agreeing + "s" * (is_plural and agreeing[-1] != "s"), adjective, "ADJ", feats),
    ]


def sentence(subject, verb, theme, nouns=NOUNS):
    """Its lines, for `L'amie noire parle du pont vert.` A phrase is (noun, number, adjective)."""
    form = verb[:-1] + "nt" * (subject[1] == "Plur")
    rows = [
        *_phrase(*subject, nouns),
        (form, verb, "VERB", f"Mood=Ind|Number={subject[1]}|Person=3|Tense=Pres|VerbForm=Fin"),
        ("de", "de", "ADP", "_"),
        *_phrase(*theme, nouns),
        (".", ".", "PUNCT", "_"),
    ]
    arcs = ["2 det", "4 nsubj", "2 amod", "0 root", "7 case", "7 det", "4 obl", "7 amod", "4 punct"]
    lines = []
    for id, ((form, lemma, upos, feats), arc) in enumerate(zip(rows, arcs, strict=True), start=1):
        misc = "SpaceAfter=No" if form == "l'" or id == 8 else "_"
        form = form.capitalize() if id == 1 else form
        lines.append("\t".join([str(id), form, lemma, upos, "_", feats, *arc.split(), "_", misc]))
    if contraction := {"le": "du", "les": "des"}.get(rows[5][0]):
        lines.insert(4, "\t".join(["5-6", contraction, *"_" * 8]))
    return [*lines, ""]


def treebank(size=150):
    random, phrases = Random(1), list(product(NOUNS, NUMBERS, ADJECTIVES))
    parts = (phrases, VERBS, phrases)
    return [line for _ in range(size) for line in sentence(*map(random.choice, parts))]
