"""A small chat endpoint on a free port of this machine, whose answers a test chooses."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


def completion(text, finish="stop", refusal=None):
    choice = {"message": {"content": text, "refusal": refusal}, "finish_reason": finish}
    return 200, {"choices": [choice]}, {}


def failure(status, message="", param=None, **headers):
    return (
        status,
        {"error": {"message": message, "param": param}},
        {"retry-after-ms": "1"} | headers,
    )


def facts_in(request):
    """Those of the graph that it asks for, after the two examples."""
    data = json.loads(request["messages"][5]["content"])
    return [(name, label, x) for name, facts in data.items() for label, x in facts.items()]


def honest(request):
    facts = facts_in(request)
    return f"{facts[0][0]} has {' and '.join(f'the {label} {x}' for _, label, x in facts)}."


@contextmanager
def endpoint():
    """Its `answer` takes a request, and gives a text or what `completion` and `failure` do."""
    state = SimpleNamespace(answer=honest, requests=[], keys=set(), open=0, most_open=0)
    lock = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            with lock:
                state.requests.append(request)
                state.keys.add(self.headers["Authorization"])
                state.open += 1
                state.most_open = max(state.most_open, state.open)
            answer = state.answer(request)
            with lock:
                state.open -= 1
            status, body, headers = completion(answer) if isinstance(answer, str) else answer
            with suppress(ConnectionError):  # the client has timed out
                self.send_response(status)
                for header in ({"Content-Type": "application/json"} | headers).items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}/v1"
        state.flags = "--llm", state.url, "--llm-model", "parrot"
        yield state
        server.shutdown()
