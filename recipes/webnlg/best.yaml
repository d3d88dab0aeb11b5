# A model that copies, and so can say names and labels that training never held.
# README.md shows what each part is worth. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none

# One node a word, so a word that the vocabulary lacks is copied in one step.
graph_bpe_merges: 0
src_words_min_frequency: 12
copy_attn: true
graph_swap_words: 0.5
graph_swap_labels: 0.3
graph_copy_progress: true
graph_copy_neighbours: true

encoder_type: pge-lw
decoder_type: transformer
hidden_size: 256
heads: 4
transformer_ff: 512
enc_layers: 2
dec_layers: 2
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.15]
attention_dropout: [0.0]
label_smoothing: 0.1

optim: muon
learning_rate: 0.004
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 100
train_steps: 3200  # 18 epochs
batch_type: tokens
batch_size: 3000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: webnlg
valid_steps: 800
save_checkpoint_steps: 200
keep_checkpoint: 2
report_every: 100

# No training graph has more than 7 triples.
graph_decoding: {beam_size: 10, length_penalty: wu, alpha: 0.8, graph_missing_penalty: 4.5, graph_most_edges: 7}
