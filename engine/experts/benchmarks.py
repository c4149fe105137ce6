"""What regret is measured against, in words: the best expert, the best sequence, or each sleeper while awake."""

from engine.experts.curves import regret_bound
from engine.experts.run import ExpertsRun
from engine.text.words import agree, counted, listed, quoted, rounded


def regret_title(run: ExpertsRun) -> str:
    if run.own_rounds:
        return "largest expected regret"
    return f"expected {run.regret_name}" if run.rule.is_random else run.regret_name


def definition(run: ExpertsRun) -> str:
    if run.own_rounds:
        return "The regret against an expert counts only the rounds in which it is awake"
    return f"{run.regret_name.capitalize()} is the algorithm’s loss minus the {run.benchmark_name}’s"


def regret_remark(run: ExpertsRun) -> str:
    """Beside the title of a plot."""
    if run.own_rounds:
        return "against any expert, while it is awake"
    if not run.bounds_its_regret:
        return "this rule has no bound against a sequence"
    return f"its loss − the {run.benchmark_name}’s"


def with_switches(count: int) -> str:
    return f"with at most {count:,} {agree(count, 'switch', 'switches')}"


def about_the_sequence(run: ExpertsRun) -> str:
    assert run.sequence is not None
    return f"The strip on top is the best sequence {with_switches(run.sequence.switches)}, in hindsight."


def against_the_sequence(run: ExpertsRun, t: int) -> str:
    assert run.sequence is not None
    best = f"the best sequence {with_switches(run.sequence.switches)} has {rounded(run.benchmark[t], 4)}"
    return f"{best}, and the best single expert {rounded(run.best[t], 4)}"


def against_a_sleeper(run: ExpertsRun, t: int) -> str:
    assert run.own_rounds is not None
    expert = run.leading(t)
    rounds = counted(run.rounds_awake(expert, t), "round")
    regret = rounded(run.regret[t], 4)
    found = f"Over the {rounds} in which {quoted(run.data.names[expert])} was awake, the regret against it is {regret}."
    bound = regret_bound(run, t)
    assert bound is not None
    return f"{found} None is larger. The bound on each is {rounded(bound, 4)}."


def path(run: ExpertsRun) -> str:
    """Of the best sequence."""
    assert run.sequence is not None
    return listed(f"{run.data.names[each.expert]} from round {each.start + 1:,}" for each in run.sequence.stretches)
