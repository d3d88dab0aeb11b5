# The start of the `paper` run: as many steps as 30 minutes allow, at the published rates.
recipe: sr19
lang: en
config: paper
protocol: sr19
options: {graph_minutes: 30, report_every: 10, valid_steps: 100}
systems: {paper: {}}
