valid_steps: 313  # an epoch
save_checkpoint_steps: 313
train_steps: 6260
