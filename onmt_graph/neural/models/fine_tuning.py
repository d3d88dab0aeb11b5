"""`train_from` with `reset_optim: all`: a new run on new data, from a checkpoint's weights."""

import logging
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

import torch
from torch import Tensor, nn

from onmt_graph.errors import counted
from onmt_graph.graph import Graph, reveals_order
from onmt_graph.neural.data.corpus import training_corpora
from onmt_graph.neural.models.checkpoint import Record
from onmt_graph.neural.prepare.distinct import without_repeats
from onmt_graph.neural.prepare.inflection.preparer import take_inflected_inventory, with_clues
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.preparer import Preparation
from onmt_graph.neural.prepare.pretrained.usage import learn_pretrained_usage
from onmt_graph.neural.prepare.tokenizers.pieces import Pieces
from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.neural.prepare.usage.phrases import learn_phrases
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.settings.decoding import defaults_for
from onmt_graph.neural.settings.options import PRETRAINED_OPTIONS
from onmt_graph.neural.settings.records import ModelSpec, state_of
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)


def grow(opt: Namespace, checkpoint: Record) -> None:
    """Extend a checkpoint for new data. Its existing labels, features and words keep their ids."""
    earlier = checkpoint["opt"]
    spec, corpora = ModelSpec.of(earlier), training_corpora(opt.data, opt.skip_empty_level)

    def graphs() -> Iterator[Graph]:
        return (without_repeats(line.parse()) for corpus in corpora for line in corpus)

    labels = {label_words(edge.label) for graph in graphs() for edge in graph.edges}
    if spec.is_pretrained:
        new = _for_pretrained(opt, checkpoint, list(graphs()))
    else:
        new = _for_scratch(opt, checkpoint, graphs(), labels)
    chosen = opt.graph_decoding if "graph_decoding" in state_of(opt).given else None
    defaults = defaults_for(Usage(**new.usage), spec.is_pretrained) if new.usage else {}
    if spec.is_trained:
        opt.graph_decoding = chosen or {**spec.decoding, **defaults}
    else:
        opt.graph_decoding = defaults | (chosen or {})
    opt.graph_preparation = earlier.graph_preparation = asdict(new)
    if spec.seen_labels is not None:
        opt.graph_seen_labels = earlier.graph_seen_labels = _extended(spec.seen_labels, labels)
    earlier.graph_card = None
    mined = learn_phrases(graphs())
    kept = spec.phrases.learned if mined.is_english == spec.phrases.is_english else {}
    known = set(spec.seen_labels or ()) - set(spec.phrases.rare) | labels - set(mined.rare)
    rare = sorted({*spec.phrases.rare, *mined.rare} - known)
    phrases = replace(mined, learned={**kept, **mined.learned}, rare=rare)
    opt.graph_phrases = earlier.graph_phrases = phrases.as_stored()


def _for_pretrained(opt: Namespace, checkpoint: Record, graphs: list[Graph]) -> Preparation:
    """Update a pretrained model's Preparation. The first fine-tuning also fixes its layout."""
    earlier = checkpoint["opt"]
    spec = ModelSpec.of(earlier)
    old = spec.preparation
    _warn_of_lost_letters(graphs, Pieces(checkpoint["vocab"]["tgt"], old.piece_scores))
    if not spec.is_trained:
        opt.graph_layout = opt.graph_layout or "line"
        for name in PRETRAINED_OPTIONS:
            setattr(earlier, name, getattr(opt, name))
        old = replace(old, layout=opt.graph_layout, prompt="{facts}")
        if not opt.graph_whole_values and "graph_whole_values" in state_of(opt).given:
            old = replace(old, usage=None)
    if not old.usage:
        return old
    usage = learn_usage(graphs)
    usage = Usage(**old.usage).updated(usage) if spec.is_trained else usage
    styles, words = learn_pretrained_usage(graphs, usage) if usage.has_values else ([], {})
    styles, words = _extended(old.styles, styles), old.own_words | words
    return replace(old, usage=asdict(usage), styles=styles, own_words=words)


