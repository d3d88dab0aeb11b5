"""The real corpora that the suites work on, and the model that they train."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.preparer import Form, Preparation, Preparer
from onmt_graph.readers import read_graphs

SIZE, HEADS = 256, 4
# The sizes of the WebNLG recipe's `cpu` config, with an optimiser that the stock host has too.
MODEL: dict[str, Any] = {
    "decoder_type": "transformer",
    "position_encoding": True,
    "hidden_size": SIZE,
    "word_vec_size": SIZE,
    "heads": HEADS,
    "transformer_ff": 512,
    "layers": 2,
    "share_vocab": True,
    "share_embeddings": True,
    "share_decoder_embeddings": True,
    "param_init": 0,
    "param_init_glorot": True,
    "dropout": [0.15],
    "attention_dropout": [0.0],
    "label_smoothing": 0.1,
    "optim": "adam",
    "learning_rate": 0.001,
    "max_grad_norm": 1,
    "batch_type": "tokens",
    "batch_size": 3000,
    "normalization": "tokens",
    "num_workers": 0,
    "seed": 1,
    "report_every": 1,
}
# What the WebNLG recipe's `best` adds to such a model, with a somewhat larger vocabulary.
LIKE_BEST: dict[str, Any] = {
    "encoder_type": "pge-lw",
    "src_vocab": "words",
    "graph_bpe_merges": 0,
    "src_words_min_frequency": 8,
    "copy_attn": True,
    "graph_swap_words": 0.4,
    "graph_swap_labels": 0.2,
    "graph_copy_progress": True,
    "graph_copy_neighbours": True,
    "graph_decoding": {"length_penalty": "wu", "graph_missing_penalty": 3, "graph_most_edges": 7},
}
# Where each corpus is, and its BPE merges. Surface realisation keeps words whole.
_CORPORA = {
    "WebNLG": ("webnlg2017/train", 2000),
    "WebNLG dev": ("webnlg2017/dev", 2000),
    "SR'19": ("sr19/T2-dev/en_ewt-ud-dev_DEEP.conllu", 0),
    "AGENDA": ("agenda/unprocessed.val.json", 2000),
}
_QUICK_GRAPHS = {"WebNLG": 400, "WebNLG dev": 60}


@dataclass(frozen=True)
class Workload:
    data: Path
    folder: Path  # scratch space, which the suites share
    is_quick: bool
    minutes: float | None  # for the suites that watch a long run
    on_gpu: bool = False

    def corpus(self, name: str) -> Path:
        """The corpus in our format, shuffled."""
        path = self.folder / f"{name}.jsonl"
        if not path.exists():
            graphs = list(read_graphs(self.data / _CORPORA[name][0]))
            Random(1).shuffle(graphs)
            count = _QUICK_GRAPHS.get(name) if self.is_quick else None
            write_lines(path, (graph.to_json() for graph in graphs[:count]))
        return path

    def graphs(self, name: str) -> list[Graph]:
        return list(read_corpus(self.corpus(name)))

    def preparer(self, name: str, form: Form) -> Preparer:
        inventory = take_inventory(self.graphs(name), _CORPORA[name][1])
        preparation = Preparation(form, inventory.merges, inventory.labels)
        counts = inventory.source_tokens + inventory.target_tokens
        tokens = [*preparation.reserved_tokens, *counts]
        return Preparer(preparation, tokens, tokens)


def count_lines(path: Path) -> int:
    return sum(1 for _ in read_lines(path))
