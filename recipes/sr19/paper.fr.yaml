valid_steps: 69  # an epoch
save_checkpoint_steps: 69
train_steps: 1380
