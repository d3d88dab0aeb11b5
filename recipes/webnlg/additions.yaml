# What each part of best.yaml is worth. Training lacks the two categories of held-out.
recipe: webnlg
config: best
protocol: webnlg
options:
  train_steps: 600  # under 10 minutes on one core
  warmup_steps: 60
  data: {train: {path_src: ../data/held-in-train.jsonl}}
  valid_metrics: null
  graph_decoding: {beam_size: 5, length_penalty: avg}

# Each has what those above it have.
systems:
  copying:
    options: {graph_bpe_merges: 2000, src_words_min_frequency: null, graph_swap_words: 0,
      graph_swap_labels: 0, graph_copy_progress: false, graph_copy_neighbours: false}
  whole words:
    options: {graph_swap_words: 0, graph_swap_labels: 0, graph_copy_progress: false,
      graph_copy_neighbours: false}
  swapped words:
    options: {graph_swap_labels: 0, graph_copy_progress: false, graph_copy_neighbours: false}
  swapped labels:
    options: {graph_copy_progress: false, graph_copy_neighbours: false}
  copy progress:
    options: {graph_copy_neighbours: false}
  neighbours: {}
  missing penalty:
    translate: &penalty {graph_missing_penalty: 6}
  linearised Transformer:
    options: {encoder_type: transformer}
    translate: *penalty
  in parts:
    translate: {<<: *penalty, graph_most_edges: 7}

tables:
  held-in:
    corpus: held-in
    systems: &steps [copying, whole words, swapped words, swapped labels, copy progress,
      neighbours, missing penalty, linearised Transformer]
  held-out: {corpus: held-out, systems: *steps}
  joined: {corpus: joined, systems: [missing penalty, in parts]}
