"""Facts are declared, so they can be listed without a run; and a run gives exactly those."""

import json

import pytest

import engine
from engine import commands
from engine.core.jobs import finish
from engine.course.facts import declared_facts, fact_names, facts
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot, encode_scene
from engine.subjects import SUBJECTS


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_example_gives_the_facts_that_are_declared(lab):
    declared = {entry.name for entry in declared_facts() if entry.lab == lab}
    for example in examples(lab):
        found = finish(facts(example.scene))
        assert set(found) == fact_names(example.scene), example.title
        assert {name for name, value in found.items() if value is not None} <= declared, example.title


def test_the_command_lists_every_fact_with_its_type_and_a_sentence(capsys):
    assert commands.run(["facts", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed == engine.scene_facts()
    assert {entry["lab"] for entry in listed["facts"]} == set(SUBJECTS)
    assert all(entry["type"] and entry["description"].endswith(".") for entry in listed["facts"])


@pytest.mark.parametrize("lab", SUBJECTS)
def test_the_command_prints_a_scenes_facts(lab, tmp_path, capsys):
    scene = examples(lab)[0].scene
    path = tmp_path / "scene.json"
    path.write_bytes(encode_scene(Snapshot(scene)))
    assert commands.run(["facts", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == engine.scene_facts(path)
    assert commands.run(["facts", str(path)]) == 0
    assert {line.split()[0] for line in capsys.readouterr().out.splitlines()} == fact_names(scene)


def test_a_file_that_is_no_scene_is_bad_input(tmp_path, capsys):
    (tmp_path / "table.csv").write_text("x,y\n1,2\n")
    assert commands.run(["facts", str(tmp_path / "table.csv")]) == commands.BAD_INPUT
    assert "not a valid Shatterlab scene" in capsys.readouterr().err


def test_the_parameters_of_a_loaded_algorithm_are_listed(with_newcomers):
    assert "scene.parameters.softmax.temperature" in {entry.name for entry in declared_facts()}
