"""The JSON Schemas, held against what the program really takes and gives."""

import json
import unittest

from fields_test import fields_of
from support import ROOT, ProgramTest, hard_board, recorded_requests

try:
    from jsonschema import Draft202012Validator as Validator
except ImportError:
    Validator = None

REQUEST, ANSWER = (json.loads((ROOT / f"schema/{name}.schema.json").read_bytes()) for name in ("request", "answer"))
BLOCK = {"game": "block", "attackers": [[2, 2]], "defenders": []}
RECTANGLE = {"game": "rectangle", "width": 4, "height": 3}
RIDDLE = {"name": "Riddle", "base": [2, 2], "text": "Whenever Riddle attacks, it ponders the moon."}
TABLES = [
    {**BLOCK, "attackers": [RIDDLE]},
    {**BLOCK, "attackers": [RIDDLE], "strict": False, "show_board": True},
    {**BLOCK, "defenders": ["1/1"], "life": 4, "attacker_life": 4, "life_floor": 3, "blocks": [], "tradeoff": True},
]
VIEWS = [
    {"game": "board", "board": "2x 2/2 vs 1/1", "edit": {"list": "attackers", "entry": 0, "copies": 1, "with": "3/3"}},
    {"game": "card", "name": "Dawn Heron"},
    {"game": "card", "name": "Daw"},
    {"game": "coins_replay", "board": "1 9 2 | 5", "turn": "bottom", "moves": [1, 0]},
    {"game": "rectangle_replay", "board": "4 x 3", "moves": ["h 1"], "next": "v 1"},
]


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)


def closed(schema):
    """A copy that allows only the fields that it describes."""
    schema = json.loads(json.dumps(schema))
    for part in list(objects_in(schema)):
        if "type" in part and ("properties" in part or "allOf" in part) and "additionalProperties" not in part:
            part["unevaluatedProperties"] = False
    return schema


def with_attacker(**fields):
    return {**BLOCK, "attackers": [{"power": 2, "toughness": 2, **fields}]}


@unittest.skipUnless(Validator, "needs the Python package jsonschema")
class SchemaTest(ProgramTest):
    def real_exchanges(self):
        """The recorded requests; the same with explanations, and with no time to search; and their answers."""
        self.output("cards", "import", str(ROOT / "tests/data/made-up-cards.jsonl"))
        recorded = [request for request, _ in recorded_requests()]
        requests = [{**request, **more} for more in ({}, {"explain": True}, {"node_limit": 0}) for request in recorded]
        requests.append({**hard_board(), "node_limit": 1, "top": 2, "blocks": []})
        requests.append({"game": "heaps", "rule": "nim", "heaps": [10**18], "big_as_string": True})
        requests += [{**request, **more} for request in TABLES for more in ({}, {"explain": True, "next_turn": True})]
        requests += VIEWS
        return list(zip(requests, self.batch(*requests), strict=True))

    def test_they_are_schemas(self):
        Validator.check_schema(REQUEST)
        Validator.check_schema(ANSWER)

    def test_real_requests_and_answers_fit(self):
        exchanges = self.real_exchanges()
        any_request, any_answer, kinds = Validator(REQUEST), Validator(ANSWER), closed(ANSWER)["$defs"]
        for request, answer in exchanges:
            kind = "error" if "error" in answer else "lethal" if request.get("lethal") else request["game"]
            with self.subTest(request=request):
                if kind != "error":
                    any_request.validate(request)
                any_answer.validate(answer)
                Validator({"$ref": f"#/$defs/{kind}", "$defs": kinds}).validate(answer)

    def test_the_program_reads_every_field_of_a_request(self):
        starts = {request["game"]: request for request, _ in reversed(recorded_requests())}
        starts |= {"block": BLOCK, "attack": {**BLOCK, "game": "attack"}} | {view["game"]: view for view in VIEWS}
        wrong = [[[0.0001]]]
        trials = [
            (f"attackers[0].{name}", with_attacker(**{name: wrong})) for name in fields_of(REQUEST, "piece_object")
        ]
        for game in REQUEST["properties"]["game"]["enum"]:
            trials += [(name, {**starts[game], name: wrong}) for name in fields_of(REQUEST, game) - {"id"}]
        for (path, request), answer in zip(trials, self.batch(*(request for _, request in trials)), strict=True):
            with self.subTest(request=request):
                self.assertIn(path, answer["error"]["cause"])
                self.assertNotIn("unknown field", answer["error"]["cause"])

    def test_the_schema_and_the_program_refuse_the_same(self):
        requests = [{}, {"game": "chess"}, {"game": "block"}, {"game": "coins"}, {"game": "heaps", "heaps": []}]
        requests += [{**BLOCK, "board": "1/1 vs 1/1"}, {**BLOCK, "lethal": True}, {**RECTANGLE, "sides": [1]}]
        requests += [{**BLOCK, "attackers": [creature]} for creature in ([1], [1, 0], [1, 1, 1], {"power": 1}, None)]
        requests += [{"game": "coins", "stacks": [[coin]]} for coin in (10**9, 10**9 + 1, "12", "a", 1.5, None)]
        for value in (None, True, "many", -1, 0, 0.5, 1, 3, 9, 10, 20, 21, 100, 101, 1001, 10**6, 10**6 + 1):
            for name in ("life", "poison", "exalted", "life_weight", "life_floor", "top", "tradeoff", "lands", "lief"):
                requests.append({**BLOCK, name: value})
            for name in ("attacker_life", "attacker_poison", "defender_exalted", "lethal"):
                requests.append({**BLOCK, "game": "attack", name: value})
            for name in ("power", "toughness", "count", "value", "commander_damage", "max_blockers", "pwr"):
                requests.append(with_attacker(**{name: value}))
            requests.append({**RECTANGLE, "width": value})
        schema = Validator(REQUEST)
        for request, answer in zip(requests, self.batch(*requests), strict=True):
            with self.subTest(request=request):
                self.assertEqual(schema.is_valid(request), "error" not in answer, answer)

    def test_a_wrong_answer_does_not_fit(self):
        (answer,) = self.batch(BLOCK)
        for wrong in ({}, {**answer, "score": "high"}, {**answer, "blocks": [[0]]}, {"error": "bad"}):
            self.assertFalse(Validator(ANSWER).is_valid(wrong), wrong)
