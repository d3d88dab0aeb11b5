"""Graph -> Example, the same way in training and in generation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from onmt_graph.errors import InputError, at
from onmt_graph.graph import Graph
from onmt_graph.io import limits
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.prepare.distinct import without_repeats
from onmt_graph.neural.prepare.linearise import linearise, run_links, run_starts
from onmt_graph.neural.prepare.names import (
    PLACEHOLDERS,
    assign_placeholders,
    is_name,
    replace_names,
)
from onmt_graph.neural.prepare.parts import Part, split_graph
from onmt_graph.neural.prepare.size import check_words, within_limit
from onmt_graph.neural.prepare.token_graph import (
    LEVI_LABELS,
    Indices,
    TokenGraph,
    levi_graph,
    token_graph,
    with_row_positions,
)
from onmt_graph.neural.prepare.tokenizers import TOKENIZERS
from onmt_graph.neural.prepare.tokenizers.lemmas import MARKS, mark_lemmas
from onmt_graph.neural.prepare.tokenizers.vocabulary import (
    EMPTY,
    RESERVED_TOKENS,
    UNKNOWN,
)
from onmt_graph.neural.prepare.tokenizers.words import Word, split_text
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.prepare.whole_values import (
    COPIED_KINDS,
    KIND_TOKENS,
    Slots,
    fill_slots,
    mark_values,
    slot,
)
from onmt_graph.strings import label_words

UNKNOWN_LABEL = 0
NO_NODE = -1
NO_VALUE = 0  # the id of a feature value that is absent, or that training never saw
# The host's position table has 5,000 rows, and the start token takes one.
MOST_POSITIONS = 5000

# In a swapped text: the share of values shown as unknown, and the share also given a random kind.
_DISGUISED_SHARE, _OTHER_KIND_SHARE = 0.85, 0.15
_LABELS_TO_GENERALISE = 30  # with fewer known labels, a new label garbles the other facts

Form = Literal["levi", "labelled", "linear"]


@dataclass(frozen=True)
class Preparation:
    """All settings, besides the vocabulary, that decide a model's input. Checkpoints store it."""

    form: Form
    merges: list[str]
    labels: list[str]  # used by the form "labelled" alone
    features: dict[str, list[str]] = field(default_factory=dict)  # each feature's values
    delexicalise: Literal["none", "rare", "all"] = "none"
    lemma_marks: bool = False
    copying: bool = False
    symmetric: list[str] = field(default_factory=list)  # labels whose edges have no direction
    # With graph_whole_values: the fields of a Usage, and `Inventory.joints`.
    usage: dict[str, Any] | None = None
    joints: dict[str, list[str]] = field(default_factory=dict)
    tokenizer: str = "words"
    lower_case: bool = False
    row_positions: bool = False  # whether positions go on from one entity to the next
    # For a pretrained model. See `prepare.pretrained`.
    piece_scores: list[float] = field(default_factory=list)
    layout: str = ""
    prompt: str = ""  # for the layout `phrases`: a text with `{facts}` in it
    styles: list[str] = field(default_factory=list)
    own_words: dict[str, list[list[str]]] = field(default_factory=dict)
    grammar: dict[str, Any] | None = None  # with graph_inflection. See `prepare.inflection`.

    @property
    def num_labels(self) -> int:
        """How many values `edge_label` can take."""
        return len(LEVI_LABELS) if self.form == "levi" else 1 + len(self.labels)

    @property
    def undirected_labels(self) -> tuple[int, ...]:
        """The `edge_label` values that may equal their inverse: unknown, and symmetric labels."""
        symmetric = (1 + self.labels.index(label) for label in self.symmetric)
        return (UNKNOWN_LABEL, *symmetric) if self.form == "labelled" else ()

    @property
    def reserved_tokens(self) -> list[str]:
        """What a vocabulary must hold besides the tokens of its corpus."""
        if self.grammar:  # an inflecting model never spells words in bytes
            return []
        return [
            *RESERVED_TOKENS,
            *(PLACEHOLDERS if self.delexicalise != "none" else ()),
            *(MARKS if self.lemma_marks else ()),
            *(KIND_TOKENS.values() if self.usage else ()),
        ]


