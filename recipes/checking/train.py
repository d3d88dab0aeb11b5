"""Train the checker's adapter on the lessons: low-rank updates (LoRA), and a head that tags."""

import argparse
import time
from pathlib import Path
from random import Random
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from checking.examples import FOLDER, PRAISE, UNKNOWN, WRONG, Example, drawn, read_lessons
from onmt_graph.checking.arithmetic import Arithmetic
from onmt_graph.checking.entailment.statements import statements
from onmt_graph.checking.entailment.windows import Window
from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import DEFAULT_MODEL
from onmt_graph.neural.models.entailment import ADAPTER, Pretrained, Tokens
from onmt_graph.nn.ops.int8 import Int8Linear, select_int8_engine
from onmt_graph.nn.pretrained.deberta import DebertaClassifier
from onmt_graph.runtime.allocation import tune_allocation
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema
from onmt_graph.values.passage import Span
from onmt_graph.writers.checking import typed_graph
from onmt_graph.writers.plan import plan_for

RANK, FIRST_LAYER = 16, 4  # the layers below it stay as they are, and need no gradient
BATCH, RATE, WARMUP = 8, 6e-4, 50  # examples, and steps
SAVE_EVERY = 100  # steps


class _Product(torch.autograd.Function):
    """With a frozen matrix, in int8 both ways."""

    @staticmethod
    def forward(context: Any, x: Tensor, layer: Int8Linear, transposed: Int8Linear) -> Tensor:
        context.transposed = transposed
        return layer(x)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed(gradient), None, None


class LowRank(nn.Module):
    """y = (W + up · down) x + b"""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.frozen = Int8Linear(layer.weight, layer.bias), Int8Linear(layer.weight.T.contiguous())
        self.down = nn.Parameter(torch.randn(RANK, layer.in_features) * layer.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, RANK))

    def forward(self, x: Tensor) -> Tensor:
        return _Product.apply(x, *self.frozen) + x @ self.down.T @ self.up.T


class Student(nn.Module):
    def __init__(self, model: Pretrained) -> None:
        super().__init__()
        names = {layer: name for name, layer in model.network.named_modules()}
        self.model, self.updates = model, dict[str, LowRank]()

        def adapted(layer: nn.Linear) -> nn.Module:
            if int(names[layer].split(".")[3]) < FIRST_LAYER:
                return Int8Linear(layer.weight, layer.bias)
            return self.updates.setdefault(names[layer], LowRank(layer))

        self.network = DebertaClassifier(model.network, adapted)
        self.head = nn.Linear(model.network.config.hidden_size, 3)
        nn.init.zeros_(self.head.weight)
        self.head.bias.data = torch.tensor([-1.0, -4.0, -6.0])  # near the labels' shares

    def adapter(self) -> dict[str, Tensor]:
        """The classifier's weights tell which model it fits."""
        parts = {**self.updates, "head": self.head}
        found = {
            f"{name}.{key}": x for name, part in parts.items() for key, x in part.named_parameters()
        }
        found["classifier"] = self.model.network.classifier.weight
        return {name: x.detach().half() for name, x in found.items()}

    def loss(self, example: Example) -> Tensor:
        """On each fact, on each token, and on the worst token, which decides on a text."""
        graph = Graph.from_triples(example.facts)
        plan = plan_for(graph, Schemas(Schema(), [graph]))
        typed = [fact for thing in plan.things for fact in thing.facts]
        said = dict(zip(example.facts, example.said, strict=True))
        reading = Reading(example.text, typed_graph(plan, typed))
        premise = dict(enumerate(statements(reading, PhraseBook(), Arithmetic(reading))))
        window = Window(premise, reading.text, [Span(0, len(reading.text))])
        tokens = Tokens.of(window, self.model.tokenizer)
        odds = self.head(self.network.states(tokens.ids)[0])
        facts = (tokens.means @ odds[:, 0])[: len(typed)]
        words = odds[list(tokens.spans)]
        labels = [example.labels[start] for start, _ in tokens.spans.values()]
        loss = 1.5 * _known_loss(facts, [said.get(x.triple, UNKNOWN) for x in typed], WRONG)
        for column, kind, weight in ((1, WRONG, 1.0), (2, PRAISE, 0.3)):
            loss += 3 * weight * _known_loss(words[:, column], labels, kind)
            if labels:
                worst = words[:, column].max()
                loss += weight * cross_entropy(worst, torch.tensor(float(kind in labels)))
        return loss


def _known_loss(odds: Tensor, labels: list[str], kind: str) -> Tensor:
    is_kind = torch.tensor([float(each == kind) for each in labels])
    is_known = torch.tensor([float(each != UNKNOWN) for each in labels])
    return cross_entropy(odds, is_kind, is_known, reduction="sum") / max(len(labels), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=Path, required=True, help="a stopped run goes on from here")
    parser.add_argument("-o", "--output", default=ADAPTER)
    args = parser.parse_args()

    tune_allocation()
    select_int8_engine()
    torch.manual_seed(args.seed)
    files = [list(read_lessons(path)) for path in sorted(FOLDER.glob("*.txt"))]
    lessons = [(lesson, file) for file in files for lesson in file]
    student = Student(Pretrained.load(DEFAULT_MODEL))
    trained = {name: x for name, x in student.named_parameters() if x.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), RATE, betas=(0.9, 0.98))
    state, done = args.work / "state.pt", 0
    args.work.mkdir(parents=True, exist_ok=True)
    if state.exists():
        done, weights, moments = torch.load(state, weights_only=True)
        student.load_state_dict(weights, strict=False)
        optimiser.load_state_dict(moments)

    started, total = time.monotonic(), 0.0
    for step in range(done + 1, args.steps + 1):
        optimiser.param_groups[0]["lr"] = RATE * min(
            step / WARMUP, 1, 1.5 * (1 - step / args.steps)
        )
        for number in range(step * BATCH, (step + 1) * BATCH):
            epoch, position = divmod(number, len(lessons))
            order = Random(f"{args.seed} {epoch}").sample(range(len(lessons)), len(lessons))
            loss = student.loss(drawn(*lessons[order[position]], Random(f"{args.seed} {number}")))
            (loss / BATCH).backward()
            total += loss.item() / BATCH
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % SAVE_EVERY == 0 or step == args.steps:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step}: loss {total / SAVE_EVERY:.3f}, {minutes:.1f} minutes", flush=True)
            torch.save(
                (step, trained, optimiser.state_dict()), partial := state.with_suffix(".new")
            )
            partial.replace(state)
            save_file(student.adapter(), args.output)
            total = 0.0


if __name__ == "__main__":
    main()
