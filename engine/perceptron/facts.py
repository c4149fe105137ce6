"""The Perceptron lab's facts, gathered from its modes."""

from collections.abc import Iterator
from typing import Any

from engine.core.jobs import Job
from engine.declarations.facts import FactGroup, study, whole_trace
from engine.perceptron.mode import OnlineMode, TabFacts
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.scene import PerceptronScene


def fact_groups() -> Iterator[FactGroup[PerceptronScene, Any]]:
    listed: list[TabFacts] = []  # modes may share them
    for mode in MODES.values():
        yield _group_of_mode(mode)
        yield from mode.other_facts
        for tab_facts in mode.tab_facts.values():
            if tab_facts not in listed:
                listed.append(tab_facts)
                yield _group_of_tab(tab_facts)


def _group_of_mode(mode: OnlineMode[Any]) -> FactGroup[PerceptronScene, Any]:
    def applies(scene: PerceptronScene) -> bool:
        return mode_of(scene) is mode

    return FactGroup(mode.run, mode.facts, applies, mode.where, take=whole_trace)


def _group_of_tab(tab_facts: TabFacts) -> FactGroup[PerceptronScene, Any]:
    def applies(scene: PerceptronScene) -> bool:
        return mode_of(scene).tab_facts.get(scene.pane) is tab_facts

    def work_out(scene: PerceptronScene) -> Job[Any]:
        trace = yield from mode_of(scene).run(scene)
        return (yield from tab_facts.work_out(trace))

    return FactGroup(work_out, tab_facts.facts, applies, tab_facts.where, take=study)
