# T5-large, for a GPU with 24 GB. This config has not been run: its settings are those of the
# smaller models, with larger batches. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_model: model

graph_pretrained: google-t5/t5-large
graph_whole_values: false
gpu_ranks: [0]
graph_bfloat16: true
batch_size: 2000
learning_rate: 0.003
train_steps: 3000
warmup_steps: 100

valid_metrics: [BLEU]
graph_valid_protocol: webnlg
valid_steps: 500
save_checkpoint_steps: 500
keep_checkpoint: 1
