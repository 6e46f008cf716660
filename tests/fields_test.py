"""The schemas are the one list of fields. Each other place that names fields is held to them."""

import ast
import json
import re
import unittest

from support import ROOT

REQUEST, ANSWER = (json.loads((ROOT / f"schema/{name}.schema.json").read_bytes()) for name in ("request", "answer"))
FRONTS = ROOT / "src/fronts"


def fields_of(schema, name):
    """The fields of one definition, with those of the definitions that it is made of."""
    part = schema["$defs"][name]
    bases = [base["$ref"].rpartition("/")[2] for base in (part, *part.get("allOf", ())) if "$ref" in base]
    return set(part.get("properties", ())).union(*(fields_of(schema, base) for base in bases))


def all_fields(part):
    if isinstance(part, list):
        return set().union(*map(all_fields, part))
    if not isinstance(part, dict):
        return set()
    return set(part.get("properties", ())).union(all_fields(list(part.values())))


def found(pattern, *files):
    assert files
    return {name for file in files for name in re.findall(pattern, file.read_text(encoding="utf-8"), re.MULTILINE)}


def python_classes(*files):
    """The annotated names of each class, with those of its bases."""
    classes = {}
    for node in (node for file in files for node in ast.parse(file.read_bytes()).body):
        if isinstance(node, ast.ClassDef):
            own = {line.target.id for line in node.body if isinstance(line, ast.AnnAssign)}
            classes[node.name] = own.union(*(classes.get(base.id, ()) for base in node.bases))
    return classes


KNOWN = all_fields(REQUEST) | all_fields(ANSWER)
# The typed functions set these themselves, or have no use for them.
UNTYPED = {"game", "id", "big_as_string", "board", "lethal", "review"}


class FieldsTest(unittest.TestCase):
    def test_the_codec_names_no_other_field(self):
        files = [file for folder in ("combat", "games") for file in (ROOT / "src/codec" / folder).iterdir()]
        named = found(r'(?:\b(?:field|key|objects|flag|get)\(|\(out, |^ +\{)"([a-z][a-z_]*)"', *files)
        self.assertGreater(len(named), len(KNOWN) * 3 // 4)
        self.assertEqual(named - KNOWN, set())

    def test_the_codec_writes_every_field_of_an_answer(self):
        self.assertEqual(all_fields(ANSWER) - found(r'"(\w+)"', *(ROOT / "src/codec").glob("**/*.?pp")), set())

    def test_the_manual_has_every_field(self):
        self.assertEqual(KNOWN - found(r"`(\w+)`", *(ROOT / "docs").glob("*.md")), set())

    def test_python_takes_every_field(self):
        typed = python_classes(FRONTS / "python/maximin/_combat.py")
        self.assertEqual(typed["Creature"], fields_of(REQUEST, "piece_object"))
        block, attack = (fields_of(REQUEST, game) - UNTYPED for game in ("block", "attack"))
        self.assertEqual(typed["_BlockFields"], block - {"after_beginning_of_combat"})
        self.assertEqual(typed["_AttackFields"] | typed["_LethalFields"], attack - {"after_attack_triggers"})

    def test_python_gives_every_field(self):
        folder = FRONTS / "python/maximin/answers"
        typed = python_classes(*(folder / f"_{name}.py" for name in ("play", "combat", "games")))
        renamed = {"Alternative": "other_attack"}
        compared = 0
        for name, fields in typed.items():
            entry = renamed.get(name, re.sub(r"(?<=.)([A-Z])", r"_\1", name.removesuffix("Answer")).lower())
            with self.subTest(name):
                self.assertLessEqual(fields, KNOWN)
                if ANSWER["$defs"].get(entry, {}).get("type") == "object":
                    self.assertEqual(fields, fields_of(ANSWER, entry) - {"id"})
                    compared += 1
        self.assertGreater(compared, len(typed) // 2)

    def test_java_sends_every_field_of_a_board_and_names_no_other(self):
        files = list((FRONTS / "java/main/maximin").glob("*.java"))
        named = found(r'^(?!\s*/?\*).*?(?:(?<!Property)\(|key = )"([a-z][a-z_]*)"', *files)
        quoted = found(r'"(\w+)"', *files)
        # The engine's objects take the place of `card` and `count`.
        wanted = (fields_of(REQUEST, "combat") | fields_of(REQUEST, "piece_object")) - UNTYPED - {"card", "count"}
        self.assertEqual(wanted - quoted, set())
        self.assertEqual({name for name in named - KNOWN if "_" in name}, set())

    def test_the_page_declares_no_other_field(self):
        declared = found(
            r"(?:^ +|[{;] )([a-z_]+)\??: ", FRONTS / "web/types/combat.d.ts", FRONTS / "web/types/games.d.ts"
        )
        self.assertGreater(len(declared), 50)
        self.assertEqual(declared - KNOWN - set(REQUEST["properties"]["game"]["enum"]), set())
