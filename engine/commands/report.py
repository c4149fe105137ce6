from collections.abc import Sequence
from dataclasses import dataclass

from engine.formats.tables.table import Reading


@dataclass(frozen=True)
class Report:
    """A command's answer, for people and for programs. The keys of `facts` are a public promise."""

    lines: list[str]
    facts: dict[str, object]
    reading: Reading | None = None
    warnings: Sequence[str] = ()  # beside those of the reading

    def as_text(self) -> str:
        return "\n".join([*self.lines, f"Columns: {self.reading.describe()}."] if self.reading else self.lines)

    def as_json(self) -> dict[str, object]:
        return self.facts | {"columns": self.reading.roles} if self.reading else self.facts
