"""Setting homework, and marking it."""

import csv
import json
import os
import re
import shutil
from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from engine import InputError, commands, mark_homework, write_homework
from engine.core import limits
from engine.core.jobs import finish
from engine.course.files.written import as_written
from engine.course.homework.assignment import decode_assignment, encode_assignment
from engine.course.homework.doing import response_to_task
from engine.course.homework.marking import mark_folder
from engine.course.homework.results import verdict_on
from engine.course.homework.setting import students_copy
from engine.course.identity import known_course
from engine.course.judging import Response
from engine.course.lesson import Exercise, Lesson, Step
from engine.course.markup import unescaped
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from engine.formats.scenes import Snapshot
from tests.homework import SetHomework
from tests.lessons import HOMEWORK, STUDENTS_COPY, block, encode_lesson, one_step, written

TEXT = HOMEWORK.read_text("utf-8")
POINTS = [2, 1, 0.5, 1.5, 1, 4, 2]
COUNT, CHOICE, TICKS, TASK, OWN_NUMBERS, HAND_RUN, PROOF = range(7)


@pytest.fixture(scope="module")
def homework():
    return SetHomework(written(TEXT))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


@pytest.fixture
def hand_in(homework, folder):
    """All is right, except for the changes."""

    def write(student, changes=None, name=None):
        responses = dict(enumerate(homework.right_responses(student))) | (changes or {})
        path = folder / f"{name or student}.handin"
        path.write_bytes(homework.hand_in(student, responses.values()))
        return path

    return write


def marks_in(folder, text=TEXT):
    lesson = folder.parent / "lesson.md"
    lesson.write_text(text, "utf-8")
    return {each["file"].removesuffix(".handin"): each for each in mark_homework(lesson, folder)["marks"]}


def copy_of(text):
    return encode_assignment(finish(students_copy(written(text)))).decode()


def edit(path, change):
    content = json.loads(path.read_text("utf-8"))
    change(content)
    path.write_text(json.dumps(content), "utf-8")


# The students' copy


def test_the_copy_is_the_same_whatever_the_answers_are():
    changes = {
        "answer = 2": "answer = 1",
        "answer = [1, 3]": "answer = [2]",
        'fact = "dichotomies"': 'fact = "vc"',
        "That would be shattering": "Secret",
        "Try opposite corners": "Secret",
        "diagonal labelings fail": "Secret",
        "Both diagonals fail": "Secret",
        "only a polynomial": "Secret",
        '{fact = "separable", equals = false}': '{fact = "separable", below = 1}',
        "{at = [0, -0.5], positive = false}": "{at = [0, -1], positive = false}",
        "inside the others": "Secret",
    }
    for before, after in changes.items():
        assert before in TEXT and copy_of(TEXT.replace(before, after)) == copy_of(TEXT), before


def test_the_copy_does_not_say_how_to_make_a_fixed_problem_again():
    assert not [word for word in ("perceptron-by-hand", "halving-proof", '"seed": 8') if word in copy_of(TEXT)]


def test_a_picture_in_an_explanation_stays_with_the_lecturer():
    pixel = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
    question = block("question", "value = 1", 'explanation = "![it][solved]"')
    text = one_step(f"![it][asked]\n{question}\n[asked]: {pixel}\n[solved]: {pixel}")
    assert list(decode_assignment(copy_of(text)).pictures) == ["asked"]


def test_own_numbers_follow_the_name_but_not_its_capitals_or_spaces(homework):
    def texts(student):
        return [step.text for step in homework.assignment.lesson_for(student).steps]

    assert texts("Zoë Li") == texts("  zoe\u0308  LI")
    assert [at for at, text in enumerate(texts("1002")) if text != texts("1001")[at]] == [OWN_NUMBERS + 1]


@pytest.mark.parametrize("known", known_course(), ids=lambda known: known.lesson.title)
def test_any_lesson_of_the_course_can_be_set_and_its_own_answers_get_full_marks(known, folder):
    homework = SetHomework(known.written)
    assert decode_assignment(encode_assignment(homework.assignment).decode()) == homework.assignment
    (folder / "a.handin").write_bytes(homework.hand_in("a", homework.right_responses("a")))
    assert marks_in(folder, known.written.text)["a"]["points"] == [1] * len(homework.questions)


