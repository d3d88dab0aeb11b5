# A dense R-GCN and an LSTM that copies, sized for a CPU. Paths are relative to the run's folder.
# cpu.LANG.yaml adds what depends on the size of a language's corpora.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none

# One node a word. Rare words are copied and then inflected, so the vocabulary can be small.
graph_bpe_merges: 0
graph_lemma_marks: true

encoder_type: rgcn
graph_connections: dense
decoder_type: rnn
hidden_size: 256
enc_layers: 3
dec_layers: 1
copy_attn: true
reuse_copy_attn: true
lambda_coverage: 0.3
share_embeddings: true
share_decoder_embeddings: true

optim: muon
learning_rate: 0.006
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 50
batch_type: tokens
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: sr19
save_checkpoint_steps: 100
keep_checkpoint: 2
report_every: 50

graph_decoding: {beam_size: 5, length_penalty: avg}
