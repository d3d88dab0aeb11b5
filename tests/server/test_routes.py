import json
import os
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onmt_graph.server import schemas
from support.commands import error_of, run, succeeded
from support.serving import HOTELS, hotel, serving, wait_until

INN = {"triples": [["Inn 9", "city", "Ulm"], ["Inn 9", "class", "A"]]}
TEXT = "Inn 9 is a luxury hotel in Ulm."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--checker", "values", "--max-body", 100_000, "--max-queue", 600
    flags += "--allow-host", "Texts.example"
    with serving(tmp_path_factory.mktemp("server"), *flags) as found:
        yield found
    assert "Traceback" not in found.log.read_text()


def generate(server, *graphs, **more):
    return server.client.post("/generate", json={"graphs": graphs, **more})


def queued(server):
    return server.client.get("/health").json()["queued"]


def without_scores(lines):
    return [{key: x for key, x in line.items() if key != "score"} for line in lines]


@pytest.mark.parametrize(
    ("checked", "flags"), [(None, []), (False, ["--unchecked"]), (True, ["--checker", "values"])]
)
def test_concurrent_requests_get_the_lines_of_generate(server, project, checked, flags):
    rows = [hotel(n) | {"id": f"h{n}"} | ({"owner": "Bo"} if n % 5 else {}) for n in range(40)]
    project.write("rows.jsonl", rows)
    printed = succeeded(project.run("onmt_graph", "generate", "rows.jsonl", "-m", HOTELS, *flags))
    expected = [json.loads(line) for line in printed.stdout.splitlines()]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda row: generate(server, row, checked=checked).json(), rows))
    lines = [line for answer in answers for line in answer["results"]]
    assert without_scores(lines) == without_scores(expected)
    assert [x["score"] for x in lines] == pytest.approx([x["score"] for x in expected], abs=1e-4)
    together = generate(server, *rows, checked=checked).json()
    assert without_scores(together["results"]) == without_scores(expected)
    described = (schemas.CheckedText if checked else schemas.Text).model_fields
    assert set(lines[0]) == set(described) - {"left_out", "note"}


def test_a_schema_needs_no_model(tmp_path):
    (tmp_path / "s.yaml").write_text('sentences: ["{subject} sleeps {beds} in {city}."]')
    with serving(tmp_path, "--schema", "s.yaml", model=None) as server:
        answer = generate(server, {"name": "Inn 9", "city": "Ulm", "beds": 1200}).json()
    assert [line["text"] for line in answer["results"]] == ["Inn 9 sleeps 1,200 in Ulm."]


def test_records_and_rows_mix_and_numbers_stay_as_written(server):
    body = """{"graphs": [{"name": "Inn", "city": 1.10, "class": "A"}, {},
        {"id": 7, "nodes": ["Inn 9", "Ulm", "A"], "edges": [[0, "city", 1], [0, "class", 2]]}]}"""
    answer = server.client.post("/generate", content=body.encode("utf-8-sig")).json()
    assert [(x["id"], x["text"]) for x in answer["results"]] == [
        ("1", "Inn is a luxury hotel in 1.10."),
        ("2", ""),
        ("7", TEXT),
    ]
    assert generate(server).json() == {"results": []}


def test_warnings_go_to_the_client_that_they_concern(server):
    answer = generate(server, INN, hotel(1) | {"owner": "Bo"}, checked=False).json()
    assert answer["warnings"][0].startswith("graph 2: the model never saw the predicate 'owner'")
    assert "warnings" not in generate(server, INN).json()
    assert "owner" not in server.log.read_text()


def test_verify(server):
    body = {"graphs": [INN, INN], "texts": [TEXT, "Inn 9 is a luxury hotel in Bonn."]}
    right, wrong = server.client.post("/verify", json=body).json()["results"]
    assert set(right) == set(schemas.Verdict.model_fields) - {"note"}
    assert (right["id"], right["ok"], wrong["ok"]) == ("1", True, False)
    assert [fact["said"] for fact in wrong["facts"]] == [False, True]
    own = server.client.post("/verify", json={"graphs": [INN | {"texts": body["texts"]}]}).json()
    assert [line["ok"] for line in own["results"]] == [True, False]


