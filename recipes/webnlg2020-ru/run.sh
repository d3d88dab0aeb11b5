#!/usr/bin/env bash
# WebNLG 2020 in Russian: texts in Russian for graphs in English, from scratch.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=cpu
configs="cpu"
data_help="holds webnlg3.0/"
source "$recipe/../common.sh"
start "$@"

convert_webnlg3 ru

train_and_generate test

stage "Test scores"
onmt_graph score "$run/test.txt" --refs "$work/data/test.jsonl" | tee "$run/scores.txt"
