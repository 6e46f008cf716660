"""Runs maximin and three general solvers on the same seeded boards, and writes the table and the plot."""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plot import draw_plot

PLAIN_CLASSES = [
    *("table-6", "table-12", "wide-20", "wide-40", "wide-100", "outnumbered-20"),
    *("uniform-20", "uniform-40", "giants-18", "giants-30", "tokens-500"),
]
RULES_CLASSES = ["rules-12", "rules-20", "rules-40"]
US = "maximin"
PEERS = ["SCIP", "HiGHS", "CP-SAT"]


@dataclass
class Run:
    """One solver on the boards of one class, by index. A peer gets no board whose gangs are too many to list."""

    boards: dict[int, dict[str, Any]]
    peak_megabytes: float

    def times(self) -> list[float]:
        return [board["seconds"] * 1000 for board in self.boards.values()]

    def median(self) -> float:
        return statistics.median(self.times())


Results = dict[str, dict[str, Run]]


def measure(command: list[str | Path], source: Path, peak_file: Path) -> Run:
    """GNU time starts the command, because a child of this process would inherit its peak memory."""
    with source.open() as models:
        timed = ["time", "--format=%M", f"--output={peak_file}", *command]
        output = subprocess.run(timed, stdin=models, stdout=subprocess.PIPE, check=True).stdout
    boards = {index: json.loads(line) for index, line in enumerate(output.splitlines()) if line != b"null"}
    return Run(boards, int(peak_file.read_text()) / 1024)


def run_class(name: str, options: argparse.Namespace) -> dict[str, Run]:
    models, peak_file = options.output / "models.jsonl", options.output / "peak"
    with models.open("w") as file:
        subprocess.run([options.boards_program, "model", name, str(options.boards)], stdout=file, check=True)
    runs = {US: measure([options.boards_program, "time", name, str(options.boards)], Path(os.devnull), peak_file)}
    for peer, python in (("SCIP", sys.executable), ("HiGHS", sys.executable), ("CP-SAT", options.cp_sat_python)):
        if peer not in options.peers:
            continue
        runs[peer] = measure(
            [python, Path(__file__).with_name("solve.py"), peer, str(options.limit)], models, peak_file
        )
    return {solver: run for solver, run in runs.items() if run.boards}


def disagreements(results: Results) -> list[str]:
    return [
        f"{name}, board {index}: {peer} proved {theirs['score']}, and we {ours['score']}"
        for name, runs in results.items()
        for peer, run in runs.items()
        for index, theirs in run.boards.items()
        for ours in [runs[US].boards[index]]
        if ours["proven"] and theirs["proven"] and ours["score"] != theirs["score"]
    ]


def speed_up(runs: dict[str, Run]) -> float:
    """The fastest peer's median over ours, on the boards that it was given."""
    fastest = min((run for peer, run in runs.items() if peer != US), key=Run.median, default=runs[US])
    return fastest.median() / Run({index: runs[US].boards[index] for index in fastest.boards}, 0).median()


def figure(number: float) -> str:
    """Two significant digits, without an exponent."""
    decimals = 1 - math.floor(math.log10(number)) if number > 0 else 0
    return f"{round(number, decimals):,.{max(decimals, 0)}f}"


def report(results: Results) -> str:
    lines = ["| Class | Solver | Proven | Median ms | Mean ms | Worst ms | Mean nodes | Peak MB | Times as fast |"]
    lines.append("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, runs in results.items():
        for solver, run in runs.items():
            nodes = statistics.mean(board["nodes"] for board in run.boards.values())
            numbers = [run.median(), statistics.mean(run.times()), max(run.times()), nodes, run.peak_megabytes]
            proven = sum(board["proven"] for board in run.boards.values())
            cells = [name if solver == US else "", solver, f"{proven} of {len(run.boards)}"]
            cells += [*map(figure, numbers), f"**{figure(speed_up(runs))}**" if solver == US else ""]
            lines.append(f"| {' | '.join(cells)} |")
    plain = [speed_up(runs) for name, runs in results.items() if name in PLAIN_CLASSES]
    if plain:
        mean, least = figure(statistics.geometric_mean(plain)), figure(min(plain))
        lines.append(
            f"\nPlain classes: {mean} times as fast as the fastest peer in the geometric mean, {least} at least."
        )
    return "\n".join(lines) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--boards-program", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--cp-sat-python", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--output", type=Path, required=True, help="the folder for table.md and peers.svg")
    parser.add_argument("--boards", type=int, default=10, help="boards of each class (10)")
    parser.add_argument("--limit", type=float, default=5, help="seconds that a peer gets for a board (5)")
    parser.add_argument("--classes", nargs="+", choices=PLAIN_CLASSES + RULES_CLASSES, metavar="CLASS")
    parser.add_argument("--peers", nargs="+", choices=PEERS, default=PEERS, metavar="PEER", help="(all three)")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)

    results: Results = {}
    for name in options.classes or PLAIN_CLASSES + RULES_CLASSES:
        results[name] = run_class(name, options)
        print(f"{name}: {figure(speed_up(results[name]))} times as fast", file=sys.stderr)
        (options.output / "table.md").write_text(report(results))
    medians = {name: {solver: run.median() for solver, run in runs.items()} for name, runs in results.items()}
    draw_plot(medians, options.output / "peers.svg")
    print(report(results))
    wrong = disagreements(results)
    print("\n".join(wrong) or "All proven optima agree.")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
