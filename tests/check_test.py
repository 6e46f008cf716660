"""`maximin check`, called as judges that follow testlib, CMS or the Kattis package format call it."""

from xml.etree import ElementTree

from support import ProgramTest

BOARD = "[[3,3],[3,3]]\n[[2,3],[2,2],[2,2]]\n"
BLOCK = "[1,0]\n[2,0]\n"
STACKS = "2\n1 100\n2 1 10\n"
TOTALS = "101 10\n"

# The game, its input, the answer file, the output, and the exit statuses of testlib and of Kattis.
CASES = [
    ("block", BOARD, BLOCK, BLOCK, 0, 42),
    ("block", BOARD, BLOCK, "[2, 1]\r\n[1, 1]", 0, 42),
    ("block", BOARD, "", BLOCK, 0, 42),
    ("block", "[[2,2]]\n[[1,1]]\n", "", "", 0, 42),
    ("block", BOARD, BLOCK, "", 1, 43),
    ("block", BOARD, BLOCK, "[1,0]\n[1,1]\n", 1, 43),
    ("block", BOARD, BLOCK, "[1,7]\n", 1, 43),
    ("block", BOARD, BLOCK, "[1,", 2, 43),
    ("block", BOARD, "[0,0]\n", BLOCK, 3, 3),
    ("block", "[[3,0]]\n[[1,1]]\n", "", "", 3, 3),
    ("coins", STACKS, TOTALS, TOTALS, 0, 42),
    ("coins", STACKS, TOTALS, TOTALS.encode("utf-8-sig"), 0, 42),
    ("coins", STACKS, TOTALS, "10 101\n", 1, 43),
    ("coins", STACKS, TOTALS, "101\n", 2, 43),
    ("coins", STACKS, TOTALS, "101 10 0\n", 2, 43),
    ("coins", STACKS, TOTALS, b"\x00\x01\xff", 2, 43),
    ("coins", STACKS, "10 101\n", TOTALS, 3, 3),
    ("coins", "2\n1 100\n", TOTALS, TOTALS, 3, 3),
]


class CheckTest(ProgramTest):
    def files(self, given, output, answer):
        return self.write("in", given), self.write("out", output), self.write("ans", answer)

    def test_testlib(self):
        prefixes = ["ok ", "wrong answer ", "wrong output format ", "FAIL "]
        for game, given, answer, output, status, _ in CASES:
            with self.subTest(given=given, answer=answer, output=output):
                ran = self.run_maximin("check", game, *self.files(given, output, answer), "report", status=status)
                self.assertEqual(ran.stdout, "")
                self.assertEqual(ran.stderr, prefixes[status] + (self.folder / "report").read_text())

    def test_cms(self):
        right, wrong = ("1.0\n", "translate:success\n"), ("0.0\n", "translate:wrong\n")
        for game, given, answer, output, testlib, _ in CASES:
            with self.subTest(given=given, answer=answer, output=output):
                files = self.write("in", given), self.write("ans", answer), self.write("out", output)
                ran = self.run_maximin("check", game, "--cms", *files, status=3 if testlib == 3 else 0)
                if testlib == 3:
                    self.assertEqual((ran.stdout, ran.stderr[:5]), ("", "FAIL "))
                else:
                    self.assertEqual((ran.stdout, ran.stderr), wrong if testlib else right)

    def test_kattis(self):
        for game, given, answer, output, _, status in CASES:
            with self.subTest(given=given, answer=answer, output=output):
                files = self.write("in", given), self.write("ans", answer), f"{self.folder}/"
                ran = self.run_maximin("check", game, "--kattis", *files, stdin=output, status=status)
                self.assertIn((self.folder / "judgemessage.txt").read_text(), ran.stderr)

    def test_the_xml_report_keeps_the_output_as_text(self):
        self.run_maximin("check", "coins", *self.files(STACKS, "</result>&é", TOTALS), "report", "-appes", status=2)
        result = ElementTree.parse(self.folder / "report").getroot()
        self.assertEqual(result.attrib, {"outcome": "presentation-error"})
        self.assertIn("</result>&", result.text)

    def test_counting_from_one_may_come_as_a_validator_flag(self):
        files = self.write("in", BOARD), self.write("ans", BLOCK), "./"
        self.run_maximin("check", "block", "--kattis", *files, "--one-based", stdin="[2,1]\n[3,1]\n", status=42)
        self.run_maximin("check", "block", "--kattis", *files, "--one-based", stdin=BLOCK, status=43)

    def test_a_missing_output_is_the_contestants_fault(self):
        given, _, answer = self.files(STACKS, "", TOTALS)
        self.run_maximin("check", "coins", given, "missing", answer, status=2)

    def test_no_other_error_is(self):
        given, output, answer = self.files(STACKS, TOTALS, TOTALS)
        for arguments in (
            (),
            ("rectangle", given, output, answer),
            ("coins", given, output),
            ("coins", "--unknown", given, output, answer),
            ("coins", "missing", output, answer),
            ("coins", given, output, "missing"),
            ("coins", given, output, answer, "missing/report"),
            ("coins", "--kattis", given, answer),
        ):
            with self.subTest(arguments):
                self.assertRegex(self.run_maximin("check", *arguments, status=3).stderr, "^FAIL ")
