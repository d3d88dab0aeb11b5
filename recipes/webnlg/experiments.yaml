# The experiments of Ribeiro et al. 2020, at the sizes of cpu.yaml and without its copying.
recipe: webnlg
config: cpu
protocol: webnlg
options:
  encoder_type: cge
  graph_local_layers: 2
  copy_attn: false
  train_steps: 1200  # 10 to 15 minutes of cge-lw on one core
  warmup_steps: 100
  data: {train: {path_src: ../data/train.jsonl}}  # the rate ends at zero, so the last step counts
  valid_metrics: null

systems:
  transformer: {options: {encoder_type: transformer}, seeds: [1, 2, 3]}
  gat-global: {options: {encoder_type: gat-global}, seeds: [1, 2, 3]}
  gat-local: {options: {encoder_type: gat-local}, seeds: [1, 2, 3]}
  pge: {options: {encoder_type: pge}, seeds: [1, 2, 3]}
  cge: {seeds: [1, 2, 3]}
  pge-lw: {options: {encoder_type: pge-lw}, seeds: [1, 2, 3]}
  cge-lw: {options: {encoder_type: cge-lw}, seeds: [1, 2, 3]}
  cge with bases: {options: {graph_relation_weights: basis}}

  no global attention: {options: {graph_global_attention: false}}
  no feed-forward: {options: {graph_feed_forward: false}}
  no graph attention: {options: {graph_local_attention: false}}
  no relation weights: {options: {graph_relation_weights: shared}}
  no GRU: {options: {graph_gru: false}}
  no shared vocabulary:
    options: {share_vocab: false, share_embeddings: false}

  1 local layer: {options: {graph_local_layers: 1}}
  3 local layers: {options: {graph_local_layers: 3}}
  4 local layers: {options: {graph_local_layers: 4}}
  no length penalty: {options: {graph_local_layers: 3}, translate: {length_penalty: none}}

tables:
  encoders-dev:
    systems: &encoders [transformer, gat-global, gat-local, pge, cge, pge-lw, cge-lw, cge with bases]
  encoders-test: {corpus: seen, systems: *encoders}
  # Without its global encoder cge is gat-local, and without its local one it is gat-global.
  ablations:
    systems: [cge, no global attention, no feed-forward, gat-local, no graph attention,
      no relation weights, no GRU, gat-global, no shared vocabulary]
  length-penalty: {systems: [3 local layers, no length penalty]}
  local-layers: {systems: [1 local layer, cge, 3 local layers, 4 local layers], by: triples}
