train_steps: 2200
valid_steps: 1100
