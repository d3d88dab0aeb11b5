site_name: onmt_graph
site_dir: work/site
use_directory_urls: false
theme: {name: readthedocs, highlightjs: false}
hooks: [tools/mkdocs_hooks.py]
validation: {anchors: warn, unrecognized_links: warn, omitted_files: warn}
not_in_nav: recipes/*/results/
nav:
  - README.md
  - docs/install.md
  - Texts from your data:
      - docs/tutorial-table.md
      - docs/troubleshooting.md
      - docs/writing.md
      - docs/schemas.md
      - docs/checking.md
      - docs/llm.md
      - docs/own-data.md
      - docs/tables.md
      - docs/formats.md
      - docs/api.md
      - docs/serving.md
  - Research:
      - docs/tutorial-encoder.md
      - docs/corpus.md
      - docs/treebanks.md
      - docs/models.md
      - docs/faithful.md
      - docs/training.md
      - docs/options.md
      - docs/scoring.md
      - docs/comparing.md
  - Results:
      - recipes/README.md
      - recipes/webnlg/README.md
      - recipes/webnlg2020/README.md
      - recipes/webnlg2020-ru/README.md
      - recipes/sr19/README.md
      - recipes/agenda/README.md
      - recipes/amr/README.md
      - recipes/e2e/README.md
      - recipes/few-texts/README.md
      - recipes/custom/README.md
      - recipes/tables/README.md
      - recipes/checking/README.md
      - recipes/llm/README.md
      - docs/performance.md
  - The project:
      - docs/glossary.md
      - examples/README.md
      - docs/contributing.md
      - docs/kinds.md
      - docs/host.md
      - CHANGELOG.md
