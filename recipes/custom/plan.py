"""Write config.yaml, with sizes that suit the training corpus."""

import argparse
import math
import sys
from collections.abc import Sequence
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.evaluate.faithfulness import coverage
from onmt_graph.files import write_lines
from onmt_graph.graph import Graph, read_corpus

DATA = """\
# Sized for {texts} training texts. Paths are relative to the run's folder.
# To try other settings, edit a copy of this file and give it to run.sh with --config.
data:
  train: {{path_src: ../data/train.jsonl}}
  valid: {{path_src: ../data/dev.jsonl}}
save_data: vocab
src_vocab: vocab.txt
save_model: model
"""
NEW_MODEL = """\
# One node a word. Words of only a graph or two are left out of the vocabulary, which teaches the
# model to copy what it does not know.
graph_bpe_merges: 0
src_words_min_frequency: {least_count}
copy_attn: true
graph_copy_progress: true
graph_copy_neighbours: true
# In this share of the texts, and of their labels, shared words become others in graph and text.
graph_swap_words: 0.7
graph_swap_labels: 0.3

encoder_type: pge-lw
decoder_type: transformer
hidden_size: {size}
heads: 4
transformer_ff: {feed_forward}
enc_layers: 2
dec_layers: 2
share_embeddings: true
share_decoder_embeddings: true
dropout: [{dropout}]
attention_dropout: [0.0]
graph_decoding:
  beam_size: 5
  length_penalty: avg
  graph_missing_penalty: {penalty}
  graph_most_edges: {most_edges}
"""
FINE_TUNING = """\
# The model's sizes and vocabulary are those of this checkpoint.
train_from: ../base.pt
reset_optim: all
graph_swap_words: {swap_words}
graph_swap_labels: {swap_labels}
"""
TRAINING = """\
optim: muon
learning_rate: {rate}
adam_beta2: 0.98
graph_weight_decay: 0.1
label_smoothing: 0.1
decay_method: linear
warmup_steps: {warm_up}
train_steps: {steps}
batch_type: tokens
batch_size: {batch}
normalization: tokens
max_grad_norm: 1
graph_bfloat16: {is_large}

valid_metrics: [BLEU]
valid_steps: {validation}
save_checkpoint_steps: {period}
keep_checkpoint: 1
report_every: {period}"""


def new_model(graphs: Sequence[Graph], texts: int, is_large: bool) -> str:
    size, says_all = 256 if is_large else 128, names_every_node(graphs)
    # Facts can be said in parts. The tree of one sentence, whose nodes have features, cannot.
    is_facts = says_all and not any(node.feats for graph in graphs for node in graph.nodes)
    return NEW_MODEL.format(
        least_count=math.floor(2 * (1 + texts / len(graphs))) + 1,
        size=size,
        feed_forward=2 * size,
        dropout=0.15 if is_large else 0.2,
        penalty=6 if says_all else 0,
        most_edges=max(len(graph.edges) for graph in graphs) if is_facts else 0,
    )


def names_every_node(graphs: Sequence[Graph]) -> bool:
    """Texts say nearly all entities of a table, but not all concepts of an AMR."""
    sample = graphs[:: 1 + len(graphs) // 1000]
    return coverage([graph.references[0] for graph in sample], sample) >= 0.95


def fine_tuning(base: Path) -> str:
    """A model that learned to copy from swapped words would forget it without them."""
    from onmt_graph.host.checkpoint import open_graph_checkpoint  # imports torch

    stored = vars(open_graph_checkpoint(str(base))["opt"])
    return FINE_TUNING.format(
        swap_words=stored.get("graph_swap_words", 0), swap_labels=stored.get("graph_swap_labels", 0)
    )


def plan(graphs: Sequence[Graph], base: Path | None) -> str:
    """More texts earn a wider model, larger batches and more steps, though fewer epochs."""
    lengths = [len(text.split()) for graph in graphs for text in graph.references]
    texts, words = len(lengths), sum(lengths)
    is_large = texts >= 4000
    # Some 25 texts, and for a large corpus 75.
    batch = 100 * math.ceil(min(4000, 1.6 * (words / texts + 2) * (75 if is_large else 25)) / 100)
    steps = min(10_000, max(300, 30 * math.sqrt(texts)))
    rates = (0.004, 0.002) if is_large else (0.006, 0.004)  # from scratch, and fine-tuning
    period = 10 * round(steps / 50)
    training = TRAINING.format(
        rate=rates[base is not None],
        warm_up=period // 3,
        steps=5 * period,
        batch=batch,
        is_large=str(is_large).lower(),
        period=period,
        # Under 100 dev graphs, BLEU is too noisy to choose a checkpoint, so the last one counts.
        validation=period if len(graphs) >= 800 else 5 * period,
    )
    model = fine_tuning(base) if base else new_model(graphs, texts, is_large)
    return "\n".join([DATA.format(texts=texts), model, training])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--fine-tune", action="store_true")
    args = parser.parse_args()

    graphs = list(read_corpus(args.work / "data/train.jsonl"))
    config = plan(graphs, args.work / "base.pt" if args.fine_tune else None)
    write_lines(args.work / "config.yaml", [config])


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
