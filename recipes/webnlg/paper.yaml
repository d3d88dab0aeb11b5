# cge-lw on Levi graphs, as in the program and the scripts of Ribeiro et al. 2020.
# Their 250,000 steps are meant for a GPU.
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
dropout: [0.4]
attention_dropout: [0.1]
graph_local_attention_dropout: 0.6
label_smoothing: 0.1

optim: adam
adam_beta2: 0.98
decay_method: noam
learning_rate: 0.5
warmup_steps: 8000
train_steps: 250000
batch_type: tokens
batch_size: 1024
normalization: tokens
max_grad_norm: 0

valid_metrics: [BLEU]
graph_valid_protocol: webnlg
valid_steps: 5000
save_checkpoint_steps: 1000
keep_checkpoint: 2
report_every: 100

graph_decoding: {beam_size: 3, length_penalty: wu, alpha: 3}
