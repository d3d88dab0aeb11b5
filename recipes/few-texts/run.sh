#!/usr/bin/env bash
# Pretrained models with few training texts, and the phrasebook with none.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
source "$recipe/../common.sh"

tasks="webnlg-150|rel2text-200|rel2text-0|webnlg2020-0|kelm-0"
usage() {
    echo "usage: $0 $tasks --data DIR [--work DIR] [--seed N]; README.md says what DIR holds"
}

task=""
[[ ${1:--} = -* ]] || { task=$1 && shift; }
parse "$@"
[[ $task =~ ^($tasks)$ ]] || fail "the first argument must be one of $tasks"
refuse_config_flags
[ -n "$data" ] || fail "--data must name the corpora; README.md says which"
work="$work/$task"
output="$work/seed$seed.txt"
python3 "$recipe/corpora.py" "$task" "$data" "$work"

fine_tune() {
    onmt_graph train "$work/train.jsonl" -o "$work/seed$seed.pt" --seed "$seed" --minutes 10 "$@" >&2
    onmt_graph generate "$work/test.jsonl" -m "$work/seed$seed.pt" --unchecked --format text -o "$output"
}

protocol=default
case $task in
webnlg-150) protocol=webnlg && fine_tune --start google-t5/t5-base ;; # Flan-T5 has seen WebNLG
rel2text-200) fine_tune --start google/flan-t5-base ;;
*) onmt_graph generate "$work/test.jsonl" --format text -o "$output" ;;
esac
onmt_graph score "$output" --refs "$work/test.jsonl" --protocol "$protocol" --no-meteor
