"""A run against experts, in words. Whatever depends on the rule comes from the rule's own narrator."""

from engine.core.phases import Phase
from engine.experts import benchmarks
from engine.experts.rounds import PlayedRound
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace
from engine.text.words import Story, counted, listed, percent, power_of_two, quoted, rounded

FORECASTER_STEPS = ["make your own prediction", "see the outcome", "compare your mistakes with the algorithms’"]


def about(scene: ExpertsScene) -> str:
    if scene.role == "adversary":
        return "Simulated advice. You choose the outcomes, so nobody need be good."
    return scene.own_table.describe() if scene.uses_own_table else scene.chosen_source.about


def story(trace: ExpertsTrace, t: int, phase: Phase) -> Story:
    run = trace.run
    if t == 0:
        return _opening(run)
    if t > trace.length:
        return _in_round(t, _invitation(trace, t))
    played = run.round(t)
    if phase is Phase.PREDICT:
        return _in_round(t, run.narrator.prediction(played))
    if phase is Phase.REVEAL:
        return _in_round(t, run.narrator.revelation(played))
    if last_words := run.narrator.last_words(played):
        return _in_round(t, last_words)
    standing = _standing(trace, t, played)
    if t == run.data.length and not run.rule.needs_perfect_expert:
        return Story(_verdict(run), standing)
    return _in_round(t, Story(run.narrator.update(played), standing))


def outcome(trace: ExpertsTrace, t: int) -> str:
    run = trace.run
    played = min(t, trace.length)
    loss = run.loss[played]
    if run.rule.is_random:
        result = f"expected loss {rounded(loss, 4)}"
    elif run.data.advice:
        result = counted(int(loss), "mistake")
    else:
        result = f"loss {rounded(loss, 4)}"
    return f"{result} in {counted(played, 'round')}"


def rule_lines(run: ExpertsRun, t: int, phase: Phase) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    lines = list(type(run.rule).steps)  # a user's rule may well count its own self.steps
    if t > 0:
        for step, number in enumerate(run.narrator.numbers(run.round(t))):
            if step <= phase and number:
                lines[step] += f":  {number}"
    return lines


def tally_title(run: ExpertsRun) -> str:
    if run.data.advice:
        return run.narrator.tally_title
    return "Its expected loss this round" if run.rule.is_random else "Its loss this round"


def tally_words(run: ExpertsRun, played: PlayedRound) -> tuple[str, str]:
    plus, minus = run.narrator.sides(played)
    return f"+  {run.data.saying(plus, True)}", f"{run.data.saying(minus, False)}  −"


def result(run: ExpertsRun, played: PlayedRound, phase: Phase) -> str:
    """The line below the tally. A random rule's draw stays hidden until the outcome is fixed."""
    is_early = phase is Phase.PREDICT
    name = played.followed_name
    if is_early and run.rule.is_random:
        return "The draw stays secret until the outcome is fixed"
    if played.outcome is None:
        return f"Follows {name}" if is_early else f"Followed {name} · lost {rounded(played.sampled_loss)}"
    said = f"Drew {name}:" if run.rule.is_random else "The rule said"
    said += f" {played.predicted_word}"
    if is_early:
        return said
    verdict = "a mistake" if played.sampled_loss else "right"
    return f"{said} · the outcome was {run.data.word(played.outcome)} · {verdict}"


def bound_remark(run: ExpertsRun, t: int) -> str:
    if run.bound(t) is None:
        return run.narrator.without_bound.on_plot
    if run.rule.is_random:
        return "the bound is on the expected loss, not the draws"
    return f"bound: {run.rule.bound_formula}"


def race_lesson(trace: ExpertsTrace) -> str:
    scene = trace.scene
    expected = "A random algorithm’s loss is its expected loss."
    if scene.has_sleepers:
        return "Only a rule for sleepers can run here. Sleeping regret is the largest against any expert, while awake."
    if scene.switches:
        return f"The best sequence may change experts, {benchmarks.with_switches(scene.switches)}. {expected}"
    if scene.has_many_runs and scene.chosen_source.race_lesson:
        return scene.chosen_source.race_lesson
    if scene.has_many_runs:
        return f"Each run is a new simulated sequence, which every algorithm plays. {expected}"
    return f"There is only this one sequence, so there is nothing to average. {expected}"


def survivor_bound(run: ExpertsRun, t: int) -> str:
    mistakes = int(run.loss[t])
    value = run.experts / 2**mistakes
    is_exact = float(rounded(value).replace(",", "")) == value
    equals = "=" if is_exact else "≈"
    return f"at most {run.experts:,} / {power_of_two(mistakes)} {equals} {rounded(value)}"


