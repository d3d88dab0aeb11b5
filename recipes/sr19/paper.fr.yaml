valid_steps: 48  # an epoch
save_checkpoint_steps: 48
train_steps: 960
