# Does the encoder of own_encoder.py beat the plain GCN? docs/comparing.md explains the keys.
recipe: webnlg
config: cpu
protocol: webnlg
options: {train_steps: 1200}
seeds: [1, 2, 3]
systems:
  gcn: {options: {encoder_type: gcn}}
  gated-sum: {options: {encoder_type: gated-sum}}
