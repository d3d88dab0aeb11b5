# Russian spells the names in another script and inflects them, so this model copies nothing.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none
graph_bpe_merges: 4000

encoder_type: pge-lw
decoder_type: transformer
hidden_size: 256
heads: 4
transformer_ff: 512
enc_layers: 2
dec_layers: 2
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.1]
attention_dropout: [0.0]
label_smoothing: 0.1

optim: muon
learning_rate: 0.004
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 100
train_steps: 1800
batch_type: tokens
batch_size: 3000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
valid_steps: 900
save_checkpoint_steps: 200
keep_checkpoint: 2
report_every: 100

graph_decoding: {beam_size: 5, length_penalty: avg}
