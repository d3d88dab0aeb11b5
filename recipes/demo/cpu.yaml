# A small model that learns the demo's sample in under a minute.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model

encoder_type: cge-lw
decoder_type: transformer
hidden_size: 64
heads: 4
transformer_ff: 128
enc_layers: 2
dec_layers: 1
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.0]
attention_dropout: [0.0]

optim: muon
learning_rate: 0.01
decay_method: linear
warmup_steps: 50
train_steps: 400
batch_type: tokens
batch_size: 800
normalization: tokens

valid_metrics: [BLEU]
valid_steps: 200
save_checkpoint_steps: 200
keep_checkpoint: 1
report_every: 100
