"""A class that is registered late is everywhere, and nowhere once it is removed."""

import json
from decimal import Decimal

import pytest
from msgspec.structs import replace

from engine import commands, count_labelings
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.course.facts import facts
from engine.declarations.controls import controls_in
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from engine.geometry.points import Point
from engine.shattering import controls, game, panels
from engine.shattering.scene import ShatterScene
from engine.shattering.subject import SHATTERING
from engine.shattering.verdict import judge
from tests.engine.shattering.registering import registered
from tests.fixtures.own.hypothesis_class import IntervalUnions

PIECES = "interval-unions.pieces"
ALTERNATING = tuple(Point((Decimal(x),), positive=x % 2 == 0) for x in range(5))


@pytest.fixture
def scene():
    with registered(IntervalUnions):
        yield ShatterScene(ALTERNATING, IntervalUnions.name, 1)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "five.csv"
    path.write_text("x,label\n0,1\n1,0\n2,1\n3,0\n4,1\n")
    return str(path)


def with_pieces(scene, text):
    field = next(control for control in controls_in(SHATTERING.sidebar()) if control.id == PIECES)
    return field.binding.write(scene, text)


def test_every_declaration_follows_the_registry():
    def mentions():
        key = IntervalUnions.key()
        return [key in controls.HYPOTHESIS_CLASS.options, key in panels.OVERLAY.options, PIECES in SHATTERING.ids()]

    with registered(IntervalUnions):
        assert all(mentions())
        saved = encode_scene(
            Snapshot(ShatterScene(ALTERNATING, IntervalUnions.name, 1, parameters={PIECES: Decimal(3)}))
        )
    assert not any(mentions())
    with pytest.raises(InputError, match=r"no hypothesis class “interval-unions”.*--load"):
        decode_scene(saved)


def test_no_two_parts_of_the_lab_share_an_id(scene):
    in_tabs = [part for tab in SHATTERING.tabs for part in tab.parts]
    ids = [part.id for part in (*SHATTERING.stage, *in_tabs, *controls_in(SHATTERING.sidebar()))]
    assert len(set(ids)) == len(ids)


def test_the_command_takes_the_class_and_its_parameter(scene, table, capsys):
    def answer(*flags):
        assert commands.run(["shatter", table, "--class", IntervalUnions.name, "--json", *flags]) == 0
        found = json.loads(capsys.readouterr().out)
        return found["dichotomies"], found["separable"]

    assert answer() == (31, False)
    assert answer("--pieces", "1") == (16, False)
    assert answer("--pieces", "3") == (32, True)
    assert commands.run(["shatter", table, "--class", IntervalUnions.name, "--pieces", "1.5"]) == 2
    assert "k (pieces) must be a whole number" in capsys.readouterr().err
    assert count_labelings([[0], [1], [2]], hypothesis_class=IntervalUnions.name)["shattered"]


def test_the_facts_follow_the_parameter(scene):
    found = finish(facts(with_pieces(scene, "1")))
    assert [found[name] for name in ("vc", "growth", "dichotomies", "separable")] == [2, 16, 16, False]


def test_parameters_are_saved_only_when_they_are_set(scene):
    argued = game.within_rules(scene, game.showing(scene, "why"))
    assert b"parameters" not in encode_scene(Snapshot(argued))
    changed = game.within_rules(argued, with_pieces(argued, "3"))
    assert decode_scene(encode_scene(Snapshot(changed))).scene == changed
    with pytest.raises(InputError, match="at most 4"):
        replace(scene, parameters={PIECES: Decimal(5)})


def test_another_value_brings_other_handles_but_the_same_value_keeps_them(scene):
    drawn = replace(scene, handles=tuple((Decimal(x),) for x in range(4)))
    assert with_pieces(drawn, "2").handles == drawn.handles
    assert len(with_pieces(drawn, "3").handles) == 6


def test_a_table_keeps_the_class_in_use_and_its_parameter(scene):
    three = with_pieces(scene, "3")
    assert ShatterScene.of_table(ALTERNATING, 1, three).hypotheses is three.hypotheses


def test_an_answer_of_no_known_kind_is_refused(scene, monkeypatch):
    monkeypatch.setattr(IntervalUnions, "judge", lambda *_: False)
    with pytest.raises(InputError, match="judge must return a hypothesis or evidence, not bool"):
        judge(scene)
