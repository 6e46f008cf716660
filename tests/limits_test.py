"""Every stated limit, just inside and just outside, and outputs that cannot be written."""

import json
import os
import resource
import subprocess
import unittest

from support import MAXIMIN, ROOT, ProgramTest, hard_board

SANITIZED = "MAXIMIN_SANITIZED" in os.environ
MEMORY_CAP = 2 << 30
MAX_BYTES = 64 << 20
MILLION = 10**6


def setUpModule():
    # The programs inherit it. A sanitizer reserves terabytes that it never touches.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, resource.getrlimit(resource.RLIMIT_AS)[1]))


def combat(game, attacker=None, defender=None, **fields):
    attacker, defender = ({"power": 2, "toughness": 2, **(given or {})} for given in (attacker, defender))
    return {"game": game, "attackers": [attacker], "defenders": [defender], "life": 20, "node_limit": 200, **fields}


class LimitTest(ProgramTest):
    def assert_short(self, message):
        self.assertRegex(message, r"\A[^\n]{10,250}\n?\Z")
        self.assertNotIn("memory", message)


class RequestLimitsTest(LimitTest):
    def assert_range(self, request, least, most, step=1):
        """`request` makes a request from a number. Both ends are answered, and what lies past them is refused."""
        with self.subTest(request(most)):
            for answer in self.batch(request(least), request(most)):
                self.assertIn("proven", answer)
            outside = [round(least - step, 3), round(most + step, 3), 2**32 + most * 2**32, 2**64 + 1, -(2**64)]
            for answer in self.batch(*map(request, outside), status=2):
                self.assertIn("error", answer)
                self.assert_short(answer["error"]["message"])

    def test_the_numbers_of_a_creature(self):
        for game in ("block", "attack"):
            for side in ("attacker", "defender"):
                for field, *bounds in [
                    ("power", -MILLION, MILLION),
                    ("toughness", 1, MILLION),
                    ("count", 0, 10_000),
                    ("value", 0, 2 * MILLION, 0.001),
                ]:
                    self.assert_range(lambda n, g=game, s=side, f=field: combat(g, **{s: {f: n}}), *bounds)
            self.assert_range(lambda n, g=game: combat(g, {"block_bonus": [n, n]}), 0, MILLION)
            self.assert_range(lambda n, g=game: combat(g, {"keywords": [f"bushido {n}"]}), 0, MILLION)

    def test_the_settings_of_a_board(self):
        for game in ("block", "attack"):
            for field, *bounds in [
                ("life", 1, MILLION),
                ("poison", 0, 9),
                ("exalted", 0, MILLION),
                ("life_weight", 0, 100, 0.001),
                ("poison_weight", 0, 100, 0.001),
                ("loyalty_weight", 0, 100, 0.001),
            ]:
                self.assert_range(lambda n, g=game, f=field: combat(g, **{f: n}), *bounds)
        self.assert_range(lambda n: combat("block", life_floor=n), 0, MILLION)
        self.assert_range(lambda n: combat("block", top=n), 1, 1000)
        self.assert_range(lambda n: combat("attack", attacker_life=n), 1, MILLION)
        self.assert_range(lambda n: combat("attack", turns=n), 1, 1_000_000)

    def test_the_numbers_of_the_other_games(self):
        self.assert_range(lambda n: {"game": "coins", "stacks": [[n, n, n]]}, -(10**9), 10**9)
        self.assert_range(lambda n: {"game": "rectangle", "width": n, "height": 3, "explain": True}, 1, 10**18)
        self.assert_range(lambda n: {"game": "rectangle", "sides": [5, n, 4]}, 1, 10**18)
        self.assert_range(lambda n: {"game": "heaps", "rule": "0.77", "heaps": [n]}, 0, 10**18)
        self.assert_range(lambda n: {"game": "heaps", "rule": [n], "heaps": [5]}, 1, 10**18)

    def test_no_further_question_is_begun_once_the_time_is_gone(self):
        (answer,) = self.batch({**hard_board(), "time_limit_ms": 0, "top": 5, "tradeoff": True}, status=3)
        self.assertEqual([answer[field] for field in ("stop", "top", "unique", "tradeoff")], ["time", [], None, []])

    @unittest.skipIf(SANITIZED, "this is about the memory cap, and slow under a sanitizer")
    def test_the_most_stacks_and_sides(self):
        for game, field, entry in [("coins", "stacks", [1]), ("rectangle", "sides", 2)]:
            most = {"game": game, field: [entry] * 4 * MILLION, "explain": True}
            self.assertIn('"proven":true', self.output("batch", stdin=json.dumps(most)))
            most[field].append(entry)
            self.assertIn("at most 4000000", self.output("batch", stdin=json.dumps(most), status=2))

    def test_a_line_of_play_ends_after_a_million_plies(self):
        request = json.dumps({"game": "coins", "stacks": [[1] * (MILLION + 2)], "explain": True})
        self.assertEqual(self.output("batch", stdin=request).count('"player"'), MILLION)

    def test_the_size_of_a_request(self):
        request = '{"game":"rectangle","width":4,"height":3}'
        self.assertEqual(json.loads(self.output("batch", stdin=request.ljust(MAX_BYTES)))["plies"], 5)
        self.assertIn("larger than 64 MB", self.output("batch", stdin=request.ljust(MAX_BYTES + 1), status=2))


