"""`graph_whole_values` for a pretrained model, which spells values piece by piece.

A text consists of "free" pieces, which have no capital and no digit, and of complete spellings of
the graph's values, of words in its labels, or of words from the training texts. So the model must
finish any name or number that it starts, and cannot invent one.
"""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import torch
from torch import Tensor

from onmt_graph.neural.prepare.preparer import NO_NODE, Example, Spelling
from onmt_graph.neural.prepare.pretrained.frame_words import FUNCTION_WORDS, words_of
from onmt_graph.neural.prepare.pretrained.preparer import PretrainedPreparer
from onmt_graph.neural.prepare.pretrained.spellings import words_in
from onmt_graph.neural.prepare.pretrained.usage import LIKE_A_VALUE
from onmt_graph.neural.prepare.tokenizers import END
from onmt_graph.neural.prepare.tokenizers.words import SPACER, is_reserved
from onmt_graph.neural.prepare.usage.record import facts_of

_OPENERS = words_of(
    "The A An It Its He His She Her They Their This That These There In On At As With From For By "
    "After Before During Both One Another Other Also Born Located Founded"
)
_OPENING_MARKS = tuple("([\"'“‘„«/-–—$£€#")  # a spelling may follow one without a space


class _Place(IntEnum):
    """Where a text stands, which decides what free pieces may follow."""

    OPEN = 0
    AFTER_SPELLING = 1  # the next piece may not continue the word
    WITHIN_SPELLING = 2


class _State(NamedTuple):
    place: _Place = _Place.OPEN
    begun: tuple[tuple[int, int], ...] = ()  # each unfinished spelling, and its length so far
    said: tuple[tuple[int, int], ...] = ()  # the step at which each value began, and its node
    may_join: bool = False  # whether a spelling may start without a space


class SpellingRules:
    """Precomputes the masks that depend only on the model's vocabulary."""

    def __init__(self, preparer: PretrainedPreparer) -> None:
        self.pieces, self.usage = preparer.target, preparer.usage
        has_values = bool(self.usage and self.usage.has_values)
        is_open = [
            token == END if is_reserved(token) else not (has_values and LIKE_A_VALUE.search(token))
            for token in self.pieces.tokens
        ]
        joins = torch.tensor([token[0].isalnum() for token in self.pieces.tokens])
        free = torch.tensor(is_open)
        is_free = torch.stack([free, free & ~joins, torch.zeros_like(free)])  # [places, tokens]
        self.is_free: list[list[bool]] = is_free.tolist()
        self.barrier = torch.zeros(is_free.shape).masked_fill_(~is_free, -torch.inf)
        self._words = preparer.preparation.own_words | {x: list[list[str]]() for x in _OPENERS}

    def for_batch(
        self, examples: Sequence[Example], size: int, device: torch.device
    ) -> "BatchSpellingRules":
        rows = [_Row(self, example, self._own_words(example)) for example in examples]
        return BatchSpellingRules(rows, self.barrier.to(device))

    def _own_words(self, example: Example) -> list[Spelling]:
        """Return the words from training that this graph allows.

        Words of its values are excluded, or a text could have just a part of a value.
        """
        facts, values = facts_of(example.record), (x for x in example.spellings if x.node >= 0)
        parts = {word for each in values for word in words_in(each.text)}
        return [
            Spelling(tuple(self.pieces.split(self.pieces.readable(word), joins_left)), word)
            for word, needs in self._words.items()
            if word not in parts or word.lower() in FUNCTION_WORDS
            if not needs or any(tuple(fact) in facts for fact in needs)
            for joins_left in (False, True)
        ]


