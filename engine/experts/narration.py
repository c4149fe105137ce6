"""A run against experts, in words."""

import math

import numpy as np

from engine.core.phases import Phase
from engine.experts.rules import ExponentiatedGradient, Halving, WeightedMajority
from engine.experts.rules.rule import Voter
from engine.experts.sources import SOURCES, TABLE
from engine.experts.trace import ExpertsTrace, Round, Run
from engine.text.words import Story, agree, counted, percent, power_of_two, quoted, rounded


def about(trace: ExpertsTrace) -> str:
    scene = trace.scene
    if scene.role == "adversary":
        return "Simulated advice. You choose the outcomes, so nobody need be good."
    return scene.own_table.describe() if scene.source == TABLE else SOURCES[scene.source].about


def story(trace: ExpertsTrace, t: int, phase: Phase) -> Story:
    run = trace.run
    if t == 0:
        return _opening(run)
    if t > trace.length:
        return _invitation(trace, t)
    played = run.round(t)
    if phase is Phase.PREDICT:
        headline, detail = _prediction(run, played)
    elif phase is Phase.REVEAL:
        headline, detail = _revelation(run, played)
    elif not played.after.any():
        headline = "every expert has now been wrong, so Halving stops"
        detail = (
            "The version space, the set of experts never yet wrong, is empty, so nobody is left to vote. "
            "The bound of log₂ N mistakes assumed a perfect expert, and does not apply."
        )
    elif t == run.data.length and not run.rule.needs_perfect_expert:
        return Story(_verdict(run), _standing(trace, t, played))
    else:
        headline = _update(run, played)
        detail = _standing(trace, t, played)
    return Story(f"Round {t:,}: {headline}", detail)


def rule(run: Run, t: int, phase: Phase, shows_vote: bool = True) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    lines = list(run.rule.steps)
    if not shows_vote:
        return ["make your own prediction", "see the outcome", "compare your mistakes with the algorithms’"]
    if t == 0:
        return lines
    played = run.round(t)
    word = run.data.word
    followed = "" if played.followed is None else run.data.names[played.followed]
    seen = f"it lost {rounded(played.sampled_loss)}" if played.outcome is None else word(played.outcome)
    if isinstance(run.rule, Halving):
        sides = sorted(votes(played), reverse=True)
        numbers = f"{word(played.prediction)}, {sides[0]:,} to {sides[1]:,}", seen, _survivors(played)
    elif isinstance(run.rule, WeightedMajority):
        side = max(played.share_of_plus, 1 - played.share_of_plus)
        numbers = f"{word(played.prediction)}, with {percent(side)}", seen, f"× {rounded(float(run.rule.beta), 4)}"
    elif isinstance(run.rule, ExponentiatedGradient):
        lead = f"the largest is {percent(played.chances.max())}"
        numbers = lead, f"{followed}, who lost {rounded(played.sampled_loss)}", f"η = {rounded(run.rule.eta)}"
    else:
        numbers = followed, seen, f"{run.leader(t)} leads"
    return [f"{line}:  {numbers[i]}" if i <= phase else line for i, line in enumerate(lines)]


def votes(played: Round) -> tuple[int, int]:
    """Halving's, for + and for −."""
    plus = int(played.before[played.advice].sum())
    return plus, int(played.before.sum()) - plus


def tally_title(run: Run) -> str:
    if run.data.advice is None:
        return "Its expected loss this round" if run.rule.is_random else "Its loss this round"
    return "The vote" if isinstance(run.rule, Voter) else "The odds" if run.rule.is_random else "The leader"


def bound_remark(run: Run, t: int) -> str:
    if run.rule.is_random:
        return "the bound is on the expected loss; draws may pass it"
    if run.bound(t) is not None:
        return f"bound: {run.rule.bound_formula}"
    return "no bound: nobody is perfect" if run.rule.needs_perfect_expert else "this rule has no bound"


def tally_words(run: Run, played: Round) -> tuple[str, str]:
    share = played.share_of_plus
    sides = (
        [f"{count:,}" for count in votes(played)]
        if isinstance(run.rule, Halving)
        else [percent(share), percent(1 - share)]
    )
    return f"+  {sides[0]} {run.data.word(True)}", f"{sides[1]} {run.data.word(False)}  −"


