#!/usr/bin/env bash
# From a file of your own graphs and texts to a trained model and its scores.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
source "$recipe/../common.sh"

usage() {
    cat <<EOF
usage: $0 FILE [--from CHECKPOINT] [--work DIR] [--config YAML] [--seed N]

  FILE               graphs with their texts: anything that onmt_graph convert reads
  --from CHECKPOINT  fine-tune this model, instead of training a new one
  --work DIR         where results go (default: work/custom/NAME in the project's folder)
  --config YAML      default: config.yaml in that folder, which the first run writes
  --seed N           from 1 (default: 1)
  --format FORMAT, --columns ROLE=COLUMN,..., --lang CODE
                     as --from, --columns and --lang of onmt_graph convert
EOF
}

file="" base="" reading=() common=()
while [ $# -gt 0 ]; do
    case $1 in
    --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
    --from | --format | --columns | --lang | --data | --work | --config | --seed)
        [ -n "${2:-}" ] || fail "$1 needs a value"
        case $1 in
        --from) base=$2 ;;
        --data) file=$2 ;;
        --format) reading+=("--from=$2") ;;
        --columns | --lang) reading+=("$1=$2") ;;
        *) common+=("$1" "$2") ;;
        esac
        shift 2
        ;;
    -?*) common+=("$1") && shift ;;
    *)
        [ -z "$file" ] || fail "$1: give one file, or a folder that holds them all"
        file=$1 && shift
        ;;
    esac
done
name=$(basename -- "$file")
parse --work "$root/work/custom/${name%%.*}" ${common[@]+"${common[@]}"}
[ -z "$only" ] || fail "this recipe has no --only"
[ -n "$file" ] || fail "name a file of graphs and texts; --help lists the options"
[ -z "$base" ] || [ -f "$base" ] || fail "$base: no such checkpoint"

stage "Converting and splitting $file"
convert all ${reading[@]+"${reading[@]}"} -- "$file"
python3 "$recipe/split.py" "$work/data" "$file"
# The run keeps its own copy of the model that it starts from.
if [ -n "$base" ] && [ ! -f "$work/config.yaml" ]; then
    cp -- "$base" "$work/base.pt"
elif [ -n "$base" ] && ! cmp -s -- "$base" "$work/base.pt"; then
    fail "$work did not start from $base; give another --work"
fi
[ -f "$work/config.yaml" ] || python3 "$recipe/plan.py" "$work" ${base:+--fine-tune}
[ "$config" != cpu ] || config="$work/config.yaml"

open_run
train
generate test

stage "Graphs that the model has not seen, and what it wrote"
python3 "$recipe/../demo/show.py" "$work/data/test.jsonl" "$run/test.txt"
stage "Scores on all test graphs"
onmt_graph score "$run/test.txt" --refs "$work/data/test.jsonl"
printf '\nThe model:    %s\nIts settings: %s\n' "$run/$(best_checkpoint)" "$config"
