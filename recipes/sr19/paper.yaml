# The best system of Hong et al. 2019, as their program runs it. That program accepts the options
# for coverage, but uses neither. paper.LANG.yaml adds the length of at most 20 epochs.
# Paths are relative to the run's folder.
data:
  train: {path_src: ../data/train.jsonl}
  valid: {path_src: ../data/dev.jsonl}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: none
graph_bpe_merges: 0
src_words_min_frequency: 6  # our choice: rarer words teach the model to copy what it does not know
graph_delexicalise: all

encoder_type: rgcn
graph_relation_weights: direction
graph_connections: dense
decoder_type: rnn
hidden_size: 512
enc_layers: 4
dec_layers: 2
copy_attn: true
reuse_copy_attn: true
dropout: [0.5]
graph_encoder_dropout: 0

optim: adam
learning_rate: 0.001
learning_rate_decay: 0.5  # after each epoch, from the eighth
batch_size: 64
early_stopping: 3  # our choice: the paper's rule stops far too soon, and their script lacks it
early_stopping_criteria: [ppl]
keep_checkpoint: 2
report_every: 50

graph_decoding: {beam_size: 5, block_ngram_repeat: 3}
