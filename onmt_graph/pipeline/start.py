"""What `onmt_graph train` starts from: nothing, a checkpoint, or a pretrained model."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Graph
from onmt_graph.neural.models import t5
from onmt_graph.neural.models.checkpoint import open_graph_checkpoint
from onmt_graph.neural.prepare.usage.learning import learn_usage

SCRATCH = "scratch"
# With more texts, a model from scratch learns enough English from them, and trains far faster.
_MOST_TEXTS_FOR_PRETRAINED = 2000
_HUB_NAME = re.compile(r"(?:\w[\w.-]*/)?\w[\w.-]*(?<!\.pt)")


@dataclass(frozen=True)
class Start:
    """With neither `checkpoint` nor `pretrained` set, training starts from scratch."""

    checkpoint: str = ""
    pretrained: str = ""  # a hub name, or a folder's absolute path
    reason: str = ""  # why this start was chosen, if the user did not choose it

    @classmethod
    def named(cls, name: str) -> "Start":
        if name == SCRATCH:
            return cls()
        if os.path.isfile(name):
            open_graph_checkpoint(name)
            return cls(checkpoint=name)
        if os.path.isdir(name):
            return cls(pretrained=os.path.abspath(name))
        if not _HUB_NAME.fullmatch(name):
            raise InputError(
                f"{name}: no such checkpoint; give a model's file, a pretrained model's hub name "
                "or folder, or scratch"
            )
        return cls(pretrained=name)

    @classmethod
    def suiting(cls, graphs: Sequence[Graph]) -> "Start":
        texts = sum(len(graph.references) for graph in graphs)
        if texts > _MOST_TEXTS_FOR_PRETRAINED:
            why = f"{counted(texts, 'text')} are enough to teach a small, fast model"
        elif not (usage := learn_usage(graphs)).has_values:
            why = "the texts reword most of their nodes, as those of trees and AMR do"
        elif not usage.is_english:
            why = "the texts are not in English, which is the pretrained model's language"
        else:
            return cls(
                pretrained=t5.DEFAULT_MODEL,
                reason=f"Starting from {t5.DEFAULT_MODEL}, since {counted(texts, 'English text')} "
                f"cannot teach a model much English. It is downloaded once ({t5.DEFAULT_SIZE}). "
                "--start scratch needs no download, and is faster.",
            )
        return cls(reason=f"Starting from scratch, since {why}. Nothing is downloaded.")

    @property
    def name(self) -> str:
        """The name for the model's card, without the user's folder names."""
        path = self.checkpoint or self.pretrained
        return os.path.basename(path) if os.path.exists(path) else path or SCRATCH

    def fetch(self) -> None:
        """Download the pretrained model now, so that a failure can suggest `--start scratch`."""
        if self.pretrained:
            t5.locate(self.pretrained, "--start scratch needs no download")