class CommandLimitsTest(LimitTest):
    def test_the_last_number_is_answered_and_the_next_refused(self):
        for most, *words in [
            (10_000, "solve", "block", "{}x 2/2 vs 3/3"),
            (9_999, "solve", "block", "2/2 vs {}x 1/1, 3/3"),
            (9_999, "solve", "attack", "--life=5", "{}x 1/1, 3/3 vs 2/2"),
            (MILLION, "solve", "block", "{0}/{0} vs 3/3"),
            (MILLION - 1, "solve", "block", "{}/1 +1/+1 vs 3/3"),
            (MILLION, "solve", "block", "--life={}", "2/2 vs 3/3"),
            (MILLION, "solve", "block", "2/2 vs 3/3, I'm at {}"),
            (MILLION, "solve", "block", "--contest", "[[{0},{0}]] [[3,3]]"),
            (MILLION, "solve", "attack", "--life=5", "--attacker-life={}", "2/2 vs 3/3"),
            (1000, "solve", "block", "--top={}", "2/2 vs 3/3"),
            (10**9, "solve", "coins", "{0} -{0} | 1"),
            (10**9, "solve", "coins", "--contest", "1 2 {0} -{0}"),
            (10**18, "solve", "rectangle", "--explain", "{}x3"),
            (10**18, "solve", "heaps", "--rule=0.77", "{}"),
            (MILLION, "solve", "heaps", "--rule=1-{}", "5"),
        ]:
            with self.subTest(words):
                self.assertNotEqual(self.output(*(word.format(most) for word in words)), "")
                self.assert_short(self.refusal(*(word.format(most + 1) for word in words)))

    def test_a_long_name_is_not_repeated_for_each_creature(self):
        board = f'10000x "{"é" * 200_000}" 1/1 vs 2/2'
        self.assertLess(len(self.output("solve", "block", "--explain", "--blocks=0->0", stdin=board)), 20 * MILLION)

    def test_a_label_of_endless_words_is_refused(self):
        self.assertIn("put it in quotes", self.refusal("solve", "block", stdin="zork " * 100_000 + "1/1 vs 2/2"))

    def test_a_table_of_moves_ends_and_says_so(self):
        for game, text in [("coins", "1|" * 10_004 + "9"), ("rectangle", "2 " * 10_005)]:
            lines = self.output("solve", game, stdin=text).splitlines()
            self.assertEqual(lines[-1], "  and 5 more, which --json lists")
            self.assertEqual(sum(line.startswith("Best move") for line in lines), 1)

    def test_the_most_coins_are_answered(self):
        stack = b"1000000" + b" 7" * MILLION + b"\n"
        self.assertEqual(
            self.output("solve", "coins", "--contest", stdin=b"100\n" + stack * 100), "350000000 350000000\n"
        )

    def test_games_without_search_accept_a_node_limit(self):
        for game, position in [("coins", "1 2 3"), ("rectangle", "4x3")]:
            self.assertEqual(
                self.output("solve", game, "--node-limit=1", position), self.output("solve", game, position)
            )

    def test_too_many_are_refused_before_they_are_read(self):
        self.assertIn("100000000", self.refusal("solve", "coins", "--contest", stdin="100000001\n"))
        self.assertIn("100000000", self.refusal("solve", "coins", "--contest", stdin="2\n1 5\n100000000 "))
        self.assertIn("at most 2000", self.refusal("table", "rectangle", "--to=2001"))
        self.assertIn("at most 4000000", self.refusal("table", "heaps", "--rule=nim", "--to=4000000"))