def record(run: ExpertsRun, t: int, expert: int) -> str:
    """One expert's standing after t rounds."""
    total = run.totals(t)[expert]
    lost = counted(int(total), "mistake") if run.data.advice else f"a loss of {rounded(total, 4)}"
    standing = run.narrator.standing(run.shares(t)[expert])
    rounds = counted(run.rounds_awake(expert, t), "round")
    if run.own_rounds:
        rounds += f" awake; regret against it {rounded(run.own_rounds.regrets(t)[expert])}"
    return f"{run.data.names[expert]}: {lost} in {rounds}; {standing}"


def against_a_coin(run: ExpertsRun, t: int) -> str:
    right = 1 - run.best[t] / t
    return (
        f"The best rule, {quoted(run.leader(t))}, is right on {percent(right)} of days: {rounded(100 * right - 50, 2)} "
        "points above a coin, and picked in hindsight."
    )


def _in_round(t: int, told: Story) -> Story:
    return Story(f"Round {t:,}: {told.headline}", told.detail)


def _opening(run: ExpertsRun) -> Story:
    plus, minus = run.data.words
    will = f"predict {plus} (+) or {minus} (−)" if run.data.advice else "lose between 0 and 1 a round"
    if run.own_rounds:
        will += ", or sleep"
    sentences = [type(run.rule).idea, run.narrator.promise(run.experts), "Press Space to play."]
    return Story(f"{run.experts:,} experts will each {will}. Whom should we trust?", " ".join(filter(None, sentences)))


def _verdict(run: ExpertsRun) -> str:
    after = f"After {counted(run.rounds, 'round')}"
    best = f"the {run.benchmark_name} in expectation" if run.rule.is_random else f"the {run.benchmark_name}"
    regret = run.regret[-1]
    if run.own_rounds:
        return f"{after} the {benchmarks.regret_title(run)} of {run.rule.title} is {rounded(regret)}"
    if regret <= 0:
        return f"{after} {run.rule.title} has lost no more than {best}"
    a_round = rounded(run.average_regret[-1], 2)
    return f"{after} {run.rule.title} is {rounded(regret)} behind {best}, or {a_round} a round"


def _invitation(trace: ExpertsTrace, t: int) -> Story:
    own = trace.own_mistakes
    if own is None:
        return _to_adversary(trace.run, t)
    return _to_forecaster(trace.run, t, int(own[-1]))


def _to_forecaster(run: ExpertsRun, t: int, own_mistakes: int) -> Story:
    plus, minus = run.data.words
    headline = f"here is the advice. Do you predict {plus} or {minus}?"
    if t == 1:
        if run.rule.needs_perfect_expert:
            return Story(headline, "Each tile shows what one expert predicts.")
        return Story(headline, "Larger tiles have more of the algorithm’s weight.")
    last = run.data.word(bool(run.round(t - 1).outcome))
    scores = f"You have made {counted(own_mistakes, 'mistake')}; the best expert has made {run.best[t - 1]:,.0f}."
    return Story(headline, f"Last round it was {last}. {scores}")


def _to_adversary(run: ExpertsRun, t: int) -> Story:
    bound = run.bound(t - 1)
    aim = run.narrator.without_bound.to_adversary
    if bound is not None:
        aim = f"Try to push it past its bound, now {rounded(bound, 4)}."
    headline = run.narrator.prediction(run.round(t)).headline
    return Story(headline, f"You choose the outcome. {_score(run, t - 1)}. {aim}")


def _standing(trace: ExpertsTrace, t: int, played: PlayedRound) -> str:
    run = trace.run
    score = _score(run, t)
    own = trace.own_mistakes
    if own is not None:
        return f"You have made {counted(int(own[t]), 'mistake')}. {score}, and the best expert {run.best[t]:,.0f}."
    if summary := run.narrator.summary(played, score):
        return summary
    if run.own_rounds:
        return benchmarks.against_a_sleeper(run, t)
    if run.data.prices is not None and not run.sequence:
        return f"{against_a_coin(run, t)} {run.rule.title} gets {percent(1 - run.loss[t] / t)}."
    bound = run.bound(t)
    promise = run.narrator.without_bound.in_story if bound is None else f"The bound is {rounded(bound, 4)}."
    if run.sequence:
        promise = promise if bound is None else f"The bound on its loss is {rounded(bound, 4)}."
        return f"{score}; {benchmarks.against_the_sequence(run, t)}. {promise}"
    best = rounded(run.best[t], 4)
    if len(played.leaders) > 1:
        who = f"{len(played.leaders):,} of them"
        if len(played.leaders) == 2:
            who = listed(quoted(run.data.names[index]) for index in played.leaders)
        return f"{score}; the best experts, {who}, have {best} each. {promise}"
    return f"{score}; the best expert, {quoted(played.leader)}, has {best}. {promise}"


def _score(run: ExpertsRun, t: int) -> str:
    title = run.rule.title
    if run.rule.is_random:
        return f"{title} has an expected loss of {rounded(run.loss[t], 4)}"
    if run.data.advice:
        return f"{title} has made {counted(int(run.loss[t]), 'mistake')}"
    return f"{title} has lost {rounded(run.loss[t], 4)}"
