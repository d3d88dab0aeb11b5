"""A task that only edges can solve, and a folder in which the real commands learn it."""

import json
import re
from itertools import permutations

import yaml

from support.commands import run, succeeded

ANIMALS = ["cat", "dog", "fox", "hen"]
VERBS = ["chases", "feeds"]

# Each pair of animals gives four graphs, which differ only in their edge's direction and label.
GRAPHS = [
    {"triples": [[first, verb, second]], "texts": [f"The {first} {verb} the {second}."]}
    for first, second in permutations(ANIMALS, 2)
    for verb in VERBS
]
TEXTS = [graph["texts"][0] for graph in GRAPHS]

CONFIG = {
    "data": {"train": {"path_src": "train.jsonl"}},
    "save_data": "vocab",
    "src_vocab": "vocab.txt",
    "save_model": "model",
    "overwrite": True,
    "graph_preset": "none",
    "encoder_type": "cge-lw",
    "decoder_type": "transformer",
    "layers": 1,
    "heads": 2,
    "hidden_size": 32,
    "transformer_ff": 64,
    "dropout": [0.0],
    "attention_dropout": [0.0],
    "optim": "adam",
    "learning_rate": 0.01,
    "decay_method": "linear",
    "warmup_steps": 1,
    "train_steps": 80,
    "batch_size": 24,
    "seed": 1,
}
MUON = {"optim": "muon", "learning_rate": 0.02}  # recurrent models are slow to learn without
WITH_DEV = {"train": {"path_src": "train.jsonl"}, "valid": {"path_src": "train.jsonl"}}


class Project:
    def __init__(self, folder, graphs=GRAPHS):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self.write("train.jsonl", graphs)
        self.configure()

    def write(self, name, lines):
        lines = [line if isinstance(line, str) else json.dumps(line) for line in lines]
        (self.folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8").split("\n")[:-1]

    def configure(self, **options):
        """An option that is None is left out."""
        self.config = {key: value for key, value in (CONFIG | options).items() if value is not None}
        (self.folder / "config.yaml").write_text(yaml.safe_dump(self.config, sort_keys=False))

    def run(self, command, *args):
        return run(command, *args, cwd=self.folder)

    def build_vocab(self, *flags):
        return self.run("onmt_build_vocab", "-config", "config.yaml", "-n_sample", -1, *flags)

    def try_training(self, *flags):
        return self.run("onmt_train", "-config", "config.yaml", *flags)

    def train(self, *flags, **options):
        """Returns the log."""
        self.configure(**options)
        succeeded(self.build_vocab())
        return succeeded(self.try_training(*flags)).stderr

    @property
    def model(self):
        return self.folder / f"{self.config['save_model']}_step_{self.config['train_steps']}.pt"

    def try_translating(self, source, *flags, models=None):
        models = models or [self.model]
        return self.run(
            "onmt_translate", "-model", *models, "-src", source, "-output", "output.txt", *flags
        )

    def translate(self, source="train.jsonl", *flags, models=None):
        self.log = succeeded(self.try_translating(source, *flags, models=models)).stderr
        return self.read("output.txt")

    def scored(self, source="train.jsonl", *flags, models=None):
        """The texts, and their scores."""
        lines = self.translate(source, "-with_score", *flags, models=models)
        pairs = [line.split("\t") for line in lines]
        return [text for text, _ in pairs], [float(score) for _, score in pairs]


def load(path):
    from onmt_graph.neural.models import unpickling  # imports torch

    return unpickling.load(path)


def weights(path):
    checkpoint = load(path)
    return checkpoint["model"] | {f"generator.{k}": v for k, v in checkpoint["generator"].items()}


def reported(log, name):
    """The values of one field of the host's progress lines, such as xent or sents."""
    return [float(value) for value in re.findall(rf"Step .* {name}: +([\d.]+);", log)]
