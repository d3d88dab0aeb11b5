#!/usr/bin/env bash
# The deep track of the Surface Realisation Shared Task 2019, for one language.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=best
configs="best, cpu, paper"
languages="en|fr|es"
data_help="holds the task's *_DEEP.conllu files and their UD 2.3 treebanks, at any depth"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/download"
    case $lang in
    en) treebanks=(English-{EWT,GUM,LinES,ParTUT,PUD}) ;;
    fr) treebanks=(French-{GSD,ParTUT,Sequoia}) ;;
    es) treebanks=(Spanish-{AnCora,GSD}) ;;
    esac
    for treebank in "${treebanks[@]}"; do
        download "https://github.com/UniversalDependencies/UD_$treebank.git" "$data/$treebank" r2.3
    done
    download https://github.com/ThiagoCF05/Dep2Text.git "$work/task" c98d528
    find "$work/task/data2019" -name "${lang}_*-ud-*_DEEP.conllu" -exec cp {} "$data" \;
fi

stage "Converting the corpora under $data"
python3 "$recipe/corpora.py" "$lang" "$work/data" -- "$data"

names=()
for corpus in "$work"/data/*.dev.jsonl "$work"/data/*.test.jsonl; do
    [ ! -f "$corpus" ] || names+=("$(basename "$corpus" .jsonl)")
done
train_and_generate "${names[@]}"

stage "Scores, protocol sr19"
python3 "$recipe/table.py" "$run" "$work/data" | tee "$run/scores.txt"
