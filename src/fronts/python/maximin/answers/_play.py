"""How a combat goes under best play."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from .._record import Record

Block: TypeAlias = list[tuple[int, int]]
Step: TypeAlias = Literal["triggers", "first_strike", "regular", "end_of_turn"]
Loss: TypeAlias = Literal["life", "poison", "commander_damage"]
Outcome: TypeAlias = Literal["win", "loss", "open"]


@dataclass(frozen=True, repr=False)
class Damage(Record):
    """What an attacker deals to one `defender`, or is dealt by it."""

    defender: int
    amount: int
    prevented: bool


@dataclass(frozen=True, repr=False)
class FightStep(Record):
    """One step of one fight."""

    step: Step
    to_blockers: list[Damage]
    to_attacker: list[Damage]
    to_player: int
    to_planeswalker: int
    life_lost: int
    poison: int
    attacker_life_gained: int
    dead_defenders: list[int]
    attacker_dies: bool


@dataclass(frozen=True, repr=False)
class Fight(Record):
    """An attacker and its blockers, under the attacker's best damage split."""

    attacker: int
    blockers: list[int]
    dead_defenders: list[int]
    attacker_dies: bool
    life_lost: int
    steps: list[FightStep] = field(repr=False)


@dataclass(frozen=True, repr=False)
class Check(Record):
    """The defending player after a step of all fights. `life` is None if unlimited."""

    step: Step
    life_lost: int
    life: int | None
    poison: int


@dataclass(frozen=True, repr=False)
class Combat(Record):
    """One turn of a line of play. In every second one the sides swap, so its `attack` indexes the defenders."""

    attack: list[int]
    blocks: Block
    tapped: list[int]
    fights: list[Fight] = field(repr=False)
    dead_attackers: list[int]
    dead_defenders: list[int]
    life_lost: int
    poison: int
    life_gained: int
    life: int | None
    attacker_life: int | None
    loss: Loss | None
    counters_on_attackers: list[int] | None = None
    counters_on_defenders: list[int] | None = None


@dataclass(frozen=True, repr=False)
class After(Record):
    """The deaths and the life totals when the first combat ends. A life total is None if unlimited."""

    dead_attackers: list[int]
    dead_defenders: list[int]
    life: int | None
    attacker_life: int | None


@dataclass(frozen=True, repr=False)
class ObjectId(Record):
    """A player, card or token, by the list of the request in which it started."""

    side: Literal["attacker", "defender"]
    list: str
    index: int


@dataclass(frozen=True, repr=False)
class Standing(Record):
    """A creature after an event that changed it."""

    object: ObjectId
    label: str
    power: int
    toughness: int
    damage: int
    tapped: bool
    on_battlefield: bool


@dataclass(frozen=True, repr=False)
class Event(Record):
    """One thing that happens to `object`, told in `text`. The `cause` is empty for a player's free choice."""

    kind: str
    turn: int
    phase: str
    text: str
    cause: str
    amount: int = field(repr=False)
    life: int | None = field(repr=False)
    attacker_life: int | None = field(repr=False)
    changed: list[Standing] = field(repr=False)
    object: ObjectId | None = field(default=None, repr=False)
    source: ObjectId | None = field(default=None, repr=False)


@dataclass(frozen=True, repr=False)
class Prelude(Record):
    """What best play does before the move. The creatures that it adds are numbered after those listed."""

    events: list[Event]
    more_attackers: list[dict[str, Any]]
    more_defenders: list[dict[str, Any]]


@dataclass(frozen=True, repr=False)
class Reply(Record):
    """Another `play` that the opponent may make, and the `response` to it."""

    play: str
    response: list[str]
    outcome: Outcome
    score: float | None
    after: After


@dataclass(frozen=True, repr=False, kw_only=True)
class Story(Record):
    """How the game goes on after a move. `next_turn` is the request for the next attack, with the seats changed."""

    after: After | None = field(default=None, repr=False)
    line: list[Combat] | None = field(default=None, repr=False)
    events: list[Event] | None = field(default=None, repr=False)
    replies: list[Reply] | None = field(default=None, repr=False)
    next_turn: dict[str, Any] | None = field(default=None, repr=False)
