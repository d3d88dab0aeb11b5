# The encoder of cpu.yaml, and a Transformer decoder that follows its text through the graph.
# It is sized for the English corpora. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model

# One node a word. Rare words are copied and then inflected, so the vocabulary can be small.
graph_bpe_merges: 0
src_words_min_frequency: 50
graph_lemma_marks: true
copy_attn: true
graph_copy_progress: true
graph_copy_neighbours: true

encoder_type: rgcn
graph_connections: dense
decoder_type: transformer
hidden_size: 256
heads: 4
transformer_ff: 512
enc_layers: 3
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
train_steps: 3000  # 15 epochs
batch_type: tokens
batch_size: 2500
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: sr19
valid_steps: 750
save_checkpoint_steps: 250
keep_checkpoint: 2
report_every: 100

graph_decoding: {beam_size: 5, length_penalty: avg}
