"""Perfect, proven play of Magic combat, coin stacks, the rectangle game, heap games, and games of your own.

>>> import maximin
>>> maximin.block("2/2, 3/3 vs 1/4, 1/1, 0/1", life=5).score
-1
>>> maximin.solve({"game": "rectangle", "width": 4, "height": 3})["outcome"]
'win'

`block`, `attack`, `lethal`, `coins`, `rectangle` and `heaps` give the typed answers of `maximin.answers`; `solve` takes
and gives the dictionaries of the JSON contract. `Solver`, `PrunedSolver`, `RetrogradeSolver` and `GrundySolver`
solve a `Game` of your own.
"""

from . import _core, answers
from ._combat import Creature, attack, block, lethal
from ._errors import CycleError, InputError, LimitReached
from ._games import coins, heaps, rectangle
from ._requests import solve
from ._results import (
    Evaluation,
    GrundySolution,
    Mistake,
    PrunedEvaluation,
    PrunedSolution,
    RatedMove,
    Row,
    Solution,
    Verdict,
)
from ._rules import Game, Rules, grid, sum_of
from ._solvers import GrundySolver, PrunedSolver, RetrogradeSolver, Solver
from ._table import Table

__version__: str = _core.version

__all__ = [
    "Creature",
    "CycleError",
    "Evaluation",
    "Game",
    "GrundySolution",
    "GrundySolver",
    "InputError",
    "LimitReached",
    "Mistake",
    "PrunedEvaluation",
    "PrunedSolution",
    "PrunedSolver",
    "RatedMove",
    "RetrogradeSolver",
    "Row",
    "Rules",
    "Solution",
    "Solver",
    "Table",
    "Verdict",
    "answers",
    "attack",
    "block",
    "coins",
    "grid",
    "heaps",
    "lethal",
    "rectangle",
    "solve",
    "sum_of",
]
