"""maximin serve as programs meet it: routes, refusals, limits and stopping. .ci/steps/page tests it in a browser."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import unittest
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path

from support import MAXIMIN, ROOT, ProgramTest

SMALL = {"game": "block", "attackers": [[2, 2], [3, 3]], "defenders": [[1, 4], [1, 1], [0, 1]]}
# Nobody knows a period of this game, so its search runs until it is stopped.
ENDLESS = {"game": "heaps", "rule": "0.007", "heaps": [10**15], "time_limit_ms": 600_000}
MAX_BODY = 2 << 20
# As large as a request can be, and its explanation is many times larger.
LARGE = json.dumps({"game": "coins", "stacks": [[7] * 9] * 100_000, "explain": True}, separators=(",", ":"))


class ServerTest(ProgramTest):
    options = ("--time-limit", "600s")

    def setUp(self):
        super().setUp()
        self.start(*self.options)

    def start(self, *options, port=0):
        command = [MAXIMIN, "serve", "--port", str(port), *options]
        self.server = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=self.folder, env=self.env)
        )
        self.addCleanup(self.server.kill)
        self.port = int(re.fullmatch(rb"http://127\.0\.0\.1:(\d+)/\n", self.server.stdout.readline())[1])

    def enterContext(self, manager):  # Python 3.10 lacks it.
        self.addCleanup(manager.__exit__, None, None, None)
        return manager.__enter__()

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def solve(self, request, **headers):
        status, body, _ = self.request("POST", "/api/solve", json.dumps(request), headers)
        return status, json.loads(body)

    def view(self, game, status=200, **fields):
        reply = self.solve({"game": game, **fields})
        self.assertEqual(reply[0], status, reply[1])
        return reply[1]

    def connect(self, sent=b""):
        client = self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=30))
        client.sendall(sent)
        return client

    def statuses(self, sent):
        """Of every reply to the bytes, until the server closes the connection."""
        with self.connect(sent).makefile("rb") as replies:
            return [int(status) for status in re.findall(rb"HTTP/1\.1 (\d+)", replies.read())]


def post(body, *headers):
    lines = ["POST /api/solve HTTP/1.1", "Host: localhost", f"Content-Length: {len(body)}", *headers, "", body]
    return "\r\n".join(lines).encode()


class Routes(ServerTest):
    def test_solve_gives_the_answers_of_batch(self):
        requests = [
            {**SMALL, "id": "a", "explain": True},
            {"game": "coins", "stacks": [[1, 3, 2], [8, 7]]},
            {"game": "rectangle", "width": str(10**18), "height": 3, "big_as_string": True},
            {"game": "rectangle", "width": 0, "height": 3},
            {"game": "block", "board": "2/2 deathtuoch vs 1/1"},
        ]
        expected = list(zip([200, 200, 200, 400, 400], (self.batch(request)[0] for request in requests), strict=True))
        self.assertEqual([self.solve(request) for request in requests], expected)

    def test_bad_bodies_are_400_with_the_error_object(self):
        for body in (b"", b"{", b"[]", b"\xff\x00", b"[" * 100_000):
            status, reply, _ = self.request("POST", "/api/solve", body)
            self.assertEqual((status, list(json.loads(reply))), (400, ["error"]), body[:9])

    def test_errors_can_come_as_200(self):
        status, reply, _ = self.request("POST", "/api/solve?errors=200", "{")
        self.assertEqual((status, list(json.loads(reply))), (200, ["error"]))

    def test_the_content_type_plays_no_part(self):
        long = {**SMALL, "id": "x" * 20_000}
        for kind in ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x", "text/plain"):
            self.assertEqual(self.solve(long, **{"Content-Type": kind})[1]["score"], -1, kind)

    def test_chunks_pipelining_and_continue(self):
        body = json.dumps(SMALL)
        self.assertEqual(self.request("POST", "/api/solve", iter([body[:9].encode(), body[9:].encode()]))[0], 200)
        self.assertEqual(self.statuses(post(body) * 20 + post(body, "Connection: close")), [200] * 21)
        client = self.connect(post(body, "Expect: 100-continue")[: -len(body)])
        self.assertIn(b" 100 ", client.recv(100))

    def test_every_file_of_the_page_is_built_in_under_a_strict_policy(self):
        page = ROOT / "src/fronts/web/page"
        for file in (path for path in page.rglob("*") if path.is_file()):
            self.assertEqual(self.request("GET", f"/{file.relative_to(page)}")[1], file.read_bytes(), file)
        status, body, headers = self.request("GET", "/")
        self.assertEqual((status, body), (200, (page / "index.html").read_bytes()))
        self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
        self.assertNotIn("unsafe", headers["Content-Security-Policy"])

    def test_nothing_comes_from_disk(self):
        secret = self.write("secret.txt", "secret")
        for path in ("/secret.txt", secret, "/../secret.txt", "/%2e%2e/secret.txt", "/combat/", "/" + "a" * 8000):
            self.assertEqual(self.request("GET", path)[0], 404, path[:30])

    def test_a_wrong_method_is_405(self):
        status, _, headers = self.request("GET", "/api/solve")
        self.assertEqual((status, headers["Allow"]), (405, "POST"))
        self.assertEqual(self.request("DELETE", "/")[0], 405)
        self.assertEqual(self.request("HEAD", "/")[:2], (200, b""))


class PageRequests(ServerTest):
    def test_removing_an_attacker_renumbers_who_may_block_whom(self):
        board = self.view("board", board="1/1, 2/2, 3/3 vs 1/1 can block [0 2]", edit={"list": "attackers", "entry": 0})
        self.assertEqual(board["request"]["defenders"][0]["can_block"], [1])

    def test_a_board_turned_round_keeps_each_players_own(self):
        text = "4/4, 5/5 vs 1/1 can block [0], 0/4 defender; I'm at 7; they may have +3/+3"
        attack = self.view("board", board=text, turn_round="attack")
        self.assertEqual((attack["me"], attack["request"]["attacker_life"]), ("attackers", 7))
        self.assertEqual([entry["labels"] for entry in attack["attackers"]], [["1/1"], ["0/4"]])
        self.assertNotIn("can_block", attack["request"]["attackers"][0])
        self.assertEqual(len(attack["request"]["may_have"]), 1)
        block = self.view("board", board=text, turn_round="block")
        self.assertEqual(
            [entry["labels"] for entry in block["attackers"] + block["attacker_permanents"]], [["1/1"], ["0/4"]]
        )
        self.assertEqual(len(block["attackers"]), 1)
        self.assertNotIn("may_have", block["request"])
        self.assertEqual(self.view("board", board="I attack with a 2/2. They have a 1/1")["me"], "attackers")

    def test_an_error_names_its_field(self):
        error = self.view("board", 400, board="1/1 vs\n2/2 deathtuoch")["error"]
        self.assertEqual((error["field"], error["line"], error["column"]), ("board", 2, 5))
        self.assertEqual(self.view("board", 400, board="1/1 vs 1/1", life="x")["error"]["path"], "life")
        self.assertEqual(self.view("coins_replay", 400, board="1 2", moves=[0, 0, 0])["error"]["path"], "moves[2]")
        self.assertEqual(self.view("rectangle_replay", 400, board="4x3", next="v4")["error"]["field"], "next")
        self.assertEqual(self.view("rectangle_replay", 400, board="4x3x2")["error"]["field"], "board")

    def test_a_log_may_be_larger_than_a_request_but_has_a_limit(self):
        for _ in range(3):
            status, body, _ = self.request("POST", "/api/log", b"DETAILED LOGS: ENABLED\n" + b"a line\n" * 500_000)
            self.assertEqual((status, json.loads(body)["games"]), (200, []))
        self.assertEqual(self.request("POST", "/api/log", b"a shopping list\n")[0], 400)
        head = f"POST /api/log HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nContent-Length: {257 << 20}\r\n\r\n"
        self.assertEqual(self.statuses(head.encode()), [413])

    def test_a_coins_move_costs_what_it_gives_away(self):
        game = self.view("coins_replay", board="9 | 1", moves=[1])
        self.assertEqual(game["history"], [{"player": "top", "stack": 1, "coin": 1, "best": 0, "cost": 16}])
        self.assertEqual((game["stacks"], game["totals"], game["value"]), ([[9], []], {"top": 1, "bottom": 9}, 8))

    def test_the_map_is_exact_and_holds_the_path(self):
        def odd_part(number):
            return number // (number & -number)

        for board, moves in (("16x10", ["v3", "h1"]), (f"{10**18}x{10**18 - 3}", ["v1", "h7"] * 9)):
            game = self.view("rectangle_replay", board=board, moves=moves)
            widths, heights, rows, first = (game["map"][key] for key in ("widths", "heights", "rows", "first_ply"))
            self.assertTrue(all(width in widths and height in heights for width, height in game["path"][first:]))
            lost = [[odd_part(int(width) + 1) == odd_part(int(height) + 1) for width in widths] for height in heights]
            self.assertEqual([[cell == "L" for cell in row] for row in rows], lost)


class Refusals(ServerTest):
    def test_a_foreign_host_or_origin(self):
        for headers in ({"Host": "site.example"}, {"Origin": "http://site.example"}, {"Origin": "null"}):
            self.assertEqual(self.solve(SMALL, **headers)[0], 403, headers)
            self.assertEqual(self.request("GET", "/", headers=headers)[0], 403, headers)
        self.assertEqual(self.statuses(b"GET / HTTP/1.1\r\n\r\n"), [403])
        self.assertEqual(self.solve(SMALL, Origin=f"http://127.0.0.1:{self.port}")[0], 200)

    def test_the_body_of_a_refused_request_is_not_taken_for_a_request(self):
        inner = post(json.dumps(SMALL)).decode()
        self.assertEqual(self.statuses(post(inner, "Origin: http://site.example")), [403])
        self.assertEqual(self.statuses(post(inner).replace(b"POST /api/solve", b"GET /", 1)), [200])

    def test_the_body_is_capped_however_it_comes(self):
        padded = json.dumps(SMALL).ljust(MAX_BODY).encode()
        self.assertEqual(self.request("POST", "/api/solve", padded)[0], 200)
        self.assertEqual(self.request("POST", "/api/solve", padded + b" ")[0], 413)
        self.assertEqual(self.request("POST", "/api/solve", iter([padded, b" "]))[0], 413)
        self.assertEqual(self.solve(SMALL, **{"Content-Encoding": "gzip"})[0], 415)

    def test_malformed_http(self):
        start = b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\n"
        for sent, status in (
            (b"GET / nonsense\r\n\r\n", 400),
            (start + b"\r\n", 411),
            (start + b"Content-Length: -1\r\n\r\n", 400),
            (start + b"Content-Length: " + b"9" * 30 + b"\r\n\r\n", 413),
            (start + b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n", 400),
            (start + b"Padding: x\r\n" * 1000, 431),
            (start + b"Range: bytes=" + b"1-2," * 2000 + b"1-2\r\n\r\n", 411),
        ):
            self.assertEqual(set(self.statuses(sent)), {status}, sent[:90])
        self.assertEqual(self.solve(SMALL)[0], 200)

    def test_a_port_in_use(self):
        self.assertIn(f"port {self.port} is in use", self.refusal("serve", "--port", str(self.port)))
        self.assertIn("--port", self.refusal("serve", "--port", "65536"))


class Load(ServerTest):
    def test_idle_connections_hold_nobody_up(self):
        idle = [self.connect(b"POST /api/sol" * (number % 2)) for number in range(300)]
        self.assertEqual(self.solve(SMALL)[0], 200)
        self.assertEqual(idle[0].recv(1), b"", "the oldest made room")

    def test_hard_boards_are_capped_hold_nobody_up_and_end_with_the_server(self):
        with ThreadPoolExecutor(5) as pool:
            done, _ = wait([pool.submit(self.solve, ENDLESS) for _ in range(5)], return_when=FIRST_COMPLETED)
            self.assertEqual([future.result()[0] for future in done], [503])
            self.assertEqual(self.solve(SMALL)[0], 200)
            self.server.send_signal(signal.SIGTERM)
            self.assertEqual(self.server.wait(20), 0)

    def test_large_requests_and_unread_replies_are_bounded_and_end_with_the_server(self):
        sanitized = "MAXIMIN_SANITIZED" in os.environ
        unread = [self.connect(post(LARGE)) for _ in range(2 if sanitized else 24)]
        self.assertEqual(self.solve(SMALL)[0], 200)
        statuses = {client.recv(12, socket.MSG_WAITALL)[-3:] for client in unread}
        self.assertEqual(statuses - {b"503"}, {b"200"})
        self.assertEqual(self.solve(SMALL)[0], 200)
        if not sanitized:
            peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{self.server.pid}/status").read_text())
            self.assertLess(int(peak[1]), 512 << 10)
        self.server.send_signal(signal.SIGTERM)
        self.assertEqual(self.server.wait(5), 0)

    def test_a_solve_ends_when_its_client_leaves(self):
        client = self.connect(post(json.dumps(ENDLESS)))
        client.shutdown(socket.SHUT_WR)
        with client.makefile("rb") as reply:
            self.assertIn(b'"stop":"cancelled"', reply.read())

    def test_ctrl_c_stops_it_and_frees_the_port(self):
        self.connect()
        self.assertEqual(self.solve(SMALL)[0], 200)
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(20), 0)
        self.start(port=self.port)


class TimeLimit(ServerTest):
    options = ("--time-limit", "100ms")

    def test_a_request_cannot_raise_it(self):
        status, answer = self.solve(ENDLESS)
        self.assertEqual((status, answer["proven"], answer["stop"]), (200, False, "time"))


if __name__ == "__main__":
    unittest.main()
