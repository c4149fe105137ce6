from typing import get_args

import pytest

from engine.bounds.scene import BoundsScene, ViewName
from engine.bounds.settings import Features, Trials, WorldName
from engine.bounds.subject import BATCH_BOUNDS
from engine.bounds.trials.worlds import WORLDS
from engine.bounds.views import VIEWS
from engine.core.jobs import finish
from engine.declarations.controls import controls_in

every_view = pytest.mark.parametrize("name", VIEWS)


def small_scene(name):
    return BoundsScene(name, trials=Trials(hypotheses=20, samples=5), features=Features(20))


def test_a_scene_can_name_just_the_views_and_worlds_that_there_are():
    assert set(get_args(ViewName)) == set(VIEWS)
    assert set(get_args(WorldName)) == set(WORLDS)


def test_no_id_is_used_twice(own_bound):
    parts = [*controls_in(BATCH_BOUNDS.sidebar()), *(part for tab in BATCH_BOUNDS.tabs for part in tab.parts)]
    assert len({part.id for part in parts}) == len(parts)


@every_view
def test_a_view_knows_its_length_early_and_has_a_story_at_each_end(name):
    view = VIEWS[name]
    scene = small_scene(name)
    trace = finish(BATCH_BOUNDS.run(scene))
    assert trace.length == view.length(scene)
    assert name == "proof" or all(view.story(scene, trace, t).detail for t in (0, trace.length))


@every_view
def test_only_the_open_view_has_facts(name):
    scene = small_scene(name)
    (group,) = [group for group in BATCH_BOUNDS.facts if group.when(scene)]
    assert list(finish(group.values(scene))) == [fact.name for fact in VIEWS[name].facts.facts]
