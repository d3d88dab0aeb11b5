# T5-small, which is downloaded. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
save_model: model

graph_pretrained: google-t5/t5-small
graph_layout: nested
train_steps: 1000
warmup_steps: 20
graph_bfloat16: true

save_checkpoint_steps: 200
keep_checkpoint: 1
report_every: 20

# No min_length: it raises BLEU, but the model fills it with invented results.
graph_decoding: {beam_size: 2, block_ngram_repeat: 10, max_length: 300, graph_missing_penalty: 2}
