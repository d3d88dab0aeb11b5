# A small model that copies concepts and names. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none

graph_bpe_merges: 0
graph_lemma_marks: true
src_words_min_frequency: 3
copy_attn: true
graph_swap_words: 0.5
graph_copy_progress: true
graph_copy_neighbours: true

encoder_type: rgcn
graph_connections: dense
decoder_type: transformer
hidden_size: 192
heads: 4
transformer_ff: 384
enc_layers: 3
dec_layers: 2
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.3]
attention_dropout: [0.0]
label_smoothing: 0.1

optim: muon
learning_rate: 0.004
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 100
train_steps: 1200
batch_type: tokens
batch_size: 1500
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
valid_steps: 400
save_checkpoint_steps: 200
keep_checkpoint: 2
report_every: 100
