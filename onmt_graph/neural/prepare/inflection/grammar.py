"""Converts a sentence to the model's tokens and back. A node is one token, whatever its form.

    Les dés sont jetés .
    <capital> les <value:1> sont <value:0> <form:Gender=Masc|Number=Plur|...> .

A `<form:...>` mark adds the features that the node lacks. Function words are ordinary tokens.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from rapidfuzz.distance import Prefix

from onmt_graph.graph import Graph, Node
from onmt_graph.neural.prepare.inflection.lexicon import Cell, Lexicon, count_forms
from onmt_graph.neural.prepare.inflection.seams import Said, Seams
from onmt_graph.neural.prepare.tokenizers.lemmas import CAPITALS, restore_capitals
from onmt_graph.neural.prepare.tokenizers.vocabulary import UNKNOWN
from onmt_graph.neural.prepare.tokenizers.words import is_reserved
from onmt_graph.neural.prepare.whole_values import slot
from onmt_graph.strings import cased_like
from onmt_graph.tokens import Token, TreebankWord

FORM, VARIANT, FUSED, JOINED = "<form:", "<spelt:", "<fused>", "<joined>"
# The features that a deep tree's node takes from its own word. Tense may come from an auxiliary.
_STATED = ("Number", "Gender", "Person", "Degree", "Poss", "Reflex", "Case")
_LEAST_VARIANTS = 5  # a rarer variant is taken for a typo


class Grammar:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.lexicon, self.seams = Lexicon(stored["forms"]), Seams(**stored["seams"])
        # Each lemma's rarer forms with the same features as a commoner one: `n't` beside `not`.
        self._variants: Mapping[str, list[str]] = stored["variants"]
        self._parts = {whole: parts.split() for parts, whole in self.seams.tokens.items()}

    def encode(self, tokens: Sequence[Token], graph: Graph) -> list[str]:
        encoded: list[str] = []
        for token, following in zip_longest(tokens, tokens[1:]):
            words = self._words_of(token)
            for word, next_word in zip_longest(words, words[1:]):
                encoded += self._encode_word(word, graph)
                if next_word and not self.seams.is_contracted(Said.of(word), Said.of(next_word)):
                    encoded.append(FUSED)
            if following and not token.has_space:
                encoded += [JOINED] * (not self.seams.is_joined(token.form, following.form))
        return encoded

    def decode(self, tokens: Sequence[str], graph: Graph) -> str:
        nodes = {slot(number): node for number, node in enumerate(graph.nodes)}
        starts = [n for n, token in enumerate(tokens) if token in nodes or not is_reserved(token)]
        words = []
        for start, end in pairwise([*starts, len(tokens)]):
            marks, form, kind = tokens[start + 1 : end], tokens[start], ""
            if node := nodes.get(form):
                form, kind = self._inflected(node, marks), node.feats.get("upos", "_")
            if start and tokens[start - 1] in CAPITALS:
                form = restore_capitals(tokens[start - 1], form)
            words.append(Said(" ".join(form.split()), kind, FUSED in marks, JOINED in marks))
        return self.seams.join([word for word in words if word.form])

    def forms(self, node: Node) -> set[str]:
        """Return every form in which a text may have this node, in lower case."""
        lemma, kind = node.text.lower(), node.feats.get("upos", "_")
        forms = self.lexicon.forms(lemma, kind).union(self._variants.get(lemma, ()))
        sounds = (self.seams.sounds.get(Said(form, kind).key, {}) for form in forms)
        forms |= {form for each in sounds for form in each.values() if form}
        return forms | {whole for whole, parts in self._parts.items() if forms.intersection(parts)}

    def _words_of(self, token: Token) -> Sequence[TreebankWord]:
        """Return a token's words.

        Contractions such as `del` are split even if the treebank's aren't.
        """
        [first, *others], parts = token.words, self._parts.get(token.form.lower())
        if parts and not others and first.node is None and first.upos == "ADP":
            first, *others = (TreebankWord(part, part, first.upos) for part in parts)
        if others:  # the capital may be on the token alone
            first = replace(first, form=cased_like(token.form, first.form))
        return [first, *others]

    def _encode_word(self, word: TreebankWord, graph: Graph) -> Iterator[str]:
        form = word.form.lower()
        if word.node is None:
            said = [form if is_token(form) else UNKNOWN]
        else:
            node = graph.nodes[word.node]
            news = Cell.of(word.upos, word.feats).feats - _cell(node).feats
            said = [slot(word.node), *[f"{FORM}{'|'.join(sorted(news))}>"] * bool(news)]
            is_other = self._inflected(node, said).lower() != form
            if is_other and form in self._variants.get(node.text.lower(), ()):
                said.append(f"{VARIANT}{form}>")
            form = self._inflected(node, said)
        if word.form[0].isupper() and not form[:1].isupper():
            capital, capitals = CAPITALS
            yield capitals if word.form[:2].isupper() and word.form[1:2].isalpha() else capital
        yield from said

    def _inflected(self, node: Node, marks: Sequence[str]) -> str:
        lemma, news = node.text.lower(), _inside(FORM, marks).split("|")
        form = _inside(VARIANT, marks)
        if form not in self._variants.get(lemma, ()):
            feats = dict(pair.split("=", 1) for pair in news if pair)
            form = self.lexicon.form(lemma, _cell(node, feats))
        if node.text[1:].isupper() and not self.lexicon.has(lemma, node.feats.get("upos", "_")):
            return node.text  # an unknown acronym is not inflected
        if len(lemma) != len(node.text):  # İ is two letters in lower case
            return node.text if form == lemma else form
        stem = Prefix.similarity(form, lemma)  # the stem keeps the node's capitals
        return node.text[:stem] + form[stem:]


def learn_grammar(sentences: Sequence[Sequence[Token]]) -> dict[str, Any]:
    """Learn the data for a `Grammar`, in a form that a checkpoint can store."""
    words = [word for tokens in sentences for token in tokens for word in token.words]
    lexicon = Lexicon(forms := count_forms(words))
    others = Counter(
        (lemma, form)
        for word in words
        for lemma, form in [(word.lemma.lower(), word.form.lower())]
        if word.node is not None and is_token(form)
        if lexicon.form(lemma, Cell.of(word.upos, word.feats)) != form
    )
    variants: dict[str, list[str]] = {}
    for (lemma, form), count in sorted(others.items()):
        if count >= _LEAST_VARIANTS:
            variants.setdefault(lemma, []).append(form)
    return {"forms": forms, "variants": variants, "seams": vars(Seams.count(sentences))}


def updated_grammar(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Merge two grammars.

    New forms replace old ones, but old `Seams` rules are kept, because the new ones may rest on few
    texts.
    """
    forms = {tuple(row[:-1]): row for row in (*old["forms"], *new["forms"])}
    variants = {
        lemma: sorted({*old["variants"].get(lemma, ()), *new["variants"].get(lemma, ())})
        for lemma in old["variants"] | new["variants"]
    }
    seams = {
        name: new["seams"][name] | rules
        if isinstance(rules, dict)
        else sorted({*rules, *new["seams"][name]})
        for name, rules in old["seams"].items()
    }
    return {"forms": sorted(forms.values()), "variants": variants, "seams": seams}


def is_token(text: str) -> bool:
    """Whether the text can be a token in a vocabulary file."""
    return text.isprintable() and text.split() == [text] and not is_reserved(text)


def _cell(node: Node, more: Mapping[str, str] | None = None) -> Cell:
    stated = {name: node.feats[name] for name in _STATED if name in node.feats}
    return Cell.of(node.feats.get("upos", "_"), {**stated, **(more or {})})


def _inside(start: str, marks: Sequence[str]) -> str:
    """Return the content of the first mark that begins with `start`, or an empty string."""
    return next((mark[len(start) : -1] for mark in marks if mark.startswith(start)), "")
