"""The user sets up the points, and watches the perceptron pass over them."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.core import limits
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.controls import ButtonControl
from engine.declarations.panels import Tab
from engine.geometry.points import Coordinates
from engine.perceptron import panels
from engine.perceptron.comparator import Comparator
from engine.perceptron.mode import OnlineMode, TabFacts
from engine.perceptron.modes.perceptron.facts import ERRORS_FACTS, RUN_FACTS, SHORTFALL_FACTS
from engine.perceptron.modes.perceptron.narration import ending, guarantee, opening
from engine.perceptron.modes.perceptron.trace import PerceptronTrace, trace_of
from engine.perceptron.narration import round_story, rule
from engine.perceptron.orders import ORDERS_FACTS
from engine.perceptron.panels import BOUND_TAB, ERRORS_TAB, MARGINS_TAB, ORDERS_TAB, PROOF_TAB, SHORTFALL_TAB, TABLE_TAB
from engine.perceptron.settings import PerceptronSettings, SettingsType
from engine.perceptron.sources import SimulatedPoints
from engine.text.words import Story

_USUAL_CONTROLS = ("source", "bias", "shuffled", "more_tabs", "normalise", "clear")
_ON_THE_CANVAS = {"be-adversary", "fit-view", "send-to-shatter"}
_CONTROLS_BY_TAB = {
    MARGINS_TAB.id: SimulatedPoints.controls,  # it draws samples, wherever the points are from
    ORDERS_TAB.id: ("runs",),
    SHORTFALL_TAB.id: ("comparator.is_sought", "comparator.u", "comparator.gamma"),
}


class PerceptronMode(OnlineMode[PerceptronTrace]):
    name = "perceptron"
    algorithm = name
    algorithm_title = "Perceptron"
    tabs = (BOUND_TAB, PROOF_TAB, SHORTFALL_TAB, ERRORS_TAB, ORDERS_TAB, MARGINS_TAB, TABLE_TAB)
    where = "when watching the perceptron"
    facts = RUN_FACTS
    tab_facts: ClassVar[Mapping[str, TabFacts]] = {ORDERS_TAB.id: ORDERS_FACTS, ERRORS_TAB.id: ERRORS_FACTS}
    other_facts = (SHORTFALL_FACTS,)

    def controls(self, scene: PerceptronSettings) -> set[str]:
        offered = {*_USUAL_CONTROLS, *scene.point_source.controls, *_CONTROLS_BY_TAB.get(scene.pane, ())}
        offered |= _controls_of_the_schedule(scene)
        dimensions = scene.source_dimensions
        if scene.describe_points():
            offered.add("about")
        if scene.pane == ERRORS_TAB.id or scene.keep != "last":
            offered.add("keep")
        if scene.pane == ERRORS_TAB.id and scene.point_source.is_users_own:
            offered.add("drop-test" if scene.test else "open-test")
        if dimensions <= limits.QUADRATIC_COORDINATES:
            offered.add("features")
        if scene.pane == SHORTFALL_TAB.id:
            return offered | {"fit-view"} if dimensions == 2 else offered - {"snap"}
        if dimensions == 2:
            return offered | _ON_THE_CANVAS
        if dimensions > 2:
            offered |= {"columns", "columns.across", "columns.up"} if scene.columns else {"columns"}
        return offered - {"snap"}

    def offers(self, tab: Tab[Any], scene: PerceptronSettings) -> bool:
        if tab in (SHORTFALL_TAB, ERRORS_TAB):
            return scene.has_more_tabs
        if tab is MARGINS_TAB:  # there is no room for all
            return not scene.has_more_tabs or scene.pane == tab.id
        if tab is PROOF_TAB:  # its constants are measured at each edit, with no time to spare
            return scene.source_dimensions <= limits.DIMENSIONS
        return tab in self.tabs

    def placing(self, scene: SettingsType, at: Coordinates, positive: bool) -> SettingsType:
        return scene.adding(at, positive)

    def margin_source(self, scene: PerceptronSettings) -> str:
        return SimulatedPoints.name

    def question(self, scene: PerceptronSettings) -> object:
        comparator = Comparator(is_sought=scene.comparator.is_sought)
        return replace(scene, pane=BOUND_TAB.id, snap=False, more_tabs=False, columns=(), comparator=comparator)

    def run(self, scene: PerceptronSettings) -> Job[PerceptronTrace]:
        return trace_of(scene)

    def way_out(self, trace: PerceptronTrace) -> ButtonControl[Any] | None:
        if trace.lacks_only_bias:
            return panels.ADD_BIAS
        return panels.BOUND_ANYWAY if trace.geometry.conflict and not trace.run.normalised else None

    def story(self, trace: PerceptronTrace, t: int, phase: Phase) -> Story:
        if t == 0:
            return opening(trace)
        if t == trace.length and phase is Phase.UPDATE:
            return ending(trace)
        return round_story(trace, t, phase)

    def rule(self, trace: PerceptronTrace, t: int, phase: Phase) -> list[str]:
        return rule(trace, t, phase)

    def guarantee(self, trace: PerceptronTrace) -> str:
        return guarantee(trace)


def _controls_of_the_schedule(scene: PerceptronSettings) -> set[str]:
    offered = set()
    if scene.schedule.makes_passes:
        offered |= {"one_pass"} if scene.one_pass else {"one_pass", "pass_limit"}
    if scene.has_more_tabs or scene.schedule.most_updates:
        offered.add("updates")
    if scene.schedule.is_random:
        offered |= {"seed", "runs"} if scene.pane == ERRORS_TAB.id else {"seed"}
    return offered