AMR = {"nodes": ["go-01", "boy"], "edges": [[0, "ARG0", 1]]}


@pytest.mark.parametrize(
    ("path", "body", "status", "detail"),
    [
        (
            "generate",
            b'{"graphs":\n [}',
            400,
            "the body: not valid JSON: Expecting value at line 2",
        ),
        ("generate", b"\xff\xfe{", 400, "the body is not UTF-8"),
        ("generate", b"[" * 5000, 400, "the body: the JSON has more than 100 levels"),
        ("generate", [INN], 422, 'the body must be a JSON object, whose keys are "graphs"'),
        (
            "generate",
            {"graph": []},
            422,
            "the body has an unknown key 'graph'; did you mean graphs",
        ),
        ("generate", {"graphs": INN}, 422, '"graphs": input should be a valid list'),
        ("generate", {"graphs": [], "checked": "no"}, 422, '"checked": input should be a valid'),
        ("generate", {"graphs": [INN, {"triples": [["a"]]}]}, 422, "graph 2: a triple must be"),
        ("generate", {"graphs": [INN, {"tripels": []}]}, 422, 'graph 2: unknown key "tripels"'),
        ("generate", {"graphs": [INN, "Ulm"]}, 422, "graph 2: a record must be a JSON object"),
        (
            "generate",
            {"graphs": [{"name": "", "city": "Ulm"}]},
            422,
            "graph 1: the row has no name",
        ),
        ("generate", {"graphs": [{"name": "\ud800"}]}, 422, "graph 1: \\ud800 is half of a"),
        ("generate", {"graphs": [AMR], "checked": True}, 422, "graph 1: is a dependency tree or"),
        ("generate", {"graphs": [{"name": "a" * 10_001}]}, 413, "graph 1: it has more than 10,000"),
        ("generate", {"graphs": [{}] * 601}, 413, "the request has more than 600 graphs"),
        ("generate", b" " * 100_001, 413, "the body has more than 100,000 bytes"),
        ("verify", {"graphs": [INN], "texts": []}, 422, "got 0 texts for 1 graph"),
        ("verify", {"graphs": [INN], "texts": [None]}, 422, '"texts", item 1: input should be'),
        ("verify", {"graphs": [INN]}, 422, "graph 1: has no text to check"),
        ("verify", {"graphs": [INN], "texts": ["a" * 10_001]}, 413, "graph 1: its text has more"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named(server, path, body, status, detail):
    content = body if isinstance(body, bytes) else json.dumps(body)
    answer = server.client.post(f"/{path}", content=content)
    assert (answer.status_code, answer.json()["detail"][: len(detail)]) == (status, detail)
    assert queued(server) == 0


KEYS = st.sampled_from(["name", "id", "triples", "nodes", "edges", "texts", "text", "city", ""])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.floats() | st.text(max_size=4) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=80)
@given(st.dictionaries(KEYS, VALUES, max_size=3), st.none() | st.booleans())
def test_any_record_gets_a_text_or_is_named(server, record, checked):
    body = json.dumps({"graphs": [{}, record], "checked": checked})
    answer = server.client.post("/generate", content=body)
    if answer.status_code == 200:
        assert len(answer.json()["results"]) == 2
    else:
        assert (answer.status_code, answer.json()["detail"][:9]) == (422, "graph 2: ")


def test_a_body_of_unknown_length_is_cut_off_at_the_limit(server):
    assert server.client.post("/generate", content=iter([b" " * 60_000] * 2)).status_code == 413


def test_a_full_queue_refuses_while_health_and_short_requests_are_answered(server):
    with ThreadPoolExecutor(1) as pool:
        long = pool.submit(generate, server, *map(hotel, range(598)))
        wait_until(lambda: queued(server) == 598)
        refused = generate(server, INN, INN, INN)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert generate(server, INN).json()["results"][0]["text"] == TEXT
        assert queued(server) == 598  # so the short one did not wait for its end
        assert len(long.result().json()["results"]) == 598


def second_process(server):
    """The child of this server that runs long requests."""
    table = subprocess.check_output(["ps", "-Aww", "-o", "ppid=,pid=,args="], text=True)
    [pid] = re.findall(rf"^ *{server.process.pid} +([0-9]+) .*spawn_main", table, re.MULTILINE)
    return int(pid)


@contextmanager
def paused(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_short_request_does_not_wait_for_a_graph_of_many_facts(server):
    large = {"triples": [[f"Inn {n}", "city", "Ulm"] for n in range(40)]}
    with ThreadPoolExecutor(1) as pool:
        with paused(second_process(server)):
            long = pool.submit(generate, server, large)
            wait_until(lambda: queued(server))
            assert generate(server, INN).json()["results"][0]["text"] == TEXT
            assert not long.done()
        assert "Inn 39" in long.result().json()["results"][0]["text"]


def test_a_waiting_request_is_dropped_when_its_client_leaves(server):
    body = json.dumps({"graphs": [INN] * 30})
    with paused(second_process(server)):
        with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
            connection.request("POST", "/generate", body)
            wait_until(lambda: queued(server) == 30)
        wait_until(lambda: queued(server) == 0)


def test_a_long_request_gets_its_warnings_and_mistakes(server):
    many = [INN] * 70
    answer = generate(server, *many, hotel(1) | {"owner": "Bo"}, checked=False).json()
    assert answer["warnings"][0].startswith("graph 71: the model never saw")
    assert generate(server, *many, "Ulm").json()["detail"].startswith("graph 71: a record must")


def test_the_second_process_comes_back_and_ends_with_the_server(tmp_path):
    def is_running(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
        return state.strip()[:1] not in (b"", b"Z")

    with serving(tmp_path) as server:
        os.kill(second_process(server), signal.SIGKILL)
        assert [generate(server, *[INN] * 5).status_code for _ in range(2)] == [503, 200]
        second = second_process(server)
        server.process.kill()
        wait_until(lambda: not is_running(second))


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("localhost:8000", None, 200),
        ("[::1]:8000", "http://[::1]:8000", 200),
        ("texts.example", "https://texts.example", 200),
        ("127.0.0.1:8000", "https://texts.example", 200),
        ("other.example:8000", None, 403),
        ("other.example:8000", "http://other.example:8000", 403),
        ("localhost.other.example", None, 403),
        ("localhost:8000", "https://other.example", 403),
        ("localhost:8000", "http://localhost:3000", 403),
        ("localhost:8000", "null", 403),
    ],
)
def test_no_page_of_another_site_can_use_it(server, host, origin, status):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    answer = server.client.post("/generate", json={"graphs": []}, headers=headers)
    assert answer.status_code == status


def test_the_schema_describes_the_public_routes_alone(server):
    paths = server.client.get("/openapi.json").json()["paths"]
    assert sorted(paths) == ["/generate", "/health", "/verify"]
    body = paths["/generate"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    for graphs in body["properties"]["graphs"]["examples"]:
        assert generate(server, *graphs).status_code == 200
    assert server.client.get("/docs").status_code == 404
    assert server.url.startswith("http://127.0.0.1:")


def test_sigterm_finishes_the_requests_in_flight(tmp_path):
    with serving(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        long = pool.submit(generate, server, *map(hotel, range(300)))
        wait_until(lambda: queued(server) == 300)
        server.process.terminate()
        assert len(long.result().json()["results"]) == 300
        server.process.join(60)
        assert server.process.exitcode == 0
        with pytest.raises(httpx.TransportError):
            queued(server)


def test_flags_tell_how_to_read_rows(tmp_path):
    with serving(tmp_path, "--columns", "subject=inn", "--drop", "owner") as server:
        answer = generate(server, {"city": "Ulm", "inn": "Inn 9", "class": "A", "owner": "Bo"})
    assert answer.json()["results"][0]["text"] == TEXT
    assert "left out 1 fact" in answer.json()["warnings"][0]


def test_a_taken_port_is_one_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("onmt_graph", "serve", "-m", HOTELS, "--port", port, cwd=tmp_path)
    assert error_of(result) == f"cannot listen on 127.0.0.1, port {port}: Address already in use"
