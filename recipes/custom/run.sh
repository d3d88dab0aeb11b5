#!/usr/bin/env bash
# onmt_graph train, with the model and its work folder inside the project.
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

file="" base=scratch flags=() common=()
while [ $# -gt 0 ]; do
    case $1 in
    --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
    --from | --format | --columns | --lang | --data | --work | --config | --seed)
        [ -n "${2:-}" ] || fail "$1 needs a value"
        case $1 in
        --from) base=$2 ;;
        --data) file=$2 ;;
        --format) flags+=("--from=$2") ;;
        --columns | --lang) flags+=("$1=$2") ;;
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
[ "$config" = cpu ] || flags+=("--config=$config")
[ "$config" != cpu ] || config=config.yaml

exec onmt_graph train --output="$work/$(basename -- "$config" .yaml)-seed$seed/model_best.pt" \
    --work="$work" --seed="$seed" --start="$base" ${flags[@]+"${flags[@]}"} -- "$file"
