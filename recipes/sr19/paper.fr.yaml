valid_steps: 69  # an epoch
save_checkpoint_steps: 69
train_steps: 1380
start_decay_steps: 553
decay_steps: 69
