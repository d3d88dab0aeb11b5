train_steps: 800
valid_steps: 400
