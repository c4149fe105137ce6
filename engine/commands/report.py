from collections.abc import Sequence

from msgspec import Struct

from engine.formats.reading import Reading


class Report(Struct, frozen=True):
    """A command's answer, for people and for programs. The keys of `facts` are a public promise."""

    lines: list[str]
    facts: dict[str, object]
    reading: Reading | None = None
    warnings: Sequence[str] = ()  # beside those of the reading
    problems: Sequence[str] = ()  # with any, the input is bad although there is an answer

    def all_warnings(self) -> list[str]:
        about_the_file = self.reading.warnings if self.reading else ()
        return [*about_the_file, *self.warnings]

    def as_text(self) -> str:
        lines = list(self.lines)
        if self.reading:
            lines.append(f"Columns: {self.reading.describe()}.")
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        if self.reading:
            return self.facts | {"columns": self.reading.roles}
        return self.facts
