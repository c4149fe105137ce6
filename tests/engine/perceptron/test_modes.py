"""What every mode and every source of points must do."""

from decimal import Decimal
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.course.facts import fact_names, facts
from engine.declarations.controls import controls_in
from engine.geometry.points import Point
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import POINT_SOURCES
from engine.perceptron.subject import PERCEPTRON
from engine.perceptron.tables import BitSettings, FiniteSettings

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)

SMALL = {"size": 6, "pass_limit": 3, "lines": 16, "rounds": 5, "runs": 5}
OTHER_VALUES = {
    "source": "sample",
    "margin": Decimal(1),
    "seed": 9,
    "bias": True,
    "one_pass": True,
    "pass_limit": 1,
    "shuffled": True,
    "normalise": True,
    "snap": True,
    "pane": "proof",
    "moves": (),
    "lines": 40,
    "rounds": 3,
    "by_click": False,
    "delta": Decimal("0.3"),
    "features": "quadratic",
    "random_mistake": True,
    "updates": 1,
    "keep": "average",
    "more_tabs": True,
    "columns": (2, 1),
    "bits": BitSettings(attributes=3),
    "finite": FiniteSettings(("01", "10")),
}


def after_two_clicks(mode):
    scene = PerceptronScene(mode.name, **SMALL)
    return scene.placing((Decimal(3), Decimal(1))).placing((Decimal(2), Decimal(-4)), positive=False)


def all_that_is_said(mode, scene):
    trace = finish(PERCEPTRON.run(scene))
    moments = product(range(trace.length + 1), Phase)
    return [(*mode.story(trace, *moment), *mode.rule(trace, *moment), mode.guarantee(trace)) for moment in moments]


@every_mode
def test_every_moment_is_narrated(mode):
    for scene in (PerceptronScene(mode.name, **SMALL), after_two_clicks(mode)):
        assert all(all(sentences) for sentences in all_that_is_said(mode, scene))


@every_mode
def test_a_setting_outside_the_question_changes_nothing(mode):
    scene = after_two_clicks(mode)
    others = [replace(scene, **{name: value}) for name, value in OTHER_VALUES.items()]
    alike = [other for other in others if PERCEPTRON.question(other) == PERCEPTRON.question(scene)]
    assert replace(scene, pane="proof") in alike
    assert all(all_that_is_said(mode, other) == all_that_is_said(mode, scene) for other in alike)


@every_mode
def test_its_tabs_and_facts_are_the_subjects(mode):
    scene = after_two_clicks(mode)
    assert all(tab.id in PERCEPTRON.tabs_offered(scene.showing(tab.id)) for tab in mode.tabs)
    assert set(PERCEPTRON.tabs_offered(scene)) <= {tab.id for tab in mode.tabs}
    assert set(finish(facts(scene))) == fact_names(scene) >= {fact.name for fact in mode.facts}
    for tab, tab_facts in mode.tab_facts.items():
        gained = set(finish(facts(replace(scene, pane=tab)))) - fact_names(scene)
        assert gained == {fact.name for fact in tab_facts.facts}


@every_mode
def test_its_scene_survives_a_file(mode):
    scene = after_two_clicks(mode)
    assert msgspec.json.decode(msgspec.json.encode(scene), type=PerceptronScene) == scene


def test_a_file_cannot_name_a_mode_that_there_is_not():
    with pytest.raises(msgspec.ValidationError, match="mode"):
        msgspec.json.decode('{"lab": "perceptron", "mode": "guessing"}', type=PerceptronScene)


def test_the_modes_offer_exactly_the_controls_that_are_declared():
    offered = {"mode", "pin", "open-table"}
    for mode, source, by_click in product(MODES.values(), POINT_SOURCES, (False, True)):
        offered |= mode.controls(PerceptronScene(mode.name, source, by_click=by_click))
    for changes in [
        {"pane": "shortfall"},
        {"pane": "errors"},
        {"pane": "errors", "test": (Point((Decimal(1), Decimal(2))),)},
        {"source": "measurements", "columns": (1, 2)},
        *({"mode": "winnow", "bits": BitSettings(source)} for source in ("own", "adversary")),
        {"mode": "finite", "finite": FiniteSettings(role="adversary", about="Rays")},
    ]:
        scene = PerceptronScene(**changes)
        offered |= mode_of(scene).controls(scene)
    assert offered == {control.id for control in controls_in(PERCEPTRON.settings())}


@pytest.mark.parametrize("source", POINT_SOURCES)
def test_edited_points_are_the_users_own(source):
    scene = PerceptronScene().adding((Decimal(1), Decimal(2))).with_source(source)
    edited = scene.flipping(0)
    assert edited.point_source.is_users_own
    assert edited.places == scene.places
    assert edited.dimensions == scene.dimensions == len(scene.places[0])
    assert edited.labeling == (not scene.labeling[0], *scene.labeling[1:])
    tests = len(scene.point_source.test_points())
    assert edited.describe_points() == (f"With {tests} test points." if tests else "")
