"""A run of Halving in words."""

import numpy as np

from engine.experts.halving import Halving
from engine.experts.trace import ExpertsTrace, Vote
from engine.phases import Phase
from engine.words import Story, agree, counted, power_of_two, quoted, rounded


def direction(positive: bool) -> str:
    return "up" if positive else "down"


def story(trace: ExpertsTrace, t: int, phase: Phase) -> Story:
    if t == 0:
        return Story(
            f"{trace.experts:,} experts will each predict up (+) or down (−). Whom should we trust?",
            "Halving follows the majority of those never yet wrong. If one is perfect, it makes at most "
            f"{_bound(trace)} mistakes. Press Space to play.",
        )
    vote = trace.vote(t)
    prediction, outcome = direction(vote.prediction), direction(vote.outcome)
    if phase is Phase.PREDICT:
        reason = "A tied vote predicts up." if vote.up == vote.down else "Only experts never yet wrong may vote."
        return Story(
            f"Round {t:,}: the vote is {vote.up:,} up, {vote.down:,} down, so Halving says {prediction}",
            reason,
        )
    if phase is Phase.REVEAL:
        verdict = "right" if vote.prediction == vote.outcome else "wrong"
        return Story(
            f"Round {t:,}: the outcome is {outcome}, so Halving was {verdict}",
            f"{vote.dropped:,} of the {counted(vote.up + vote.down, 'voter')} said {direction(not vote.outcome)}.",
        )
    if not vote.left:
        return Story(
            f"Round {t:,}: every expert has now been wrong, so Halving stops",
            "The version space, the set of experts never yet wrong, is empty, so nobody is left to vote. "
            "The bound of log₂ N mistakes assumed a perfect expert, and does not apply.",
        )
    return Story(f"Round {t:,}: {_what_happened(vote)}", f"{_why(trace, t, vote)} {_tally(trace, t)}")


def rule(trace: ExpertsTrace, t: int, phase: Phase) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    lines = ["predict the survivors’ majority", "see the outcome", "drop those that were wrong"]
    if t == 0:
        return lines
    vote = trace.vote(t)
    numbers = [
        f"{direction(vote.prediction)}, {max(vote.up, vote.down):,} to {min(vote.up, vote.down):,}",
        direction(vote.outcome),
        f"{vote.up + vote.down:,} → {vote.left:,}",
    ]
    return [f"{line}:  {numbers[i]}" if i <= phase else line for i, line in enumerate(lines)]


def survivor_bound(trace: ExpertsTrace, t: int) -> str:
    value = trace.survivor_bound[t]
    text = rounded(value)
    equals = "=" if float(text.replace(",", "")) == value else "≈"
    return f"at most {trace.experts:,} / {power_of_two(int(trace.mistakes[t]))} {equals} {text}"


def record(trace: ExpertsTrace, t: int, expert: int) -> str:
    """One expert's standing after t rounds."""
    right = int(trace.rounds_right[expert])
    standing = f"out since round {right + 1:,}" if right < t else "never wrong so far"
    return f"{trace.data.names[expert]}: {standing}"


def _bound(trace: ExpertsTrace) -> str:
    bound = Halving.mistake_bound(trace.experts)
    return f"log₂ {trace.experts:,} {'=' if bound.is_integer() else '≈'} {rounded(bound, 4)}"


def _what_happened(vote: Vote) -> str:
    out = f"{vote.dropped:,} of the {vote.up + vote.down:,} survivors {agree(vote.dropped, 'drops', 'drop')} out"
    if vote.prediction != vote.outcome:
        return f"Halving was wrong, and {out}"
    return f"Halving was right, and {out if vote.dropped else 'nobody new drops out'}"


def _why(trace: ExpertsTrace, t: int, vote: Vote) -> str:
    if vote.prediction != vote.outcome:
        return "Every mistake removes at least half."
    if vote.left == 1:
        return f"Only {quoted(trace.data.names[int(np.argmax(trace.alive(t)))])} has never been wrong."
    return "Wrong experts go even when the majority is right." if vote.dropped else "Every survivor was right."


def _tally(trace: ExpertsTrace, t: int) -> str:
    mistakes = counted(int(trace.mistakes[t]), "mistake")
    return f"Halving has made {mistakes}; with a perfect expert it makes at most {_bound(trace)}."