class _Row:
    """A state machine for one graph, which tracks every spelling that a text may be inside."""

    def __init__(self, rules: SpellingRules, example: Example, words: Sequence[Spelling]) -> None:
        self._is_free, self._tokens = rules.is_free, rules.pieces.tokens
        spellings = [each for each in (*example.spellings, *words) if each.tokens]
        self._spellings = [(rules.pieces.lookup(each.tokens), each.node) for each in spellings]
        self._starts: dict[int, list[int]] = {}
        for number, (ids, _) in enumerate(self._spellings):
            self._starts.setdefault(ids[0], []).append(number)
        self._edges_at = Counter(node for edge in example.record.edges for node in edge[::2])
        self._most_repeats = rules.usage.most_repeats if rules.usage else 1
        self._openings: dict[tuple[frozenset[int], bool], dict[int, list[int]]] = {}

    def following(self, state: _State) -> list[int]:
        """The tokens that go on with a spelling, or start one."""
        going_on = [self._spellings[number][0][length] for number, length in state.begun]
        return list({*going_on, *self._startable(state)})

    def after(self, state: _State, token: int, step: int) -> _State:
        started = ((number, 0) for number in self._startable(state).get(token, ()))
        begun, said, is_finished = [], state.said, False
        for number, length in (*started, *state.begun):  # the longest last
            ids, node = self._spellings[number]
            if ids[length] == token and length + 1 < len(ids):
                begun.append((number, length + 1))
            elif ids[length] == token:
                is_finished = True
                if node != NO_NODE:  # `Ithaca, New York` does not use up `New York`
                    start = step - length
                    said = (*(each for each in said if each[0] < start), (start, node))
        place = _Place.AFTER_SPELLING if is_finished else _Place.WITHIN_SPELLING
        # A token that fits nothing comes from a prefix that the user gave.
        if self._is_free[state.place][token] or not (begun or is_finished):
            place = _Place.OPEN
        return _State(place, tuple(begun), said, self._tokens[token].endswith(_OPENING_MARKS))

    def _startable(self, state: _State) -> dict[int, list[int]]:
        """Return the spellings that may start here, by first token.

        A value may be said only as often as the training texts say one.
        """
        if state.place is _Place.WITHIN_SPELLING:
            return {}
        nodes = [node for _, node in state.said]
        spent = frozenset(
            n for n in nodes if nodes.count(n) >= self._most_repeats * (self._edges_at[n] or 1)
        )
        if (key := (spent, state.may_join)) not in self._openings:
            self._openings[key] = {
                token: left
                for token, numbers in self._starts.items()
                if state.may_join or self._tokens[token].startswith(SPACER)
                if (left := [n for n in numbers if self._spellings[n][1] not in spent])
            }
        return self._openings[key]


class BatchSpellingRules:
    def __init__(self, rows: Sequence[_Row], barrier: Tensor) -> None:
        """`barrier` [places, tokens] is 0 for a free piece, and -inf for any other."""
        self._rows, self._barrier = rows, barrier
        self._states: dict[tuple[int, ...], _State] = {}  # the key is (row, *tokens)

    def restrict(self, log_probs: Tensor, said: Tensor, rows: Tensor) -> None:
        """Mask forbidden tokens in place. The arguments are those of `Constraints.restrict`.

        Within a spelling, the allowed tokens are renormalised to sum to 1. Otherwise an unusual
        name would be so improbable that the model would rather omit it.
        """
        keys = [tuple(key) for key in torch.cat([rows[:, None], said[:, 1:]], dim=1).tolist()]
        self._states = {key: self._state_of(key) for key in set(keys)}
        states = [self._states[key] for key in keys]
        allowed = [self._rows[key[0]].following(self._states[key]) for key in keys]
        counts = said.new_tensor([len(each) for each in allowed])
        pairs = torch.repeat_interleave(counts), said.new_tensor([t for x in allowed for t in x])
        places = said.new_tensor([state.place for state in states])

        kept = log_probs[pairs]
        # Normalise over each hypothesis's few allowed tokens, not over the whole vocabulary.
        left = kept.new_full((len(keys), max(map(len, allowed)) + 1), -torch.inf)
        left[torch.arange(left.size(1), device=said.device) < counts[:, None]] = kept
        totals = left.logsumexp(1).masked_fill_(places != _Place.WITHIN_SPELLING, 0)
        for row, state in zip(log_probs, states, strict=True):
            row.add_(self._barrier[state.place])
        log_probs.index_put_(pairs, kept - totals[pairs[0]])

    def _state_of(self, key: tuple[int, ...]) -> _State:
        row, *tokens = key
        if not tokens:
            return _State()
        return self._rows[row].after(self._states[key[:-1]], tokens[-1], len(tokens))