def test_every_kind_can_differ_by_student_and_is_marked_on_those_numbers(folder):
    lesson = Lesson("All", tuple(Step(problem=Exercise(kind, per_student=True)) for kind in KINDS))
    homework = SetHomework(as_written(lesson))
    for student in "ab":
        (folder / f"{student}.handin").write_bytes(homework.hand_in(student, homework.right_responses("a")))
    marks = marks_in(folder, encode_lesson(lesson).decode())
    assert marks["a"]["total"] == len(KINDS) > 4 * marks["b"]["total"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("Only words.", "nothing to hand in"),
        (block("question", 'fact = "vc"'), "Step 1: A slide has no scene"),
        (block("question", "value = 1", "points = -1"), "Line 6: The points must be a number from 0"),
        (block("problem", 'kind = "halving-prof"'), "Line 5: There is no kind .* “halving-proof”?"),
        (block("problem", 'kind = "halving-proof"', "seed = -1"), "A seed is between"),
        (block("problem", 'kind = "halving-proof"') + block("question", "value = 1"), "brings its own"),
    ],
)
def test_a_lesson_that_could_not_be_marked_is_not_set(body, cause):
    with pytest.raises(InputError, match=cause):
        copy_of(one_step(body))


def test_the_copy_never_replaces_the_lesson_and_cannot_stand_in_for_it(tmp_path, hand_in, folder):
    with pytest.raises(InputError, match=r"must end in \.homework"):
        write_homework(HOMEWORK, tmp_path / "lesson.md")
    assert write_homework(HOMEWORK, tmp_path / "a.homework") == {"questions": 7, "out_of": 12}
    hand_in("a")
    with pytest.raises(InputError, match="students’ copy, which has no answers"):
        mark_homework(tmp_path / "a.homework", folder)


@pytest.mark.parametrize(
    "change",
    [{"form": "rounds"}, {"form": "task"}, {"kind": "none"}, {"points": "NaN"}, {"precision": "x"}, {"answer": 1}],
)
def test_an_edited_copy_is_refused(change):
    content = json.loads(copy_of(TEXT))
    content["steps"][2] |= change
    with pytest.raises(InputError):
        decode_assignment(json.dumps(content))


def test_the_released_copy_and_hand_in_still_agree_with_their_lesson(homework, folder):
    released = decode_assignment(STUDENTS_COPY.read_text("utf-8"))
    assert [step.key_for("1001") for step in released.steps] == [
        step.key_for("1001") for step in homework.assignment.steps
    ]
    shutil.copy(HOMEWORK.with_suffix(".handin"), folder)
    assert marks_in(folder)["homework-1"]["points"] == POINTS


# Marking


def test_each_form_is_marked_and_a_hand_run_up_to_its_first_wrong_row(homework, hand_in, folder):
    cells = list(homework.right_responses("b")[HAND_RUN].typed)
    cells[4] = "99"
    first, second, third, *rest = homework.right_responses("b")[PROOF].chosen
    hand_in("a", {COUNT: Response(typed=("2^4 - 2",)), PROOF: Response((third, first, second, *rest))})
    wrong = {COUNT: Response(typed=("many",)), CHOICE: Response((1,)), TICKS: Response((1,)), TASK: Response()}
    hand_in("b", wrong | {HAND_RUN: Response(typed=tuple(cells)), PROOF: Response((second, first, third, *rest))})
    marks = marks_in(folder)
    assert marks["a"]["points"] == POINTS
    assert (marks["b"]["points"], marks["b"]["total"]) == ([0, 0, 0, 0, 1, 2, 0], 3)
    assert "Question 1" in marks["b"]["notes"][0]


def test_the_commonest_wrong_answers_are_counted_however_they_were_typed(hand_in, folder):
    for student, typed in zip("abcde", ["16", "2^4", "8", "14", " "], strict=True):
        hand_in(student, {COUNT: Response(typed=(typed,))})
    result = mark_homework(HOMEWORK, folder)["questions"][COUNT]
    assert [result[key] for key in ("right", "wrong", "blank", "mean")] == [1, 3, 1, 0.4]
    assert result["wrong_answers"] == [{"answer": "16", "count": 2}, {"answer": "8", "count": 1}]


def test_with_own_numbers_the_same_slip_is_counted_as_one(homework, hand_in, folder):
    for student in "abc":
        m = int(homework.right_responses(student)[OWN_NUMBERS].typed[0].replace(",", ""))
        hand_in(student, {OWN_NUMBERS: Response(typed=(str(m - 1),))})
    (slip,) = mark_homework(HOMEWORK, folder)["questions"][OWN_NUMBERS]["wrong_answers"]
    assert slip["count"] == 3 and "one too few" in slip["answer"]


