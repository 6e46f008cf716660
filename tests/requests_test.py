"""The JSON contract for block, coins and rectangle, field by field."""

import json

from support import ProgramTest, hard_board

# The first example of Code Golf question 55197.
OPEN = {"outcome": "open", "turns": 1}
GOLF = {"game": "block", "attackers": [[2, 2], [3, 3]], "defenders": [[1, 4], [1, 1], [0, 1]]}


def creature(power, toughness, *keywords, **fields):
    return {"power": power, "toughness": toughness, "keywords": keywords, **fields}


def board(attackers, defenders, **fields):
    return {"game": "block", "attackers": attackers, "defenders": defenders, **fields}


class RequestTest(ProgramTest):
    def check(self, request, **expected):
        (answer,) = self.batch(request)
        self.assertEqual({name: answer.get(name, "absent") for name in expected}, expected, answer)
        return answer


class BlockTest(RequestTest):
    def test_the_plain_game(self):
        self.check(
            GOLF, blocks=[[0, 0], [1, 0], [2, 1]], survives=True, score=-1, proven=True, bound=-1, fights="absent"
        )
        self.check(board([], []), blocks=[], score=0)

    def test_each_field_reaches_the_solver(self):
        bear = [2, 2]
        for attackers, defenders, settings, score in [
            ([creature(2, 2, "flying", count=3)], [bear], {}, -11),
            ([creature(3, 3, damage=1)], [bear], {}, 0),
            ([creature(2, 2, value=0.001)], [], {"life_weight": "0.333"}, -0.667),
            ([bear], [creature(3, 3, tapped=True)], {}, 1),
            ([creature(2, 2, "fear")], [creature(3, 3, colors=["B"])], {}, 6),
            ([creature(2, 2, "fear")], [creature(3, 3, types=["Artifact"])], {}, 6),
            ([creature(2, 2, "swampwalk")], [[3, 3]], {"lands": ["swamp"]}, 1),
            ([bear], [], {"exalted": 2}, -6),
            ([creature(2, 2, "infect")], [], {"poison": 7, "poison_weight": 3}, -10),
            ([creature(2, 2, "infect")], [], {"poison": 8}, None),
            ([creature(2, 2, commander_damage=19)], [], {}, None),
            ([creature(2, 2, target="planeswalker")], [], {"life": 1, "loyalty_weight": 2}, -8),
            ([creature(2, 2, hit_value=1.5)], [], {}, -6.5),
            ([creature(2, 2, "flying")], [creature(3, 3, can_block=[0])], {}, 6),
            ([bear], [creature(1, 1, must_block=[0])], {}, -4),
            ([creature(2, 2, min_blockers=2)], [[3, 3]], {}, 1),
            ([creature(0, 4, max_blockers=1)], [bear, bear], {}, 4),
            ([bear], [creature(1, 1, block_bonus=[1, 2])], {"life": None}, 2),
        ]:
            with self.subTest(attackers=attackers, defenders=defenders):
                self.check(board(attackers, defenders, **settings), score=score, proven=True)

    def test_survival_and_the_floor(self):
        self.check(
            {**GOLF, "defenders": [[0, 1]], "life": 2}, survives=False, score=None, life_needed=3, blocks=[[0, 1]]
        )
        self.check(board([[3, 3]], [[1, 1]], life=5), blocks=[], holds_floor="absent")
        self.check(board([[3, 3]], [[1, 1]], life=5, life_floor=2), blocks=[[0, 0]], holds_floor=True)

    def test_explain(self):
        answer = self.check(
            {**GOLF, "life": 9, "explain": True},
            no_block={"legal": True, "survives": True, "score": -4.5, **OPEN},
            loss=None,
        )
        fight = answer["fights"][0]
        self.assertEqual((fight["blockers"], fight["dead_defenders"], fight["attacker_dies"]), ([0, 1], [1], True))
        self.assertEqual(sum(damage["amount"] for damage in fight["steps"][0]["to_blockers"]), 2)
        self.assertEqual(answer["checks"][-1]["life"], 9)

    def test_a_given_block_is_graded(self):
        for blocks in ([[1, 0], [0, 0]], "1/4 and 1/1 block 2/2"):
            given = self.check({**GOLF, "blocks": blocks}, score=-1)["given"]
            self.assertEqual((given["legal"], given["score"], given["behind_best"]), (True, -1.5, 0.5))
            self.assertEqual(given["fights"][1]["life_lost"], 3)
        given = self.check(board([creature(2, 2, "flying")], [[3, 3]], blocks=[[0, 0]]))["given"]
        self.assertEqual((given["legal"], sorted(given)), (False, ["legal", "reason"]))

    def test_top_and_tradeoff(self):
        self.check(
            board([[3, 3]], [[1, 1]], top=5, tradeoff=True),
            top=[{"blocks": [], "score": -5.5, **OPEN}, {"blocks": [[0, 0]], "score": -6, **OPEN}],
            unique=True,
            tradeoff=[
                {"life_lost": 0, "material": -6, "blocks": [[0, 0]]},
                {"life_lost": 3, "material": -4, "blocks": []},
            ],
        )

    def test_a_board_as_text_is_shown_as_a_request_that_gives_the_same_answer(self):
        answer = self.check(
            {"game": "block", "board": "two 2/2 fliers vs a 1/3 with reach, at 5 life", "life_weight": 2}, score=-8
        )
        read = answer.pop("board")
        self.assertEqual(
            (read["attackers"], read["life"]), ([{"power": 2, "toughness": 2, "keywords": ["flying"], "count": 2}], 5)
        )
        self.check({"game": "block", "board": read.pop("text")}, **answer)
        self.check({"game": "block", **read}, **answer)

    def test_every_field_of_a_creature_is_shown_as_it_was_sent(self):
        attacker = {"name": '<b>"Æ"', "power": -1, "toughness": 3, "keywords": ["bushido 2"], "count": 2, "damage": 1}
        attacker |= {"value": 1.25, "colors": ["W", "G"], "types": ["elf"], "commander_damage": 0, "hit_value": 2}
        attacker |= {"min_blockers": 2, "max_blockers": 3, "target": "planeswalker", "summoning_sick": True}
        defender = {
            "power": 0,
            "toughness": 1,
            "tapped": True,
            "can_block": [],
            "must_block": [1],
            "block_bonus": [0, 2],
        }
        read = self.check(board([attacker], [defender], show_board=True))["board"]
        self.assertEqual((read["attackers"], read["defenders"]), ([attacker], [defender]))

    def test_a_node_limit_gives_a_repeatable_unproven_answer_that_is_still_explained(self):
        first, second = self.batch(*[{**hard_board(), "node_limit": 50, "explain": True}] * 2, status=3)
        self.assertEqual(first, second)
        self.assertEqual((first["proven"], first["stop"], len(first["fights"])), (False, "nodes", 40))
        self.assertGreaterEqual(first["bound"], first["score"])


