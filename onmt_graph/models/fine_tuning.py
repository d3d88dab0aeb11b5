"""`train_from` with `reset_optim: all`: a new run on new data, from a checkpoint's weights."""

import logging
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict, replace

import torch
from torch import Tensor, nn

from onmt_graph.data.corpus import training_corpora
from onmt_graph.errors import counted
from onmt_graph.facts.habits import learn_usage
from onmt_graph.facts.phrases.mining import learn_phrases
from onmt_graph.facts.usage import Usage
from onmt_graph.graph import Graph, reveals_order
from onmt_graph.models.checkpoint import Record
from onmt_graph.prepare.distinct import without_repeats
from onmt_graph.prepare.inventory import take_inventory
from onmt_graph.prepare.preparer import Preparation
from onmt_graph.settings.decoding import defaults_for
from onmt_graph.settings.records import ModelSpec, state_of
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)


def grow(opt: Namespace, checkpoint: Record) -> None:
    """Add the new data's labels, features and words to a checkpoint. The old keep their numbers."""
    earlier, run = checkpoint["opt"], state_of(opt)
    spec, corpora = ModelSpec.of(earlier), training_corpora(opt.data, opt.skip_empty_level)
    graphs: Iterable[Graph] = (line.parse() for corpus in corpora for line in corpus)
    old = new = spec.preparation
    if old.usage:  # such a model can spell no word that its vocabulary lacks
        graphs = list(map(without_repeats, graphs))
        usage = Usage(**old.usage).updated(learn_usage(graphs))
        new = _with_new_words(old, usage, graphs, checkpoint["vocab"], earlier.share_vocab)
        if "graph_decoding" not in run.given:
            opt.graph_decoding = opt.graph_decoding | defaults_for(usage)

    wanted = opt.graph_features or earlier.graph_features
    labels: set[str] = set()
    values: dict[str, set[str]] = {}
    for graph in graphs:
        labels.update(label_words(edge.label) for edge in graph.edges)
        for name, value in (pair for node in graph.nodes for pair in node.feats.items()):
            if name in old.features or (not reveals_order(name) and name in (wanted or [name])):
                values.setdefault(name, set()).add(value)
    names = _extended(list(old.features), values)
    features = {name: _extended(old.features.get(name, []), values.get(name, ())) for name in names}
    new = replace(new, features=features)
    if old.form == "labelled":
        new = replace(new, labels=_extended(old.labels, labels))
    if spec.seen_labels is not None:
        opt.graph_seen_labels = earlier.graph_seen_labels = _extended(spec.seen_labels, labels)
    if (new.labels, new.features) != (old.labels, old.features):
        added = sum(map(len, features.values())) - sum(map(len, old.features.values()))
        more_labels = counted(len(new.labels) - len(old.labels), "label")
        logger.info("Adding %s and %s to the model", more_labels, counted(added, "feature value"))
    if new != old or old.usage:
        run.grown_from = old.num_labels
    opt.graph_preparation = earlier.graph_preparation = asdict(new)
    earlier.graph_card = None
    mined = learn_phrases(line.parse() for corpus in corpora for line in corpus)
    kept = spec.phrases.learned if mined.is_english == spec.phrases.is_english else {}
    known = set(spec.seen_labels or ()) - set(spec.phrases.rare) | labels - set(mined.rare)
    rare = sorted({*spec.phrases.rare, *mined.rare} - known)
    phrases = replace(mined, learned={**kept, **mined.learned}, rare=rare)
    opt.graph_phrases = earlier.graph_phrases = phrases.as_stored()


def _with_new_words(
    old: Preparation, usage: Usage, graphs: list[Graph], vocab: Record, is_shared: bool
) -> Preparation:
    found = take_inventory(graphs, num_merges=0, usage=usage)
    both = found.source_tokens + found.target_tokens
    for side, tokens in (("src", found.source_tokens), ("tgt", found.target_tokens)):
        vocab[side] = _extended(vocab[side], both if is_shared else tokens)
    joints = {mark: _extended(old.joints.get(mark, []), new) for mark, new in found.joints.items()}
    return replace(old, usage=asdict(usage), joints=old.joints | joints)


def _extended(known: list[str], found: Iterable[str]) -> list[str]:
    return [*known, *sorted(set(found).difference(known))]


@torch.no_grad()
def load_into_larger(
    model: nn.Module, checkpoint: Record, old_labels: int, new_labels: int
) -> None:
    """Load weights so that the model starts out as it was: a new label as the unknown relation,
    and a new feature without effect."""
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
