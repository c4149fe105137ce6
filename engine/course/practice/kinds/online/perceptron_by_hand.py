"""The perceptron's w after each of four points."""

from itertools import product

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, EXACT, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.plane import ONLY_POINTS, RULE, Example, bullets, points_of
from engine.course.practice.writing import paragraphs, table, vector
from engine.formats.scenes import Snapshot
from engine.perceptron.algorithm import Numbers, Perceptron
from engine.perceptron.scene import PerceptronScene
from engine.text.words import letter

_PLACES = [place for place in product(range(-3, 4), repeat=2) if any(place)]
_MISTAKES = (2, 3)  # so that both cases come up after the first point


def pose(dice: Dice) -> Step:
    examples = _examples(dice)
    learner = Perceptron(dimensions=2)
    rounds = []
    working = []
    for index, (x, y) in enumerate(examples):
        before = learner.weights
        agreement = y * learner.score(x)
        is_mistake = learner.learn(x, y)
        rounds.append(WorkedRound(f"After {letter(index)}", learner.weights, _slips(before, x, y, agreement)))
        change = f"{'add' if y > 0 else 'subtract'} ${vector(x)}$" if is_mistake else "none"
        working.append([letter(index), f"${agreement}$", change, f"${vector(learner.weights)}$"])

    scene = PerceptronScene(own=points_of(examples), one_pass=True, panels=("canvas",))
    return hand_run_problem(
        paragraphs(f"{RULE} Give $w$ after each of these:", bullets(examples)),
        ["$w_1$", "$w_2$"],
        rounds,
        precision=EXACT,
        hint=r"Work out $y\,(w \cdot x)$ with the $w$ from before. If it is 0 or less, add $y\,x$ to $w$.",
        solution=table(["Point", r"$y\,(w \cdot x)$", "Change", "$w$"], working),
        seen=Snapshot(scene.staged(hidden_layers=("w-star", "margin", "radius", "evidence")), END),
        figure=scene.staged(hidden_layers=ONLY_POINTS),
    )


def _examples(dice: Dice) -> list[Example]:
    """A line through the origin separates them, as the lesson assumes."""
    while True:
        a, b = dice.pick(_PLACES)
        off_the_line = [x for x in _PLACES if a * x[0] + b * x[1] != 0]
        examples: list[Example] = [(x, 1 if a * x[0] + b * x[1] > 0 else -1) for x in dice.several(off_the_line, 4)]
        learner = Perceptron(dimensions=2)
        has_both_labels = len({y for _, y in examples}) == 2
        if has_both_labels and sum(learner.learn(x, y) for x, y in examples) in _MISTAKES:
            return examples


def _slips(w: Numbers, x: Numbers, y: int, agreement: float) -> list[tuple[Numbers, str]]:
    added = (w[0] + y * x[0], w[1] + y * x[1])
    subtracted = (w[0] - y * x[0], w[1] - y * x[1])
    if agreement > 0:
        return [(added, "This point is already on its own side. Only a mistake changes $w$.")]
    is_missed = "A score of exactly 0 counts as a mistake." if agreement == 0 else "This point is on the wrong side."
    return [
        (w, f"{is_missed} So $w$ must change."),
        (subtracted, rf"Mind the sign: the update adds $y\,x$, and here $y = {y:+}$."),
    ]


KIND = ProblemKind("perceptron-by-hand", "Run the perceptron", 9, pose)