def test_a_file_that_cannot_be_marked_is_listed_with_its_cause_and_stops_nothing(hand_in, folder):
    hand_in("sound")
    cut = hand_in("cut")
    cut.write_bytes(cut.read_bytes()[:300])
    edit(hand_in("other"), lambda content: content.update(assignment="Week 9"))
    edit(hand_in("same title"), lambda content: content.update(answers={"0": {}}))
    edit(hand_in("nameless"), lambda content: content.update(student=" "))
    edit(hand_in("newer"), lambda content: content.update(version=2))
    (folder / "empty.handin").touch()
    (folder / "essay.pdf").write_bytes(b"%PDF\0\xff")
    (folder / "nested.handin").write_text("[" * 100_000)
    (folder / "huge.handin").write_bytes(b" " * (limits.HAND_IN_BYTES + 1))
    shutil.copy(STUDENTS_COPY, folder / "copy.handin")
    for ignored in (".DS_Store", "marks.csv"):
        (folder / ignored).write_text("x")
    causes = {
        **{"cut": "truncated", "other": "another assignment, “Week 9”", "same title": "same title"},
        **{"nameless": "no student’s name", "newer": "newer Shatterlab", "empty": "empty", "essay.pdf": "no hand-in"},
        **{"nested": "no hand-in", "huge": "limit of 5 MB", "copy": "students’ copy"},
    }
    marks = marks_in(folder)
    assert marks.pop("sound")["total"] == 12 and marks.keys() == causes.keys()
    assert all(cause in marks[name]["problem"] and marks[name]["total"] is None for name, cause in causes.items())


def test_of_one_students_files_the_newest_counts_in_whichever_folder(hand_in, folder):
    (folder / "late").mkdir()
    os.utime(hand_in("Student 7", name="z"), (1000, 1000))
    hand_in("student  7", {COUNT: Response()}, name="late/a")
    marks = marks_in(folder)
    assert marks["late/a"]["total"] == 10
    assert "newest file is late/a.handin" in marks["z"]["problem"] and "would get 12" in marks["z"]["problem"]


def test_a_claim_of_marks_earns_none(hand_in, folder):
    def claim(content):
        content.update(total=12, marks=POINTS)
        for answer in content["answers"].values():
            answer.update(is_right=True, points=100)

    edit(hand_in("a", {COUNT: Response(typed=("16",)), TASK: Response()}), claim)
    marks = marks_in(folder)["a"]
    assert marks["total"] == 8.5 and "ignored" in marks["notes"][0]


@pytest.mark.parametrize(
    ("index", "chosen"), [(CHOICE, (1, 2)), (CHOICE, (2, 2)), (CHOICE, (9,)), (TICKS, (1, 3, -1)), (COUNT, (1,))]
)
def test_choices_that_the_app_would_not_give_earn_nothing(hand_in, folder, index, chosen):
    hand_in("a", {index: Response(chosen)})
    marks = marks_in(folder)["a"]
    assert marks["total"] == 12 - POINTS[index] and marks["notes"]


def test_a_scene_with_an_easier_class_earns_nothing(homework, hand_in, folder):
    step = homework.questions[TASK].written
    easier = replace(step.scene, hypothesis_class="rectangles").labeled((True, True, True, False))
    hand_in("a", {TASK: response_to_task(step, Snapshot(easier))})
    hand_in("b", {TASK: Response(scene=Raw(b'{"lab": 1}'))})
    marks = marks_in(folder)
    assert marks["a"]["points"][TASK] == marks["b"]["points"][TASK] == 0
    assert "another “Hypothesis class”" in marks["a"]["notes"][0] and "not a valid" in marks["b"]["notes"][0]


def test_a_scene_that_takes_too_long_holds_up_nothing_else(hand_in, folder, monkeypatch):
    hand_in("a")
    monkeypatch.setattr(limits, "MARKING_SECONDS", 0)
    marks = marks_in(folder)["a"]
    assert marks["total"] == 10.5 and "not judged within" in marks["notes"][0]


