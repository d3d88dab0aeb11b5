# The start of the `paper` run: as many steps as 30 minutes allow, at the published rates.
recipe: webnlg
config: paper
protocol: webnlg
options: {graph_minutes: 30, report_every: 50, valid_steps: 400, valid_metrics: null}
systems: {paper: {}}
