src_words_min_frequency: 50
dropout: [0.2]
batch_size: 2500
train_steps: 1800
valid_steps: 600
