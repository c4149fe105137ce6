"""EXP3's chances after each of three pulls."""

import math
from collections.abc import Sequence
from decimal import Decimal

from engine.bandits.learners.exp3_on_losses import Exp3OnLosses
from engine.bandits.scene import BanditsScene
from engine.bandits.typed_pulls import TypedPull
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, Value, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, table
from engine.formats.scenes import Snapshot
from engine.text.words import letter

_ARMS = 3
_NOT_CHANCES = "Those are the weights. Divide each by their total, so that the chances add up to 1."


def pose(dice: Dice) -> Step:
    eta = dice.pick([0.2, 0.25, 0.3, 0.4, 0.5])
    pulls = _pulls(dice)
    learner = Exp3OnLosses(_ARMS, len(pulls), eta)
    weights = [1.0] * _ARMS
    rounds = []
    working = []
    for number, (arm, reward) in enumerate(pulls, start=1):
        before = _chances(learner)
        estimate = learner.update(arm, float(reward))
        after = _chances(learner)
        weights[arm] *= math.exp(-eta * estimate)
        slips = [*_slips(before, arm, float(reward), eta), (tuple(weights), _NOT_CHANCES)]
        rounds.append(WorkedRound(f"After pull {number}", after, slips))
        working.append([letter(arm), *(f"{value:.3g}" for value in (estimate, weights[arm], *after))])

    told = ", then ".join(f"{letter(arm)} pays ${reward}$" for arm, reward in pulls)
    means = (Decimal("0.5"),) * _ARMS  # with typed pulls, they only say how many arms there are
    scene = BanditsScene(learner.name, "typed", means, eta=Decimal(str(eta)), pulls=tuple(pulls), pane="table")
    return hand_run_problem(
        paragraphs(
            rf"EXP3 on losses has the arms A, B and C, and $\eta = {eta}$. Every weight starts at 1, "
            "and a loss is 1 minus the reward.",
            f"It makes three pulls: {told}.",
            "After each pull, give the chances for the next one.",
        ),
        [r"$p_\text{A}$", r"$p_\text{B}$", r"$p_\text{C}$"],
        rounds,
        precision="0.01",
        hint=r"Divide the loss by the arm’s chance, to get $\hat\ell$. Multiply its weight by $e^{-\eta\hat\ell}$. "
        "Then divide each weight by the total.",
        solution=paragraphs(
            r"The estimate $\hat\ell$ is the loss divided by the pulled arm’s chance, which at first is $1/3$. "
            rf"Only that arm’s weight is multiplied by $e^{{-{eta}\,\hat\ell}}$.",
            table(["Pull", r"$\hat\ell$", "Its weight", r"$p_\text{A}$", r"$p_\text{B}$", r"$p_\text{C}$"], working),
        ),
        seen=Snapshot(scene.staged(panels=("ledger",), hidden_layers=("tab-controls",)), END),
    )


def _pulls(dice: Dice) -> list[TypedPull]:
    """One win and two losses. No arm loses twice, which would leave it too small a chance to work with on paper."""
    win = TypedPull(dice.between(0, _ARMS - 1), Decimal(1))
    losses = [TypedPull(arm, Decimal(0)) for arm in dice.several(range(_ARMS), 2)]
    return dice.shuffled([win, *losses])


def _chances(learner: Exp3OnLosses) -> list[float]:
    return [learner.chance(arm) for arm in range(_ARMS)]


def _slips(chances: list[float], arm: int, reward: float, eta: float) -> list[tuple[Sequence[Value], str]]:
    def after(estimate: float) -> list[float]:
        """The chances, if this were the estimate."""
        weights = list(chances)
        weights[arm] *= math.exp(-eta * estimate)
        return [weight / sum(weights) for weight in weights]

    chance = chances[arm]
    if reward == 1:
        no_change = "A reward of 1 is a loss of 0, so no weight changes."
        return [(after(1 / chance), no_change), (after(-1 / chance), no_change)]
    return [
        (chances, "A reward of 0 is a loss of 1, so that arm’s weight must shrink."),
        (after(1), "Divide the loss by the chance of that pull first."),
        (after(chance), "Divide the loss by the chance, and do not multiply."),
        (after(_ARMS), f"Divide by the chance that {letter(arm)} had at this pull. It was no longer $1/3$."),
        (after(-1 / chance), r"Mind the sign in $e^{-\eta\hat\ell}$: a loss makes a weight *smaller*."),
    ]


KIND = ProblemKind("exp3-by-hand", "Run EXP3", 13, pose)
