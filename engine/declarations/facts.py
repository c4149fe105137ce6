"""What is true of a scene, by name. Lessons quote facts, their tasks set goals for them, and a command prints them."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, Generic, NamedTuple, TypeAlias

from msgspec import Struct

from engine.core.jobs import Job, Result
from engine.declarations.scene import Condition, SceneType, always

FactValue: TypeAlias = bool | int | float | Decimal | str | None
Facts: TypeAlias = dict[str, FactValue]


class Fact(Struct, Generic[Result], frozen=True):
    name: str
    type: type[bool] | type[int] | type[float] | type[str]
    description: str
    read: Callable[[Result], object]  # None where the fact has no value

    def value(self, result: Result) -> FactValue:
        """As the declared type, so that no numpy number gets out."""
        found = self.read(result)
        return None if found is None else self.type(found)  # type: ignore[arg-type, call-overload]


class LabRun(NamedTuple):
    """What a lab has worked out for its scene so far."""

    trace: Any = None
    is_whole: bool = False  # the trace
    study: Any = None  # the finished experiment of the tab on show


def whole_trace(scene: object, run: LabRun) -> Any:
    return run.trace if run.is_whole else None


def study(scene: object, run: LabRun) -> Any:
    return run.study


class FactGroup(Struct, Generic[SceneType, Result], frozen=True):
    """Facts that are all read from the result of one job. They are about the end of the run."""

    work_out: Callable[[SceneType], Job[Result]]
    facts: Sequence[Fact[Result]]
    when: Condition[SceneType] = always
    where: str = ""  # `when` in words, such as "on the Orders tab"
    # The job's result, taken from a lab that shows the scene; or None, while the lab does not have it.
    take: Callable[[SceneType, LabRun], Result | None] | None = None

    def values(self, scene: SceneType) -> Job[Facts]:
        return self.read((yield from self.work_out(scene)))

    def read(self, result: Result) -> Facts:
        return {fact.name: fact.value(result) for fact in self.facts}
