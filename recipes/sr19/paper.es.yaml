valid_steps: 43  # an epoch
save_checkpoint_steps: 43
train_steps: 860
