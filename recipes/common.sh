# The steps that all recipes share. A recipe's run.sh sets `recipe` to its folder and sources this.
# Every step leaves a finished result alone, so a stopped run goes on when it is started again.
set -euo pipefail
unset CDPATH

root=$(dirname "$(dirname "$recipe")")
command -v onmt_graph >/dev/null || PATH="$root/.venv/bin:$PATH"

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

stage() {
    printf '\n== %s\n' "$*" >&2
}

usage() {
    cat <<EOF
usage: $0 [--data DIR] [--work DIR] [--config NAME] [--seed N]

  --data DIR     $data_help
  --work DIR     where results go (default: work/$(basename "$recipe") in the project's folder)
  --config NAME  $(cd "$recipe" && printf '%s, ' *.yaml | sed 's/\.yaml//g')or a YAML file (default: cpu)
  --seed N       from 1 (default: 1)
EOF
}

# Sets data, work, seed, and run: the folder that holds this run's config, log, models and output.
start() {
    local config=cpu
    data="" work="$root/work/$(basename "$recipe")" seed=1
    while [ $# -gt 0 ]; do
        case $1 in
        -h | --help) usage && exit ;;
        --data=* | --work=* | --config=* | --seed=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
        --data | --work | --config | --seed)
            [ -n "${2:-}" ] || fail "$1 needs a value"
            printf -v "${1#--}" %s "$2"
            shift 2
            ;;
        *) fail "unknown argument $1; --help lists the options" ;;
        esac
    done
    [[ $seed =~ ^[1-9][0-9]{0,8}$ ]] || fail "--seed must be a whole number from 1, not $seed"
    [ -z "$data" ] || [ -d "$data" ] || fail "$data: no such folder"
    local file="$recipe/$config.yaml"
    [ -f "$file" ] || file=$config
    [ -f "$file" ] || fail "unknown config $config; --help lists the configs"
    command -v onmt_graph >/dev/null || fail "onmt_graph is not installed; run make install"

    mkdir -p -- "$work"
    work=$(cd -- "$work" && pwd)
    run="$work/$(basename -- "$file" .yaml)-seed$seed"
    mkdir -p "$run"
    if [ -z "$(latest_checkpoint)" ]; then
        [ "$file" -ef "$run/config.yaml" ] || cp -- "$file" "$run/config.yaml"
    elif ! cmp -s -- "$file" "$run/config.yaml"; then
        fail "$run was trained with another $file; move that folder away, or give another --work"
    fi
}

# convert NAME INPUT...: makes data/NAME.jsonl, and refuses to swap the data under earlier runs.
convert() {
    local corpus="$work/data/$1.jsonl"
    onmt_graph convert "${@:2}" -o "$corpus.new"
    if [ -f "$corpus" ] && ! cmp -s "$corpus" "$corpus.new"; then
        rm "$corpus.new"
        fail "$corpus was made from other data; give another --work"
    fi
    mv "$corpus.new" "$corpus"
}

latest_checkpoint() (
    cd "$run"
    find . -maxdepth 1 -name 'model_step_*.pt' | sort -t_ -k3 -n | tail -n 1
)

train() (
    cd "$run"
    [ ! -f trained ] || return 0
    latest=$(latest_checkpoint)
    if [ -z "$latest" ]; then
        stage "Building the vocabulary"
        onmt_build_vocab -config config.yaml -n_sample -1 -overwrite
    fi
    stage "Training${latest:+ from ${latest#./}}; the full log is $run/train.log"
    # The host prints its model over some hundred lines, which only the log needs.
    onmt_train -config config.yaml -seed "$seed" ${latest:+-train_from "$latest"} 2>&1 |
        tee -a train.log |
        while IFS= read -r line; do
            case $line in
            *"] Step "* | *"validation BLEU"* | *"number of parameters"*) echo "$line" >&2 ;;
            *" INFO] "* | " "* | ")" | "") ;;
            *) printf '%s\n' "$line" >&2 ;;
            esac
        done
    touch trained
)

# generate NAME: writes NAME.txt for data/NAME.jsonl, with the model that did best on dev.
generate() (
    cd "$run"
    [ ! -f "$1.txt" ] || return 0
    model=model_best.pt
    [ -f "$model" ] || model=$(latest_checkpoint)
    stage "Writing $run/$1.txt"
    onmt_translate -model "$model" -src "../data/$1.jsonl" -output "$1.txt" >&2
)
