"""Everything that a student is told about one attempt, as data and as text."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"


HEADLINES = {
    Verdict.PASSED: "Passed",
    Verdict.FAILED: "Not right yet",
    Verdict.ERROR: "The code stopped with an error",
    Verdict.TIMEOUT: "Out of time",
    Verdict.MEMORY_LIMIT: "Out of memory",
    Verdict.OUTPUT_LIMIT: "Too much output",
}


class Told(BaseModel):
    model_config = ConfigDict(frozen=True)


class ValuePair(Told):
    """One of the student's values on the example, beside the expected one."""

    label: str
    yours: str
    expected: str
    right: bool
    # For the chart, between -1 and 1.
    yours_bar: float = 0
    expected_bar: float = 0


class Grid(Told):
    title: str
    columns: list[str]
    rows: list[list[str]]
    more_rows: int = 0

    def lines(self) -> list[str]:
        return [" | ".join(row) for row in [self.columns, *self.rows] if row]


class PartFeedback(Told):
    name: str
    title: str
    verdict: Verdict
    sentences: list[str] = []
    # Markdown: a known mistake's explanation, a general one's, or a broken law.
    diagnoses: list[str] = []
    mistake: str = ""
    traceback: str = ""
    pairs: list[ValuePair] = []
    grids: list[Grid] = []

    @property
    def has_negative_bars(self) -> bool:
        return any(pair.yours_bar < 0 or pair.expected_bar < 0 for pair in self.pairs)

    def lines(self) -> list[str]:
        lines = [*self.sentences, *self.diagnoses, *filter(None, [self.traceback])]
        lines += ["On the example:"] if self.pairs or self.grids else []
        lines += [f"  {p.label}: yours {p.yours}, expected {p.expected}" for p in self.pairs]
        for grid in self.grids:
            lines.append(f"{grid.title}:")
            lines += [f"  {line}" for line in grid.lines()]
        return lines


class Feedback(Told):
    verdict: Verdict
    score: float
    headline: str
    parts: list[PartFeedback]
    # The lesson heading to read again.
    section: str = ""
    notes: list[str] = []
    stdout: str = ""
    stderr: str = ""
    # PNG files in base64.
    pictures: list[str] = []

    @property
    def text(self) -> str:
        lines = [f"{self.headline}."]
        for part in self.parts:
            if len(self.parts) > 1:
                lines.append(f"{part.title}: {HEADLINES[part.verdict].lower()}.")
            lines += part.lines()
        if self.section:
            lines.append(f"See “{self.section}” in the lesson.")
        lines += self.notes
        for title, printed in (("Printed", self.stdout), ("Warnings", self.stderr)):
            lines += [f"{title}:\n{printed.rstrip()}"] if printed else []
        return "\n".join(lines)
