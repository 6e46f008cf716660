"""`solve heaps`, its JSON, and `table`."""

import json
from xml.etree import ElementTree

from support import ProgramTest

SVG = "{http://www.w3.org/2000/svg}"


class SolveHeaps(ProgramTest):
    def test_gives_the_outcome_the_value_and_a_move(self) -> None:
        printed = self.output("solve", "heaps", "--rule", "0.77", "12", "7", "30")
        self.assertIn("wins\nGrundy     1\n", printed)
        self.assertIn("take 2 from the heap of 30, leaving 7 and 21", printed)
        self.assertIn("loses", self.output("solve", "heaps", "--rule", "nim", stdin="1 2\n3\n"))

    def test_json_is_the_answer_of_batch(self) -> None:
        answer = json.loads(self.output("solve", "heaps", "--json", "--rule", "2,3,7", "4", "5"))
        self.assertEqual(answer["move"], {"heap": 0, "take": 3, "leave": [1]})
        self.assertEqual(self.batch({"game": "heaps", "rule": [2, 3, 7], "heaps": [4, 5]}), [answer])

    def test_huge_numbers_travel_as_strings(self) -> None:
        [answer] = self.batch({"game": "heaps", "rule": "nim", "heaps": [str(10**18)], "big_as_string": True})
        self.assertEqual(answer["move"], {"heap": 0, "take": str(10**18), "leave": []})

    def test_proves_a_period_on_request(self) -> None:
        self.assertIn("349 from heap 3479", self.output("solve", "heaps", "--rule", "0.156", "--period"))
        self.assertIn("without bound", self.output("solve", "heaps", "--rule", "nim", "--period"))

    def test_says_when_no_period_was_proved(self) -> None:
        printed = self.output("solve", "heaps", "--rule", "0.007", "--node-limit", "50", "10^18", status=3)
        self.assertIn("Not solved: the node limit came", printed)
        [answer] = self.batch({"game": "heaps", "rule": "0.007", "heaps": [10**18], "node_limit": 50})
        self.assertEqual([answer[key] for key in ("proven", "outcome", "grundy", "move")], [False, None, None, None])

    def test_misere_has_an_outcome_and_no_grundy_value(self) -> None:
        [answer] = self.batch({"game": "heaps", "rule": "nim", "heaps": [1, 5], "misere": True})
        move = {"heap": 1, "take": 5, "leave": []}
        self.assertEqual([answer[key] for key in ("outcome", "grundy", "move")], ["win", None, move])
        self.assertIn("the game is over", self.output("solve", "heaps", "--rule", "grundy", "--misere", "2"))
        self.assertIn("period", self.refusal("solve", "heaps", "--rule", "nim", "--misere", "--period", "2"))

    def test_refuses_bad_input(self) -> None:
        self.assertIn("--rule", self.refusal("solve", "heaps", "3"))
        self.assertIn("column 3", self.refusal("solve", "heaps", "--rule", "0.8", "3"))
        for fields in ({"rule": 0.77}, {"rule": []}, {"heaps": [-1]}, {"heaps": [10**18 + 1]}, {"piles": []}):
            [answer] = self.batch({"game": "heaps", "rule": "0.77", "heaps": [1], **fields}, status=2)
            self.assertIn(next(iter(fields)), answer["error"]["message"])


class Table(ProgramTest):
    def test_text_lines_up_the_period(self) -> None:
        last_row = self.output("table", "heaps", "--rule", "0.77", "--to", "83").splitlines()[-1]
        self.assertEqual(" ".join(last_row.split()), "72 4 1 2 8 1 4 7 2 1 8 2 7")

    def test_csv_has_a_line_for_each_position(self) -> None:
        printed = self.output("table", "heaps", "--rule", "half", "--from", "19", "--to", "20", "--format", "csv")
        self.assertEqual(printed, "heap,grundy\n19,2\n20,10\n")
        printed = self.output("table", "rectangle", "--to", "2", "--show", "outcome", "--format", "csv")
        self.assertEqual(printed, "width,height,outcome\n1,1,loss\n2,1,win\n1,2,win\n2,2,loss\n")

    def test_svg_shows_every_value(self) -> None:
        picture = ElementTree.fromstring(self.output("table", "rectangle", "--to", "3", "--format", "svg"))
        self.assertEqual("".join(text.text for text in picture.findall(f"{SVG}g")[-1]), "010101010")

    def test_ends_at_the_largest_size(self) -> None:
        for game in (["rectangle"], ["heaps", "--rule", "0.77"]):
            lines = self.output("table", *game, "--from", str(10**18), "--format", "csv").splitlines()
            self.assertEqual(len(lines), 2)

    def test_a_limit_cuts_the_table_short(self) -> None:
        limited = ("--to", "100000", "--node-limit", "5", "--format", "csv")
        result = self.run_maximin("table", "heaps", "--rule", "0.007", *limited, status=3)
        last_heap = result.stdout.splitlines()[-1].split(",")[0]
        self.assertIn(f"known up to heap {last_heap}\n", result.stderr)

    def test_refuses_bad_ranges(self) -> None:
        self.assertIn("less than", self.refusal("table", "rectangle", "--from", "5", "--to", "4"))
        self.assertIn("at most 2000", self.refusal("table", "rectangle", "--to", "2001"))
        self.assertIn("only for heaps", self.refusal("table", "rectangle", "--rule", "nim"))
