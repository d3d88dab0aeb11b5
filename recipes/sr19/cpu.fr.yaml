src_words_min_frequency: 25
dropout: [0.3]
batch_size: 2000
train_steps: 1300
valid_steps: 650