class OtherGamesTest(RequestTest):
    def test_coins(self):
        self.check(
            {"game": "coins", "stacks": [[], [1, 100], [-5]], "turn": "bottom", "explain": True},
            value=94,
            outcome="win",
            totals={"top": 1, "bottom": 95},
            move={"stack": 2},
            moves=[{"stack": 1, "coin": 100, "value": 94}, {"stack": 2, "coin": -5, "value": 94}],
        )
        self.check({"game": "coins", "stacks": [[7]], "explain": True}, line=[{"player": "top", "stack": 0, "coin": 7}])
        self.check({"game": "coins", "stacks": []}, outcome="draw", move=None)

    def test_rectangle(self):
        cuts = [{"direction": "vertical", "position": position} for position in (1, 3)]
        self.check(
            {"game": "rectangle", "width": 4, "height": 3},
            outcome="win",
            grundy=2,
            plies=5,
            move=cuts[0],
            winning_cuts=cuts,
        )
        self.check({"game": "rectangle", "width": 1, "height": 1}, outcome="loss", plies=0, move=None)
        self.check({"game": "rectangle", "sides": [1, 1, 2], "explain": True}, line=[{"side": 2, "position": 1}])

    def test_big_numbers_and_the_id(self):
        request = {"game": "rectangle", "width": str(10**18), "height": 1, "id": {"a b": [10**30, "\n"]}}
        self.check(request, grundy=10**18 // 2, id=request["id"])
        self.check({**request, "big_as_string": True}, grundy=str(10**18 // 2))


class ErrorTest(RequestTest):
    def test_each_error_says_where_and_why(self):
        for request, cause, text_there in [
            ([], "expected an object, not an array", "[]"),
            ({"width": 4}, 'the field "game" is missing', "{"),
            ({"game": "go"}, 'game: expected "block", "attack", "coins", "rectangle", "heaps",', '"go"'),
            ({**GOLF, "lfie": 3}, 'unknown field "lfie"; did you mean "life"?', '"lfie"'),
            (board([[2]], []), "attackers[0]: expected [power, toughness], a name or an object, not an", "[2]"),
            (board([], [[2, 0]]), "defenders[0][1]: expected a whole number from 1 to 1000000, not 0", "0]"),
            (
                board([{"power": 2}], []),
                'attackers[0]: a creature needs "power" and "toughness", or "base", or a "card"',
                '{"power"',
            ),
            (
                board([creature(1, 1, "dancing")], []),
                "attackers[0].keywords[0]: ",
                '"dancing"',
            ),
            (
                board([creature(1, 1, value=0.0001)], []),
                "attackers[0].value: a number may have at most three decimals",
                "0.0001",
            ),
            (board([], [creature(1, 1, can_block=[4])]), "defenders[0].can_block: there is no attacker 4", "[4]"),
            (board([[1, 1]] * 10_001, []), "attackers: at most 10000 entries are allowed", "[[1, 1]"),
            ({**GOLF, "life_weight": 101}, "life_weight: must be from 0 to 100, not 101", "101"),
            ({**GOLF, "blocks": [[3, 0]]}, "blocks", "["),
            ({**GOLF, "board": "1/1 vs 1/1"}, "board: does not go with attackers or defenders", '"1/1'),
            ({"game": "coins", "stacks": [[1.5]]}, "stacks[0][0]: expected a whole number", "1.5"),
            ({"game": "rectangle", "width": 10**18 + 1, "height": 1}, "width: expected a whole number from 1", "1000"),
        ]:
            with self.subTest(cause):
                error = self.batch(request, status=2)[0]["error"]
                self.assertTrue(error["cause"].startswith(cause), error)
                self.assertEqual(error["message"], f"line 1, column {error['column']}: {error['cause']}")
                self.assertTrue(json.dumps(request)[error["column"] - 1 :].startswith(text_there), error)

    def test_an_error_in_a_board_text_has_its_place_in_that_text(self):
        error = self.check({"id": 7, "game": "block", "board": "2/2 vs\n1/1 deathtuoch"}, id=7)["error"]
        self.assertEqual((error["field"], error["line"], error["column"]), ("board", 2, 5))
        self.assertIn("deathtouch", error["cause"])
