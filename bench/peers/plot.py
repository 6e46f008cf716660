"""The picture of the comparison."""

import importlib
import math
from pathlib import Path

STYLES = {"maximin": ("o", "#0b6e4f"), "SCIP": ("s", "#b5540a"), "HiGHS": ("^", "#3b5bb5"), "CP-SAT": ("D", "#7a7a7a")}


def draw_plot(medians: dict[str, dict[str, float]], path: Path) -> None:
    """Plots median milliseconds by class and solver on a log scale."""
    matplotlib = importlib.import_module("matplotlib")
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "maximin", "font.size": 10})
    figure = importlib.import_module("matplotlib.figure").Figure(figsize=(8, 4.8), layout="constrained")
    axes = figure.subplots()
    for solver, (marker, colour) in STYLES.items():
        times = [by_solver.get(solver, math.nan) for by_solver in medians.values()]
        axes.plot(times, list(medians), marker, color=colour, label=solver)
    axes.set_xscale("log")
    axes.set_xticks([10.0**power for power in range(-3, 5)])
    axes.set_xticklabels(["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"])
    axes.minorticks_off()
    axes.set_xlabel("Median processor time")
    axes.invert_yaxis()
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=5, frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})
