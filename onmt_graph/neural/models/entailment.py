"""An off-the-shelf entailment model, from the Hugging Face hub or from a folder."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import torch
from torch import Tensor

from onmt_graph.checking.entailment.questions import Pair
from onmt_graph.errors import InputError, first_line
from onmt_graph.neural.models.hub import folder_of
from onmt_graph.nn.ops.int8 import Int8Linear, select_int8_engine
from onmt_graph.nn.pretrained.deberta import DebertaClassifier
from onmt_graph.runtime.devices import gpu_number, limit_threads

_ALWAYS_THERE = ("config.json", "tokenizer.json", "tokenizer_config.json", "README.md")
_MOST_TOKENS = 512  # in a pair
_BATCH_TOKENS = 1024  # on a CPU, larger batches only leave the cache
_MOST_REMEMBERED = 200_000  # pairs


class EntailmentModel:
    """Judges pairs of a premise and a hypothesis. No pair's result depends on the others."""

    def __init__(self, name: str, device: str = "cpu", int8: bool = True) -> None:
        """`int8` applies to DeBERTa-v3 on a CPU. Other models run as `transformers` has them."""
        gpu_number(device)
        limit_threads()
        try:
            import transformers

            from onmt_graph.neural.models.cards import languages_in
        except ImportError:
            raise InputError(
                'the entailment checker needs an extra: pip install ".[verify]" in the '
                "project's folder; or choose the checker `values`"
            ) from None
        advice = "the checker `values` needs no model"
        folder = folder_of(name, "entailment model", _ALWAYS_THERE, advice)
        self.name, self._device = name, device
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                folder, trust_remote_code=False
            )
            model, loaded = transformers.AutoModelForSequenceClassification.from_pretrained(
                folder, trust_remote_code=False, use_safetensors=True, output_loading_info=True
            )
            self.languages = languages_in(folder / "README.md")
        except Exception as error:  # each of their parts raises its own kind
            raise InputError(f"{name}: cannot be loaded: {first_line(error)}") from None
        self._entailed = _entailment_class(name, model.config.id2label)
        if missing := loaded["missing_keys"]:  # transformers has made up random ones
            raise InputError(f"{name}: cannot be loaded: it lacks the weight {min(missing)}")
        self._classify = _classifier(model.eval().requires_grad_(False), device, int8)
        limits = (self._tokenizer.model_max_length, model.config.max_position_embeddings)
        self._window = min(_MOST_TOKENS, *limits) - self._tokenizer.num_special_tokens_to_add(True)
        self._known: dict[Pair, float] = {}
        self._lock = threading.Lock()
        self.is_name = lru_cache(maxsize=2**16)(self._is_name)

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The log odds that each premise implies its hypothesis.

        In a pair that is too long for the model, each part of the hypothesis must be implied by
        some part of the premise.
        """
        with self._lock:
            return self._judge(pairs)

    def _judge(self, pairs: Sequence[Pair]) -> list[float]:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        parts = {pair: list(self._parts(pair)) for pair in pairs if pair not in self._known}
        flat = list(dict.fromkeys(part for rows in parts.values() for row in rows for part in row))
        odds = dict(zip(flat, self._log_odds(flat), strict=True))
        for pair, rows in parts.items():
            self._known[pair] = min(max(odds[part] for part in row) for row in rows)
        return [self._known[pair] for pair in pairs]

    def _is_name(self, word: str) -> bool:
        """A vocabulary has the commoner of two spellings in fewer pieces, or lists it earlier."""
        lower, capital = (
            self._tokenizer.encode(f" {each}", add_special_tokens=False)
            for each in (word, word.capitalize())
        )
        return (len(capital), sum(capital)) < (len(lower), sum(lower))

    def _parts(self, pair: Pair) -> Iterator[list[Pair]]:
        """For each part of the hypothesis, its pairs with the parts of the premise."""
        for hypothesis, length in self._pieces(pair.hypothesis, self._window // 2, overlap=0):
            room = self._window - length
            premises = self._pieces(pair.premise, room, overlap=max(length, room // 3))
            yield [Pair(premise, hypothesis) for premise, _ in premises]

    def _pieces(self, text: str, most: int, overlap: int) -> list[tuple[str, int]]:
        """Runs of at most `most` tokens, each with its number of tokens."""
        spans = self._tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        ).offset_mapping
        most -= 4  # a piece that starts within a word is tokenised anew
        if len(spans) <= most:
            return [(text, len(spans))]
        overlap = min(overlap, 3 * most // 4)
        runs = (spans[at : at + most] for at in range(0, len(spans) - overlap, most - overlap))
        return [(text[run[0][0] : run[-1][1]], len(run)) for run in runs]

    @torch.inference_mode()
    def _log_odds(self, pairs: Sequence[Pair]) -> list[float]:
        """A batch holds pairs of one length, so it needs no padding."""
        if not pairs:
            return []
        encoded = self._tokenizer(*map(list, zip(*pairs, strict=True)), verbose=False)
        by_length = defaultdict(list)
        for number, tokens in enumerate(encoded.input_ids):
            by_length[len(tokens)].append(number)
        odds = torch.zeros(len(pairs))
        for length, numbers in by_length.items():
            size = max(1, _BATCH_TOKENS // length) * (1 if self._device == "cpu" else 16)
            for batch in torch.tensor(numbers).split(size):
                inputs = {
                    key: torch.tensor([rows[n] for n in batch], device=self._device)
                    for key, rows in encoded.items()
                }
                logits = self._classify(inputs).float().cpu()  # [batch, classes]
                others = logits.index_fill(1, torch.tensor(self._entailed), -torch.inf)
                odds[batch] = logits[:, self._entailed] - others.logsumexp(1)
        return odds.tolist()


def _classifier(model: Any, device: str, int8: bool) -> Callable[[dict[str, Tensor]], Tensor]:
    if not DebertaClassifier.fits(model.config):
        model.to(device)
        return lambda inputs: model(**inputs).logits
    if int8 and device == "cpu" and select_int8_engine():
        fast = DebertaClassifier(model, lambda layer: Int8Linear(layer.weight, layer.bias))
    else:
        fast = DebertaClassifier(model.to(device))
    return lambda inputs: fast(inputs["input_ids"])


def _entailment_class(name: str, labels: dict[int, str]) -> int:
    for number, label in labels.items():
        if label.casefold() in ("entailment", "entailed", "entails"):
            return number
    raise InputError(f"{name}: is no entailment model: its labels are {', '.join(labels.values())}")
