valid_steps: 313  # an epoch
save_checkpoint_steps: 313
train_steps: 6260
start_decay_steps: 2505
decay_steps: 313
