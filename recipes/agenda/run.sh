#!/usr/bin/env bash
# AGENDA: a scientific abstract from its title and its knowledge graph.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=pretrained
configs="pretrained (downloads T5-small), cpu, paper (that is, paper-cge), paper-pge, paper-cge-lw, paper-pge-lw"
data_help="holds unprocessed.val.json, .test.json and, if you have it, .train.json (default: download)"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/download/unpacked"
    download https://github.com/rikdz/GraphWriter.git "$work/download"
    if [ ! -d "$data" ]; then
        rm -rf "$data.partial" && mkdir "$data.partial"
        tar -xzf "$work/download/data/unprocessed.tar.gz" -C "$data.partial"
        mv "$data.partial" "$data"
    fi
fi
data=$(cd -- "$data" && pwd)
test_file=$(find -L "$data" -maxdepth 2 -name unprocessed.test.json | sort | sed -n 1p)
[ -n "$test_file" ] || fail "$data: holds no unprocessed.test.json, so it is not AGENDA"
release=$(dirname "$test_file")
[ "$data" != "$work/download/unpacked" ] ||
    check_sum be95e97f155e110985890d8c1ccd562501b13cede012e90f80fea1b62655edb2 "$release"/unprocessed.{val,test}.json

stage "Converting $release"
convert test "$test_file"
if [ -f "$release/unprocessed.train.json" ]; then
    note="Trained on unprocessed.train.json."
    convert train "$release/unprocessed.train.json"
    convert dev "$release/unprocessed.val.json"
else
    note="There is no unprocessed.train.json, so this trains on nine tenths of the validation"
    note+=" abstracts. The paper trained on 38,720."
    stage "$note"
    convert val "$release/unprocessed.val.json"
    awk 'NR % 10' "$work/data/val.jsonl" | convert train --from jsonl -
    awk '!(NR % 10)' "$work/data/val.jsonl" | convert dev --from jsonl -
fi

train_and_generate test

stage "Test scores, protocol agenda"
{ echo "$note" && onmt_graph score "$run/test.txt" --refs "$work/data/test.jsonl" --protocol agenda; } |
    tee "$run/scores.txt"
