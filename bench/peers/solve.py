"""Usage: solve.py PEER SECONDS < MODELS

Gives each set packing to one general solver, on one thread, and prints a JSON line with what it found. Only the solve
call is timed. Each peer is imported only when it is asked for, since they may live in different environments.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass
class Packing:
    """Maximise gains . x over whole x from 0 to `most`, with each row's terms (column, coefficient) within capacity."""

    gains: list[int]
    most: list[int]
    rows: list[tuple[list[tuple[int, int]], int]]


@dataclass
class Result:
    proven: bool
    gain: float | None
    seconds: float
    nodes: int


def read_packing(model: dict[str, Any]) -> Packing:
    capacities = model["capacities"]
    packing = Packing([], [], [([], capacity) for capacity in capacities])
    for column, (gain, terms) in enumerate(model["columns"]):
        packing.gains.append(gain)
        packing.most.append(capacities[terms[0][0]])
        for row, coefficient in terms:
            packing.rows[row][0].append((column, coefficient))
    return packing


def timed(call: Callable[[], T]) -> tuple[T, float]:
    """Processor time, so that other work on the machine does not count against a peer."""
    start = time.process_time()
    result = call()
    return result, time.process_time() - start


def scip(packing: Packing, limit: float) -> Result:
    api = importlib.import_module("pyscipopt")
    model = api.Model()
    model.hideOutput()
    model.setParam("limits/time", limit)
    xs = [model.addVar(vtype="I", ub=most, obj=gain) for gain, most in zip(packing.gains, packing.most, strict=True)]
    for terms, capacity in packing.rows:
        model.addCons(api.quicksum(coefficient * xs[column] for column, coefficient in terms) <= capacity)
    model.setMaximize()
    _, seconds = timed(model.optimize)
    gain = model.getObjVal() if model.getNSols() > 0 else None
    return Result(model.getStatus() in ("optimal", "infeasible"), gain, seconds, model.getNTotalNodes())


def highs(packing: Packing, limit: float) -> Result:
    api = importlib.import_module("highspy")
    model = api.Highs()
    for option, value in {"output_flag": False, "threads": 1, "time_limit": limit, "mip_rel_gap": 0.0}.items():
        model.setOptionValue(option, value)
    for column, (gain, most) in enumerate(zip(packing.gains, packing.most, strict=True)):
        model.addCol(gain, 0, most, 0, [], [])
        model.changeColIntegrality(column, api.HighsVarType.kInteger)
    for terms, capacity in packing.rows:
        model.addRow(-api.kHighsInf, capacity, len(terms), [term[0] for term in terms], [term[1] for term in terms])
    model.changeObjectiveSense(api.ObjSense.kMaximize)
    _, seconds = timed(model.run)
    status, info = model.getModelStatus(), model.getInfo()
    optimal = status == api.HighsModelStatus.kOptimal
    proven = optimal or status == api.HighsModelStatus.kInfeasible
    return Result(proven, info.objective_function_value if optimal else None, seconds, info.mip_node_count)


def cp_sat(packing: Packing, limit: float) -> Result:
    api = importlib.import_module("ortools.sat.python.cp_model")
    model = api.CpModel()
    xs = [model.NewIntVar(0, most, "") for most in packing.most]
    for terms, capacity in packing.rows:
        model.Add(api.LinearExpr.WeightedSum([xs[term[0]] for term in terms], [term[1] for term in terms]) <= capacity)
    model.Maximize(api.LinearExpr.WeightedSum(xs, packing.gains))
    solver = api.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = limit
    # A lone worker needs the full linear relaxation to prove anything here.
    solver.parameters.linearization_level = 2
    status, seconds = timed(lambda: solver.Solve(model))
    gain = solver.ObjectiveValue() if status == api.OPTIMAL else None
    return Result(status in (api.OPTIMAL, api.INFEASIBLE), gain, seconds, solver.NumBranches())


PEERS = {"SCIP": scip, "HiGHS": highs, "CP-SAT": cp_sat}


def main() -> None:
    peer, limit = PEERS[sys.argv[1]], float(sys.argv[2])
    for line in sys.stdin:
        model = json.loads(line)
        if model is None:
            print("null")
            continue
        result = peer(read_packing(model), limit)
        score = None if result.gain is None else model["offset"] + model["unit"] * round(result.gain)
        print(json.dumps({"proven": result.proven, "score": score, "seconds": result.seconds, "nodes": result.nodes}))


if __name__ == "__main__":
    main()
