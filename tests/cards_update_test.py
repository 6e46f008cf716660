"""`maximin cards update`, against a mock of Scryfall on loopback. No test here reaches any other address."""

import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support import ProgramTest


def card(name):
    return {"object": "card", "name": name, "type_line": "Creature", "power": "2", "toughness": "2", "colors": []}


def reply(body=b"", status=200, **headers):
    """A reply of the mock. In the names of `headers`, _ stands for -."""
    content = body if isinstance(body, bytes) else json.dumps(body).encode()

    def send(handler):
        handler.send_response(status)
        for name, value in {"Content_Length": len(content), **headers}.items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(content)

    return send


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers, time.monotonic()))
        replies = self.server.replies.get(self.path, [reply(status=404)])
        (replies.pop(0) if len(replies) > 1 else replies[0])(self)

    def log_message(self, *_):
        pass


class UpdateTest(ProgramTest):
    def setUp(self):
        super().setUp()
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.requests = server.requests = []
        self.replies = server.replies = {}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.env = {name: value for name, value in self.env.items() if not name.lower().endswith("_proxy")}
        self.env["MAXIMIN_SCRYFALL_URL"] = self.url
        self.bulk = gzip.compress(json.dumps(card("Fen Cub")).encode() + b"\n")
        files = [
            {"type": "all_cards", "jsonl_download_uri": self.url + "/all"},
            {"type": "oracle_cards", "jsonl_download_uri": self.url + "/oracle"},
        ]
        self.replies["/bulk-data"] = [reply({"object": "list", "data": files})]
        self.replies["/oracle"] = [reply(self.bulk)]

    def assert_updates(self, *options):
        self.assertIn("The store holds 1 creature.", self.output("cards", "update", *options))
        self.assertIn("Read as: 2/2", self.output("cards", "show", "Fen Cub"))

    def test_fetches_oracle_cards_with_the_required_headers(self):
        self.assert_updates()
        self.assertEqual([path for path, _, _ in self.requests], ["/bulk-data", "/oracle"])
        for _, headers, _ in self.requests:
            self.assertRegex(headers["User-Agent"], r"^maximin/\d")
            self.assertIn("application/json", headers["Accept"])

    def test_prefers_the_file_with_every_printing(self):
        files = [
            {"type": f"{kind}_cards", "jsonl_download_uri": f"{self.url}/{kind}"} for kind in ("oracle", "default")
        ]
        self.replies["/bulk-data"] = [reply({"data": files})]
        self.replies["/default"] = [reply([{**card("Fen Cub"), "arena_id": number} for number in (7001, 7002)])]
        self.assert_updates()
        self.assertIn("7001,7002", self.output("cards", "pack"))

    def test_takes_one_file_from_the_address_in_the_option(self):
        self.replies["/bulk-data/oracle-cards"] = [reply({"jsonl_download_uri": self.url + "/one"})]
        self.replies["/one"] = [reply(self.bulk, Content_Encoding="gzip")]
        self.assert_updates("--url", self.url + "/bulk-data/oracle-cards")
        self.assertEqual(self.requests[-1][0], "/one")

    def test_keeps_the_cards_for_a_day_unless_forced(self):
        self.assert_updates()
        self.assertIn("--force", self.output("cards", "update"))
        self.assertEqual(len(self.requests), 2)
        self.assert_updates("--force")
        self.assertEqual(len(self.requests), 4)

    def test_follows_a_redirect(self):
        self.replies["/oracle"] = [reply(b"moved", 302, Location="/moved")]
        self.replies["/moved"] = [reply(self.bulk)]
        self.assert_updates()

    def test_waits_after_a_429(self):
        self.replies["/bulk-data"].insert(0, reply(status=429, Retry_After=1))
        self.assert_updates()
        self.assertGreaterEqual(self.requests[1][2] - self.requests[0][2], 1)

    def test_a_failure_says_why_and_keeps_the_cards(self):
        self.assert_updates()
        local = self.write("local.json", json.dumps(card("Local Elk")))
        failures = [
            ("/oracle", reply(status=503), "HTTP 503"),
            ("/oracle", reply(status=429, Retry_After=3600), "try again in 3600 s"),
            ("/oracle", reply(status=302, Location="/oracle"), "redirects"),
            ("/oracle", reply(self.bulk[:20], Content_Length=len(self.bulk)), "cannot download"),
            ("/oracle", reply(self.bulk[:-4]), "cut short"),
            ("/oracle", reply(b"<html>"), "web page"),
            ("/bulk-data", reply({"jsonl_download_uri": "file://" + local}), "cannot download"),
            ("/bulk-data", reply({"data": []}), "names no bulk file"),
            ("/bulk-data", reply(b"<html>"), "names no bulk file"),
        ]
        for path, failure, message in failures:
            with self.subTest(message):
                self.replies[path] = [failure]
                self.assertIn(message, self.refusal("cards", "update", "--force"))
                self.assertIn("Read as: 2/2", self.output("cards", "show", "Fen Cub"))

    def test_gives_up_on_a_silent_server(self):
        self.replies["/bulk-data"] = [lambda handler: handler.rfile.read(1)]
        self.assertIn("timed out", self.refusal("cards", "update", "--timeout", "100ms"))

    def test_refuses_an_address_without_a_scheme(self):
        self.assertIn("must start with", self.refusal("cards", "update", "--url", self.url.removeprefix("http://")))
        self.assertEqual(self.requests, [])
