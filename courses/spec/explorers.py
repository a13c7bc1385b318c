"""An explorer as the browser gets it: its controls, and a frame for each of their settings."""

from typing import Annotated, Literal

from pydantic import Field

from courses.spec.base import Spec

Number = Annotated[float, Field(allow_inf_nan=False)] | int


class Control(Spec):
    kind: Literal["slider", "switch", "toggle"]
    label: str
    values: list[str]
    start: int


class Axes(Spec):
    x: str
    y: str
    xlim: tuple[Number, Number]
    ylim: tuple[Number, Number]


class ChartMark(Spec):
    kind: Literal["line", "points", "columns", "band", "bars", "hline", "vline"]
    # Positions in the explorer's `arrays`, which frames share.
    data: list[int]
    label: str = ""
    colour: Annotated[int, Field(ge=0, le=5)] = 0
    style: Literal["", "faint", "dashed"] = ""


class Frame(Spec):
    axes: int
    marks: list[int]
    says: str


class Explorer(Spec):
    controls: list[Control]
    arrays: list[list[int | Number | str | None]]
    axes: list[Axes]
    marks: list[ChartMark]
    # The last control varies fastest.
    frames: list[Frame]
