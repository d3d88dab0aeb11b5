"""A real server on a free port of this machine, and a browser for it."""

import re
import shutil
import time
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import sync_playwright

from support import ROOT
from support.commands import start

HOTELS = ROOT / "tests/checkpoints/format2.values.pt"


def hotel(number):
    return {"name": f"Inn {number}", "city": f"Ulm{'a' * (number % 7)}", "class": "AB"[number % 2]}


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


@contextmanager
def serving(folder, *flags, model=HOTELS):
    log = folder / "server.log"
    log.touch()
    args = "serve", *("-m", model) * bool(model), "--port", 0, *flags
    cache = {"ONMT_GRAPH_LLM_CACHE": str(folder / "cache")}
    with start("onmt_graph", *args, cwd=folder, streams=(log, log), **cache) as process:
        wait_until(lambda: "Serving at" in log.read_text() or not process.is_alive())
        url = re.search(r"(?<=Serving at )http://[^,]+", log.read_text())
        assert url, log.read_text()
        with httpx.Client(base_url=url[0], timeout=120, trust_env=False) as client:
            yield SimpleNamespace(url=url[0], process=process, log=log, client=client)
        process.terminate()


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
