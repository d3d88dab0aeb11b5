#!/usr/bin/env bash
# usage: gpu_check.sh BIN REPORT [DATA]. Needs no network. Without a GPU, all runs on the CPU.
set -uo pipefail
bin=$1 report=$2 data=${3:-} status=0
export HF_HUB_OFFLINE=1

step() {
    printf '\n## %s\n\n```\n' "$1"
    "${@:2}" 2>&1 || status=1
    echo '```'
}

mkdir -p "$(dirname "$report")"
device=$("$bin/python" -c 'import torch
print(torch.cuda.get_device_name() if torch.cuda.is_available() else "the CPU", "with torch", torch.__version__)')
[[ $device = "the CPU"* ]] || gpu=--gpu
{
    echo "# Commit $(git rev-parse --short HEAD 2>/dev/null), on $device"
    step Tests "$bin/python" -m pytest --numprocesses auto --maxprocesses 8 --quiet -rA --show-capture=no -k "cuda or gpu"
    if [ -n "$data" ]; then
        step Benchmark "$bin/python" tools/bench.py --data "$data" --quick --only training translation ${gpu:-}
    else
        printf '\nThe benchmark was not run, since DATA= names no corpora.\n'
    fi
} >"$report"
cat "$report"
exit $status
