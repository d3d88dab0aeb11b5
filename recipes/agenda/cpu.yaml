# A few minutes on a CPU: enough to try the pipeline, and far too little for AGENDA.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none
graph_bpe_merges: 2000
graph_levi: false
graph_symmetric_labels: [COMPARE, CONJUNCTION]

encoder_type: cge
decoder_type: transformer
copy_attn: true
hidden_size: 128
heads: 4
transformer_ff: 256
enc_layers: 2
dec_layers: 2
graph_local_layers: 1
share_embeddings: true
share_decoder_embeddings: true
dropout: [0.2]
attention_dropout: [0.0]
label_smoothing: 0.1

optim: muon
learning_rate: 0.006
adam_beta2: 0.98
graph_weight_decay: 0.1
decay_method: linear
warmup_steps: 50
train_steps: 500
batch_type: tokens
batch_size: 3000
normalization: tokens
max_grad_norm: 1
graph_bfloat16: true

valid_metrics: [BLEU]
graph_valid_protocol: agenda
valid_steps: 500
save_checkpoint_steps: 100
keep_checkpoint: 2
report_every: 50

graph_decoding: {beam_size: 2, length_penalty: avg, max_length: 430, block_ngram_repeat: 4}
