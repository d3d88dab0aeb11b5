"""`train_from` with `reset_optim: all`: a new run on new data, from a checkpoint's weights."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict, replace

import torch
from onmt.inputters.inputter import dict_to_vocabs
from torch import Tensor, nn

from onmt_graph.errors import counted
from onmt_graph.facts.habits import learn_usage
from onmt_graph.facts.usage import Usage
from onmt_graph.graph import reveals_order
from onmt_graph.host.checkpoint import preparation_of, seen_labels
from onmt_graph.host.corpus import training_corpora
from onmt_graph.host.decoding import defaults_for
from onmt_graph.host.seam import Record, logger
from onmt_graph.prepare.distinct import without_repeats
from onmt_graph.prepare.inventory import take_inventory
from onmt_graph.strings import label_words

# A resumed run takes these from its checkpoint, which must therefore have the new run's.
_OPTIMISER_OPTIONS = (
    *("optim", "learning_rate", "max_grad_norm", "adam_beta1", "adam_beta2", "graph_weight_decay"),
    *("decay_method", "warmup_steps", "learning_rate_decay", "start_decay_steps", "decay_steps"),
)


def start_afresh(opt: Namespace, earlier: Namespace) -> None:
    """Bring a checkpoint's options up to this run's: its optimiser, its labels and its features."""
    for name in _OPTIMISER_OPTIONS:
        setattr(earlier, name, getattr(opt, name))
    earlier.graph_card = None
    old = preparation_of(earlier)
    wanted = opt.graph_features or earlier.graph_features
    labels: set[str] = set()
    values: dict[str, set[str]] = {}
    for graph in (line.parse() for corpus in training_corpora(opt.data, opt) for line in corpus):
        labels.update(label_words(edge.label) for edge in graph.edges)
        for name, value in (pair for node in graph.nodes for pair in node.feats.items()):
            if name in old.features or (not reveals_order(name) and name in (wanted or [name])):
                values.setdefault(name, set()).add(value)

    # What is new comes last, so that everything else keeps its number.
    new = replace(
        old,
        labels=_extended(old.labels, labels) if old.form == "labelled" else [],
        features={
            name: _extended(old.features.get(name, []), values.get(name, ()))
            for name in _extended(list(old.features), values)
        },
    )
    if (seen := seen_labels(earlier)) is not None:
        opt.graph_seen_labels = earlier.graph_seen_labels = _extended(seen, labels)
    if new != old:
        added = sum(map(len, new.features.values())) - sum(map(len, old.features.values()))
        counts = (
            counted(len(new.labels) - len(old.labels), "label"),
            counted(added, "feature value"),
        )
        logger.info("Adding %s and %s to the model", *counts)
        opt.graph_preparation = earlier.graph_preparation = asdict(new)
        opt._grown_from = old.num_labels


def learn_new_words(opt: Namespace, checkpoint: Record) -> Record | None:
    """The larger vocabularies of a model with `graph_whole_values`, which can spell no word."""
    earlier, old = checkpoint["opt"], preparation_of(opt)
    if not old.usage:
        return None
    lines = (line for corpus in training_corpora(opt.data, opt) for line in corpus)
    graphs = [without_repeats(line.parse()) for line in lines]
    usage = Usage(**old.usage).updated(learn_usage(graphs))
    inventory = take_inventory(graphs, num_merges=0, usage=usage)
    joints = {
        mark: _extended(old.joints.get(mark, []), new) for mark, new in inventory.joints.items()
    }
    new = replace(old, usage=asdict(usage), joints=old.joints | joints)
    opt.graph_preparation = earlier.graph_preparation = asdict(new)
    if "graph_decoding" not in opt._given:
        opt.graph_decoding = opt.graph_decoding | defaults_for(usage)

    vocab, found = checkpoint["vocab"], (inventory.source_tokens, inventory.target_tokens)
    if earlier.share_vocab:
        found = (found[0] + found[1],) * 2
    for side, tokens in zip(("src", "tgt"), found, strict=True):
        vocab[side] = _extended(vocab[side], tokens)
    opt._grown_from = opt._grown_from or old.num_labels
    return dict_to_vocabs(vocab) | {"data_task": opt.data_task}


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