def result(run: Run, played: Round, phase: Phase) -> str:
    """The line below the tally. A random rule's draw stays hidden until the outcome is fixed."""
    if phase is Phase.PREDICT and run.rule.is_random:
        return "The draw stays secret until the outcome is fixed"
    name = "" if played.followed is None else run.data.names[played.followed]
    if played.outcome is None:
        return f"Follows {name}" if phase is Phase.PREDICT else f"Followed {name} · lost {rounded(played.sampled_loss)}"
    said = f"{'Drew ' + name + ':' if run.rule.is_random else 'Predicted'} {run.data.word(played.prediction)}"
    if phase is Phase.PREDICT:
        return said
    return (
        f"{said} · the outcome was {run.data.word(played.outcome)} · {'a mistake' if played.sampled_loss else 'right'}"
    )


def survivor_bound(run: Run, t: int) -> str:
    mistakes = int(run.loss[t])
    value = run.experts / 2**mistakes
    equals = "=" if float(rounded(value).replace(",", "")) == value else "≈"
    return f"at most {run.experts:,} / {power_of_two(mistakes)} {equals} {rounded(value)}"


def record(run: Run, t: int, expert: int) -> str:
    """One expert's standing after t rounds."""
    total = run.totals(t)[expert]
    share = run.shares(t)[expert]
    lost = counted(int(total), "mistake") if run.data.advice else f"a loss of {rounded(total, 4)}"
    standing = "out" if isinstance(run.rule, Halving) and total else f"{percent(share)} of the weight"
    return f"{run.data.names[expert]}: {lost} in {counted(t, 'round')}; {standing}"


def against_a_coin(run: Run, t: int) -> str:
    right = 1 - run.best[t] / t
    return (
        f"The best rule, {quoted(run.leader(t))}, is right on {percent(right)} of days: {rounded(100 * right - 50, 2)} "
        "points above a coin, and picked in hindsight."
    )


def _opening(run: Run) -> Story:
    plus, minus = run.data.words
    will = f"predict {plus} (+) or {minus} (−)" if run.data.advice else "lose between 0 and 1 a round"
    promise = f" If one is perfect, it makes at most {_log_n(run)} mistakes." * isinstance(run.rule, Halving)
    return Story(
        f"{run.experts:,} experts will each {will}. Whom should we trust?",
        f"{run.rule.idea}{promise} Press Space to play.",
    )


def _verdict(run: Run) -> str:
    regret = run.regret[-1]
    expected = " in expectation" * run.rule.is_random
    if regret <= 0:
        return f"After {counted(run.rounds, 'round')} it has lost no more than the best expert{expected}"
    gap = f"{rounded(regret)} behind the best expert{expected}, or {rounded(run.average_regret[-1], 2)} a round"
    return f"After {counted(run.rounds, 'round')} it is {gap}"


def _invitation(trace: ExpertsTrace, t: int) -> Story:
    run = trace.run
    plus, minus = trace.run.data.words
    if (own := trace.own_mistakes) is not None:
        scores = f"You have made {counted(int(own[-1]), 'mistake')}; the best expert has made {run.best[t - 1]:,.0f}."
        last = f"Last round it was {run.data.word(bool(run.round(t - 1).outcome))}. {scores}" if t > 1 else ""
        return Story(
            f"Round {t:,}: here is the advice. Do you predict {plus} or {minus}?",
            last or "Larger tiles have better records.",
        )
    headline, _ = _prediction(run, run.round(t))
    bound = run.bound(t - 1)
    aim = "It has no bound to break." if bound is None else f"Try to push it past its bound, now {rounded(bound, 4)}."
    return Story(f"Round {t:,}: {headline}", f"You choose the outcome. {run.rule.title} {_has_lost(run, t - 1)}. {aim}")


def _prediction(run: Run, played: Round) -> Story:
    word = run.data.word
    title = run.rule.title
    if isinstance(run.rule, Halving):
        plus, minus = votes(played)
        reason = f"A tied vote predicts {word(True)}." if plus == minus else "Only experts never yet wrong may vote."
        counts = f"{plus:,} {word(True)}, {minus:,} {word(False)}"
        return Story(f"the vote is {counts}, so Halving says {word(played.prediction)}", reason)
    if played.followed is None:
        share = played.share_of_plus if played.prediction else 1 - played.share_of_plus
        reason = f"{title} follows the heavier side. An exact tie predicts {word(True)}."
        return Story(f"{percent(share)} of the weight says {word(played.prediction)}, and wins the vote", reason)
    if not run.rule.is_random:
        says = "" if played.advice is None else f", who says {word(played.prediction)}"
        return Story(f"the leader is {run.data.names[played.followed]}{says}", "On a tie, the first expert leads.")
    reason = "Whoever sets the outcome may see these odds, but never the draw."
    if played.advice is None:
        return Story(
            f"{run.data.names[played.chances.argmax()]} is likeliest, at {percent(played.chances.max())}", reason
        )
    return Story(f"the draw will say {word(True)} with probability {percent(played.share_of_plus)}", reason)


