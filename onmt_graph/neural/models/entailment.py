"""Loads an entailment model, and uses it to find a text's omitted facts and wrong words."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from onmt_graph.checking.entailment.windows import Tag, Tagger, Window
from onmt_graph.errors import InputError, first_line
from onmt_graph.neural.models.hub import folder_of
from onmt_graph.nn.ops.int8 import Int8Linear, select_int8_engine
from onmt_graph.nn.pretrained.deberta import DebertaClassifier
from onmt_graph.runtime.devices import gpu_number, limit_threads

ADAPTER = Path(__file__).with_name("checker.safetensors")  # recipes/checking trains it
_ALWAYS_THERE = ("config.json", "tokenizer.json", "tokenizer_config.json", "README.md")
_ROOM = 256  # tokens in a window. The adapter has seen few longer ones.
# The log odds above which a fact counts as omitted, a token as wrong, and a token as praise. Tuned
# on dev data.
THRESHOLDS = (1.25, 1.2, 2.0)
# Without the adapter: the least log odds of entailment that a fact and a sentence need. They are
# low because such a model is strict about wording.
_LEAST_FOR_FACT, _LEAST_FOR_SENTENCE = -1.5, -3.0


def load_tagger(name: str, device: str = "cpu", int8: bool = True) -> Tagger:
    """`int8` applies to DeBERTa-v3 on a CPU. The adapter fits only the default model's weights."""
    gpu_number(device)
    limit_threads()
    model, adapter = Pretrained.load(name), load_file(ADAPTER)
    is_int8 = int8 and device == "cpu" and select_int8_engine()
    own = getattr(getattr(model.network, "classifier", None), "weight", torch.empty(0))
    if torch.equal(own, adapter["classifier"].float()):
        return AdaptedTagger(model, adapter, device, is_int8)
    return PairTagger(model, device, is_int8)


class Pretrained(NamedTuple):
    name: str
    network: Any
    tokenizer: Any
    languages: frozenset[str]

    @classmethod
    def load(cls, name: str) -> "Pretrained":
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
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            network, loaded = transformers.AutoModelForSequenceClassification.from_pretrained(
                folder, trust_remote_code=False, use_safetensors=True, output_loading_info=True
            )
            languages = languages_in(folder / "README.md")
        except Exception as error:  # transformers raises many kinds of exception
            raise InputError(f"{name}: cannot be loaded: {first_line(error)}") from None
        if missing := loaded["missing_keys"]:  # transformers has filled these in at random
            raise InputError(f"{name}: cannot be loaded: it lacks the weight {min(missing)}")
        return cls(name, network.eval().requires_grad_(False), tokenizer, languages)


class Tokens(NamedTuple):
    """The tokens of a window: first its statements, then its text."""

    ids: Tensor  # [1, length]
    means: Tensor  # [statements, length], which averages over each statement's tokens
    spans: dict[int, tuple[int, int]]  # token position -> character span in the whole text

    @classmethod
    def of(cls, window: Window, tokenizer: Any) -> "Tokens":
        start, end = window.sentences[0].start, window.sentences[-1].end
        found = tokenizer(
            premise := " ".join(window.statements.values()),
            window.text[start:end],
            return_offsets_mapping=True,
            verbose=False,
        )
        ends = list(accumulate(len(each) + 1 for each in window.statements.values()))
        means, spans = torch.zeros(len(ends), len(found.input_ids)), {}
        for n, (side, (first, last)) in enumerate(
            zip(found.sequence_ids(), found.offset_mapping, strict=True)
        ):
            if side == 0 and premise[first:last].strip():
                means[bisect_right(ends, last - 1), n] = 1
            elif side == 1 and (word := window.text[start + first : start + last].strip()):
                spans[n] = start + last - len(word), start + last
        return cls(
            torch.tensor([found.input_ids]), means / means.sum(1, keepdim=True).clamp(min=1), spans
        )


class _Tagger:
    def __init__(self, model: Pretrained, device: str) -> None:
        self.name, self.languages = model.name, model.languages
        self._tokenizer, self._device = model.tokenizer, device
        limits = (model.tokenizer.model_max_length, model.network.config.max_position_embeddings)
        # A margin, because `size` is not exact for joined texts.
        self.room = min(_ROOM, *(limit * 3 // 4 for limit in limits))

    def size(self, text: str) -> int:
        return len(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))


class AdaptedTagger(_Tagger):
    """Reads the facts and the text in one pass, and tags both."""

    def __init__(
        self, model: Pretrained, adapter: Mapping[str, Tensor], device: str, int8: bool
    ) -> None:
        super().__init__(model, device)
        self.name += "+adapter"
        names = {layer: name for name, layer in model.network.named_modules()}

        def adapted(layer: nn.Linear) -> nn.Module:
            if f"{names[layer]}.up" in adapter:
                up, down = (adapter[f"{names[layer]}.{x}"].float() for x in ("up", "down"))
                layer.weight += (up @ down).to(device)
            return Int8Linear(layer.weight, layer.bias) if int8 else layer

        self._network = DebertaClassifier(model.network.to(device), adapted)
        self._weight = adapter["head.weight"].float()
        self._bias = adapter["head.bias"].float() - torch.tensor(THRESHOLDS)

    @torch.inference_mode()
    def __call__(self, window: Window) -> tuple[list[float], list[Tag]]:
        tokens = Tokens.of(window, self._tokenizer)
        states = self._network.states(tokens.ids.to(self._device))[0].cpu()
        odds = nn.functional.linear(states, self._weight, self._bias)  # [length, 3]
        tags = [Tag(*span, *odds[n, 1:].tolist()) for n, span in tokens.spans.items()]
        return (tokens.means @ -odds[:, 0]).tolist(), tags


class PairTagger(_Tagger):
    """Asks whether the text implies each fact, and whether the facts imply each sentence."""

    def __init__(self, model: Pretrained, device: str, int8: bool) -> None:
        super().__init__(model, device)
        self._entailed = _entailment_class(model.name, model.network.config.id2label)
        self._classify = _classifier(model.network.to(device), int8)

    def __call__(self, window: Window) -> tuple[list[float], list[Tag]]:
        sentences = [window.text[start:end] for start, end in window.sentences]
        facts, text = " ".join(window.statements.values()), " ".join(sentences)
        said = [self.odds(text, x) - _LEAST_FOR_FACT for x in window.statements.values()]
        pairs = zip(window.sentences, sentences, strict=True)
        return said, [Tag(*span, _LEAST_FOR_SENTENCE - self.odds(facts, x)) for span, x in pairs]

    @torch.inference_mode()
    def odds(self, premise: str, hypothesis: str) -> float:
        """Return the log odds that the premise entails the hypothesis."""
        inputs = self._tokenizer(premise, hypothesis, return_tensors="pt", verbose=False)
        logits = self._classify(inputs.to(self._device))[0].float().cpu()
        others = logits.index_fill(0, torch.tensor(self._entailed), -torch.inf)
        return float(logits[self._entailed] - others.logsumexp(0))


def _classifier(network: Any, int8: bool) -> Callable[[Mapping[str, Tensor]], Tensor]:
    if not DebertaClassifier.fits(network.config):
        return lambda inputs: network(**inputs).logits
    fast = DebertaClassifier(network, lambda x: Int8Linear(x.weight, x.bias) if int8 else x)
    return lambda inputs: fast(inputs["input_ids"])


def _entailment_class(name: str, labels: dict[int, str]) -> int:
    for number, label in labels.items():
        if label.casefold() in ("entailment", "entailed", "entails"):
            return number
    raise InputError(f"{name}: is no entailment model: its labels are {', '.join(labels.values())}")
