"""Learns how adjacent words change or join, from a treebank: `l'eau`, `an owl`, `du`, `end.`"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, zip_longest
from typing import NamedTuple

from onmt_graph.neural.prepare.inflection.lexicon import Cell
from onmt_graph.strings import cased_like
from onmt_graph.tokens import Token, TreebankWord

_NEARLY_ALL = 0.9
_LEAST_USES = 8  # uses of each of two forms that are needed to learn the choice between them
_LEAST_ONSETS = 5  # uses before an onset (a word's first letters) that are needed for a rule
_LONGEST_ONSET = _HOST_ENDING = 4  # letters
_KIND = re.compile(r"/[A-Z]*(?= |$)")  # the part of speech in a `Said.key`
_MOST_UNEXPLAINED = 0.2  # share of the rarer form's uses that the next letter need not predict


class Said(NamedTuple):
    """A word of a text that is being put together."""

    form: str
    kind: str = ""  # the part of speech of a node, since `de le` is `du` only with an article
    is_fused: bool = False  # with the next word, into one token
    is_joined: bool = False  # to the next token, without a space

    @classmethod
    def of(cls, word: TreebankWord) -> "Said":
        return cls(word.form, "" if word.node is None else word.upos)

    @property
    def key(self) -> str:
        return f"{self.form.lower()}/{self.kind}"


@dataclass(frozen=True)
class Seams:
    """Plain data, which a checkpoint stores."""

    # A word's key -> the next word's first letters -> the form to use, or "" for no change.
    sounds: dict[str, dict[str, str]]
    tokens: dict[str, str]  # the forms of several words -> their contraction, as `de le` -> `du`
    hosts: dict[str, str]  # a verb's ending -> the same before a clitic, as in `dándole`
    contracted: list[str]  # pairs of keys that are nearly always one token
    joins_left: list[str]  # forms that nearly never have a space on that side
    joins_right: list[str]

    @classmethod
    def count(cls, sentences: Sequence[Sequence[Token]]) -> "Seams":
        fused, lefts, rights = (list[tuple[str, bool]]() for _ in range(3))
        spelt, hosts_met = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for sentence in sentences:
            words = [(Said.of(word), token) for token in sentence for word in token.words]
            fused += [(f"{a.key} {b.key}", x is y) for (a, x), (b, y) in pairwise(words)]
            for token, following in pairwise(sentence):
                rights.append((token.form.lower(), not token.has_space))
                lefts.append((following.form.lower(), not token.has_space))
            for token in sentence:
                parts = [word.form.lower() for word in token.words]
                if token.form.lower() != "".join(parts):
                    spelt[" ".join(parts), token.form.lower()] += 1
                    host = token.form.lower().removesuffix("".join(parts[1:]))
                    if len(host) == len(parts[0]) > _HOST_ENDING:
                        hosts_met[parts[0][-_HOST_ENDING:], host[-_HOST_ENDING:]] += 1
        tokens = dict(sorted(spelt, key=spelt.__getitem__))  # the commonest comes last
        # A word that the treebank has only before a full stop does not join what follows it.
        joins_right = [form for form in _remembered(rights) if not form[-1].isalnum()]
        joins_left = [form for form in _remembered(lefts) if not form.isalnum()]
        # Keep only contractions. The model must mark other fusions, since their lemmas may be new.
        contracted = [pair for pair in _remembered(fused) if _KIND.sub("", pair) in tokens]
        hosts = dict(sorted(each for each, count in hosts_met.items() if count > 1))
        return cls(_count_sounds(sentences), tokens, hosts, contracted, joins_left, joins_right)

    def is_contracted(self, word: Said, following: Said) -> bool:
        return f"{word.key} {following.key}" in self.contracted

    def is_joined(self, token: str, following: str) -> bool:
        return token.lower() in self.joins_right or following.lower() in self.joins_left

    def join(self, words: Sequence[Said]) -> str:
        words = list(words)
        for place in reversed(range(len(words) - 1)):  # `de` is `d'` before `eux`, not before `le`
            words[place] = self._sounded(words[place], words[place + 1].form)
        text, last = "", Said("", is_joined=True)
        for token in self._tokens(words):
            has_space = not (last.is_joined or self.is_joined(last.form, token.form))
            text, last = text + " " * has_space + token.form, token
        return text

    def _sounded(self, word: Said, following: str) -> Said:
        forms = self.sounds.get(word.key, {})
        onset = next((each for each in reversed(_onsets(following)) if each in forms), "")
        if not forms.get(onset) or following[1:2].isupper():  # initials may be spelt out
            return word
        return word._replace(form=cased_like(word.form, forms[onset]))

    def _tokens(self, words: Sequence[Said]) -> Iterator[Said]:
        parts: list[str] = []
        for word, following in zip_longest(words, words[1:]):
            parts.append(word.form)
            if not (following and (word.is_fused or self.is_contracted(word, following))):
                yield word._replace(form=self._fused(*parts))
                parts = []

    def _fused(self, first: str, *others: str) -> str:
        if not others:
            return first
        if known := self.tokens.get(" ".join([first, *others]).lower()):
            return cased_like(first, known)
        stem, ending = first[:-_HOST_ENDING], first[-_HOST_ENDING:]
        return "".join([stem, self.hosts.get(ending, ending), *others])


def _remembered(cases: Iterable[tuple[str, bool]]) -> list[str]:
    """Return the keys whose flag is true nearly always, and more than once."""
    counts = Counter(cases)
    return sorted(
        key
        for (key, holds), count in counts.items()
        if holds and count > 1 and count >= _NEARLY_ALL * (count + counts[key, False])
    )


def _onsets(word: str) -> list[str]:
    return [word[:length].lower() for length in range(1, min(len(word), _LONGEST_ONSET) + 1)]


def _count_sounds(sentences: Sequence[Sequence[Token]]) -> dict[str, dict[str, str]]:
    """Find forms that alternate by the next word's first letter, such as `a` and `an`."""
    uses: dict[tuple[str, Said], int] = Counter()
    onsets: dict[tuple[str, Said], Counter[str]] = defaultdict(Counter)
    rivals: dict[tuple[str, str, Cell], set[tuple[str, Said]]] = defaultdict(set)
    for sentence in sentences:
        for word, following in pairwise(word for token in sentence for word in token.words):
            lemma, kind = word.lemma.lower(), Said.of(word).kind
            uses[form := (lemma, Said(word.form.lower(), kind))] += 1
            onsets[form].update(_onsets(following.form))
            rivals[lemma, kind, Cell.of(word.upos, word.feats)].add(form)
    common = (sorted(x for x in forms if uses[x] >= _LEAST_USES) for forms in rivals.values())
    pairs = {pair for forms in common for pair in combinations(forms, 2)}

    sounds: dict[str, dict[str, str]] = defaultdict(dict)
    # Before a consonant, `l'` could become `le` or `la`. The commoner sorts last, and wins.
    for first, second in sorted(pairs, key=lambda pair: (uses[pair[0]] + uses[pair[1]], pair)):
        shared = onsets[first] & onsets[second]
        unexplained = sum(count for onset, count in shared.items() if len(onset) == 1)
        if unexplained <= _MOST_UNEXPLAINED * min(uses[first], uses[second]):
            choices = _choices({each[1].form: onsets[each] for each in (first, second)})
            for _, said in (first, second):
                sounds[said.key] |= choices
    return {key: choices for key, choices in sounds.items() if choices}


def _choices(onsets: dict[str, Counter[str]]) -> dict[str, str]:
    """Return the form to use before each onset, omitting what a shorter onset already implies."""
    choices = {"": ""}
    for onset, total in sorted(sum(onsets.values(), Counter[str]()).items()):
        inherited = choices[onset[:-1]]
        sure = [form for form, counts in onsets.items() if counts[onset] >= _NEARLY_ALL * total]
        if sure and total >= _LEAST_ONSETS:
            choices[onset] = sure[0]
        else:  # too little evidence for a new rule, but enough to cancel an inherited one
            choices[onset] = inherited if sure == [inherited] else ""
    return {onset: form for onset, form in choices.items() if form != choices[onset[:-1]]}
