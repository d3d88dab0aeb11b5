"""onmt_build_vocab for graphs: writes the host's vocabulary files, and a JSON side file.

The side file holds everything else that is learned, such as BPE merges, labels and features.
"""

import json
import logging
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from typing import Any

from onmt_graph.errors import InputError, suggestion
from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines
from onmt_graph.neural.data.corpus import training_corpora
from onmt_graph.neural.prepare.distinct import without_repeats
from onmt_graph.neural.prepare.inflection.preparer import take_inflected_inventory
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.preparer import Form, Preparation
from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.neural.prepare.usage.phrases import learn_phrases
from onmt_graph.neural.settings.completion import corpora
from onmt_graph.neural.settings.encoders import graph_encoders
from onmt_graph.neural.settings.presets import BY_DEFAULT
from onmt_graph.neural.settings.records import state_of
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)

_SIDE_FILE_VERSION = 1
_SHAPING = ("graph_whole_values", "graph_inflection", "graph_lower_case")  # older files lack these
_BUILT_WITH = ("graph_bpe_merges", "graph_lemma_marks", *_SHAPING, "share_vocab")


def build_vocab(opts: Namespace) -> None:
    for path in _files(opts):
        if os.path.exists(path) and not opts.overwrite:
            raise InputError(f"{path}: exists; pass -overwrite to replace it")
    if opts.n_sample != -1 and opts.n_sample < 1:
        raise InputError(f"n_sample must be a number of graphs, or -1 for all, not {opts.n_sample}")

    sample = None if opts.n_sample == -1 else opts.n_sample
    training = training_corpora(corpora(opts), opts.skip_empty_level)
    for corpus in training:
        if sample and sample < corpus.size:
            message = "%s: reading only %d of %d graphs; -n_sample -1 reads all"
            logger.warning(message, corpus.path, sample, corpus.size)

    def read() -> Iterable[Graph]:
        return (line.parse() for each in training for line in islice(each, sample))

    graphs, usage, grammar = read(), None, None
    if opts.graph_whole_values:
        usage = learn_usage(graphs := [without_repeats(graph) for graph in graphs])
    if opts.graph_inflection:
        inventory, grammar = take_inflected_inventory(graphs)
    else:
        inventory = take_inventory(
            graphs, opts.graph_bpe_merges, opts.graph_lemma_marks, usage, opts.graph_lower_case
        )

    if opts.share_vocab:
        _write_counts(opts.src_vocab, inventory.source_tokens + inventory.target_tokens)
    else:
        _write_counts(opts.src_vocab, inventory.source_tokens)
        _write_counts(opts.tgt_vocab, inventory.target_tokens)
    learned = {
        "format": _SIDE_FILE_VERSION,
        **{name: getattr(opts, name) for name in _BUILT_WITH},
        "merges": inventory.merges,
        "labels": inventory.labels,
        "features": inventory.features,
        "phrases": learn_phrases(read()).as_stored(),
        **({"usage": asdict(usage), "joints": inventory.joints} if usage else {}),
        **({"grammar": grammar} if grammar else {}),
    }
    write_lines(_side_file(opts), [json.dumps(learned, ensure_ascii=False, indent=1)])
    logger.info("Learned %d merges and %d labels", len(inventory.merges), len(inventory.labels))


def load_preparation(opt: Namespace) -> tuple[Preparation, list[str], dict[str, Any]]:
    """Read the side file. Return this run's Preparation, all labels, and the learned phrases."""
    path = _side_file(opt)
    for each in _files(opt):
        if not os.path.exists(each):
            raise InputError(f"{each}: is missing; run onmt_build_vocab with this configuration")
    try:
        learned = json.loads("\n".join(read_lines(path)))
        merges, labels, features = (learned[key] for key in ("merges", "labels", "features"))
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path}: is damaged; run onmt_build_vocab again") from None
    learned = dict.fromkeys(_SHAPING, False) | learned
    if state_of(opt).given.get("graph_whole_values") == BY_DEFAULT:
        # Follow onmt_build_vocab, where a flag such as -graph_bpe_merges may have turned this off.
        opt.graph_whole_values &= learned["graph_whole_values"]
    for name in _BUILT_WITH:
        is_chosen = name in state_of(opt).given or name in _SHAPING
        if is_chosen and getattr(opt, name) != learned[name]:
            raise InputError(
                f"{path}: was built with {name} {learned[name]}, not {getattr(opt, name)}; "
                "run onmt_build_vocab again, with the options of this run"
            )
    form: Form = "levi" if opt.graph_levi else "labelled"
    if opt.encoder_type not in graph_encoders():
        form = "linear"
    if opt.graph_delexicalise != "none" and "upos" not in features:
        raise InputError(
            "graph_delexicalise needs nodes with the feature upos, and the corpus has none"
        )
    preparation = Preparation(
        form=form,
        merges=merges,
        labels=labels if form == "labelled" else [],
        features=_chosen_features(opt.graph_features, features),
        delexicalise=opt.graph_delexicalise,
        lemma_marks=learned["graph_lemma_marks"],
        copying=opt.copy_attn,
        symmetric=_symmetric_labels(opt.graph_symmetric_labels or [], labels, form),
        usage=learned.get("usage"),
        joints=learned.get("joints", {}),
        lower_case=learned["graph_lower_case"],
        row_positions=opt.graph_row_positions,
        grammar=learned.get("grammar"),
    )
    return preparation, labels, learned.get("phrases", {})


def _symmetric_labels(names: list[str], known: list[str], form: Form) -> list[str]:
    if names and form == "levi":
        raise InputError("graph_symmetric_labels needs graph_levi false")
    for name in names:
        if label_words(name) not in known:
            hint = suggestion(label_words(name), known)
            raise InputError(f"graph_symmetric_labels: the training data has no label {name}{hint}")
    return sorted(map(label_words, names)) if form == "labelled" else []


def _chosen_features(names: list[str] | None, known: dict[str, list[str]]) -> dict[str, list[str]]:
    if names == ["none"]:
        return {}
    for name in names or []:
        if name not in known:
            hint = suggestion(name, known) or f"; it has {', '.join(known) or 'none'}"
            raise InputError(f"graph_features: the training data has no feature {name}{hint}")
    return {name: values for name, values in known.items() if names is None or name in names}


def _files(opt: Namespace) -> list[str]:
    return [opt.src_vocab, *([] if opt.share_vocab else [opt.tgt_vocab]), _side_file(opt)]


def _side_file(opt: Namespace) -> str:
    return f"{opt.src_vocab}.graph.json"


def _write_counts(path: str, counts: Counter[str]) -> None:
    # The host cannot read an empty file, which would result if all texts were spelled in bytes.
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0])) or [("a", 0)]
    write_lines(path, (f"{token}\t{count}" for token, count in ranked))
    logger.info("Wrote %d tokens to %s", len(ranked), path)
