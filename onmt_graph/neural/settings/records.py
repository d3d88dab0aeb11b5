"""Typed records of the parsed options. `DecodeOptions` is in decoding.py."""

import time
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.prepare.preparer import Preparation


@dataclass(frozen=True, kw_only=True)
class ModelSpec:
    """What a model reads and how it searches, from the options of a run or of a checkpoint."""

    family: str
    preparation: Preparation
    seen_labels: list[str] | None  # as words; None if an old checkpoint does not list them
    longest_text: int  # the length of the longest training text, in tokens
    decoding: Mapping[str, Any]  # defaults for the search
    phrases: PhraseBook
    reading: Mapping[str, Any]  # `ReadOptions.remembered`: how the training file was read

    @property
    def is_pretrained(self) -> bool:
        return self.family != "scratch"

    @property
    def is_trained(self) -> bool:
        """Whether the model was trained on graphs, which only a pretrained one may not be."""
        return not self.is_pretrained or bool(self.seen_labels or self.longest_text)

    @classmethod
    def of(cls, opt: Namespace) -> "ModelSpec":
        stored, preparation = vars(opt), Preparation(**opt.graph_preparation)
        is_labelled = preparation.form == "labelled"
        usage = preparation.usage or {}
        phrases = stored.get("graph_phrases") or {"is_english": usage.get("is_english", True)}
        return cls(
            family=stored.get("graph_family", "scratch"),
            preparation=preparation,
            seen_labels=preparation.labels if is_labelled else stored.get("graph_seen_labels"),
            longest_text=stored.get("graph_longest_text", 0),
            decoding=opt.graph_decoding or {},
            reading=stored.get("graph_reading", {}),
            phrases=PhraseBook(**phrases, wordings=usage.get("wordings", {})),
        )


@dataclass(frozen=True, kw_only=True)
class DataOptions:
    """How training reads its corpora. Each field is the option of that name."""

    data: Mapping[str, Mapping[str, Any]]
    skip_empty_level: str
    batch_size: int
    valid_batch_size: int
    batch_type: str
    bucket_size: int
    num_workers: int
    prefetch_factor: int
    single_pass: bool
    seed: int
    graph_swap_words: float
    graph_swap_labels: float
    graph_label_dropout: float

    @classmethod
    def of(cls, opt: Namespace) -> "DataOptions":
        return cls(**{each.name: getattr(opt, each.name) for each in fields(cls)})


@dataclass
class RunState:
    """The changing state of one command. It is not stored in checkpoints."""

    given: Mapping[str, str]  # each option that the user set, and where
    warnings: list[str] = field(default_factory=list)  # kept until the log is open
    has_cpu_ranks: bool = False
    started: float = field(default_factory=time.monotonic)
    first_step: int = 1
    bucket: int = 0  # the data bucket at which a resumed run would start
    longest_text: int = 0
    grown_from: int = 0  # the number of labels before fine-tuning made the model larger


def state_of(opt: Namespace) -> RunState:
    """The host passes only `opt` between its functions, so the state is kept there."""
    return opt.graph_run


def is_graph_run(opt: object) -> bool:
    """Whether these options, of a command or of a checkpoint, are for graphs."""
    return hasattr(opt, "graph_format")
