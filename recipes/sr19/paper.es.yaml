valid_steps: 43  # an epoch
save_checkpoint_steps: 43
train_steps: 860
start_decay_steps: 345
decay_steps: 43
