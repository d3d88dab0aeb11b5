#!/usr/bin/env bash
# WebNLG 2017, from its XML files to scores on seen, unseen and all categories.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
default_config=best
configs="best, distilled (see README.md), values, pretrained (downloads T5-base), t5-large, cpu, paper, paper-fast"
data_help="holds WebNLG 2017's train/, dev/ and test/ (default: download them)"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/download"
    download https://gitlab.com/shimorina/webnlg-dataset.git "$data"
fi
data=$(cd -- "$data" && pwd)
test_file=test/testdata_with_lex.xml
for release in "$data" "$data/webnlg2017" "$data/webnlg_challenge_2017" ""; do
    [ -n "$release" ] || fail "$data: holds no $test_file, so it is not WebNLG 2017"
    [ ! -f "$release/$test_file" ] || break
done
[ "$data" != "$work/download" ] || (
    LC_ALL=C
    check_sum 343d70fa69abe65d5e8c8f01e1bec63ff0a0bab91e45f1345bc14b126f0877e7 \
        "$release"/{train,dev}/*/*.xml "$release/$test_file"
)

stage "Converting $release"
convert train "$release/train"
convert dev "$release/dev"
convert test "$release/$test_file"
python3 "$recipe/corpora.py" "$work/data"

train_and_generate test invented joined

stage "Test scores, protocol webnlg"
python3 "$recipe/table.py" "$run/test.txt" "$work/data/test.jsonl" "$work/data/train.jsonl" |
    tee "$run/scores.txt"
stage "Dev graphs with invented names, and joined into large ones"
python3 "$recipe/probes.py" "$work/data" "$run/invented.txt" "$run/joined.txt" | tee -a "$run/scores.txt"