def _warn_of_lost_letters(graphs: list[Graph], pieces: Pieces) -> None:
    """Warn of letters that the tokeniser lacks. They are restored in values, but not elsewhere."""
    found = [
        (graph.place, letters)
        for graph in graphs
        for text in graph.references
        if (letters := {x for x in text if x.isalpha() and pieces.readable(x) != x})
        if (letters := letters.difference(*(node.text + node.text.lower() for node in graph.nodes)))
    ]
    if found:
        logger.warning(
            "%s: the pretrained model lacks the letters %s, and learns %s in plain Latin letters",
            *(found[0][0], " ".join(sorted(found[0][1])), counted(len(found), "such text")),
        )


def _for_scratch(
    opt: Namespace, checkpoint: Record, graphs: Iterable[Graph], labels: set[str]
) -> Preparation:
    earlier = checkpoint["opt"]
    old = new = ModelSpec.of(earlier).preparation
    if old.usage:  # with whole values, a model can write only words in its vocabulary
        usage = Usage(**old.usage).updated(learn_usage(graphs := list(graphs)))
        new = _with_new_words(old, usage, graphs, checkpoint["vocab"], earlier.share_vocab)
    elif old.grammar:
        new = _with_new_forms(old, graphs := list(graphs), checkpoint["vocab"], earlier)
        graphs = map(with_clues, graphs)

    wanted = opt.graph_features or earlier.graph_features
    values: dict[str, set[str]] = {}
    for name, value in (pair for g in graphs for node in g.nodes for pair in node.feats.items()):
        if name in old.features or (not reveals_order(name) and name in (wanted or [name])):
            values.setdefault(name, set()).add(value)
    names = _extended(list(old.features), values)
    features = {name: _extended(old.features.get(name, []), values.get(name, ())) for name in names}
    new = replace(new, features=features)
    if old.form == "labelled":
        new = replace(new, labels=_extended(old.labels, labels))
    if (new.labels, new.features) != (old.labels, old.features):
        added = sum(map(len, features.values())) - sum(map(len, old.features.values()))
        more_labels = counted(len(new.labels) - len(old.labels), "label")
        logger.info("Adding %s and %s to the model", more_labels, counted(added, "feature value"))
    if new != old or old.usage or old.grammar:
        state_of(opt).grown_from = old.num_labels
    return new


def _with_new_words(
    old: Preparation, usage: Usage, graphs: list[Graph], vocab: Record, is_shared: bool
) -> Preparation:
    found = take_inventory(graphs, num_merges=0, usage=usage)
    both = found.source_tokens + found.target_tokens
    for side, tokens in (("src", found.source_tokens), ("tgt", found.target_tokens)):
        vocab[side] = _extended(vocab[side], both if is_shared else tokens)
    joints = {mark: _extended(old.joints.get(mark, []), new) for mark, new in found.joints.items()}
    return replace(old, usage=asdict(usage), joints=old.joints | joints)


def _with_new_forms(
    old: Preparation, graphs: list[Graph], vocab: Record, earlier: Namespace
) -> Preparation:
    found, grammar = take_inflected_inventory(graphs, known=old.grammar)
    for side, counts in (("src", found.source_tokens), ("tgt", found.target_tokens)):
        least = getattr(earlier, f"{side}_words_min_frequency")
        vocab[side] = _extended(vocab[side], (x for x, count in counts.items() if count >= least))
    return replace(old, grammar=grammar)


def _extended(known: list[str], found: Iterable[str]) -> list[str]:
    return [*known, *sorted(set(found).difference(known))]


@torch.no_grad()
def load_into_larger(
    model: nn.Module, checkpoint: Record, old_labels: int, new_labels: int
) -> None:
    """Load a checkpoint into a model that has more labels or features, keeping its behaviour.

    A new label starts as a copy of the unknown relation, and a new feature has no effect at first.
    """
    generator = {f"generator.{name}": value for name, value in checkpoint["generator"].items()}
    stored: dict[str, Tensor] = checkpoint["model"] | generator
    for name, weight in model.state_dict().items():
        if name in stored:
            old = stored[name]
        elif name == "encoder.resize.weight":  # only features make the embeddings wider
            old = torch.eye(len(weight))
        else:
            continue
        weight.zero_()
        weight[tuple(map(slice, old.shape))] = old
        if name.startswith("encoder.body.") and len(weight) > len(old):
            added = new_labels - old_labels
            per_label = (len(weight) - len(old)) // added
            unknown = old[len(old) - per_label * old_labels :][:per_label]
            weight[len(old) :] = torch.cat([unknown] * added)
