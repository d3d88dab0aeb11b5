import asyncio

import pytest
import uvicorn
from starlette.responses import Response

from onmt_graph.server.listening import TimedProtocol, listen

REQUEST = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"


async def slow_app(scope, receive, send):
    await asyncio.sleep(2 * TimedProtocol.seconds)
    await Response()(scope, receive, send)


@pytest.mark.parametrize(("sent", "answers"), [(b"", 0), (REQUEST[:-2], 0), (REQUEST, 1)])
def test_unfinished_headers_end_the_connection_but_a_slow_answer_does_not(
    monkeypatch, sent, answers
):
    monkeypatch.setattr(TimedProtocol, "seconds", 0.3)
    options = {"lifespan": "off", "log_config": None, "timeout_keep_alive": 600}
    server = uvicorn.Server(uvicorn.Config(slow_app, http=TimedProtocol, **options))

    async def received(listener):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(sent)
        serving = asyncio.create_task(server.serve([listener]))
        content = await asyncio.wait_for(reader.read(), 60)  # until the server closes
        writer.close()
        server.should_exit = True
        await serving
        return content

    with listen("127.0.0.1", 0) as listener:
        assert asyncio.run(received(listener)).count(b"200 OK") == answers
