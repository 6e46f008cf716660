"""The answers about Magic combat."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from .._errors import Stop
from .._record import Record
from ._play import Block, Check, Fight, Loss, Outcome, Prelude, Story

Verdict: TypeAlias = Literal["best", "good", "mistake", "blunder"]


@dataclass(frozen=True, repr=False)
class Unmodelled(Record):
    """Text of a card that may matter and was left out, with a `hint` at how to state its effect."""

    card: str
    text: str
    hint: str


@dataclass(frozen=True, repr=False)
class Estimate(Record):
    """The `chance` of winning, from 0 to 1. It is not proven."""

    chance: float


@dataclass(frozen=True, repr=False, kw_only=True)
class Horizon(Record):
    """How many `turns` were searched, the one that a forced end comes in, and with the goal "win", an estimate."""

    turns: int | None = field(default=None, repr=False)
    ends_in: int | None = None
    estimate: Estimate | None = None


@dataclass(frozen=True, repr=False, kw_only=True)
class Grade(Horizon, Story):
    """How a given move compares with the best. `chance_lost` is an estimate."""

    chance_lost: float | None = None
    verdict: Verdict | None = None


@dataclass(frozen=True, repr=False)
class ValuedMove(Horizon):
    """A block or an attack, whichever was asked for, and what it is worth."""

    outcome: Outcome | None
    score: float | None
    blocks: Block | None = None
    attack: list[int] | None = None


@dataclass(frozen=True, repr=False)
class Gap(Record):
    """What one move gives up against another, in score and in estimated chance."""

    score: float | None
    chance: float | None = None


@dataclass(frozen=True, repr=False)
class TrickGroup(Record):
    """Cards that do the same here: their `harm` to the `plain` best move, and the `cost` of playing around them."""

    cards: list[str]
    plain: ValuedMove
    best: ValuedMove
    harm: Gap
    cost: Gap


@dataclass(frozen=True, repr=False)
class MayHave(Record):
    """The report on `may_have`. `plain` is the best move if they hold nothing. The worst group comes first."""

    groups: list[TrickGroup]
    unpayable: list[str]
    plain: ValuedMove | None = None
    unmodelled: list[Unmodelled] | None = None


@dataclass(frozen=True, repr=False)
class OpenMana(Record):
    """How much open mana the move can stand, of the amounts up to `tried`."""

    tried: int
    unchanged_up_to: int
    loses_at: int | None


@dataclass(frozen=True, repr=False, kw_only=True)
class Searched(Story):
    """What every combat answer has. `board` shows how the board was read, as the fields of a request."""

    nodes: int = field(repr=False)
    stop: Stop | None = None
    prelude: Prelude | None = None
    may_have: MayHave | None = field(default=None, repr=False)
    open_mana: OpenMana | None = None
    board: dict[str, Any] | None = field(default=None, repr=False)
    unmodelled: list[Unmodelled] | None = None


@dataclass(frozen=True, repr=False)
class BlockGrade(Grade):
    """What one block is worth, or the `reason` why it is illegal. `legal` is None if a limit left that open."""

    legal: bool | None
    reason: str | None = None
    survives: bool | None = None
    score: float | None = None
    behind_best: float | None = None
    fights: list[Fight] | None = field(default=None, repr=False)
    checks: list[Check] | None = field(default=None, repr=False)
    loss: Loss | None = None
    outcome: Outcome | None = field(default=None, repr=False)


@dataclass(frozen=True, repr=False)
class RankedBlock(Horizon):
    """One of the best blocks."""

    blocks: Block
    score: float | None
    outcome: Outcome | None = field(default=None, repr=False)


@dataclass(frozen=True, repr=False)
class TradeoffPoint(Record):
    """A block that no other beats in both life and material."""

    life_lost: int
    material: float
    blocks: Block
    holds_floor: bool | None = None


@dataclass(frozen=True, repr=False)
class BlockAnswer(Searched, Horizon):
    """The best block, as (defender, attacker) pairs, and its score for the defending player.

    `score` is None if the block does not survive; `life_needed` is then the least life at which one would. Unless
    `proven`, `stop` names the limit that came first, and `bound` is never below the best score. `given` grades the
    block that was passed.
    """

    blocks: Block
    survives: bool | None
    score: float | None
    proven: bool
    bound: float | None
    holds_floor: bool | None = None
    life_needed: int | None = None
    fights: list[Fight] | None = None
    checks: list[Check] | None = field(default=None, repr=False)
    loss: Loss | None = None
    no_block: BlockGrade | None = None
    given: BlockGrade | None = None
    top: list[RankedBlock] | None = None
    unique: bool | None = None
    tradeoff: list[TradeoffPoint] | None = None
    outcome: Outcome | None = field(default=None, repr=False)


@dataclass(frozen=True, repr=False)
class Alternative(Horizon):
    """An attack to compare the best one with."""

    attack: list[int]
    outcome: Outcome | None
    score: float | None


@dataclass(frozen=True, repr=False)
class AttackGrade(Grade):
    """What one attack is worth, or the `reason` why it is illegal."""

    legal: bool
    reason: str | None = None
    outcome: Outcome | None = None
    score: float | None = None
    behind_best: float | None = None


@dataclass(frozen=True, repr=False)
class AttackAnswer(Searched, Horizon):
    """The best attack, as indices, and its outcome for the attacking player. Only an open outcome has a `score`.

    Unless `proven`, `stop` names the limit that came first, and no attack does better than `bound_outcome` and `bound`.
    """

    attack: list[int]
    outcome: Outcome | None
    score: float | None
    proven: bool
    bound: float | None
    bound_outcome: Outcome
    everything: Alternative | None = None
    stay_home: Alternative | None = None
    given: AttackGrade | None = None
    targets: list[int | None] | None = None
    top: list[Alternative] | None = None
    unique: bool | None = None


@dataclass(frozen=True, repr=False)
class LethalAnswer(Searched):
    """Whether some attack wins this turn against every block; None if a limit left that open.

    If none does, `attack` forces the most `damage` through, and `blocks` holds it to that.
    """

    lethal: bool | None
    attack: list[int]
    damage: int | None
    blocks: Block
    proven: bool

    def __bool__(self) -> bool:
        """Whether a win is proven, so that `if lethal(...)` means what it says."""
        return self.lethal is True