READERS = [
    ["solve", "block"],
    ["solve", "block", "--contest"],
    ["solve", "attack", "--life=5"],
    ["solve", "coins"],
    ["solve", "coins", "--contest"],
    ["solve", "rectangle"],
    ["solve", "heaps", "--rule=nim"],
    ["cards", "import", "-"],
]


class UnboundedInputTest(LimitTest):
    def test_deep_nesting_is_refused(self):
        for opening in ("[", "(", '{"a":'):
            text = opening * 100_000
            for words in READERS:
                with self.subTest(words=words, opening=opening):
                    self.assert_short(self.refusal(*words, stdin=text))
            self.assert_short(json.loads(self.output("batch", stdin=text, status=2))["error"]["message"])

    def assert_endless_input_is_refused(self, words, byte):
        command, pipe = [MAXIMIN, *words], subprocess.PIPE
        with (
            self.subTest(words),
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, env=self.env) as program,
        ):
            with self.assertRaises(BrokenPipeError):
                for _ in range(2 * MAX_BYTES >> 20):
                    program.stdin.write(byte * (1 << 20))
            self.assertEqual(program.wait(), 2)
            self.assert_short(program.stderr.read().decode())

    def test_an_endless_line_is_refused(self):
        for words in [*READERS, ["play", "rectangle", "4x3"]]:
            self.assert_endless_input_is_refused(words, b"1")

    def test_the_readers_that_stream_refuse_endless_blanks(self):
        self.assert_endless_input_is_refused(["solve", "coins", "--contest"], b" ")
        self.assert_endless_input_is_refused(["cards", "import", "-"], b" ")


class LostOutputTest(ProgramTest):
    def assert_every_command_fails(self, stdout, cause):
        board = "2/2 vs 3/3"
        for words in [
            ["--version"],
            ["generate", "man"],
            ["solve", "block", board],
            ["solve", "block", "--json", board],
            ["solve", "block", "--contest", "[[2,2]] [[3,3]]"],
            ["solve", "attack", "--life=5", board],
            ["solve", "coins", "1 2 3"],
            ["solve", "heaps", "--rule=nim", "3"],
            ["table", "rectangle", "--to=300", "--format=csv"],
            ["verify", "rectangle", "--random=1"],
            ["play", "rectangle", "4x3"],
            ["cards", "import", str(ROOT / "tests/data/made-up-cards.jsonl")],
            ["cards", "show", "Dawn Heron"],
            ["judge", "coins", "--", "true"],
            ["batch", self.write("requests", '{"game":"rectangle","width":4,"height":3}')],
            ["serve", "--port=0"],
        ]:
            with self.subTest(words):
                ran = subprocess.run(
                    [MAXIMIN, *words],
                    input=b"",
                    stdout=stdout,
                    stderr=subprocess.PIPE,
                    env=self.env,
                    timeout=120,
                    check=False,
                )
                self.assertEqual(ran.returncode, 2, ran.stderr)
                self.assertIn(f"cannot write the output: {cause}", ran.stderr.decode())

    def test_a_full_disk(self):
        with open("/dev/full", "wb") as full:
            self.assert_every_command_fails(full, "No space left on device")

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_every_command_fails(writer, "Broken pipe")
