#!/usr/bin/env bash
# WebNLG 2020 in English, scored by kind of test graph beside the challenge's own systems.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=cpu
configs="cpu (downloads T5-base), t5-large (for a GPU)"
data_help="holds webnlg3.0/, and for the published rows webnlg2020-outputs/"
source "$recipe/../common.sh"
start "$@"

[ -f "$data/webnlg3.0/en-test.jsonl.gz" ] ||
    fail "--data must name a folder with webnlg3.0/en-test.jsonl.gz; README.md says what it holds"
# `gem` turns DBpedia's notation, such as Mexican_peso, into names.
for part in train dev test; do convert "$part" --from gem "$data/webnlg3.0/en-$part.jsonl.gz"; done

train_and_generate test

stage "Test BLEU"
shopt -s nullglob
python3 "$recipe/table.py" "$work/data/test.jsonl" "$run/test.txt" \
    "$data"/webnlg2020-outputs/en.*.jsonl.gz | tee "$run/scores.txt"
