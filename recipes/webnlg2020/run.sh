#!/usr/bin/env bash
# WebNLG 2020 in English, scored by kind of test graph beside the challenge's own systems.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=cpu
configs="cpu (downloads T5-base), t5-large (for a GPU)"
data_help="holds webnlg3.0/, and for the published rows webnlg2020-outputs/"
source "$recipe/../common.sh"
start "$@"

convert_webnlg3 en

train_and_generate test

stage "Test BLEU"
shopt -s nullglob
python3 "$recipe/table.py" "$work/data/test.jsonl" "$run/test.txt" \
    "$data"/webnlg2020-outputs/en.*.jsonl.gz | tee "$run/scores.txt"
