"""Which problems are asked: the next for a student, or a set for a lecturer."""

from collections.abc import Collection, Iterator
from itertools import cycle

from engine.core import limits
from engine.core.errors import InputError
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from engine.course.practice.record import PracticeRecord
from engine.text.words import listed, quoted

# Of the lessons, in order
TOPICS = (
    *("learning", "hoeffding", "finite-classes", "occam"),
    *("shattering", "vc-dimension", "sauer", "vc-bound"),
    *("perceptron", "halving", "weighted-majority", "randomising", "bandits"),
)

_FIRST_SEED = 1000  # past those of the lessons' own problems
_REST = 2  # other problems, before a kind that was missed comes back


def next_problem(record: PracticeRecord, lessons: Collection[int], shaky_lessons: Collection[int]) -> Step:
    """Every other one is of a weak kind, if one is due. The rest take turns, and so do their lessons."""
    seed = _FIRST_SEED + record.asked
    kinds = Dice(seed).shuffled([kind for kind in KINDS.values() if kind.lesson in lessons])

    def last_asked(kind: ProblemKind) -> int:
        return record.kinds[kind.name].last_asked if kind.name in record.kinds else -1

    def turn_of(kind: ProblemKind) -> tuple[int, int]:
        return last_asked(kind), max(last_asked(other) for other in kinds if other.lesson == kind.lesson)

    def is_due(kind: ProblemKind) -> bool:
        if kind.name not in record.kinds:
            return kind.lesson in shaky_lessons
        return not record.kinds[kind.name].was_solved and record.asked - last_asked(kind) > _REST

    weak = list(filter(is_due, kinds)) if record.asked % 2 == 0 else []
    missed = [kind for kind in weak if kind.name in record.kinds]
    return pose(min(missed or weak or kinds, key=turn_of).name, seed)


def problem_set(topic: str | None, count: int, seed: int) -> Iterator[Step]:
    """The topic's kinds take turns, and each problem has the next seed."""
    limits.require_between("The number of problems", count, 1, limits.PROBLEMS)
    limits.require_between("The seed", seed, 0, limits.SEED)
    kinds = cycle(Dice(seed).shuffled(_kinds_of(topic)))
    for index in range(count):
        yield pose(next(kinds).name, (seed + index) % (limits.SEED + 1))


def topic_of(kind: ProblemKind) -> str:
    return TOPICS[kind.lesson - 1]


def _kinds_of(topic: str | None) -> list[ProblemKind]:
    """By a topic's name, its lesson's number, or a kind's name."""
    if topic is None:
        return list(KINDS.values())
    wanted = "-".join(topic.casefold().split())
    found = [kind for kind in KINDS.values() if wanted in (topic_of(kind), str(kind.lesson), kind.name)]
    if not found:
        choices = listed(TOPICS, len(TOPICS), "or")
        raise InputError(f"There is no topic {quoted(topic)}. Choose {choices}; a lesson’s number; or a kind.")
    return found
