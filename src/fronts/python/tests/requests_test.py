"""`maximin.solve` and the typed functions."""

import collections
import dataclasses
import decimal
import fractions
import inspect
import itertools
import json
import os
import pickle
import subprocess
import tempfile
import types
import typing
import unittest
from pathlib import Path

import maximin
from maximin import answers
from processes import run_python

BOARD = "2/2, 3/3 vs 1/4, 1/1, 0/1"
PROGRAM = os.environ.get("MAXIMIN")

# Between them, these answers have every field. Each is (the function, its arguments, the same as a request).
SIDES = {
    "attackers": [[4, 4], {"power": 2, "toughness": 2, "keywords": ["double strike"]}],
    "defenders": [[1, 4], [3, 3]],
}
COMBATS = [
    ("block", {"life": 9, "explain": True, "blocks": [[0, 0]], "top": 3, "tradeoff": True, "life_floor": 2}),
    ("block", {"poison": 1, "lands": ["swamp"], "exalted": 1, "blocks": [[0, 0], [0, 1]], "show_board": True}),
    ("block", {"life_weight": 0.125, "poison_weight": 2, "loyalty_weight": 3, "strict": True, "time_limit_ms": 9000}),
    ("block", {"life": 1, "defenders": []}),
    ("block", {"node_limit": 0, "top": 5}),
    ("attack", {"life": 9, "attacker_life": 3, "turns": 2, "explain": True, "attack": [0], "show_board": True}),
    ("attack", {"attacker_poison": 1, "attacker_lands": ["swamp"], "defender_exalted": 1, "node_limit": 0}),
    ("block", {"life": 9, "attacker_life": 9, "may_have": "+3/+3", "explain": True, "blocks": [], "next_turn": True}),
    ("attack", {"life": 9, "attacker_life": 9, "top": 2}),
    ("lethal", {"life": 9, "most_damage": True}),
]
CALLS = [
    *(
        (getattr(maximin, name), [], {**SIDES, **extra}, {"game": name, **SIDES, **extra})
        for name, extra in COMBATS
        if name != "lethal"
    ),
    (maximin.lethal, [], {**SIDES, **COMBATS[-1][1]}, {"game": "attack", "lethal": True, **SIDES, **COMBATS[-1][1]}),
    (maximin.coins, ["1 9 2 | 5"], {"explain": True}, {"game": "coins", "stacks": [[1, 9, 2], [5]], "explain": True}),
    (maximin.coins, [[[], [3, 1]]], {"turn": "bottom"}, {"game": "coins", "stacks": [[], [3, 1]], "turn": "bottom"}),
    (maximin.rectangle, [4, 3], {"explain": True}, {"game": "rectangle", "width": 4, "height": 3, "explain": True}),
    (maximin.rectangle, ["10^18 x 3"], {}, {"game": "rectangle", "width": 10**18, "height": 3}),
    (maximin.rectangle, [], {"width": 1, "height": 1}, {"game": "rectangle", "width": 1, "height": 1}),
    (maximin.rectangle, [[5, 4, 3]], {}, {"game": "rectangle", "sides": [5, 4, 3]}),
    (maximin.heaps, ["0.77", "12 7 30"], {}, {"game": "heaps", "rule": "0.77", "heaps": [12, 7, 30]}),
    (maximin.heaps, [[2, 3, 7], 10**18, 4], {}, {"game": "heaps", "rule": [2, 3, 7], "heaps": [10**18, 4]}),
    (
        maximin.heaps,
        ["0.007", 10**9],
        {"node_limit": 9},
        {"game": "heaps", "rule": "0.007", "heaps": [10**9], "node_limit": 9},
    ),
]


