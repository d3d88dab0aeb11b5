#!/usr/bin/env bash
# onmt_graph train on 200 rows of the cleaned E2E corpus, judged by BLEU and by a slot matcher.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
source "$recipe/../common.sh"

usage() {
    echo "usage: $0 --data DIR [--work DIR] [--seed N]; DIR holds dev.jsonl.gz and test.jsonl.gz"
}

parse "$@"
refuse_config_flags
[ -n "$data" ] || fail "--data must name the cleaned E2E corpus; README.md says where it is"
[ ! -d "$data/e2e-cleaned" ] || data="$data/e2e-cleaned"
python3 "$recipe/corpora.py" "$data" "$work/corpora"

model="$work/seed$seed.pt"
onmt_graph train "$work/corpora/rows.jsonl" -o "$model" --work "$work/training" --seed "$seed" \
    --start scratch >&2
for corpus in invented test; do
    output="$work/seed$seed.$corpus.txt"
    onmt_graph generate "$work/corpora/$corpus.jsonl" -m "$model" --unchecked --format text -o "$output"
    printf '%-9s' "$corpus"
    python3 "$recipe/slots.py" "$output" "$work/corpora/$corpus.jsonl"
done
onmt_graph score "$output" --refs "$work/corpora/test.jsonl" --no-meteor
