# T5-base, which is downloaded. Never Flan-T5, which was tuned on this corpus.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
save_model: model

graph_pretrained: google-t5/t5-base
train_steps: 450  # under a third of an epoch
warmup_steps: 20
dropout: [0.0]  # no text is seen twice, so there is nothing to learn by heart
graph_bfloat16: true
graph_decoding: {beam_size: 3, length_penalty: wu, alpha: 0.6, graph_missing_penalty: 3}

save_checkpoint_steps: 150
keep_checkpoint: 1
report_every: 20
