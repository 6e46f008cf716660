"""The answers of the typed functions: frozen dataclasses with the fields of the JSON contract.

A field that an answer does not have, such as `fights` without `explain`, is None. Indices count from 0.
"""

from ._combat import (
    Alternative,
    AttackAnswer,
    AttackGrade,
    BlockAnswer,
    BlockGrade,
    Estimate,
    Gap,
    LethalAnswer,
    MayHave,
    OpenMana,
    RankedBlock,
    TradeoffPoint,
    TrickGroup,
    Unmodelled,
    ValuedMove,
)
from ._games import CoinsAnswer, CoinsMove, Cut, HeapsAnswer, HeapsMove, Period, RectangleAnswer, Totals
from ._play import After, Check, Combat, Damage, Event, Fight, FightStep, ObjectId, Prelude, Reply, Standing

__all__ = [
    "After",
    "Alternative",
    "AttackAnswer",
    "AttackGrade",
    "BlockAnswer",
    "BlockGrade",
    "Check",
    "CoinsAnswer",
    "CoinsMove",
    "Combat",
    "Cut",
    "Damage",
    "Estimate",
    "Event",
    "Fight",
    "FightStep",
    "Gap",
    "HeapsAnswer",
    "HeapsMove",
    "LethalAnswer",
    "MayHave",
    "ObjectId",
    "OpenMana",
    "Period",
    "Prelude",
    "RankedBlock",
    "RectangleAnswer",
    "Reply",
    "Standing",
    "Totals",
    "TradeoffPoint",
    "TrickGroup",
    "Unmodelled",
    "ValuedMove",
]
