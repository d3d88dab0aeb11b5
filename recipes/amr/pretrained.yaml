# T5-small, which is downloaded. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
save_model: model

graph_pretrained: google-t5/t5-small
graph_layout: nested
train_steps: 400
warmup_steps: 20
graph_bfloat16: true

save_checkpoint_steps: 200
keep_checkpoint: 1
report_every: 20
