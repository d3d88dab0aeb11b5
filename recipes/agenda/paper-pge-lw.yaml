# The settings that Ribeiro et al. 2020 published for pge-lw on AGENDA.
# They follow the authors' program, but for the width and the length of the run: see README.md.
# They are meant for a GPU.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none
graph_bpe_merges: 20000
graph_lower_case: true
graph_features: [none]
graph_row_positions: true
graph_levi: false
graph_symmetric_labels: [COMPARE, CONJUNCTION]
graph_label_dropout: 0

encoder_type: pge-lw
graph_variant: code
decoder_type: transformer
hidden_size: 512
heads: 8
transformer_ff: 2048
graph_global_layers: 6
graph_local_layers: 6
dec_layers: 6
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.3]
attention_dropout: [0.3]
graph_local_attention_dropout: 0.6
label_smoothing: 0.1

optim: adam
adam_beta2: 0.98
decay_method: noam
learning_rate: 0.5
warmup_steps: 16000
train_steps: 50000  # about 30 epochs
batch_type: tokens
batch_size: 4096
normalization: tokens
max_grad_norm: 0

valid_metrics: [BLEU]
graph_valid_protocol: agenda
valid_steps: 2500
save_checkpoint_steps: 500
keep_checkpoint: 2
report_every: 100

graph_decoding: {beam_size: 5, length_penalty: wu, alpha: 5, max_length: 430}
