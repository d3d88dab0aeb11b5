# T5-base, which is downloaded. Never Flan-T5, which was tuned on this corpus.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
save_model: model

graph_pretrained: google-t5/t5-base
graph_whole_values: false  # as in the published T5, which may shorten names as the references do
train_steps: 1300  # 1.5 epochs
learning_rate: 0.003
warmup_steps: 20
dropout: [0.0]  # no text is seen more than twice
graph_bfloat16: true
graph_decoding: {beam_size: 3, length_penalty: wu, alpha: 0.6, graph_missing_penalty: 3}

save_checkpoint_steps: 200
keep_checkpoint: 1
report_every: 20
