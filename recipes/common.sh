# The steps that all recipes share. Before it sources this, a recipe's run.sh sets `recipe` to its
# folder, `default_config` to its best config that runs on a CPU, `configs` and `data_help` for
# --help, and `languages` (as in en|fr) if it has several.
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
usage: $0 ${languages:+--lang $languages }[--data DIR] [--work DIR] [--config NAME] [--set OPTION=VALUE] [--seed N] [--ensemble N] [--average N] [--only STEP]

  --data DIR     $data_help
  --work DIR     where results go (default: work/$(basename "$recipe") in the project's folder)
  --config NAME  $configs, or a YAML file (default: $default_config)
  --set O=V      changes an option of the config, as in encoder_type=gcn; may be repeated
  --seed N       from 1 (default: 1)
  --ensemble N   so many models, with seeds 1,000 apart, write together (default: 1)
  --average N    the mean of a model's last N checkpoints writes, and not the best on dev
  --only STEP    data prepares the corpora, and model trains on those that are prepared
EOF
}

start() {
    parse "$@"
    [ "$only" = data ] || open_run
    if [ "$only" = model ]; then
        [ -f "$work/data/train.jsonl" ] || fail "$work has no corpora yet; run --only data first"
        steps
        exit
    fi
}

# Sets config, data, work, seed, ensemble, average, lang, only and settings.
parse() {
    config=${default_config:-} data="" work="$root/work/$(basename "$recipe")"
    seed=1 ensemble=1 average="" lang="" only="" settings=()
    while [ $# -gt 0 ]; do
        case $1 in
        -h | --help) usage && exit ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
        --set)
            [ -n "${2:-}" ] || fail "--set needs a value"
            settings+=("--set=$2")
            shift 2
            ;;
        --data | --work | --config | --seed | --ensemble | --average | --lang | --only)
            [ -n "${2:-}" ] || fail "$1 needs a value"
            printf -v "${1#--}" %s "$2"
            shift 2
            ;;
        *) fail "unknown argument $1; --help lists the options" ;;
        esac
    done
    [[ $seed =~ ^[1-9][0-9]{0,8}$ ]] || fail "--seed must be a whole number from 1, not $seed"
    [[ $ensemble =~ ^[1-9]$ ]] || fail "--ensemble must be from 1 to 9, not $ensemble"
    [[ $average =~ ^[1-9]?$ ]] || fail "--average must be from 1 to 9, not $average"
    [[ $only =~ ^(data|model)?$ ]] || fail "--only must be data or model, not $only"
    if [ -n "${languages:-}" ]; then
        [[ $lang =~ ^($languages)$ ]] || fail "--lang must be one of $languages"
        work="$work/$lang"
    elif [ -n "$lang" ]; then
        fail "this recipe has no --lang"
    fi
    [ -z "$data" ] || [ -d "$data" ] || fail "$data: no such folder"
    command -v onmt_graph >/dev/null || fail "onmt_graph is not installed; run make install"
    [[ $work = /* ]] || work="$PWD/$work"
}

# For a recipe without configs, which would otherwise ignore these flags.
refuse_config_flags() {
    [ -z "$config$only$average${settings[*]:-}${ensemble#1}" ] ||
        fail "this recipe has no --config, --only, --set, --ensemble or --average"
}

# Sets run: the folder that holds this run's config, log, models and output.
open_run() {
    local file="$recipe/$config.yaml"
    [ -f "$file" ] || file=$config
    [ -f "$file" ] || fail "unknown config $config; --help lists the configs"
    # CONFIG.LANG.yaml adds what differs between languages.
    config_files=("$file")
    [ ! -f "${file%.yaml}.$lang.yaml" ] || config_files+=("${file%.yaml}.$lang.yaml")
    if [ ${#settings[@]} != 0 ]; then
        file=$(python3 "$root/recipes/override.py" --folder="$work/configs" \
            "${config_files[@]/#/--config=}" "${settings[@]}")
        config_files=("$file")
    fi
    run="$work/$(basename -- "$file" .yaml)-seed$seed"
    steps --check
    # An ensemble's output goes into the folder of its first member.
    [ "$ensemble" = 1 ] || run="$run/ensemble$ensemble"
    [ -z "$average" ] || run="$run/average$average"
    mkdir -p -- "$run"
}

steps() {
    python3 "$root/recipes/steps.py" --work="$work" --seed="$seed" --ensemble="$ensemble" \
        ${average:+"--average=$average"} "${config_files[@]/#/--config=}" "$@"
}

# download URL FOLDER [TAG OR COMMIT]: the licence of what arrives is that of its repository.
download() {
    [ ! -d "$2" ] || return 0
    stage "Downloading $1"
    rm -rf "$2.partial"
    { git clone --filter=blob:none --no-checkout "$1" "$2.partial" &&
        git -C "$2.partial" checkout --quiet "${3:-HEAD}"; } ||
        fail "the download failed; --data DIR uses a copy that you have"
    mv "$2.partial" "$2"
}

# check_sum SHA256 FILE...: for a download that follows a branch, and so may change.
check_sum() {
    local sum='import hashlib, sys; print(hashlib.sha256(sys.stdin.buffer.read()).hexdigest())'
    [ "$(cat -- "${@:2}" | python3 -c "$sum")" = "$1" ] ||
        echo "warning: the download differs from the data behind the scores in README.md" >&2
}

# convert NAME INPUT...: makes data/NAME.jsonl, and refuses to swap the data under earlier runs.
convert() {
    local corpus="$work/data/$1.jsonl"
    onmt_graph convert -o "$corpus.new" "${@:2}"
    if [ -f "$corpus" ] && ! cmp -s "$corpus" "$corpus.new"; then
        rm "$corpus.new"
        fail "$corpus was made from other data; give another --work"
    fi
    mv "$corpus.new" "$corpus"
}

# convert_webnlg3 LANG: makes train, dev and test from that language's part of WebNLG 3.0.
convert_webnlg3() {
    local part stem="webnlg3.0/$1"
    [ -f "$data/$stem-test.jsonl.gz" ] ||
        fail "--data must name a folder with $stem-test.jsonl.gz; README.md says what it holds"
    # `gem` turns DBpedia's notation, such as Mexican_peso, into names.
    for part in train dev test; do convert "$part" --from gem "$data/$stem-$part.jsonl.gz"; done
}

# train_and_generate NAME...: trains the run's models, and writes NAME.txt for each data/NAME.jsonl.
train_and_generate() {
    [ "$only" != data ] || exit 0
    local name outputs=()
    for name; do outputs+=("$run/$name.txt"); done
    steps "${outputs[@]}"
}
