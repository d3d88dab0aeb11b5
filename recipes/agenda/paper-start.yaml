# The start of the `paper` run: as many steps as 30 minutes allow, at the published rates.
recipe: agenda
config: paper
protocol: agenda
options: {graph_minutes: 30, report_every: 2, valid_steps: 20, valid_metrics: null}
translate: {beam_size: 1, max_length: 100}
systems: {paper: {}}
