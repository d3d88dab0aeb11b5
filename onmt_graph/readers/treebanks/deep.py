"""Turns a UD tree into the tree that SR'19's deep track would give for it.

Heads never change. Function words that are leaves are deleted, and become features of their heads.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from onmt_graph.readers.treebanks.conllu import Row
from onmt_graph.readers.treebanks.deep_features import deep_features
from onmt_graph.readers.treebanks.deep_languages import Rules

_SUBJECTS = ("nsubj", "csubj")
_OBJECTS = ("obj", "xcomp", "ccomp", "obl:arg")
# A subtype that is not listed takes the label of its base relation.
_LABELS = {
    "root": "ROOT",
    **dict.fromkeys(["nsubj", "csubj", "obl:agent"], "A1"),
    **dict.fromkeys(["nsubj:pass", "csubj:pass", *_OBJECTS], "A2"),
    "iobj": "A3",
    **dict.fromkeys(["advmod", "nummod", "det"], "A1INV"),
    **dict.fromkeys(["cc", "mark", "case", "cop", "punct"], "A2INV"),
    "aux": "AUX",
    **dict.fromkeys(["conj", "list"], "LIST"),
    **dict.fromkeys(["compound", "flat", "fixed"], "NAME"),
    "vocative": "ADDRESSEE",
    **{relation: relation.upper() for relation in ("parataxis", "goeswith", "reparandum")},
    **dict.fromkeys(["dep", "orphan"], "DEP"),
}


def deepen(rows: Sequence[Row], rules: Rules, random: Random) -> list[Row]:
    tree = _Tree(rows, rules)
    kept = [row for row in rows if not tree.is_deleted(row)]
    labels = {row: tree.label(row) for row in kept}
    order: dict[Row, dict[str, str]] = defaultdict(dict)
    pronouns: list[Row] = []
    for head in kept:
        dependents = [row for row in tree.children[head.id] if row in labels]
        labels |= dict.fromkeys(_third_arguments(dependents, labels, random), "A3")
        order |= _relative_order(head, dependents, labels)
        if feats := tree.dropped_subject(head):
            id = max(row.id for row in rows) + 1 + len(pronouns)
            pronouns.append(Row(head.line, id, "_", "_", "PRON", feats, head.id, "A1"))

    def deep(row: Row) -> Row:
        dependents = tree.children[row.id]
        deleted = [each for each in dependents if each not in labels]
        feats = deep_features(row, dependents, deleted, rules) | order[row]
        return replace(row, feats=feats, label=labels[row])

    return [*map(deep, kept), *pronouns]


def usual_label(label: str) -> str:
    """The deep label for a treebank label, ignoring the cases that depend on context."""
    return _LABELS.get(label) or _LABELS.get(label.partition(":")[0], "AM")


def _third_arguments(dependents: list[Row], labels: dict[Row, str], random: Random) -> list[Row]:
    """Pick the surplus A2 dependents to relabel A3, at random as the task's files ignore order."""
    seconds = [row for row in dependents if labels[row] == "A2"]
    return random.sample(seconds, max(len(seconds) - 1, 0))


def _relative_order(
    head: Row, dependents: list[Row], labels: dict[Row, str]
) -> dict[Row, dict[str, str]]:
    """The feature `lin` numbers a name's parts outward from its head, and conjuncts in turn."""
    parts = [row for row in dependents if labels[row] == "NAME"]
    conjuncts = [row for row in dependents if row.label == "conj"]
    runs = [
        (-1, [row for row in reversed(parts) if row.id < head.id]),
        (+1, [row for row in parts if row.id > head.id]),
        (+1, conjuncts if len(conjuncts) > 1 else []),
    ]
    return {row: {"lin": f"{sign * n:+}"} for sign, run in runs for n, row in enumerate(run, 1)}


class _Tree:
    def __init__(self, rows: Sequence[Row], rules: Rules) -> None:
        self.rules = rules
        self.rows = {row.id: row for row in rows}
        self.children: dict[int, list[Row]] = defaultdict(list)
        for row in rows:
            self.children[row.head].append(row)

    def under(self, head: Row, *relations: str) -> list[Row]:
        return [row for row in self.children[head.id] if row.relation in relations]

    def is_deleted(self, row: Row) -> bool:
        if not row.head or self.children[row.id]:
            return False
        head, lemma, rules = self.rows[row.head], row.lemma.lower(), self.rules
        match row.relation:
            case "punct":
                return True
            case "case":
                return not (rules.keeps_modifier_case and head.label == "obl:mod")
            case "aux":
                return rules.auxiliaries is None or lemma in rules.auxiliaries
            case "cop":
                return rules.copulas is None or lemma in rules.copulas
            case "expl":
                return row.label == "expl:pass" or lemma not in rules.kept_expletives
            case "det":
                return lemma in rules.articles
            case "mark":
                return lemma == rules.complementiser or head.relation in ("xcomp", "ccomp", "csubj")
            case "fixed":
                is_function_word = row.upos in ("ADP", "SCONJ")
                return is_function_word and head.relation in ("case", "mark", "cc", "amod")
        return row is self.relative_word(head)

    def relative_word(self, clause: Row) -> Row | None:
        if clause.label in self.rules.relative_clauses:
            for row in self.under(clause, "nsubj", "obj", "iobj", "advmod"):
                if row.lemma.lower() in self.rules.relatives:
                    return row
        return None

    def label(self, row: Row) -> str:
        if not row.head:
            return "ROOT"
        if row.relation == "amod":
            return "A1INV" if row.upos == "ADJ" else "AM"
        if row.relation == "acl":
            return self._clause_label(row)
        return usual_label(row.label)

    def _clause_label(self, clause: Row) -> str:
        """The role that the noun plays in the clause that modifies it, inverted."""
        subjects, word = self.under(clause, *_SUBJECTS), self.relative_word(clause)
        if clause.label != "acl:relcl" and not word:
            if subjects or clause.feats.get("VerbForm") == "Inf":
                return "AM"
            return "A2INV" if clause.feats.get("VerbForm") == "Part" else "A1INV"
        if word.relation == "advmod" if word else subjects and self.under(clause, "obj"):
            return "AMINV"
        if word and word.relation == "iobj":
            return "A3INV"
        is_agent = word and word.label == "nsubj" and not self.under(clause, "cop")
        return "A1INV" if is_agent or not subjects else "A2INV"

    def dropped_subject(self, verb: Row) -> dict[str, str] | None:
        """The features of the pronoun that stands for a finite verb's missing subject."""
        if verb.upos != "VERB" or self.under(verb, *_SUBJECTS, "expl"):
            return None
        for row in (verb, *self.under(verb, "aux")):
            if row.feats.get("Person") in self.rules.dropped_persons:
                return {
                    "Number": row.feats.get("Number", "Sing"),
                    "Gender": verb.feats.get("Gender", "-"),
                    "Person": row.feats["Person"],
                    "PronType": "Prs",
                }
        return None
