#!/usr/bin/env bash
# WebNLG 2020 in Russian: texts in Russian for graphs in English, from scratch.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=cpu
configs="cpu"
data_help="holds webnlg3.0/"
source "$recipe/../common.sh"
start "$@"

[ -f "$data/webnlg3.0/ru-test.jsonl.gz" ] ||
    fail "--data must name a folder with webnlg3.0/ru-test.jsonl.gz; README.md says what it holds"
# `gem` turns DBpedia's notation, such as Mexican_peso, into names.
for part in train dev test; do convert "$part" --from gem "$data/webnlg3.0/ru-$part.jsonl.gz"; done

train_and_generate test

stage "Test scores"
onmt_graph score "$run/test.txt" --refs "$work/data/test.jsonl" | tee "$run/scores.txt"
