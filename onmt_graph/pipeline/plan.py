"""Chooses what to train on, the model's size and the number of steps, and gives the reasons."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import yaml

from onmt_graph.errors import counted, listed
from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.neural.prepare.usage.record import SUBJECT, Usage
from onmt_graph.pipeline.recombine import recombined
from onmt_graph.pipeline.split import Split

_LARGE_CORPUS = 4000  # training texts
_MOST_TEXTS_TO_RECOMBINE = 2000
_LEAST_GRAPHS_TO_VALIDATE = 800  # with fewer, dev BLEU is too noisy to choose a checkpoint
# Fine-tuning keeps these options, or a model that learned to copy with them would forget how.
_INHERITED = ("graph_swap_words", "graph_swap_labels")

_HEADER = """\
# Settings for onmt_train. Paths are relative to the run's folder, such as config-seed1.
# To try other settings, edit a copy of this file and give it with --config.
"""


@dataclass(frozen=True)
class Plan:
    options: dict[str, Any]  # of onmt_train
    graphs: list[Graph]  # to train on
    reasons: list[str]

    def to_yaml(self) -> str:
        reasons = "".join(f"# {' '.join(reason.split())}\n" for reason in self.reasons)
        return _HEADER + reasons + yaml.safe_dump(self.options, sort_keys=False).rstrip()


def make_plan(parts: Split, start: Mapping[str, Any] | None, pretrained: str = "") -> Plan:
    """`start` holds the options of the checkpoint to fine-tune, if any."""
    if pretrained:
        return _plan_for_pretrained(parts, {"graph_pretrained": pretrained})
    if start and start.get("graph_pretrained"):
        origin = {"train_from": "../base.pt", "reset_optim": "all", "src_vocab": "../base.pt"}
        return _plan_for_pretrained(parts, origin)
    validates = len(parts.train) >= _LEAST_GRAPHS_TO_VALIDATE
    graphs = parts.train if validates else parts.train + parts.dev
    lengths = [len(text.split()) for graph in graphs for text in graph.references]
    texts, is_large = len(lengths), len(lengths) >= _LARGE_CORPUS

    reasons, more = list[str](), list[Graph]()
    if start is None or start["graph_preparation"].get("usage"):
        usage = learn_usage(graphs)
        reasons += _treatment_of_values(usage)
        if texts <= _MOST_TEXTS_TO_RECOMBINE and (more := recombined(graphs, usage, Random(1))):
            reasons.append(
                "The texts vary, and are few enough to be learned by heart. So training adds "
                f"{len(more):,} texts that are spliced from their common phrases."
            )

    # A larger corpus gets larger batches and more steps, but fewer epochs.
    period = 10 * round(min(10_000, max(600 if more else 300, 30 * math.sqrt(texts))) / 50)
    batch_tokens = 1.4 * (sum(lengths) / texts + 2) * (75 if is_large else 25)
    model, reason = _fine_tuning(start, is_large) if start else _new_model(is_large)
    reasons.append(f"{reason}, and {5 * period:,} steps, for {counted(texts, 'text')}.")
    data = {"train": {"path_src": "../data/fit.jsonl"}}
    validation: dict[str, Any] = {}
    if validates:
        data["valid"] = {"path_src": "../data/dev.jsonl"}
        validation = {"valid_metrics": ["BLEU"], "valid_steps": period}
        reasons.append("The checkpoint with the best BLEU on the dev graphs is kept.")
    else:
        reasons.append("The dev graphs are too few to choose a checkpoint, so they train too.")
    options = {
        "data": data,
        "save_data": "vocab",
        "src_vocab": "vocab.txt",
        "save_model": "model",
        **model,
        "train_steps": 5 * period,
        "warmup_steps": period // 3,
        "batch_size": 100 * math.ceil(min(4000, batch_tokens) / 100),
        "graph_bfloat16": is_large,
        **validation,
        "save_checkpoint_steps": period // 2,
        "keep_checkpoint": 1,
        "report_every": 10,
    }
    return Plan(options, graphs + more, reasons)


def _plan_for_pretrained(parts: Split, origin: Mapping[str, str]) -> Plan:
    """Plan without validation: a few epochs are enough, and validating costs as much as one."""
    graphs = parts.train + parts.dev
    lengths = [len(text.split()) for graph in graphs for text in graph.references]
    steps = 5 * math.ceil(math.sqrt(len(lengths)))
    batch_tokens = 1.4 * (sum(lengths) / len(lengths) + 2) * 16
    reasons = [
        *_treatment_of_values(learn_usage(graphs)),
        f"A pretrained model, and {steps:,} steps, for {counted(len(lengths), 'text')}.",
        "The last checkpoint is kept, so the dev graphs train too.",
    ]
    options = {
        "data": {"train": {"path_src": "../data/fit.jsonl"}},
        "save_model": "model",
        **origin,
        "graph_preset": "pretrained",
        "train_steps": steps,
        "warmup_steps": steps // 20,
        "learning_rate": 0.003,  # low, because a small corpus is soon memorised
        "batch_size": 100 * math.ceil(min(2000, batch_tokens) / 100),
        "graph_bfloat16": True,
        "save_checkpoint_steps": 100,
        "keep_checkpoint": 1,
        "report_every": 5,
    }
    return Plan(options, graphs, reasons)


def _new_model(is_large: bool) -> tuple[dict[str, Any], str]:
    options: dict[str, Any] = {"graph_preset": "faithful"}
    if is_large:
        options |= {"hidden_size": 256, "transformer_ff": 512, "dropout": [0.15]}
        options |= {"learning_rate": 0.004, "src_words_min_frequency": 2}
    return options, f"A {'larger' if is_large else 'small'} model from scratch"


def _fine_tuning(start: Mapping[str, Any], is_large: bool) -> tuple[dict[str, Any], str]:
    options = {
        "train_from": "../base.pt",
        "reset_optim": "all",
        **{name: start.get(name, 0) for name in _INHERITED},
        "optim": "muon",
        "learning_rate": 0.002 if is_large else 0.004,
        "adam_beta2": 0.98,
        "graph_weight_decay": 0.1,
        "label_smoothing": 0.1,
        "decay_method": "linear",
        "batch_type": "tokens",
        "normalization": "tokens",
        "max_grad_norm": 1,
    }
    return options, "The model that training starts from keeps its size. It gets a lower rate"


def _treatment_of_values(usage: Usage) -> Sequence[str]:
    if not usage.has_values:
        return ["The texts reword most of their nodes, so the model reads those word by word."]
    unsaid = [
        f"{label}: {value}" if value else label
        for label, value in usage.optional
        if label not in usage.reworded
    ]
    findings = (
        (usage.reworded, "The texts reword these, so they are read word by word, unchecked"),
        (sorted(usage.wordings), "The texts have words of their own for values of these"),
        (unsaid, "The texts mostly leave these out, so the model may do so too"),
    )
    return [
        "The texts repeat their graphs' values, so the model copies each one whole.",
        *(
            f"{finding}: {listed(labels, most=8).replace(SUBJECT, 'the subject')}."
            for labels, finding in findings
            if labels
        ),
    ]
