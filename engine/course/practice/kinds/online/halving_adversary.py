"""Choose outcomes that force as many mistakes on Halving as its bound allows."""

from itertools import compress

from msgspec.structs import replace

from engine.course.lesson import Goal, Hint, Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, building_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.advice import AdviceRound, advice_table, names_of, sign, votes_of
from engine.course.practice.writing import paragraphs, table
from engine.experts.rules.halving import Halving
from engine.experts.scene import ExpertsScene

_MISTAKES = 3  # the bound, for 8 to 15 experts
_ROUNDS = _MISTAKES + 1


def pose(dice: Dice) -> Step:
    experts = dice.between(9, 12)
    names = names_of(experts)
    trap = dice.between(1, _MISTAKES)
    rounds = _rounds(dice, experts, trap)
    for_plus = [[number, " ".join(compress(names, each.said))] for number, each in enumerate(rounds, start=1)]

    working = []
    for number, vote in enumerate(votes_of(Halving(experts, _ROUNDS), rounds), start=1):
        left = int(vote.weights @ ~vote.advice.wrong)
        working.append([number, sign(vote.prediction), sign(vote.advice.outcome), left])

    solved = advice_table(rounds)
    start = ExpertsScene(
        source="table",
        table=replace(solved, outcomes="+" * _ROUNDS),  # so that the scene does not hold the answer
        role="adversary",
        panels=("board",),
        hidden_layers=("detail", "playback"),
    )
    return building_problem(
        paragraphs(
            f"Halving has {experts} experts, A to {names[-1]}. A tied vote counts as up (+).",
            table(["Round", "These say +, the rest −"], for_plus),
            f"Choose each round’s outcome, so that Halving makes {_MISTAKES} mistakes and one expert stays perfect. "
            "Plan ahead.",
        ),
        start,
        [
            Goal("loss", at_least=str(_MISTAKES)),
            Goal("best_loss", equals="0"),
            Goal("scene.algorithm", equals=start.algorithm),
            Goal("scene.role", equals=start.role),
            Goal("scene.source", equals=start.source),
            Goal("scene.table.title", equals=solved.title),
        ],
        slips=[
            Hint("best_loss", above="0", text="Now nobody is perfect. Never go against *all* the survivors."),
            Hint("rounds", below=str(_ROUNDS), text=f"Choose an outcome for each of the {_ROUNDS} rounds."),
        ],
        hint="A mistake on a lopsided vote costs too many survivors. You can afford to let Halving be right once.",
        solution=paragraphs(
            f"Let Halving be right in round {trap}, where a mistake would cost too many survivors.",
            table(["Round", "Predicts", "Outcome", "Survivors"], working),
        ),
        built=replace(start, moves=solved.outcomes),
        cursor=END,
    )


def _rounds(dice: Dice, experts: int, trap: int) -> list[AdviceRound]:
    """The survivors split evenly, but for the round of the trap."""
    survivors = list(range(experts))
    to_force = _MISTAKES
    rounds = []
    for number in range(1, _ROUNDS + 1):
        if number == trap:
            # The majority is enough for all the mistakes to come. The minority is too few for the rest of them.
            minority = min(len(survivors) - 2**to_force, 2 ** (to_force - 1) - 1)
            kept = dice.several(survivors, len(survivors) - minority)
        else:
            kept = dice.several(survivors, len(survivors) // 2)
            to_force -= 1
        is_tie = 2 * len(kept) == len(survivors)
        outcome = False if is_tie else dice.flip()

        said = [dice.flip() for _ in range(experts)]
        for expert in survivors:
            said[expert] = outcome if expert in kept else not outcome
        rounds.append(AdviceRound(said, outcome))
        survivors = kept
    return rounds


KIND = ProblemKind("halving-adversary", "Be Halving’s adversary", 10, pose)
