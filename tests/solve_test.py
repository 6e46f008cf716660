"""`maximin solve` for block, coins and rectangle: for people, as JSON, and in the contests' formats."""

import json
import signal
import subprocess
import time
from pathlib import Path

from support import MAXIMIN, ProgramTest, hard_board

GOLF = "2/2, 3/3 vs 1/4, 1/1, 0/1"


def hard_text():
    sides = (", ".join(f"{p}/{t}" for p, t in hard_board()[side]) for side in ("attackers", "defenders"))
    return " vs ".join(sides)


class SolveTest(ProgramTest):
    GAME = ""

    def assert_says(self, arguments, *lines, status=0):
        """Each of `lines` is printed, whatever the spacing of its columns."""
        text = self.output("solve", self.GAME, *arguments, status=status)
        printed = [" ".join(line.split()) for line in text.splitlines()]
        for line in lines:
            self.assertIn(line, printed, text)


class BlockTest(SolveTest):
    GAME = "block"

    def test_each_fight_and_both_scores(self):
        self.assert_says(
            [GOLF],
            "Attackers 2/2, 3/3",
            "Best block (proven)",
            "2/2 1/4, 1/1 attacker, 1/1 0",
            "3/3 0/1 0/1 0",
            "Score -1 (not blocking: -4.5)",
        )

    def test_can_i_survive(self):
        board = "11/11 menace trample vs 2x 4/4"
        self.assert_says(["--life", "4", board], "Life 4 -> 1", "Score -23.5 (not blocking loses the game)")
        self.assert_says(["--life", "3", board], "No block survives (proven). This one would at 4 life")
        self.assert_says(["--poison", "9", "1/1 infect vs nothing"], "No block survives, whatever your life (proven)")

    def test_what_do_i_care_about(self):
        self.assert_says(["3/3 vs 1/1"], "Best block (proven): do not block")
        self.assert_says(["--life-weight", "1", "3/3 vs 1/1"], "3/3 1/1 1/1 0", "With life weight 1")
        self.assert_says(["--life", "5", "--life-floor", "3", "3/3 vs 1/1"], "Floor life stays above 3")
        self.assert_says(["--lands", "Island, swamp", "1/1 swampwalk vs 2/2"], "1/1 - - 1")

    def test_was_my_block_right(self):
        self.assert_says(["--blocks", "1/4 and 1/1 block 2/2", GOLF], "3/3 - - 3", "Score -1.5 (0.5 behind the best)")
        self.assert_says(["--blocks", "0->0", "2/2 flying vs 3/3"], "Your block is illegal")
        self.assertIn(
            "--blocks: line 1, column 1: ", self.refusal("solve", "block", "--blocks", "9/9 blocks 2/2", GOLF)
        )

    def test_other_answers_and_the_price_of_life(self):
        self.assert_says(
            ["--top", "2", "3/3 vs 1/1"], "Best blocks that differ: the best is unique", "-6 1/1 blocks 3/3"
        )
        self.assert_says(["--top", "2", "2/2, 2/2 flying vs 3/3 reach"], "Best blocks that differ: the best is tied")
        self.assert_says(["--tradeoff", "3/3 vs 1/1"], "0 -6 1/1 blocks 3/3", "3 -4 no block")

    def test_why(self):
        self.assert_says(
            ["--explain", "--life", "4", "3/3 double strike trample vs 2/3"],
            "First-strike damage",
            "The 2/3 dies: it is a 2/3 with 3 damage.",
            "The 3/3 deals 3 to the defender.",
            "Life 4 -> 1",
        )

    def test_equal_fights_share_a_row(self):
        self.assert_says(["70x 1/1 flying vs 2x 2/2 reach"], "each of 2x 1/1 2/2 attacker 0", "each of 68x 1/1 - - 1")

    def test_different_creatures_of_one_size_are_told_apart(self):
        self.assert_says(["2/2, 2/2 flying vs 3/3"], "2/2 3/3 attacker 0", "2/2 flying - - 2")

    def test_json_is_the_answer_of_batch(self):
        printed = self.output("solve", "block", "--json", "--explain", "--top", "2", "--life", "3", GOLF)
        self.assertEqual(
            [json.loads(printed)], self.batch({"game": "block", "board": GOLF, "explain": True, "top": 2, "life": 3})
        )

    def test_contest_format(self):
        self.assertEqual(
            self.output("solve", "block", "--contest", stdin="[[2,2],[3,3]]\n[[1,4],[1,1],[0,1]]\n").replace(" ", ""),
            "[0,0]\n[1,0]\n[2,1]\n",
        )
        self.assertEqual(self.output("solve", "block", "--contest", stdin="[[1,2]]\n[[0,1]]"), "")

    def test_a_limit_gives_the_best_so_far_and_status_3(self):
        text = self.output("solve", "block", "--time-limit", "20ms", hard_text(), status=3)
        self.assertIn("Best block so far", text)
        self.assertIn("the time limit came; no block scores more than ", text)

    def test_ctrl_c_gives_the_best_so_far(self):
        def catches_ctrl_c(pid):
            caught = Path(f"/proc/{pid}/status").read_text().split("SigCgt:")[1].split()[0]
            return int(caught, 16) >> (signal.SIGINT - 1) & 1

        command = [MAXIMIN, "solve", "block", "--json", "--time-limit", "100", hard_text()]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            while process.poll() is None and not catches_ctrl_c(process.pid):
                time.sleep(0.005)
            process.send_signal(signal.SIGINT)
            answer = json.load(process.stdout)
        self.assertEqual((process.returncode, answer["proven"], answer["stop"]), (3, False, "cancelled"))
        self.assertGreaterEqual(answer["bound"], answer["score"])


