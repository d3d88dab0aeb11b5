#!/usr/bin/env bash
# Trains on a small generated sample, then shows new graphs with their sentences and a score.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
configs="cpu"
data_help="holds train.jsonl, dev.jsonl and test.jsonl (default: generate a sample)"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/sample"
    stage "Generating a sample in $data"
    python3 "$recipe/sample.py" "$data"
fi
data=$(cd -- "$data" && pwd)
for part in train dev test; do
    convert "$part" "$data/$part.jsonl"
done

train
generate test

stage "Graphs that the model has not seen, and what it wrote"
python3 "$recipe/show.py" "$work/data/test.jsonl" "$run/test.txt"
stage "Scores on all test graphs"
onmt_graph score "$run/test.txt" --refs "$work/data/test.jsonl"
