"""`maximin batch` as a stream: order, bad lines, threads, and bots that keep it open."""

import json
import random
import select
import signal
import subprocess

from support import MAXIMIN, ProgramTest, hard_board

RECTANGLE = {"game": "rectangle", "width": 4, "height": 3}


def line(request, **more):
    return json.dumps({**request, **more}) + "\n"


class BatchTest(ProgramTest):
    def answers(self, *options, stdin, status):
        return [json.loads(text) for text in self.output("batch", *options, stdin=stdin, status=status).splitlines()]

    def start(self, *options):
        pipe = subprocess.PIPE
        process = subprocess.Popen([MAXIMIN, "batch", *options], stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def next_answer(self, process):
        self.assertTrue(select.select([process.stdout], [], [], 30)[0], "an answer was held back")
        return json.loads(process.stdout.readline())

    def test_it_goes_on_after_bad_lines_and_skips_blank_ones(self):
        text = (
            line(RECTANGLE, id=1).encode()
            + b"\n \t\n\xff\x00\x01\n"
            + b"[" * 100_000
            + b"\n{\n"
            + line(RECTANGLE, id=2).encode()
        )
        first, *bad, last = self.answers(stdin=text.rstrip(), status=2)
        self.assertEqual((first["id"], last["id"]), (1, 2))
        self.assertEqual([answer["error"]["line"] for answer in bad], [4, 5, 6])

    def test_json_over_several_lines_is_told_how_to_become_one(self):
        result = self.run_maximin("batch", stdin='{\n"game": "coins"\n}', status=2)
        self.assertIn("one whole request on each line", result.stderr)

    def test_no_input_is_no_output(self):
        self.assertEqual(self.output("batch"), "")

    def test_a_file_is_utf8_or_says_how_to_save_it(self):
        text = (line(RECTANGLE).replace("4,", '4, "id": "Æther",') * 2).replace("\n", "\r\n")
        self.assertEqual(self.output("batch", stdin=text.encode("utf-8-sig")), self.output("batch", stdin=text))
        for encoding in ("utf-16", "utf-16-le", "utf-16-be", "cp1252"):
            ran = self.run_maximin("batch", stdin=text.encode(encoding), status=2)
            self.assertIn("save the file as UTF-8", ran.stdout + ran.stderr)

    def test_threads_give_the_same_output(self):
        seeded = random.Random(388)

        def side():
            return [[seeded.randint(0, 5), seeded.randint(0, 40) or 1] for _ in range(seeded.randint(0, 6))]

        lines = [line({"game": "block", "attackers": side(), "defenders": side()}, id=i) for i in range(3000)]
        lines[7] = line(hard_board(), node_limit=300)
        lines[1500:1500] = ["\n", "oops\n"]
        expected = self.output("batch", stdin="".join(lines), status=2)
        self.assertEqual(expected.count("\n"), 3001)
        for threads in ("2", "7"):
            self.assertEqual(self.output("batch", "--threads", threads, stdin="".join(lines), status=2), expected)

    def test_a_bot_gets_each_answer_before_it_sends_the_next(self):
        for threads in ("1", "3"):
            process = self.start("--threads", threads)
            for number in range(20):
                process.stdin.write(line(RECTANGLE, id=number).encode())
                self.assertEqual(self.next_answer(process)["id"], number)
            process.stdin.write(line(RECTANGLE, id="whole").encode() + b'{"game":')
            self.assertEqual(self.next_answer(process)["id"], "whole")

    def test_a_long_search_holds_back_no_earlier_answer_and_ends_on_ctrl_c(self):
        process = self.start()
        process.stdin.write((line(RECTANGLE) * 20 + line(hard_board(), time_limit_ms=600_000)).encode())
        for _ in range(20):
            self.next_answer(process)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(30), 3)

    def test_a_closed_output_ends_it_while_the_input_stays_open(self):
        process = self.start("--threads", "2")
        process.stdout.close()
        process.stdin.write(line(RECTANGLE).encode())
        self.assertEqual(process.wait(30), 2)

    def test_an_unproven_answer_makes_the_status_3(self):
        (answer,) = self.answers("--time-limit", "0", stdin=line(hard_board()), status=3)
        self.assertEqual((answer["proven"], answer["stop"]), (False, "time"))

    def test_a_request_may_have_64_mb_and_no_more(self):
        largest = json.dumps(RECTANGLE).ljust(64 << 20)
        inside, outside, after = self.answers(stdin=f"{largest}\n{largest} \n{line(RECTANGLE)}", status=2)
        self.assertEqual(inside, after)
        self.assertEqual(outside["error"]["message"], "line 2, column 1: the request is larger than 64 MB")

    def test_an_endless_line_is_refused(self):
        process = self.start()
        with self.assertRaises(BrokenPipeError):
            for _ in range(1000):
                process.stdin.write(b"1" * (1 << 20))
        self.assertIn("larger than 64 MB", self.next_answer(process)["error"]["message"])
        self.assertEqual((process.wait(), process.stderr.read()), (2, b"maximin: line 1: the line does not end\n"))