def _revelation(run: Run, played: Round) -> Story:
    word = run.data.word
    expected = f"Its expected loss is {played.loss:.2f}. The bound concerns that, not the draw."
    if played.outcome is None:
        name = run.data.names[played.followed or 0]
        return Story(f"it followed {name}, who lost {rounded(played.sampled_loss)}", expected * run.rule.is_random)
    verdict = "wrong" if played.sampled_loss else "right"
    if run.rule.is_random:
        return Story(f"the outcome is {word(played.outcome)}, and the expert drawn was {verdict}", expected)
    voters = played.before > 0 if isinstance(run.rule, Halving) else np.ones(run.experts, dtype=bool)
    wrong = f"{played.losses[voters].sum():,.0f} of the {counted(int(voters.sum()), 'expert')}"
    in_play = " still in" * isinstance(run.rule, Halving)
    headline = f"the outcome is {word(played.outcome)}, so {run.rule.title} was {verdict}"
    return Story(headline, f"{wrong}{in_play} said {word(not played.outcome)}.")


def _update(run: Run, played: Round) -> str:
    title = run.rule.title
    verdict = "wrong" if played.sampled_loss else "right"
    if isinstance(run.rule, Halving):
        voters = int(played.before.sum())
        dropped = int(played.before.sum() - played.after.sum())
        out = f"{dropped:,} of the {voters:,} survivors {agree(dropped, 'drops', 'drop')} out"
        return f"Halving was {verdict}, and {out if dropped else 'nobody new drops out'}"
    if run.rule.is_random:
        return f"the draw lost {rounded(played.sampled_loss)}, and {played.loss:.2f} was expected"
    if played.followed is None:
        wrong = int(played.losses.sum())
        return f"{title} was {verdict}, and {counted(wrong, 'weight')} {agree(wrong, 'shrinks', 'shrink')}"
    lead = "keeps the lead" if played.after[played.followed] else "is overtaken"
    return f"the leader lost {rounded(played.sampled_loss)}, and {lead}"


def _standing(trace: ExpertsTrace, t: int, played: Round) -> str:
    run = trace.run
    bound = trace.run.bound(t)
    lost = f"{run.rule.title} {_has_lost(run, t)}"
    if (own := trace.own_mistakes) is not None:
        return f"You have made {counted(int(own[t]), 'mistake')}. {lost}, and the best expert {run.best[t]:,.0f}."
    if isinstance(run.rule, Halving):
        return f"{_why(run, t, played)} {lost}; with a perfect expert it makes at most {_log_n(run)}."
    if run.data.prices is not None:
        return f"{against_a_coin(run, t)} {run.rule.title} gets {percent(1 - run.loss[t] / t)}."
    promise = "There is no bound." if bound is None else f"The bound is {rounded(bound, 4)}."
    return f"{lost}; the best expert, {quoted(run.leader(t))}, has {rounded(run.best[t], 4)}. {promise}"


def _has_lost(run: Run, t: int) -> str:
    if run.rule.is_random:
        return f"has an expected loss of {rounded(run.loss[t], 4)}"
    return (
        f"has made {counted(int(run.loss[t]), 'mistake')}" if run.data.advice else f"has lost {rounded(run.loss[t], 4)}"
    )


def _why(run: Run, t: int, played: Round) -> str:
    if played.loss:
        return "Every mistake removes at least half."
    if played.after.sum() == 1:
        return f"Only {quoted(run.leader(t))} has never been wrong."
    is_unanimous = played.before.sum() == played.after.sum()
    return "Every survivor was right." if is_unanimous else "Wrong experts go even when the majority is right."


def _survivors(played: Round) -> str:
    return f"{played.before.sum():,.0f} → {played.after.sum():,.0f}"


def _log_n(run: Run) -> str:
    bound = math.log2(run.experts)
    return f"log₂ {run.experts:,} {'=' if bound.is_integer() else '≈'} {rounded(bound, 4)}"
