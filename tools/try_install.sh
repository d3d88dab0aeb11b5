#!/usr/bin/env bash
# Uses an installed package and its extras, outside the checkout. usage: try_install.sh BIN
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
PATH="$(cd "$1" && pwd):$PATH"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

python -c 'import torch; print("torch", torch.__version__); assert torch.__version__ < "2.3"'
# The wheel has the kinds and the phrasebook.
onmt_graph generate "$root/examples/new_bridges.csv" --format text | grep "Linden Bridge is a stone bridge"
# It has the checker's adapter too. Without the hub, the README's last example cannot run.
if python -c 'from onmt_graph.neural.models.checkers import DEFAULT_MODEL as name
import huggingface_hub; huggingface_hub.hf_hub_download(name, "config.json")' 2>/dev/null; then
    python "$root/tools/run_page.py" "$root/README.md"
fi
onmt_graph convert "$root/examples/bridges.csv" -o train.jsonl
cat >config.yaml <<EOF
data: {train: {path_src: train.jsonl}}
save_data: vocab
src_vocab: vocab.txt
save_model: model
graph_preset: faithful
hidden_size: 64
train_steps: 150
batch_size: 500
seed: 1
EOF
onmt_build_vocab -config config.yaml -n_sample -1 2>log || { cat log && exit 1; }
onmt_train -config config.yaml 2>log || { cat log && exit 1; }
echo '{"triples": [["Old Span", "river", "Rio Grande"]]}' >new.jsonl
onmt_translate -model model_step_150.pt -src new.jsonl -output new.txt 2>log || { cat log && exit 1; }
grep 'Old Span is .* Rio Grande' new.txt

# A stored checkpoint gives its text here too.
stored="$root/tests/checkpoints/format2.values"
onmt_graph generate "$stored.jsonl" -m "$stored.pt" --unchecked --format text 2>log | grep -Fx "Hut 7 is a budget hotel in St. Mary's."

# No command runs a checkpoint's code, as this torch would.
python - <<'EOF'
import os, torch

class Code:
    def __reduce__(self):
        return os.mkdir, ("made",)

torch.save({"opt": Code()}, "code.pt")
EOF
echo "a b" >text.txt
cat >text.yaml <<EOF
{data: {train: {path_src: text.txt, path_tgt: text.txt}}, src_vocab: vocab.txt, share_vocab: true}
EOF
for command in "onmt_graph info" "onmt_translate -src text.txt -model" "onmt_train -config text.yaml -train_from" \
    "onmt_average_models -o new.pt -m" "onmt_release_model -o new.pt -m"; do
    $command code.pt 2>log || true
    grep -q "code.pt: holds code" log && test ! -e made || { cat log && exit 1; }
done

# The extra `parquet` works beside the host's NumPy.
python -c 'import pyarrow as a, pyarrow.parquet as p; p.write_table(a.table({"name": ["Old Span"], "river": ["Rio Grande"]}), "new.parquet")'
onmt_graph generate new.parquet -m model_step_150.pt --format text 2>log | grep 'Old Span is .* Rio Grande'

# A pretrained model can be converted, fine-tuned and run in int8. This one is tiny and random.
python -c 'import runpy, sys; runpy.run_path(sys.argv[1])["save_random_t5"]("t5", "flan")' "$root/tests/support/t5.py"
cat >t5.yaml <<EOF
data: {train: {path_src: train.jsonl}}
save_model: t5
graph_pretrained: t5
train_steps: 20
EOF
onmt_train -config t5.yaml 2>log || { cat log && exit 1; }
onmt_graph generate new.jsonl -m t5_step_20.pt --int8 2>log | grep -q '"text"'
stored="$root/tests/checkpoints/format3.t5"
onmt_graph generate "$stored.jsonl" -m "$stored.pt" --unchecked --format text 2>log | grep -Fx "The cat chases the dog."

# The extra `verify` works beside the host's pins, in int8. The model is tiny and random.
python -c 'import runpy, sys; runpy.run_path(sys.argv[1])["save_random_model"]("nli")' "$root/tests/support/entailment.py"
onmt_graph verify new.txt --graphs new.jsonl --checker nli | grep '"checker": "entailment"'

# The extra `serve` works too, and the wheel has the page's files.
onmt_graph serve -m model_step_150.pt --port 0 2>server.log &
server=$!
trap 'kill "$server" 2>/dev/null; rm -rf "$work"' EXIT
until url=$(grep -o 'http://[^,]*' server.log); do
    kill -0 "$server" 2>/dev/null || { cat server.log && exit 1; }
    sleep 1
done
python - "$url" <<'EOF'
import sys, urllib.request

ask = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
assert b"<textarea" in ask(sys.argv[1]).read()
body = b'{"graphs": [{"name": "Old Span", "river": "Rio Grande"}]}'
assert b"Old Span is" in ask(f"{sys.argv[1]}/generate", body).read()
EOF
