"""Holds what the example programs print to published values. EXAMPLES names their folder; CTest sets it."""

import os
import subprocess
import unittest
from pathlib import Path


def output(name: str) -> str:
    program = Path(os.environ["EXAMPLES"]) / f"example_{name}"
    return subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout


class Examples(unittest.TestCase):
    def test_tic_tac_toe_has_the_positions_that_openspiel_counts(self) -> None:
        self.assertIn("value 0 in 9 plies; 5478 positions\n", output("tic_tac_toe"))

    def test_connect_four_has_the_values_and_counts_of_tromp(self) -> None:
        printed = output("connect_four")
        self.assertIn("4 x 4: value 0; 161029 positions\n", printed)
        self.assertIn("4 x 4, mirrored: value 0;", printed)
        self.assertIn("5 x 4: value 0; 3945711 positions\n", printed)
        self.assertIn("7 x 6: not solved within the limit on memory\n", printed)

    def test_pruning_finds_the_values_of_breuker_and_of_tromp(self) -> None:
        values = [line.split(": value ")[1] for line in output("one_position").splitlines()]
        self.assertEqual(values, ["1", "-1", "1", "0", "-1", "0"])

    def test_berzerk_has_the_first_sample_of_codeforces_787c(self) -> None:
        self.assertEqual(output("berzerk"), "player 1: loss win win draw\nplayer 2: draw win win win\n")

    def test_wythoff_is_lost_at_the_golden_pairs(self) -> None:
        printed = output("wythoff")
        self.assertIn("lost: (0,0) (1,2) (3,5) (4,7) (6,10) (8,13) (9,15) (11,18) (12,20) (14,23)\n", printed)
        self.assertIn("holds on 10201 positions\n", printed)

    def test_kalah_has_the_value_of_jakesellison_kalah(self) -> None:
        self.assertIn("the first player wins by 6\n", output("kalah"))

    def test_tutorial_refutes_three_guesses_and_confirms_the_rule(self) -> None:
        verdicts = [line.split(": ")[-1] for line in output("tutorial").splitlines()[-5:]]
        refuted = ["no, 1 x 3 is lost.", "no, 1 x 7 is lost.", "no, 1 x 5 is won."]
        self.assertEqual(
            verdicts, [*refuted, "holds for 10000 rectangles.", "The strategy is right in all 10000 of them."]
        )


if __name__ == "__main__":
    unittest.main()