def as_json(value):
    if dataclasses.is_dataclass(value):
        return {name: as_json(field) for name, field in vars(value).items()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


def has_type(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return any(has_type(value, choice) for choice in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, tuple):
        return isinstance(value, origin) and all(has_type(item, arguments[0]) for item in value)
    if dataclasses.is_dataclass(hint):
        fields = {field.name: field.type for field in dataclasses.fields(hint)}
        known = isinstance(value, hint) and vars(value).keys() <= fields.keys()
        return known and all(has_type(getattr(value, name), kind) for name, kind in fields.items())
    return type(value) in ((int, float) if hint is float else (origin or hint,))


class Dictionaries(unittest.TestCase):
    def test_a_block_is_answered_as_the_contract_says(self):
        request = {"game": "block", "id": 7, "attackers": [[2, 2], [3, 3]], "defenders": [[1, 4], [1, 1], [0, 1]]}
        answer = maximin.solve(request)
        self.assertEqual((answer.pop("outcome"), answer.pop("turns")), ("open", 1))
        del answer["nodes"]
        blocks = [[0, 0], [1, 0], [2, 1]]
        self.assertEqual(
            answer, {"id": 7, "blocks": blocks, "survives": True, "score": -1, "proven": True, "bound": -1}
        )

    @unittest.skipUnless(PROGRAM, "MAXIMIN does not name the program")
    def test_answers_are_those_of_the_program(self):
        requests = [request for *_, request in CALLS]
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        printed = subprocess.run([PROGRAM, "batch"], input=lines, capture_output=True, text=True, check=False).stdout
        self.assertEqual(list(map(maximin.solve, requests)), list(map(json.loads, printed.splitlines())))

    def test_an_id_comes_back_as_it_went(self):
        texts = ["", 'a"b\\c\n\x00\x7f', "Æther \U0001f0a1 \u2028"]
        numbers = [0, -1, 2**63 - 1, -(2**63), 2**63, -(10**40), 1.0, -0.125, 1e300, 5e-324]
        for value in [*texts, *numbers, True, False, [], {}, [None, [1, {'k"': {"": None}}]]]:
            with self.subTest(value):
                echoed = maximin.solve({"game": "coins", "stacks": [], "id": value})["id"]
                self.assertEqual(repr(echoed), repr(value))

    def test_other_containers_and_numbers_are_taken(self):
        class Index:
            def __index__(self):
                return 5

        class Array:
            def tolist(self):
                return [7, 8]

        stacks = (range(3), collections.deque([Index()]), Array(), iter([fractions.Fraction(4), decimal.Decimal(2)]))
        self.assertEqual(
            maximin.solve(types.MappingProxyType({"game": "coins", "stacks": stacks})),
            maximin.solve({"game": "coins", "stacks": [[0, 1, 2], [5], [7, 8], [4, 2]]}),
        )


class TypedFunctions(unittest.TestCase):
    def test_each_gives_the_answer_of_its_request_in_the_declared_types(self):
        for function, arguments, keywords, request in CALLS:
            with self.subTest(request):
                answer = function(*arguments, **keywords)
                self.assertEqual(as_json(answer), maximin.solve(request))
                self.assertTrue(has_type(answer, inspect.signature(function).return_annotation), answer)
                self.assertEqual(pickle.loads(pickle.dumps(answer)), answer)

    def test_every_declared_keyword_is_a_field_that_the_engine_reads(self):
        for function in maximin.block, maximin.attack, maximin.lethal:
            for name in getattr(maximin._combat, f"_{function.__name__.title()}Fields").__annotations__:
                with self.subTest(name), self.assertRaisesRegex(ValueError, f"^{name}: "):
                    function(**{"attackers": [], "defenders": [], name: 0.1234})

    def test_a_keyword_overrides_the_text(self):
        self.assertFalse(maximin.block("5/5 vs 0/1 tapped, life 20", life=5).survives)
        self.assertTrue(maximin.block("5/5 vs 0/1 tapped, life 20").survives)

    def test_fields_that_were_not_asked_for_are_none(self):
        answer = maximin.block(BOARD)
        self.assertEqual((answer.fights, answer.given, answer.stop), (None, None, None))
        self.assertEqual(dataclasses.asdict(answer)["blocks"], [(0, 0), (1, 0), (2, 1)])
        self.assertEqual(maximin.rectangle(4, 3).move, answers.Cut(direction="vertical", position=1))

    def test_a_limit_is_an_unproven_answer(self):
        answer = maximin.heaps("0.007", 10**12, time_limit_ms=1)
        self.assertEqual((answer.proven, answer.stop, answer.outcome), (False, "time", None))

    @unittest.skipUnless(PROGRAM and maximin._core.has_cards, "needs the program, and a module with SQLite")
    def test_imported_cards_are_found(self):
        card = {"name": "Made-up Moth", "type_line": "Creature — Insect", "power": "2", "toughness": "3"}
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "cards.json"
            file.write_text(json.dumps([{**card, "object": "card", "layout": "normal", "oracle_text": "Flying"}]))
            environment = {**os.environ, "XDG_DATA_HOME": folder}
            subprocess.run([PROGRAM, "cards", "import", file], env=environment, capture_output=True, check=True)
            printed = run_python("print(maximin.block('Made-up Moth vs 5/5', life=2).survives)", env=environment)
        self.assertEqual(printed, "False\n")


class BadInput(unittest.TestCase):
    def refusal(self, function, *arguments, **keywords):
        with self.assertRaises(ValueError) as caught:
            function(*arguments, **keywords)
        return caught.exception

    def test_a_field_is_named_by_its_path_without_a_place_in_json(self):
        creature = {"power": 1, "toughness": 1, "keywords": ["deathtuoch"]}
        error = self.refusal(maximin.block, attackers=[creature], defenders=[])
        self.assertEqual(
            str(error), 'attackers[0].keywords[0]: unknown keyword "deathtuoch"; did you mean "deathtouch"?'
        )
        self.assertEqual((error.line, error.path), (None, "attackers[0].keywords[0]"))

    def test_text_that_is_not_understood_is_named(self):
        riddle = {"name": "Riddle", "base": (2, 2), "text": "Whenever Riddle attacks, it ponders the moon."}
        error = self.refusal(maximin.block, attackers=[riddle], defenders=[(1, 1)])
        self.assertEqual([line["text"] for line in error.unmodelled], [riddle["text"]])
        answer = maximin.block(attackers=[riddle], defenders=[(1, 1)], strict=False)
        self.assertEqual([line.card for line in answer.unmodelled], ["Riddle"])

    def test_a_fault_in_a_text_has_its_place(self):
        error = self.refusal(maximin.block, "2/2 vs\n1/1 flyng")
        self.assertRegex(str(error), "^board: line 2, column 5: .*flying")
        copy = pickle.loads(pickle.dumps(error))
        self.assertEqual((type(copy), str(copy), copy.line, copy.column), (maximin.InputError, str(error), 2, 5))
        self.assertEqual(self.refusal(maximin.coins, "1 2 | x").column, 7)

    def test_values_that_json_lacks_are_refused(self):
        looped = []
        looped.append(looped)
        for stacks, message in [
            ([[1], [2, object()]], "type object"),
            ([[float("nan")]], "Out of range float"),
            ([b"12"], "expected a str, not bytes"),
            ([{1: 2}], r"^stacks\[0\]: expected an array"),
            ([[True]], r"^stacks\[0\]\[0\]: expected a whole number"),
            ([[10**30]], r"^stacks\[0\]\[0\]: expected a whole number"),
            (looped, "contains itself"),
            (itertools.repeat("x" * 2**20), "larger than 64 MB"),
            ("\ud800", "surrogates"),
        ]:
            with self.subTest(message):
                self.assertRegex(str(self.refusal(maximin.coins, stacks)), message)

    def test_a_request_is_a_dictionary_of_known_fields(self):
        self.assertIn("expected an object", str(self.refusal(maximin.solve, [])))
        self.assertIn("game", str(self.refusal(maximin.solve, {})))
        self.assertIn('"lfie"', str(self.refusal(maximin.solve, {"game": "block", "board": BOARD, "lfie": 3})))
