# A model that orders a tree's nodes and names their forms, which a lexicon then spells.
# best.LANG.yaml adds the length of the run. Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none

graph_inflection: true
src_words_min_frequency: 3
tgt_words_min_frequency: 2

encoder_type: rgcn
graph_connections: dense
decoder_type: transformer
hidden_size: 256
heads: 4
transformer_ff: 512
enc_layers: 3
dec_layers: 2
dropout: [0.2]
attention_dropout: [0.0]
label_smoothing: 0.1

optim: muon
learning_rate: 0.004
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 100
batch_type: tokens
batch_size: 2000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: sr19
save_checkpoint_steps: 250
keep_checkpoint: 2
report_every: 100
