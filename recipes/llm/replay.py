"""An endpoint that replays answers which a large model wrote to the product's exact prompts.

The model's name is that of a table. Its answers are FOLDER/NAME.1.yaml, NAME.2.yaml and so on.
For one that is lacking, the prompt is saved as NAME.N.prompt, and the status is 404.
"""

import argparse
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=8100)
    args = parser.parse_args()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            messages = request["messages"]
            path = args.folder / f"{Path(request['model']).name}.{len(messages) // 2}.yaml"
            if path.exists():
                answer = {"choices": [{"message": {"content": path.read_text("utf-8")}}]}
            else:
                turns = (f"[{each['role']}]\n{each['content']}\n" for each in messages)
                path.with_suffix(".prompt").write_text("\n".join(turns), "utf-8")
                answer = {}
            self.send_response(200 if answer else 404)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    HTTPServer(("127.0.0.1", args.port), Handler).serve_forever()


if __name__ == "__main__":
    main()
