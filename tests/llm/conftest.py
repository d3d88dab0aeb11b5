import pytest

from support.endpoint import endpoint


@pytest.fixture
def llm(tmp_path, monkeypatch):
    monkeypatch.setenv("ONMT_GRAPH_LLM_CACHE", str(tmp_path / "cache"))
    with endpoint() as found:
        yield found
