"""The typed functions for Magic combat. Their keyword arguments are the fields of a request."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from ._record import read
from ._requests import solve
from .answers import AttackAnswer, BlockAnswer, LethalAnswer

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack


class Creature(TypedDict, total=False):
    """A card or token of the JSON contract. It needs `power` and `toughness`, `base`, a `card` or a `type_line`."""

    power: int
    toughness: int
    keywords: Sequence[str]
    count: int
    name: str
    card: str
    damage: int
    value: float
    tapped: bool
    summoning_sick: bool
    colors: Sequence[str]
    types: Sequence[str]
    commander_damage: int
    can_block: Sequence[int]
    must_block: Sequence[int]
    min_blockers: int
    max_blockers: int
    block_bonus: Sequence[int]
    hit_value: float
    target: Literal["player", "planeswalker"] | int
    base: Sequence[int | str]
    counters: Mapping[str, int]
    attached: Sequence["str | Creature"]
    controller: Literal["same", "opponent"]
    text: str
    type_line: str
    mana_cost: str
    band: int
    token: bool
    face_down: bool
    animated: bool
    until_end_of_turn: Mapping[str, int | Sequence[str]]


Side: TypeAlias = Iterable[str | Sequence[int] | Creature]


class _BoardFields(TypedDict, total=False):
    attackers: Side | None
    defenders: Side | None
    attacker_permanents: Side | None
    defender_permanents: Side | None
    attacker_hand: Side | None
    defender_hand: Side | None
    attacker_graveyard: Side | None
    defender_graveyard: Side | None
    may_have: str | Side | None
    life: int | None
    attacker_life: int | None
    poison: int | None
    attacker_poison: int | None
    lands: Iterable[str] | None
    attacker_lands: Iterable[str] | None
    exalted: int | None
    defender_exalted: int | None
    attacker_unknown_cards: int | None
    defender_unknown_cards: int | None
    attacker_counters: Mapping[str, int] | None
    defender_counters: Mapping[str, int] | None
    attacker_this_turn: Mapping[str, int] | None
    defender_this_turn: Mapping[str, int] | None
    strict: bool
    explain: bool
    show_board: bool
    time_limit_ms: int | None
    node_limit: int | None


class _ScoreFields(_BoardFields, total=False):
    turns: int | None
    goal: Literal["score", "win"] | None
    life_weight: float | None
    poison_weight: float | None
    loyalty_weight: float | None
    counter_weight: float | None
    card_weight: float | None
    token_weight: float | None
    life_floor: int | None
    top: int | None
    next_turn: bool


class _BlockFields(_ScoreFields, total=False):
    after_attack_triggers: bool
    blocks: str | Iterable[Sequence[int]] | None
    tradeoff: bool


class _AttackFields(_ScoreFields, total=False):
    after_beginning_of_combat: bool
    attack: str | Iterable[int] | None


class _LethalFields(_BoardFields, total=False):
    after_beginning_of_combat: bool
    most_damage: bool


def block(board: str | None = None, **fields: "Unpack[_BlockFields]") -> BlockAnswer:
    """Finds the defending player's best block.

    >>> block("2/2, 3/3 vs 1/4, 1/1, 0/1", life=5)
    BlockAnswer(blocks=[(0, 0), (1, 0), (2, 1)], survives=True, score=-1, proven=True, bound=-1)

    Args:
        board: The attackers, "vs" and the defenders, as text. The other arguments override what it says.
        attackers, defenders: In its place, creatures as (power, toughness), names or `Creature` dictionaries.
        attacker_permanents, attacker_hand, attacker_graveyard: All else that they have; likewise the defender's.
        may_have: The opponent may cast any one of these, as in "Giant Growth, set:fdn, +3/+3".
        life, attacker_life: The defending and the attacking player's, unlimited unless set. Likewise poison and lands.
        exalted, defender_exalted: Instances on permanents that are not listed.
        turns: Combats to play, this one included.
        goal: "win" if both life totals are known and `turns` is not given; otherwise "score".
        life_weight, poison_weight, loyalty_weight: The price of a point: 0.5, 1 and 1 unless set.
        counter_weight, card_weight, token_weight: The price of one: 2, 3 and 1 unless set.
        life_floor: If some surviving block keeps life above this, only such blocks count.
        after_attack_triggers: They have resolved, and the board shows it.
        blocks: A block to grade, as (defender, attacker) pairs or as text such as "1/4 blocks 2/2".
        top: Asks for this many of the best blocks that differ.
        tradeoff: Asks for the trade-off of life against material.
        explain: Adds the fights, the events, and the answers to the opponent's other plays.
        strict: If False, card text that is not understood does nothing. Otherwise it raises `InputError`.
        show_board: Adds the board as it was read.
        time_limit_ms, node_limit: 10,000 and none unless set. Past one, the answer is not `proven`.
    """
    request = {"game": "block", "board": board, "show_board": False, **fields}
    return read(BlockAnswer, solve(request))


def attack(board: str | None = None, **fields: "Unpack[_AttackFields]") -> AttackAnswer:
    """Finds the best attack against the best block.

    >>> attack("4/4 flying, 1/1 vs 2/2", life=4).outcome
    'win'

    Args:
        attackers: All the creatures of the player to move.
        after_beginning_of_combat: It is over, and the board shows it.
        attack: An attack to grade, as indices or as text.
        explain: Adds the line of play, and what attacking with everything and staying home are worth.

    The other arguments are those of `block`.
    """
    request = {"game": "attack", "board": board, "show_board": False, **fields}
    return read(AttackAnswer, solve(request))


def lethal(board: str | None = None, **fields: "Unpack[_LethalFields]") -> LethalAnswer:
    """Finds an attack that wins this turn against every block. The answer is true if there is one.

    >>> bool(lethal("4/4 flying, 1/1 vs 2/2", life=5))
    False

    If there is none, it gives the most damage that can be forced; `most_damage=False` saves that work. The other
    arguments are those of `attack` that describe this combat, and its limits.
    """
    request = {"game": "attack", "lethal": True, "board": board, "show_board": False, **fields}
    return read(LethalAnswer, solve(request))
