"""BLEU, chrF++, NIST and DIST, computed according to a benchmark's protocol."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import regex
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from onmt_graph.evaluate import sr19
from onmt_graph.strings import composed

References = Sequence[Sequence[str]]  # for each hypothesis, one or more texts

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_SAMPLE = 200  # references


@dataclass(frozen=True)
class Score:
    name: str
    value: float
    signature: str

    def __str__(self) -> str:
        return f"{self.name:<10} {self.value:6.2f}  {self.signature}"


@dataclass(frozen=True)
class Protocol:
    """How a benchmark prepares texts and sums up their scores."""

    name: str
    normalise: Callable[[str], str] = str
    tokenize: str = "13a"
    max_references: int | None = None
    chrf_is_sentence_mean: bool = False
    bleu_is_nltk: bool = False
    takes_treebank_tokens: bool = False  # rather than a treebank's raw sentences

    def scores(self, hypotheses: Sequence[str], references: References) -> dict[str, Score]:
        words = self._words(hypotheses, references)
        in_letters = sr19.dist(*self.prepare(hypotheses, references))
        prefix = f"protocol:{self.name}|tok:{self.tokenizer_for(references)}"
        count, how = (
            (sr19.nltk_nist, f"|{sr19.nltk_version()}") if self.bleu_is_nltk else (sr19.nist, "")
        )
        return {
            "bleu": self.bleu(hypotheses, references),
            "chrf": self.chrf(hypotheses, references),
            "nist": Score("NIST", count(*words), f"{prefix}|n:4{how}"),
            "dist": Score("DIST", sr19.dist(*words), f"{prefix}|unit:word"),
            "dist_chars": Score("DIST-chars", in_letters, f"protocol:{self.name}|unit:character"),
        }

    def tokenizer_for(self, references: References) -> str:
        """The protocol's tokeniser, or `char` for a script without spaces."""
        sample = "".join(texts[0] for texts in references[:_SAMPLE] if texts)
        is_unspaced = 3 * len(_UNSPACED.findall(sample)) > sum(map(str.isalpha, sample))
        return "char" if is_unspaced else self.tokenize

    def bleu(self, hypotheses: Sequence[str], references: References) -> Score:
        if self.bleu_is_nltk:
            signature = f"protocol:{self.name}|smooth:method2|{sr19.nltk_version()}"
            return Score("BLEU", sr19.bleu(*self._words(hypotheses, references)), signature)
        # Without `force`, sacrebleu warns about tokenised texts and suggests a flag that we lack.
        metric = BLEU(tokenize=self.tokenizer_for(references), force=True)
        hypotheses, references = self.prepare(hypotheses, references)
        # Rounding gives a perfect match 100.00000000000004.
        value = min(metric.corpus_score(hypotheses, streams(references)).score, 100.0)
        return Score("BLEU", value, f"protocol:{self.name}|{self._signature(metric)}")

    def chrf(self, hypotheses: Sequence[str], references: References) -> Score:
        metric = CHRF(word_order=2)
        hypotheses, references = self.prepare(hypotheses, references)
        if self.chrf_is_sentence_mean:
            pairs = zip(hypotheses, references, strict=True)
            value = fmean(metric.sentence_score(*pair).score for pair in pairs)
            # The signature would otherwise count the references of the last sentence alone.
            counts = {len(texts) for texts in references}
            metric.num_refs = counts.pop() if len(counts) == 1 else -1
        else:
            value = metric.corpus_score(hypotheses, streams(references)).score
        level = "sentence-mean" if self.chrf_is_sentence_mean else "corpus"
        return Score(
            "chrF++", value, f"protocol:{self.name}|level:{level}|{self._signature(metric)}"
        )

    def chrf_of_each(self, hypotheses: Sequence[str], references: References) -> list[float]:
        metric, pairs = CHRF(word_order=2), zip(*self.prepare(hypotheses, references), strict=True)
        return [metric.sentence_score(*pair).score for pair in pairs]

    def _signature(self, metric: BLEU | CHRF) -> str:
        """sacrebleu's signature, corrected if the protocol has already lower-cased the texts."""
        case = "lc" if self.normalise("A") == "a" else "mixed"
        return str(metric.get_signature()).replace("case:mixed", f"case:{case}")

    def _words(
        self, hypotheses: Sequence[str], references: References
    ) -> tuple[list[list[str]], list[list[list[str]]]]:
        tokenizer = BLEU(tokenize=self.tokenizer_for(references)).tokenizer

        def split(texts: Sequence[str]) -> list[list[str]]:
            return [tokenizer(text).split() for text in texts]

        hypotheses, references = self.prepare(hypotheses, references)
        return split(hypotheses), [split(texts) for texts in references]

    def prepare(
        self, hypotheses: Sequence[str], references: References
    ) -> tuple[list[str], list[list[str]]]:
        def prepare(texts: Sequence[str]) -> list[str]:
            return [self.normalise(composed(text)) for text in texts]

        return prepare(hypotheses), [prepare(texts[: self.max_references]) for texts in references]


def streams(references: References) -> list[list[Any]]:
    """Transposes references for sacrebleu. Gaps are None: "" would disable the brevity penalty."""
    return [
        [texts[rank] if rank < len(texts) else None for texts in references]
        for rank in range(max(map(len, references)))
    ]


def _webnlg_tokens(text: str) -> str:
    return " ".join(re.findall(r"\w+|\S", text.lower()))


PROTOCOLS = {
    "default": Protocol("default"),
    "webnlg": Protocol(
        "webnlg", _webnlg_tokens, tokenize="none", max_references=3, chrf_is_sentence_mean=True
    ),
    "agenda": Protocol("agenda", str.lower, tokenize="none"),
    "sr19": Protocol(
        "sr19", str.lower, tokenize="none", bleu_is_nltk=True, takes_treebank_tokens=True
    ),
}
