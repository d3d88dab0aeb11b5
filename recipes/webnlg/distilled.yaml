# Trains a model of best.yaml further, on the texts of an ensemble. distil.py writes those texts,
# and README.md has the commands. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl, weight: 1}
  distilled: {path_src: ../data/distilled.jsonl, weight: 3}  # about half of the texts
train_from: ../best-seed1/model_average2.pt
reset_optim: all
src_vocab: unused  # OpenNMT-py requires the option, but takes the checkpoint's vocabulary
save_model: model
graph_preset: none

graph_swap_words: 0.5
graph_swap_labels: 0.3
label_smoothing: 0.1

optim: muon
learning_rate: 0.001
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 20
train_steps: 600
batch_type: tokens
batch_size: 3000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

save_checkpoint_steps: 200
keep_checkpoint: 1
report_every: 100

graph_decoding: {beam_size: 10, length_penalty: wu, alpha: 0.8, graph_missing_penalty: 4.5, graph_most_edges: 7}
