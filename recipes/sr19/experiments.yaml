# The experiments of Hong et al. 2019 on English, at the sizes of cpu.yaml.
recipe: sr19
lang: en
config: cpu
protocol: sr19
options:
  train_steps: 1500  # 10 to 15 minutes of the dense R-GCN on one core
  data: {train: {path_src: ../data/train.jsonl}}  # the rate ends at zero, so the last step counts
  valid_metrics: null

systems:
  dense R-GCN: {}
  residual R-GCN: {options: {graph_connections: residual}}
  GCN: {options: {encoder_type: gcn}}
  GCN without features: {options: {encoder_type: gcn, graph_features: [none]}}
  # A step on linearised graphs takes half as long again.
  LSTM: {options: {encoder_type: rnn, graph_connections: null, train_steps: 1000}}
  BiLSTM: {options: {encoder_type: brnn, graph_connections: null, train_steps: 1000}}
  no copying: {options: {copy_attn: false, reuse_copy_attn: false}}
  separate copy attention: {options: {reuse_copy_attn: false}}

tables:
  models: {corpus: en_ewt.dev}
