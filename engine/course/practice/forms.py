"""The four forms of a problem. A slip that happens to give the right answer is left out."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from engine.course.answers import WantedNumber, evaluate
from engine.course.lesson import Goal, HandRound, HandRun, Hint, Ordering, Question, RoundSlip, Slip, Step, Task
from engine.course.practice.dice import Dice
from engine.declarations.panels import HEADLINE_LAYER
from engine.declarations.scene import Scene
from engine.formats.scenes import Snapshot

Value: TypeAlias = int | float | Decimal | Fraction

EXACT = "0"
END = 10**9  # as a cursor

_FALSE_LINES = 2


class WorkedRound(NamedTuple):
    label: str
    values: Sequence[Value]
    slips: Sequence[tuple[Sequence[Value], str]] = ()  # each with its reply


class TrueLine(NamedTuple):
    text: str
    rests_on: tuple[int, ...] = ()  # earlier lines, from 1


def number_problem(
    text: str,
    answer: Value,
    *,
    precision: str,
    slips: Sequence[tuple[Value, str]],
    hint: str,
    solution: str,
    seen: Snapshot,
    about_lab: str = "",
    figure: Scene | None = None,
) -> Step:
    known = [Slip(_typed(value), reply) for value, reply in slips if not _passes(value, answer, precision)]
    question = Question(value=_typed(answer), precision=precision, slips=tuple(known), hint=hint, explanation=solution)
    return _step(text, question, seen, about_lab, figure)


def hand_run_problem(
    text: str,
    columns: Sequence[str],
    rounds: Sequence[WorkedRound],
    *,
    precision: str,
    hint: str,
    solution: str,
    seen: Snapshot,
    about_lab: str = "",
    figure: Scene | None = None,
) -> Step:
    rows = tuple(_hand_round(each, precision) for each in rounds)
    question = HandRun(columns=tuple(columns), rounds=rows, precision=precision, hint=hint, explanation=solution)
    return _step(text, question, seen, about_lab, figure)


def ordering_problem(
    dice: Dice,
    text: str,
    lines: Sequence[TrueLine],
    false_lines: Mapping[str, str],
    *,
    hint: str,
    solution: str,
    seen: Snapshot,
    about_lab: str = "",
) -> Step:
    """`false_lines` says why each is false. The dice pick two of them."""
    true_texts = [line.text for line in lines]
    offered = dice.shuffled([*true_texts, *dice.several(list(false_lines), _FALSE_LINES)])
    order = tuple(offered.index(each) + 1 for each in true_texts)
    needs = {line.text: tuple(order[earlier - 1] for earlier in line.rests_on) for line in lines}
    question = Ordering(
        choices=tuple(offered),
        replies=tuple(false_lines.get(each, "") for each in offered),
        rests_on=tuple(needs.get(each, ()) for each in offered),
        order=order,
        hint=hint,
        explanation=solution,
    )
    hidden = (*(seen.scene.hidden_layers or ()), HEADLINE_LAYER.id)  # it numbers the lines of the lab's own proof
    return _step(text, question, Snapshot(seen.scene.staged(hidden_layers=hidden), seen.cursor), about_lab)


def building_problem(
    text: str,
    start: Scene,
    goals: Sequence[Goal],
    *,
    slips: Sequence[Hint],
    hint: str,
    solution: str,
    built: Scene,
    cursor: int = 0,
) -> Step:
    """`built` is one scene that meets the goals."""
    task = Task(tuple(goals), tuple(slips), hint, solution, built)
    return Step(text=text, scene=start, cursor=cursor, task=task)


def _step(text: str, question: Question, seen: Snapshot, about_lab: str, figure: Scene | None = None) -> Step:
    view = Step(text=about_lab, scene=seen.scene, cursor=seen.cursor)
    return Step(text=text, scene=figure, question=question, seen=view)


def _hand_round(worked: WorkedRound, precision: str) -> HandRound:
    slips = []
    for values, reply in worked.slips:
        pairs = zip(values, worked.values, strict=True)
        if not all(_passes(wrong, right, precision) for wrong, right in pairs):
            slips.append(RoundSlip(tuple(map(_typed, values)), reply))
    return HandRound(worked.label, tuple(map(_typed, worked.values)), tuple(slips))


def _passes(given: Value, answer: Value, precision: str) -> bool:
    wanted = WantedNumber(evaluate(_typed(answer), {}), precision)
    return wanted.is_near(evaluate(_typed(given), {}), wanted.value)


def _typed(value: Value) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)
