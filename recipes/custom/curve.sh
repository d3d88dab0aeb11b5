#!/usr/bin/env bash
# The learning curve of README.md: onmt_graph train on samples of a corpus, each scored on one other corpus.
# usage: curve.sh TRAIN.jsonl HELD_OUT.jsonl WORK GRAPHS...
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
source "$recipe/../common.sh"
[ $# -gt 3 ] || fail "usage: $0 TRAIN.jsonl HELD_OUT.jsonl WORK GRAPHS..."

mkdir -p -- "$3"
for graphs in "${@:4}"; do
    # Every n-th line, since a corpus is often sorted by size or topic.
    awk -v wanted="$graphs" -v all="$(wc -l <"$1")" \
        'int(NR * wanted / all) > int((NR - 1) * wanted / all)' <"$1" >"$3/$graphs.jsonl"
    onmt_graph train "$3/$graphs.jsonl" -o "$3/$graphs.pt" --start scratch >&2
    onmt_translate -model "$3/$graphs.pt" -src "$2" -output "$3/$graphs.txt" >&2
    printf '%s graphs: ' "$graphs"
    onmt_graph score "$3/$graphs.txt" --refs "$2" --protocol webnlg --json
done
