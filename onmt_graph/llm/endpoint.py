"""A client for an OpenAI-style chat endpoint. Answers are cached on disk, to pay only once."""

import hashlib
import json
import logging
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import urlsplit

from platformdirs import user_cache_path

from onmt_graph.errors import InputError, first_line
from onmt_graph.io.files import naming_failures, write_lines

logger = logging.getLogger(__name__)

Messages: TypeAlias = Sequence[dict[str, str]]
CUT, EMPTY, REFUSED = "was cut off", "was empty", "was a refusal"
_RETRIES = 4  # after a time-out, a 429 or a 5xx; the client honours Retry-After
_MORE_ROOM = 2  # multiplies the token limit after an answer was cut off
_ROOM_TO_THINK = 8192  # the token limit for a reasoning model that ran out before it answered
_OPTIONAL = ("temperature", "seed", "max_tokens")  # reasoning models refuse some of these


class Answer(NamedTuple):
    text: str
    flaw: str = ""  # why it cannot be used


class Endpoint:
    def __init__(self, url: str, model: str, jobs: int = 4, timeout: float = 300) -> None:
        """At most `jobs` requests run at once, and each may take `timeout` seconds."""
        try:
            import openai
        except ImportError:
            raise InputError(
                '--llm needs an extra: pip install ".[llm]" in the project\'s folder'
            ) from None
        parts = urlsplit(url)
        if (
            parts.scheme not in ("http", "https")
            or not parts.hostname
            or "@" in parts.netloc
            or parts.query
        ):
            raise InputError(
                "--llm takes an address such as http://127.0.0.1:11434/v1; "
                "a key goes in OPENAI_API_KEY"
            )
        self.url, self.model = url.rstrip("/"), model
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=self._key or "none",  # a local server needs none, but the client does
            timeout=timeout,
            max_retries=_RETRIES,
            # A redirect would send the data somewhere that the user was not told about.
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )
        self._cache = Path(
            os.environ.get("ONMT_GRAPH_LLM_CACHE") or user_cache_path("onmt_graph") / "llm"
        )
        self._pool, self._refused = ThreadPoolExecutor(jobs), set[str]()
        self._announcing = threading.Lock()
        self._is_announced = False

    def ask(self, requests: Sequence[Messages], most_tokens: Sequence[int]) -> list[Answer]:
        """After a failure no more requests are sent, but those under way are still cached."""
        keys = [json.dumps(each) for each in zip(requests, most_tokens, strict=True)]
        distinct = dict(zip(keys, zip(requests, most_tokens, strict=True), strict=True))
        failed = threading.Event()

        def answer(request: tuple[Messages, int]) -> Answer:
            try:
                return Answer("", EMPTY) if failed.is_set() else self._answer(*request)
            except InputError:
                failed.set()
                raise

        answers = dict(zip(distinct, self._pool.map(answer, distinct.values()), strict=True))
        return [answers[key] for key in keys]

    def _answer(self, messages: Messages, most_tokens: int) -> Answer:
        """An answer that was cut off or empty is requested once more, with a higher token limit."""
        answer = self._kept(messages, most_tokens)
        room = _MORE_ROOM * most_tokens if answer.text else _ROOM_TO_THINK
        return self._kept(messages, room) if answer.flaw in (CUT, EMPTY) else answer

    def _kept(self, messages: Messages, most_tokens: int) -> Answer:
        request = {"messages": messages, "max_tokens": most_tokens, "temperature": 0, "seed": 1}
        digest = hashlib.sha256(json.dumps([self.url, self.model, request]).encode()).hexdigest()
        path = self._cache / f"{digest}.json"
        with suppress(OSError, ValueError, TypeError):
            return Answer(*json.loads(path.read_bytes()))
        with naming_failures(self._cache):  # fail before anything is paid for
            self._cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        answer = self._sent(request)
        if answer.flaw != EMPTY:  # an empty answer may be a temporary fault of the server
            write_lines(path, [json.dumps(answer)])
        return answer

    def _sent(self, request: dict[str, Any]) -> Answer:
        import openai

        self.announce()
        given = {name: x for name, x in request.items() if name not in self._refused}
        if "max_tokens" not in given:
            given["max_completion_tokens"] = request["max_tokens"]
        try:
            completion = self._client.chat.completions.create(model=self.model, **given)
            [choice, *_] = completion.choices
            text, is_refusal = choice.message.content or "", choice.message.refusal
            text = self._without_key(text.strip()).encode(errors="replace").decode()
        except openai.APIError as error:
            if error.param in _OPTIONAL and error.param in given:
                self._refused.add(error.param)
                return self._sent(request)
            raise InputError(self._without_key(f"{self.url}: {self._cause(error)}")) from None
        except (AttributeError, TypeError, ValueError):
            raise InputError(f"{self.url}: its answer is no chat completion") from None
        if is_refusal or choice.finish_reason == "content_filter":
            return Answer("", REFUSED)
        return Answer(text, CUT if choice.finish_reason == "length" else "" if text else EMPTY)

    def announce(self) -> None:
        """Tells the user where the data goes, once."""
        with self._announcing:
            if not self._is_announced:
                logger.warning(
                    "sending your data to the model %s at %s; its answers are kept in %s",
                    *(self.model, self.url, self._cache),
                )
            self._is_announced = True

    def _cause(self, error: Any) -> str:
        import openai

        tries = f"in {_RETRIES + 1} tries"
        if isinstance(error, openai.APITimeoutError):
            return f"did not answer in time, {tries}; --llm-timeout allows more"
        if isinstance(error, openai.APIConnectionError):
            return f"cannot be reached, {tries}: {first_line(error.__cause__ or error)}"
        status, body = getattr(error, "status_code", 0), error.body
        said = str(body.get("message", body) if isinstance(body, dict) else body or "")
        causes = {
            **dict.fromkeys((401, 403), "refuses the key in OPENAI_API_KEY"),
            404: f"has no model {self.model}, or the address should end in /v1",
            429: f"is over its rate limit or quota, {tries}; --llm-jobs 1 asks more slowly",
        }
        cause = causes.get(status, f"failed {tries}" if status >= 500 else "refuses the request")
        return f"{cause} ({status}: {' '.join(self._without_key(said).split())[:200]})"

    def _without_key(self, text: str) -> str:
        """Hides the API key, which a server may echo.

        A very short key is a placeholder and may be an ordinary word, so it is left alone.
        """
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text
