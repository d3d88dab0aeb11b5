# The model of paper.yaml, with an optimiser and a dropout that suit a run on one CPU core.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none
graph_bpe_merges: 2000
graph_lower_case: true
graph_row_positions: true

encoder_type: cge-lw
graph_variant: code
decoder_type: transformer
hidden_size: 256
heads: 4
transformer_ff: 2048
enc_layers: 2
dec_layers: 4
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.15]
attention_dropout: [0.0]
graph_local_attention_dropout: 0.1
label_smoothing: 0.1

optim: muon
learning_rate: 0.004
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 100
train_steps: 3000
batch_type: tokens
batch_size: 3000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: webnlg
valid_steps: 500
save_checkpoint_steps: 100
keep_checkpoint: 2
report_every: 50

graph_decoding: {beam_size: 3, length_penalty: wu, alpha: 3}
