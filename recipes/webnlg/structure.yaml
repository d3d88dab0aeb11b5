# How T5-small should read a graph. Training lacks the two categories of held-out.
recipe: webnlg
config: pretrained
protocol: webnlg
options:
  graph_pretrained: google-t5/t5-small
  train_steps: 200
  data: {train: {path_src: ../data/held-in-train.jsonl}}
  # The package's defaults, in place of the settings that suit the long run of T5-base.
  graph_whole_values: null
  learning_rate: null
  dropout: null
  graph_decoding: null
# With no charge for omissions, so that they show.
translate: {beam_size: 1, graph_missing_penalty: 0}

systems:
  line: {options: {graph_layout: line}}
  phrases: {options: {graph_layout: phrases}}
  levi: {options: {graph_layout: levi}}
  levi-local: {options: {graph_layout: levi-local}}
  line with rgcn: {options: {graph_layout: line, graph_adapter: rgcn}}
  line with gat-local: {options: {graph_layout: line, graph_adapter: gat-local}}

tables:
  held-in: {corpus: held-in}
  held-out: {corpus: held-out}
