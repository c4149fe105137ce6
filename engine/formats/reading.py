"""What a command or the preview says of a table. It stands apart, so that a report needs none of the readers."""

from dataclasses import dataclass

from engine.text.words import listed


@dataclass(frozen=True)
class Reading:
    """How a table was understood, for the user to check."""

    roles: dict[str, list[str]]  # role → names of columns
    warnings: list[str]

    def describe(self) -> str:
        parts = [f"{role}: {listed(names)}" for role, names in self.roles.items() if names]
        return "; ".join(parts)
