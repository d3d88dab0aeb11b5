"""A real server, with a model that is too small to write well."""

import os
import shutil
import socket
import subprocess
from contextlib import suppress

import httpx
import pytest
from huggingface_hub import snapshot_download

from support.serving import wait_until

TABLE = "name,town,length_m\nOrla Bridge,Ashby,85\n"


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    if not shutil.which("ollama"):
        pytest.skip("needs Ollama on the PATH")
    folder = tmp_path_factory.mktemp("ollama")
    try:
        files = ["*.json", "model.safetensors"]
        name = "HuggingFaceTB/SmolLM2-135M-Instruct"
        shutil.copytree(snapshot_download(name, allow_patterns=files), folder / "model")
    except OSError as error:
        pytest.skip(f"needs the Hugging Face hub: {error}")
    (folder / "Modelfile").write_text("FROM ./model\nPARAMETER num_thread 1\n")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{free.getsockname()[1]}"
    env = os.environ | {"HOME": str(folder), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    env["OLLAMA_MODELS"] = str(folder / "models")

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://{host}", trust_env=False).is_success

    quiet = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["ollama", "serve"], **quiet) as server:
        try:
            wait_until(is_up)
            subprocess.run(
                ["ollama", "create", "tiny", "-q", "q8_0"], cwd=folder, check=True, **quiet
            )
            yield "--checker", "values", "--llm", f"http://{host}/v1", "--llm-model"
        finally:
            server.terminate()


def test_a_real_server_writes_texts_and_names_an_unknown_model(desk, ollama, monkeypatch):
    monkeypatch.setenv("ONMT_GRAPH_LLM_CACHE", str(desk.folder / "cache"))
    [line] = desk.lines(TABLE, None, *ollama, "tiny")
    assert line["ok"]
    assert "Ashby" in line["text"]
    assert "85" in line["text"]
    assert any((desk.folder / "cache").iterdir())
    assert "has no model huge" in desk.error(TABLE, None, *ollama, "huge")
