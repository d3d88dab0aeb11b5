#!/usr/bin/env bash
# WebNLG 2017, from its XML files to scores on seen, unseen and all categories.
recipe=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
data_help="holds WebNLG 2017's train/, dev/ and test/ (default: download them)"
source "$recipe/../common.sh"
start "$@"

if [ -z "$data" ]; then
    data="$work/download"
    if [ ! -d "$data" ]; then
        stage "Downloading WebNLG (CC BY-NC-SA 4.0)"
        rm -rf "$data.partial"
        git clone --depth 1 https://gitlab.com/shimorina/webnlg-dataset.git "$data.partial" ||
            fail "the download failed; --data DIR uses a copy that you have"
        mv "$data.partial" "$data"
    fi
fi
data=$(cd -- "$data" && pwd)
test_file=test/testdata_with_lex.xml
for release in "$data" "$data/webnlg2017" "$data/webnlg_challenge_2017" ""; do
    [ -n "$release" ] || fail "$data: holds no $test_file, so it is not WebNLG 2017"
    [ ! -f "$release/$test_file" ] || break
done

stage "Converting $release"
convert train "$release/train"
convert dev "$release/dev"
convert test "$release/$test_file"

train
generate test

stage "Test scores, protocol webnlg"
python3 "$recipe/table.py" "$run/test.txt" "$work/data/test.jsonl" "$work/data/train.jsonl" |
    tee "$run/scores.txt"
