"""Panels, layers, pins and ink, as files hold them."""

import json
from pathlib import Path

import pytest

from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.course.facts import facts
from engine.formats.examples import examples
from engine.formats.figures import parse_rounds, parse_size
from engine.formats.scenes import Snapshot, decode_scene, encode_scene, read_scene
from engine.subjects import SUBJECTS

ROOT = Path(__file__).parents[3]
STAGED = ROOT / "tests/fixtures/scene-1-staged.json"

OF_EVERY_LAB = ["headline", "detail", "playback", "tab-controls"]


def test_the_fixture_opens_whole_and_its_staging_changes_no_fact():
    snapshot = read_scene(STAGED)
    scene = snapshot.scene
    assert (scene.panels, scene.hidden_layers, len(scene.ink)) == (("loss",), ("bound",), 1)
    assert [str(each.beta) for each in (scene, *scene.pins)] == ["0.9", "0.5"]
    assert decode_scene(encode_scene(snapshot)) == snapshot
    assert finish(facts(scene)) == finish(facts(scene.unstaged()))


@pytest.mark.parametrize("lab", SUBJECTS)
def test_a_scene_with_no_staging_saves_none(lab):
    saved = json.loads(encode_scene(Snapshot(examples(lab)[0].scene)))["scene"]
    assert saved.keys().isdisjoint({"panels", "hidden_layers", "pins", "ink"})


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"hidden_layers": ["crosses"]}, "no layer “crosses”. Choose bound"),
        ({"pins": [{}] * 4}, "at most 3"),
        ({"pins": [{"pins": [{}]}]}, "of its own"),
        ({"pins": [{"lab": "bandits"}]}, "pins"),
        ({"ink": [{"panel": "loss", "nib": "pen", "points": []}]}, "points in a stroke"),
        ({"ink": [{"panel": "loss", "nib": "pen", "points": [[1e300, 0]]}]}, "points"),
    ],
)
def test_bad_staging_is_refused_with_its_cause(fields, words):
    file = {"format": "shatterlab-scene", "version": 1, "scene": {"lab": "experts", **fields}}
    with pytest.raises(InputError, match=words):
        decode_scene(json.dumps(file))


def test_sizes_and_rounds_as_people_type_them():
    assert {parse_size(text) for text in ("1600x900", "1600 × 900", "1,600X900")} == {(1600, 900)}
    assert [parse_rounds(text) for text in ("3", "1-20", " 1 – 20 ")] == [(3, 3), (1, 20), (1, 20)]
    for parse, text in ((parse_size, "16:9"), (parse_rounds, "9-1"), (parse_rounds, "all")):
        with pytest.raises(InputError, match="such as"):
            parse(text)


@pytest.mark.parametrize("lab", SUBJECTS)
def test_the_docs_list_every_panel_and_layer(lab):
    subject = SUBJECTS[lab]
    (row,) = [
        line for line in (ROOT / "docs/files.md").read_text("utf-8").splitlines() if line.startswith(f"| `{lab}` | `")
    ]
    assert [name for name in (*subject.panels(), *subject.layers()) if f"`{name}`" not in row] == OF_EVERY_LAB