class Spelling(NamedTuple):
    """Tokens that a pretrained model writes together, and the text that they stand for."""

    tokens: tuple[str, ...]
    text: str
    node: int = NO_NODE  # the node whose value this spells


class Distances(NamedTuple):
    """One graph's part of `nn.source.Distances`. Each is [nodes, nodes]."""

    steps: NDArray[np.int16]
    is_related: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Example:
    record: Graph
    source: TokenGraph
    targets: list[list[int]]  # one for each reference
    names: dict[str, str] = field(default_factory=dict)  # what each placeholder stands for
    # With copying: each node's target id, and the graph's tokens that the target vocabulary lacks.
    copies: Indices | None = None
    own_tokens: Sequence[str] = ()
    # For each token node, its node in `record`, or `len(record.nodes)` if it belongs to none.
    owners: Indices = field(default_factory=lambda: np.zeros(0, dtype=np.int64))
    # For each node, whether it starts an entity, a label or a marker of the linear form.
    is_first: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, dtype=np.bool_))
    # [links, 2]: the pairs of those that are linked, by their order.
    links: Indices = field(default_factory=lambda: np.zeros((0, 2), dtype=np.int64))
    # With whole values: the text of each slot that may be copied.
    values: dict[str, str] = field(default_factory=dict)
    # A slot's target id -> the source id of its value's kind. See `Preparer.disguise`.
    disguises: dict[int, int] = field(default_factory=dict)
    # For a pretrained model.
    spellings: Sequence[Spelling] = ()
    distances: Distances | None = None

    def spell(self, ids: Iterable[int], known: Sequence[str]) -> tuple[str, ...]:
        """Convert output ids to tokens. `known` is the target vocabulary."""
        return tuple(known[n] if n < len(known) else self.own_tokens[n - len(known)] for n in ids)