def test_the_lecturer_may_correct_the_key_and_the_points_and_the_wording_but_a_changed_question_is_left_out(
    hand_in, folder
):
    hand_in("a")
    corrected = TEXT.replace("answer = 2", "answer = 1").replace("points = 4", "points = 8").replace("A proof", "Why")
    assert marks_in(folder, corrected)["a"]["points"] == [2, 0, 0.5, 1.5, 1, 8, 2]
    marks = marks_in(folder, TEXT.replace("For a large", "For a small"))["a"]
    assert marks["points"] == POINTS and "Question 2 had other words" in marks["notes"][0]
    marks = marks_in(folder, TEXT.replace("$2^m$", "$3^m$").replace("seed = 8\npoints = 4", "seed = 9"))["a"]
    assert marks["points"] == [2, None, 0.5, 1.5, 1, None, 2] and "Question 2 is not marked" in marks["notes"][0]


def test_two_reworded_questions_that_look_alike_are_not_guessed_at(folder):
    steps = [f"## {name}\nWhat is {name}?\n{block('question', 'value = 1')}" for name in "abc"]
    text = "# Three\n" + "".join(steps)
    homework = SetHomework(written(text))
    (folder / "a.handin").write_bytes(homework.hand_in("a", homework.right_responses("a")))
    assert marks_in(folder, text.replace("is b", "was b").replace("is c", "was c"))["a"]["points"] == [1, None, None]


@pytest.mark.parametrize("kind", ["impossible-labeling", "halving-adversary"])
def test_a_solution_on_other_points_or_other_advice_earns_nothing(folder, kind):
    text = one_step(block("problem", f'kind = "{kind}"'))
    homework = SetHomework(written(text))
    other = response_to_task(pose(kind, 1), Snapshot(pose(kind, 2).task.solution))
    (folder / "a.handin").write_bytes(homework.hand_in("a", [other]))
    marks = marks_in(folder, text)["a"]
    assert marks["total"] == 0 and "set of points or table" in marks["notes"][0]


def test_the_table_is_csv_in_which_a_name_stays_text(hand_in, folder, capsys):
    hand_in("=1+1")
    hand_in('Li, "Zoë"\n@', {HAND_RUN: Response()}, name="b")
    assert commands.run(["mark", str(HOMEWORK), str(folder)]) == 0
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [(row["Student"], row["Total"], row["Q6"], row["File"]) for row in rows] == [
        ("'=1+1", "12", "4", "'=1+1.handin"),
        ('Li, "Zoë" @', "8", "0", "b.handin"),
    ]


def test_a_folder_with_nothing_to_mark_is_bad_input(folder):
    with pytest.raises(InputError, match="no hand-ins"):
        mark_homework(HOMEWORK, folder)
    with pytest.raises(InputError, match="is no folder"):
        mark_homework(HOMEWORK, folder / "missing")


def test_no_edit_to_a_hand_in_stops_the_marking_or_earns_more_than_there_is(hand_in, folder):
    sound = hand_in("a").read_text("utf-8")
    values = list(re.finditer(r'"[^"]*"(?!:)|\d+|true|false|null|\[\]', sound))
    odd = ['""', '"1e999"', '"9^9^9"', '"1/0"', '"NaN"', '"[[x]]"', "-1", "0", "1e400", str(10**30), "null", "[]", "{}"]
    chance = Random(0)
    for number in range(300):
        value = chance.choice(values)
        edited = sound[: value.start()] + chance.choice(odd) + sound[value.end() :]
        (folder / f"{number}.handin").write_text(edited.replace('"a"', f'"{number}"'), "utf-8")
    marks = marks_in(folder)
    assert len(marks) == 301 and all(each["problem"] or 0 <= each["total"] <= 12 for each in marks.values())


def test_the_lecturer_sees_how_a_number_was_typed_and_its_slip(homework, hand_in, folder):
    right = homework.right_responses("1001")[OWN_NUMBERS].typed[0].replace(",", "")
    hand_in("1001", {OWN_NUMBERS: Response(typed=(f"{right} - 1",))})
    marks = finish(mark_folder(written(TEXT), folder))
    (marked,) = marks.hand_ins
    words = unescaped(verdict_on(marked, marked.answers[OWN_NUMBERS], marks.questions[OWN_NUMBERS]).reply)
    assert f"typed as {right} - 1" in words and "one too few" in words


def test_the_lecturer_is_told_what_cannot_be_read_but_not_how_to_type_it(hand_in, folder):
    hand_in("1001", {COUNT: Response(typed=("14 labelings",))})
    assert "“14 labelings” is not a number." in str(marks_in(folder)["1001"])
    assert "Write it like" not in str(marks_in(folder)["1001"])
