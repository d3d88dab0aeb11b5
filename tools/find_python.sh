#!/bin/sh
# Prints a Python that can install the project: the one given, or else the first that fits.
# pyonmttok has no source release, and its wheels end at Python 3.12 (on macOS, 3.11).
set -eu

newest=12
[ "$(uname -s)" = Darwin ] && newest=11

fits() {
    "$1" -c "import ensurepip, sys; sys.exit(not (3, 10) <= sys.version_info[:2] <= (3, $newest))" \
        2>/dev/null
}

if [ -n "${1:-}" ]; then
    problem="$1 is not"
else
    problem="Found no"
    set -- python3 python3.12 python3.11 python3.10 python
fi
for python; do
    if fits "$python"; then
        printf '%s\n' "$python"
        exit 0
    fi
done
echo "$problem Python 3.10 to 3.$newest with its venv module, which onmt_graph needs." \
    "Get one (for example with 'uv python install 3.11', or Debian's python3-venv)," \
    "then run: make PYTHON=/path/to/python3.11" >&2
exit 1