class CoinsTest(SolveTest):
    GAME = "coins"

    def test_totals_winner_and_every_move(self):
        self.assert_says(
            ["1 9 2 | 5"],
            "The top player wins by 3",
            "Totals top 10, bottom 7",
            "Best move take the 1 from stack 1",
            "2 5 -5",
        )
        self.assert_says(["--turn", "bottom", "--explain", "1 100"], "The bottom player wins by 99", "top 1 1 1 100")

    def test_json_is_the_answer_of_batch(self):
        printed = self.output("solve", "coins", "--json", "1 9 2 | 5")
        self.assertEqual([json.loads(printed)], self.batch({"game": "coins", "stacks": [[1, 9, 2], [5]]}))

    def test_contest_format(self):
        self.assertEqual(self.output("solve", "coins", "--contest", stdin="2\n1 100\n2 1 10\n"), "101 10\n")
        self.assertIn("line ", self.refusal("solve", "coins", "--contest", stdin="99999999\n1 100\n"))


class RectangleTest(SolveTest):
    GAME = "rectangle"

    def test_outcome_and_cuts(self):
        self.assert_says(["4x3"], "The player to move wins in 5 plies", "Grundy 2", "vertical at 1 or 3 3 x 3")
        self.assert_says(["1", "1"], "The player to move loses in 0 plies")
        self.assert_says(["--explain", "100000000x99999998"], "Line of play: the first 100 plies")

    def test_json_is_the_answer_of_batch(self):
        for text, fields in (("4x3", {"width": 4, "height": 3}), ("5x4x3", {"sides": [5, 4, 3]})):
            printed = self.output("solve", "rectangle", "--json", text)
            self.assertEqual([json.loads(printed)], self.batch({"game": "rectangle", **fields}))

    def test_a_file_name_is_not_taken_for_a_position(self):
        self.assertIn("read it with --input", self.refusal("solve", "rectangle", self.write("size.txt", "4x3")))

    def test_bad_input_is_refused_with_its_place(self):
        for text in ("4x0", "4x2.5", "4x99999999999999999999", "4x\x01"):
            self.assertRegex(self.refusal("solve", "rectangle", text), r"^maximin: line 1, column \d: [^\n]+\n$")
