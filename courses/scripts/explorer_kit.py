"""Call an explorer's function at every setting of its controls, and record what it plots.

This file's text runs in the sandbox beside a lesson's scripts, so it imports nothing of ours.
`courses.spec.explorers` describes what it returns.
"""

import inspect
import itertools
import json
import math
from collections.abc import Callable
from typing import Any

import numpy as np

MOST_FRAMES = 600
COLOURS = {"teal": 0, "orange": 1, "indigo": 2, "red": 3, "grey": 4, "ink": 5}
Record = dict[str, Any]


class Plot:
    def __init__(self) -> None:
        self.marks: list[Record] = []
        self.labels = ("", "")
        self.limits: Record = {}
        self.says = ""

    def axes(self, x: str = "", y: str = "", xlim: Any = None, ylim: Any = None) -> None:
        self.labels = (x, y)
        given = {"xlim": xlim, "ylim": ylim}.items()
        self.limits = {name: list(map(float, ends)) for name, ends in given if ends is not None}

    def say(self, text: str) -> None:
        self.says = text

    def line(self, x: Any, y: Any, label: str = "", **look: Any) -> None:
        """`y` may hold a row for each of several lines."""
        self._add("line", [x, *np.atleast_2d(y)], label, **look)

    def points(self, x: Any, y: Any, label: str = "", **look: Any) -> None:
        self._add("points", [x, y], label, **look)

    def columns(self, x: Any, heights: Any, label: str = "", **look: Any) -> None:
        self._add("columns", [x, heights], label, **look)

    def band(self, x: Any, low: Any, high: Any, label: str = "", **look: Any) -> None:
        self._add("band", [x, low, high], label, **look)

    def bars(self, names: Any, values: Any, label: str = "", **look: Any) -> None:
        self._add("bars", [names, values], label, **look)

    def hline(self, y: float, label: str = "", **look: Any) -> None:
        self._add("hline", [y], label, **{"colour": "grey", "style": "dashed"} | look)

    def vline(self, x: float, label: str = "", **look: Any) -> None:
        self._add("vline", [x], label, **{"colour": "grey", "style": "dashed"} | look)

    def _add(
        self, kind: str, data: list[Any], label: str, colour: str = "teal", style: str = ""
    ) -> None:
        if colour not in COLOURS or style not in ("", "faint", "dashed"):
            raise ValueError(f"colour is one of {', '.join(COLOURS)}, and style faint or dashed")
        names = [list(map(str, data.pop(0)))] if kind == "bars" else []
        arrays: list[list[Any]] = [*names, *map(_rounded, data)]
        if len(set(map(len, arrays))) > 1:
            raise ValueError(f"plot.{kind} got sequences of different lengths")
        look = {"label": str(label), "colour": COLOURS[colour], "style": style}
        self.marks.append({"kind": kind, "data": arrays, **look})


def tabulate(explore: Callable[..., None]) -> str:
    _, *parameters = inspect.signature(explore).parameters.values()
    choices = {parameter.name: _choices(parameter) for parameter in parameters}
    if not 2 <= (count := math.prod(map(len, choices.values()))) <= MOST_FRAMES:
        raise ValueError(f"the controls have {count} settings, and may have 2 to {MOST_FRAMES}")
    controls = [_control(p, choices[p.name], getattr(explore, "start", {})) for p in parameters]
    plots = []
    for setting in itertools.product(*choices.values()):
        plots.append(plot := Plot())
        explore(plot, **dict(zip(choices, setting, strict=True)))
        if not plot.marks or not plot.says:
            raise ValueError(f"at {setting}, explore must both draw and call plot.say")
    return json.dumps({"controls": controls} | _pooled(plots))


def _choices(parameter: inspect.Parameter) -> list[Any]:
    if isinstance(parameter.default, bool):
        return [False, True]
    if not isinstance(parameter.default, list | tuple | range | np.ndarray):
        raise ValueError(f"{parameter.name} needs a default: True, False, or a list of its values")
    return list(parameter.default)


def _control(parameter: inspect.Parameter, values: list[Any], starts: Record) -> Record:
    is_toggle, is_switch = isinstance(parameter.default, bool), isinstance(values[0], str)
    start = starts.get(parameter.name, parameter.default if is_toggle else values[0])
    show = str if is_toggle or is_switch else _slider_number
    shown, label = list(map(show, values)), parameter.annotation
    if label is parameter.empty or not isinstance(label, str):
        label = parameter.name.replace("_", " ").capitalize()
    return {
        "kind": "toggle" if is_toggle else "switch" if is_switch else "slider",
        "label": label,
        "values": shown,
        "start": shown.index(show(start)),
    }


def _slider_number(value: float) -> str:
    """Four digits have no comma, since they may be a year."""
    return format(value, ",.6g" if abs(value) >= 1e4 else ".6g").replace("-", "\N{MINUS SIGN}")


def _rounded(values: Any) -> list[float | None]:
    """To about a thousandth of their range, which is finer than a pixel."""
    array = np.asarray(values, dtype=float).ravel()
    finite = array[np.isfinite(array)]
    size = (np.ptp(finite) or np.abs(finite).max() / 100) if finite.size else 0
    places = min(12, 2 - math.floor(math.log10(size / 2))) if size else 0
    rounded = [round(value, max(0, places)) for value in array.tolist()]
    return [None if not math.isfinite(v) else int(v) if v.is_integer() else v for v in rounded]


def _pooled(plots: list[Plot]) -> Record:
    """Frames differ little, so each array, mark and pair of axes is stored once."""
    pools: dict[str, dict[str, int]] = {"arrays": {}, "marks": {}, "axes": {}}

    def place(pool: str, item: object) -> int:
        return pools[pool].setdefault(json.dumps(item), len(pools[pool]))

    # Frames with the same labels share their limits, or a change would only move the ticks.
    limits = {
        labels: _limits([mark for p in plots if p.labels == labels for mark in p.marks])
        for labels in {plot.labels for plot in plots}
    }
    frames = []
    for plot in plots:
        axes = {"x": plot.labels[0], "y": plot.labels[1]} | limits[plot.labels] | plot.limits
        marks = [m | {"data": [place("arrays", a) for a in m["data"]]} for m in plot.marks]
        placed = [place("marks", mark) for mark in marks]
        frames.append({"axes": place("axes", axes), "marks": placed, "says": plot.says})
    return {name: list(map(json.loads, pool)) for name, pool in pools.items()} | {"frames": frames}


def _limits(marks: list[Record]) -> Record:
    xs: list[float] = []
    ys: list[float] = []
    for mark in marks:
        kind, (first, *rest) = mark["kind"], mark["data"]
        if kind == "bars":
            xs += [0, *rest[0]]
            continue
        (ys if kind == "hline" else xs).extend(first)
        ys += itertools.chain(*rest)
        if kind == "columns":
            half = float(np.diff(np.unique(first)).min()) / 2 if len(set(first)) > 1 else 0.5
            xs += [min(first) - half, max(first) + half]
            ys.append(0)
    return {"xlim": _padded(xs), "ylim": _padded(ys)}


def _padded(values: list[float]) -> list[float]:
    known = [value for value in values if value is not None] or [0]
    low, high = min(known), max(known)
    margin = 0.04 * (high - low) or 0.5
    return [low - margin if low else 0, high + margin]