class Preparer:
    def __init__(
        self,
        preparation: Preparation,
        source_tokens: Sequence[str],
        target_tokens: Sequence[str],
        label_dropout: float = 0.0,
    ) -> None:
        self.preparation = preparation
        make, rules = (
            TOKENIZERS[preparation.tokenizer],
            preparation.piece_scores or preparation.merges,
        )
        self.source = make(source_tokens, rules)
        self.target = self.source if source_tokens == target_tokens else make(target_tokens, rules)
        self.label_dropout = label_dropout
        self.usage = Usage(**preparation.usage) if preparation.usage else None
        self._label_ids = _numbered(preparation.labels)
        self._symmetric = [self._label_ids[label] for label in preparation.symmetric]
        self._value_ids = {name: _numbered(values) for name, values in preparation.features.items()}

    @classmethod
    def of_words(cls) -> "Preparer":
        """Make a Preparer for size checks without a model.

        Its one node per word is a lower bound.
        """
        tokens = [UNKNOWN, *RESERVED_TOKENS]
        return cls(Preparation("levi", [], [], copying=True), tokens, tokens)

    def __reduce__(self) -> tuple[type["Preparer"], tuple[object, ...]]:
        """Pickle only the constructor's arguments, since the vocabularies' caches do not pickle."""
        vocabularies = self.source.tokens, self.target.tokens
        return type(self), (self.preparation, *vocabularies, self.label_dropout)

    def __call__(self, record: Graph, is_training: bool = False) -> Example:
        """Prepare a graph. The result is deterministic, so it can be cached."""
        check_words(record)
        with at(record.place):
            return self._example(without_repeats(record), is_training)

    def with_phrases(self, phrases: PhraseBook) -> "Preparer":
        """Ignore the phrases. Only `PretrainedPreparer` uses them."""
        return self

    def parts(self, record: Graph, most_edges: int) -> list[Part]:
        """Split a graph into the parts that the model writes about separately."""
        has_values = bool(self.usage and self.usage.has_values)
        return split_graph(record, most_edges, has_values, self.only_labels)

    @property
    def only_labels(self) -> Sequence[str]:
        """The only labels that the model can say, or an empty list if it can handle new ones."""
        labels = self.usage.labels if self.usage else ()
        return labels if len(labels) < _LABELS_TO_GENERALISE else ()

    def missing(self, text: str, record: Graph) -> list[int]:
        """The nodes that a text lacks, going by the wordings that this model knows."""
        [(graph, origins)] = self.parts(record, most_edges=0)
        return sorted({origins[node] for node in (self.usage or Usage()).missing(text, graph)})

    def finish(self, example: Example, tokens: Sequence[str]) -> str:
        """The text that a model's output tokens spell."""
        if example.values:
            is_english = bool(self.usage and self.usage.is_english)
            return self.target.join(*fill_slots(tokens, example.values, is_english))
        return self.target.join(tokens, example.names)

    def checked(self, example: Example) -> Example:
        """Return the example, or raise InputError if it has a sequence too long for the model."""
        sequences = [len(text) + 1 for text in example.targets]
        if self.preparation.form == "linear":
            sequences.append(len(example.source))
        if max(sequences, default=0) > MOST_POSITIONS:
            raise InputError(
                f"{example.record.place}: makes a sequence of {max(sequences)} tokens, "
                f"and OpenNMT-py has positions for {MOST_POSITIONS}"
            )
        return example

    def _example(self, record: Graph, is_training: bool) -> Example:
        values = Slots.of(record, self.usage)
        texts = [mark_values(self._cased(text), values.copied) for text in record.references]
        if self.preparation.lemma_marks:
            texts = [mark_lemmas(words, record) for words in texts]
        placeholders, texts = self._delexicalise(record, texts, is_training)
        single = {node: slot(node) for node in values.kinds} | {
            index: placeholders[node.text]
            for index, node in enumerate(record.nodes)
            if node.text in placeholders and is_name(record, index)
        }
        entities = within_limit(
            [single[index]] if index in single else self._entity(node.text)
            for index, node in enumerate(record.nodes)
        )
        source, tokens, owners = self._source(record, entities)
        if read := values.as_read(self.source.ids):
            ids = self.source.lookup(read.get(token, token) for token in tokens)
            source = replace(source, tokens=np.array(ids, dtype=np.int64))

        extra: dict[str, int] = {}
        copies = None
        if self.preparation.copying:
            lacking = sorted({token for token in tokens if token not in self.target.ids})
            extra = {token: id for id, token in enumerate(lacking, start=len(self.target.tokens))}
            copies = np.array([extra.get(t) or self.target.ids[t] for t in tokens], dtype=np.int64)
        targets = [self.target.encode(words, extra) for words in texts]
        names = {placeholder: text for text, placeholder in placeholders.items()}
        is_first = source.position == 0
        if self.preparation.form == "linear":
            is_first = np.array(run_starts(tokens), dtype=np.bool_)
        elif self.preparation.row_positions:
            source = with_row_positions(source)
        links = np.array(self._links(record), dtype=np.int64).reshape(-1, 2)
        return Example(
            record,
            source,
            targets,
            names,
            copies,
            list(extra),
            owners,
            is_first,
            links,
            values={slot(node): value.text for node, value in values.copied.items()},
            disguises={extra[token]: self.source.ids[kind] for token, kind in values.disguises()},
        )

    def _links(self, record: Graph) -> list[tuple[int, int]]:
        if self.preparation.form == "labelled":
            return [(source, target) for source, _, target in record.edges]
        if self.preparation.form == "linear":
            return run_links(len(record.edges))
        labels = enumerate(record.edges, start=len(record.nodes))
        return [link for label, (s, _, t) in labels for link in ((s, label), (label, t))]

    def vary(self, example: Example, random: Random) -> Example:
        """Hide a few edge labels at random, so that the model learns the unknown relation."""
        source = example.source
        if self.preparation.form != "labelled" or not len(source.edge_link):
            return example
        links = range(source.edge_link[-1] + 1)
        is_hidden = np.array([random.random() < self.label_dropout for _ in links])
        if not is_hidden.any():
            return example
        labels = np.where(is_hidden[source.edge_link], UNKNOWN_LABEL, source.edge_label)
        return replace(example, source=replace(source, edge_label=labels))

    def disguise(self, example: Example, random: Random) -> Example:
        """Show the encoder only the kind of most copied values, as if they were unknown.

        The example must have exactly one text.
        """
        tokens = example.source.tokens.copy()
        for value in sorted(example.disguises.keys() & example.targets[0]):
            if (draw := random.random()) < _DISGUISED_SHARE:
                other = self.source.ids[random.choice(COPIED_KINDS)]
                kind = other if draw < _OTHER_KIND_SHARE else example.disguises[value]
                tokens[example.copies == value] = kind
        return replace(example, source=replace(example.source, tokens=tokens))

    def unseen_labels(self, record: Graph) -> list[str]:
        """Return the labels that the model does not know, and reads as the unknown relation."""
        if self.preparation.form != "labelled":
            return []
        return [e.label for e in record.edges if self._label_id(e.label) == UNKNOWN_LABEL]

    def _delexicalise(
        self, record: Graph, texts: list[list[Word]], is_training: bool
    ) -> tuple[dict[str, str], list[list[Word]]]:
        """The placeholder of each name, and the references with placeholders in them."""
        if self.preparation.delexicalise == "none":
            return {}, texts
        nodes = [index for index in range(len(record.nodes)) if is_name(record, index)]
        if self.preparation.delexicalise == "rare":
            nodes = [node for node in nodes if record.nodes[node].text not in self.source.ids]
        placeholders = assign_placeholders(record, nodes)
        texts = [replace_names(words, placeholders) for words in texts]
        if is_training:  # a name that no text has stays a word
            used = {word.text for words in texts for word in words}
            placeholders = {text: token for text, token in placeholders.items() if token in used}
        return placeholders, texts

    def _source(
        self, record: Graph, entities: list[list[str]]
    ) -> tuple[TokenGraph, list[str], Indices]:
        """Return the token graph, each node's token as a string, and `Example.owners`."""
        ids = self.source.lookup
        if self.preparation.form == "labelled":
            links = [(s, self._label_id(label), t) for s, label, t in record.edges]
            graph = token_graph(list(map(ids, entities)), links)
            if self._symmetric:
                is_symmetric = np.isin(graph.edge_label, self._symmetric)
                graph = replace(graph, edge_inverse=graph.edge_inverse & ~is_symmetric)
            tokens, owners = [token for entity in entities for token in entity], graph.entity
        else:
            spelled = (self._entity(label_words(edge.label)) for edge in record.edges)
            labels = within_limit(spelled, spent=sum(map(len, entities)))
            edges = [(s, r, t) for (s, _, t), r in zip(record.edges, labels, strict=True)]
            if self.preparation.form == "levi":
                graph = levi_graph(list(map(ids, entities)), [(s, ids(r), t) for s, r, t in edges])
                tokens = [token for entity in entities + labels for token in entity]
                owners = graph.entity.clip(max=len(entities))
            else:
                ends = (entities[end] for s, _, t in edges for end in (s, t))
                limits.NODES.check(sum(map(len, ends)), "the linearised graph")
                tokens, places = linearise(entities, edges)
                graph = token_graph([ids(tokens)])
                owners = np.array(places, dtype=np.int64) % (len(entities) + 1)
        return replace(graph, features=self._features(record)[owners]), tokens, owners

    def _features(self, record: Graph) -> Indices:
        """[entities + 1, features]; the last row is for tokens that belong to no entity"""
        rows = [
            [ids.get(node.feats.get(name), NO_VALUE) for name, ids in self._value_ids.items()]
            for node in record.nodes
        ]
        return np.array([*rows, [NO_VALUE] * len(self._value_ids)], dtype=np.int64)

    def _entity(self, text: str) -> Iterator[str]:
        # A word-level model copies an unknown word in one step, rather than byte by byte.
        keeps_unknown = self.preparation.copying and not self.preparation.merges
        # Without a subword, an entity would have no node to hold its edges.
        words = split_text(self._cased(text))
        return self.source.spell(words, keeps_unknown) if words else iter([EMPTY])

    def _cased(self, text: str) -> str:
        return text.lower() if self.preparation.lower_case else text

    def _label_id(self, label: str) -> int:
        return self._label_ids.get(label_words(label), UNKNOWN_LABEL)


def _numbered(values: Iterable[str]) -> dict[str | None, int]:
    """Numbers start from 1, since 0 stands for what is unknown."""
    return {value: index for index, value in enumerate(values, start=1)}
