#!/usr/bin/env bash
# Sentences from Abstract Meaning Representations: The Little Prince and Bio AMR, with one model.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=pretrained
configs="pretrained (downloads T5-small), cpu (from scratch)"
data_help="holds the two corpora in PENMAN notation, at any depth (default: download them)"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/download"
    download https://github.com/flipz357/AMR-World.git "$data" e088f76
fi

stage "Converting the corpora under $data"
python3 "$recipe/corpora.py" "$work/data" -- "$data"

train_and_generate little-prince.test bio.test

for corpus in little-prince bio; do
    echo "Test scores on $corpus"
    onmt_graph score "$run/$corpus.test.txt" --refs "$work/data/$corpus.test.jsonl"
done | tee "$run/scores.txt"
