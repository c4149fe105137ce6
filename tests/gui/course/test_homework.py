"""Homework from end to end, by real clicks and keys."""

import csv
import json
import math
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from engine import write_homework
from engine.course.homework.results import FIRST_QUESTION
from engine.course.practice.posing import pose
from tests.engine.course.practice.reading import values_in
from tests.gui.course.reading import page, prose, step_title
from tests.homework import write_class
from tests.lessons import HOMEWORK, STUDENTS_COPY, written

LAB = "lessons"
NAME = "Your name or student number"


def homework_menu(user, title, path):
    user.pick(user.window.menus.homework.menu, title)
    user.answer_dialog(path)


def standing(user):
    return user.window.lessons.homework.page.standing.text()


def open_cell(user, table, row, column):
    user.double_click(table.viewport(), table.visualRect(table.model().index(row, column)).center())


def flip(user, index):
    canvas = user.lab.canvas
    user.click(canvas, QPointF(canvas.spot_pixels()[index]))


def set_homework(user, folder):
    """A lesson from a text editor, to which a problem is added in ours."""
    lesson = shutil.copy(HOMEWORK, folder)
    user.open(lesson)
    user.lesson_menu("Edit this lesson")
    user.choose("Steps", "Step 8: A proof")
    user.pick(user.window.lessons.writer.editor.adding, "A generated problem")
    user.choose("Kind of problem", "7. At most how many labelings?")
    user.click("Each student gets other numbers")
    user.fill("Points", "3")
    assert "By Sauer’s sum" in prose(user)
    user.press("Ctrl+S")
    homework_menu(user, "students’ copy", folder / "week 8")
    assert "holds no answers" in user.notice
    return folder / "week 8.homework"


def solve(user, name, is_careful):
    """From what is on the screen. One who is not careful slips in questions 1, 4 and 6."""
    user.type(name)
    user.click("Next")
    user.type("2^4 - 2" if is_careful else "16")
    user.press("1", "2", "PgDown")
    user.press("1", "3", "PgDown")
    flip(user, 3 if is_careful else 0)
    user.click("Next")

    size, confidence, epsilon = values_in(user.window.lessons.attempt.step.text)
    user.type(str(math.ceil(math.log(size / (1 - confidence)) / epsilon)))
    cells = [value for each in pose("perceptron-by-hand", 8).question.rounds for value in each.values]
    for value in cells if is_careful else [*cells[:6], "50", "50"]:
        user.type(value)
    for line in pose("halving-proof", 8).question.order:
        user.click(page(user).choices[line - 1])
    user.click("Next")
    numbers = list(map(int, values_in(user.window.lessons.attempt.step.text)))
    user.type(str(sum(math.comb(numbers[-1], each) for each in range(numbers[0] + 1))))


def test_an_assignment_is_set_solved_by_three_students_and_marked(start, tmp_path):
    folder = tmp_path / "hand-ins"
    folder.mkdir()
    lecturer = start("lessons", tmp_path / "lecturer")
    copy = set_homework(lecturer, tmp_path)
    lecturer.quit()

    for number, (name, is_careful) in enumerate({"1001": True, "=1+1": False, "1003": False}.items()):
        student = start("shatter", tmp_path / f"student {number}")
        student.open(copy)
        solve(student, name, is_careful)
        assert "Every question has an answer" in standing(student)
        student.click("Hand in…")
        student.answer_dialog(folder / str(number))
        assert "Your hand-in is saved" in standing(student)
        student.quit()
    edited = json.loads((folder / "2.handin").read_text("utf-8"))
    for answer in edited["answers"].values():
        answer |= {"is_right": True, "points": 10}
    (folder / "2.handin").write_text(json.dumps(edited | {"total": 15}), "utf-8")
    assert (folder / "0.handin").stat().st_size < 5000

    lecturer = start("lessons", tmp_path / "lecturer")
    homework_menu(lecturer, "Mark a folder", folder)
    marks = lecturer.window.lessons.marking.page
    assert marks.subtitle.text() == "3 hand-ins marked, with a mean of 12 out of 15. 1 of them has a note for you."
    lecturer.click("Save as CSV…")
    assert QApplication.activeModalWidget().selectedFiles()[0].endswith("lines and mistakes marks.csv")
    lecturer.answer_dialog(tmp_path / "marks")
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Student"], row["Total"]) for row in rows] == [("1001", "15"), ("1003", "10.5"), ("'=1+1", "10.5")]
    assert [rows[2][f"Q{number}"] for number in range(1, 9)] == ["0", "1", "0.5", "0", "1", "3", "2", "3"]
    assert [bool(row["Note"]) for row in rows] == [False, True, False]

    open_cell(lecturer, marks.students, 2, FIRST_QUESTION + 3)
    assert lecturer.scene.labeling == (False, True, True, True) and "=1+1: 0 out of 1.5" in prose(lecturer)
    lecturer.click("Previous")
    assert "0.5 out of 0.5" in prose(lecturer)
    assert "3. right; 4. not right" in lecturer.window.lessons.reader.dots.accessibleDescription()
    lecturer.click("The marks page")
    open_cell(lecturer, marks.students, 2, 0)
    assert step_title(lecturer) == "Count the labelings"
    lecturer.click("The marks page")
    lecturer.click(marks.tabs, marks.tabs.tabRect(1).center())
    assert "Wrong, from 2 students: 16" in marks.results.rows.accessibleDescription()
    lecturer.click("Back to the lesson")
    assert lecturer.window.workspace.shows_own_lesson


@pytest.mark.parametrize("is_presenting", [False, True])
def test_no_key_or_button_reveals_an_answer(user, is_presenting):
    user.open(STUDENTS_COPY)
    user.type("1001")
    lessons = user.window.lessons
    if is_presenting:
        user.press("F5")
    for at in range(1, 8):
        user.press("PgDown")
        page(user).setFocus()
        before = user.lab.snapshot()
        user.press("H", "L", "R", "Ctrl+L", "Z", "Shift+Z", "End", "Ctrl+Shift+E", "Ctrl+Shift+F")
        if user.lab.isVisible():
            user.press("Right", "Space")
            user.lab.canvas.doubled.emit()
        assert user.lab.snapshot() == before and not user.lab.playback.playing and not user.lab.transport.isVisible()
        assert QApplication.activeModalWidget() is None
        assert lessons.attempt.at == at and lessons.attempt.is_open and not page(user).reply.isVisible()
        assert user.lab.is_concealed and user.headline == "What do you expect?"
        assert not [name for name in ("Show me", "Check", "See it in the lab", "Edit") if user.controls_called(name)]
        menus = user.window.menus.lesson
        offered = [action.text() for action in (*menus.menu.actions(), *menus.writing.actions()) if action.isEnabled()]
        assert not re.search("this view|co&py", " ".join(offered))
    user.pick(user.window.menus.homework.menu, "solutions")
    assert "a lesson of yours" in user.notice


def test_work_is_kept_between_starts_even_if_the_file_has_gone(start, tmp_path):
    copy = shutil.copy(STUDENTS_COPY, tmp_path / "a.homework")
    user = start("lessons")
    user.open(copy)
    user.click("Begin")
    assert "name" in user.notice
    user.type("1001")
    user.click("Next")
    user.type("14")
    user.press("2", "PgDown", "PgDown")
    flip(user, 3)
    user.click("The homework page")
    user.click("Hand in…")
    user.answer_dialog(tmp_path / "a")
    user.quit()
    copy.unlink()

    user = start()
    assert standing(user).startswith("4 questions still need an answer. Your hand-in is saved.")
    user.click("Continue")
    assert step_title(user).startswith("What does the perceptron")
    user.press("PgDown")
    assert user.scene.labeling == (True, True, True, False)
    user.press("PgUp", "PgUp")
    assert page(user).choices[1].accessibleDescription() == "Ticked"
    user.press("PgUp")
    assert page(user).answer.field.text() == "14"
    user.press("Ctrl+Home")
    user.click("Continue")
    assert user.control(NAME).text() == "1001"


def test_the_page_tells_of_an_unreadable_answer_a_changed_name_and_a_stale_hand_in(user, tmp_path):
    user.open(STUDENTS_COPY)
    user.type("1001")
    user.click("The homework page")
    questions = user.window.lessons.homework.page.questions

    def answer_own_numbers(text):
        open_cell(user, questions, 4, 0)
        user.type(text)
        user.click("The homework page")
        return questions.content.rows[4][2]

    assert answer_own_numbers("lots").startswith("It cannot be read")
    user.click("Hand in…")
    user.answer_dialog(tmp_path / "a")
    assert answer_own_numbers("12") == "12" and "hand in again" in standing(user)
    for name, state in (("1002", "None yet"), ("1001", "12")):
        rename(user, name)
        user.click("They are mine")
        assert questions.content.rows[4][2] == state and "hand in again" in standing(user)


def rename(user, name):
    user.click(user.control(NAME))
    user.press("Ctrl+A")
    user.type(name)


def first_answer(user):
    return user.window.lessons.homework.page.questions.content.rows[0][2]


def answer_first_question(user, text):
    open_cell(user, user.window.lessons.homework.page.questions, 0, 0)
    user.type(text)
    user.click("The homework page")


def file_offered(user):
    user.click("Hand in…")
    dialog = QApplication.activeModalWidget()
    name = Path(dialog.selectedFiles()[0]).name
    dialog.reject()
    user.come_back()
    return name


def test_two_students_at_one_computer_keep_their_own_answers_and_files(start, tmp_path):
    user = start("lessons")
    user.open(STUDENTS_COPY)
    user.type("1001")
    user.click("The homework page")
    answer_first_question(user, "14")
    user.click("Hand in…")
    user.answer_dialog(tmp_path / "first")

    rename(user, "1002")
    assert "given as “1001”" in standing(user) and "First choose" in user.notice
    user.click("Start afresh")
    assert first_answer(user) == "None yet" and file_offered(user) == "Week-8-lines-and-mistakes-1002.handin"
    answer_first_question(user, "16")
    user.window.close()

    user = start("lessons")
    rename(user, "10 01")
    user.click("The homework page")
    assert first_answer(user) == "14" and file_offered(user) == "first.handin"
    user.pick(user.window.menus.homework.menu, "Delete my answers")
    user.click("Delete")
    user.click("Open it")
    assert user.control(NAME).text() == "" and first_answer(user) == "None yet"
    user.type("1002")
    user.click("The homework page")
    assert first_answer(user) == "16"


def test_homework_is_on_the_course_page_after_a_visit_to_a_lesson(user):
    user.open(STUDENTS_COPY)
    tabs = user.window.workspace.tabs
    user.click(tabs, tabs.tabRect(tabs.currentIndex()).center())
    assert user.window.lessons.shows_course and not user.controls_called("Open it")
    user.click(user.window.lessons.course_page.cards[4])
    user.press("Ctrl+Home")
    user.click("Open it")
    assert user.window.lessons.shows_homework


def test_a_folder_that_cannot_be_marked_leads_back_to_the_lesson(user, tmp_path):
    user.open(HOMEWORK)
    (tmp_path / "empty").mkdir()
    homework_menu(user, "Mark a folder", tmp_path / "empty")
    assert "no hand-ins" in user.notice and user.window.workspace.shows_lesson
    write_class(written(HOMEWORK.read_text("utf-8")), tmp_path / "class", 1)
    user.open(tmp_path / "class" / "1001.handin")
    assert "It is a hand-in" in user.notice


@pytest.mark.parametrize(("paper", "size"), [("a4", b"595.000000 842"), ("letter", b"612.000000 792")])
def test_the_command_prints_a_sheet_and_its_solutions(tmp_path, paper, size):
    contents = {}
    for kind in ("sheet", "solutions"):
        out = tmp_path / f"{kind}.pdf"
        line = [sys.executable, "main.py", "export", HOMEWORK, out, "--as", kind, "--paper", paper]
        subprocess.run(line, check=True, cwd=HOMEWORK.parents[2])
        contents[kind] = out.read_bytes()
        assert size in contents[kind] and len(re.findall(rb"/Type /Page\b", contents[kind])) >= 2
    assert len(contents["solutions"]) > len(contents["sheet"])


def test_a_long_text_goes_on_over_pages_from_the_window(user, tmp_path):
    lesson = tmp_path / "long.md"
    lesson.write_text("# Long\n\n## Lines\n" + "A line.\n\n" * 100)
    user.open(lesson)
    homework_menu(user, "a sheet", tmp_path / "long")
    user.qtbot.waitUntil(lambda: "Saved" in user.notice)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "long.pdf").read_bytes())) == 3


def test_the_next_student_at_a_shared_computer_can_start_afresh(user):
    user.open(STUDENTS_COPY)
    user.type("1001")
    user.click("Next")
    user.type("14")
    user.pick(user.window.menus.homework.menu, "Delete my answers")
    user.click("Delete")
    assert user.window.lessons.shows_course
    user.open(STUDENTS_COPY)
    assert user.control(NAME).text() == "" and "7 questions still need an answer" in standing(user)


def test_homework_is_begun_from_its_menu_and_marking_leads_back_to_the_editor(user, tmp_path):
    user.pick(user.window.menus.homework.menu, "Write homework")
    user.choose("Kind of problem", "5. Defeat every line")
    write_class(user.window.lessons.own.written, tmp_path / "class", 2)
    homework_menu(user, "Mark a folder", tmp_path / "class")
    assert "not yet saved" in user.notice
    user.click("Back to the lesson")
    assert user.window.lessons.is_editing


def test_stored_homework_and_practice_open_whole(start, tmp_path):
    shutil.copy(HOMEWORK.with_name("progress-1-homework.json"), tmp_path / "progress.json")
    user = start("lessons")
    assert "Open its file again" in user.notice
    user.open(STUDENTS_COPY)
    answers = [row[2] for row in user.window.lessons.homework.page.questions.content.rows]
    assert answers[:4] == ["14", "Choice 2", "Choices 1 and 3", "What you built in the lab"] and "lots" in answers[4]
    assert not user.window.memory.progress.practice.kinds["true-error"].was_solved
    rename(user, "4712")
    user.click("The homework page")
    assert first_answer(user) == "16"


def test_putting_the_lab_back_brings_back_no_playback(user, tmp_path):
    lesson = tmp_path / "a.md"
    lesson.write_text(HOMEWORK.read_text("utf-8").replace('panels = ["canvas"]', 'hidden_layers = ["grid"]'), "utf-8")
    write_homework(lesson, tmp_path / "a.homework")
    user.open(tmp_path / "a.homework")
    user.type("1001")
    user.press(*["PgDown"] * 4)
    flip(user, 3)
    user.click("Start again")
    assert all(user.scene.labeling) and not user.lab.transport.isVisible() and user.lab.is_concealed


def begin_generated(user, folder, kind):
    lesson = folder / "a.md"
    lesson.write_text(f'# Week 9\n\n## A task\n\n```problem\nkind = "{kind}"\nseed = 3\n```\n', "utf-8")
    write_homework(lesson, folder / "a.homework")
    user.open(folder / "a.homework")
    user.type("1001")
    return lesson


def test_only_the_lecturer_sees_where_the_perceptron_ends_on_a_students_points(user, tmp_path):
    lesson = begin_generated(user, tmp_path, "perceptron-hard-points")
    flip(user, 0)
    user.press("End")
    assert user.lab.playback.moment.round == 0 < user.lab.playback.length
    user.click("Finish")
    (tmp_path / "in").mkdir()
    user.click("Hand in…")
    user.answer_dialog(tmp_path / "in" / "a")

    user.open(lesson)
    homework_menu(user, "Mark a folder", tmp_path / "in")
    open_cell(user, user.window.lessons.marking.page.students, 0, FIRST_QUESTION)
    assert user.lab.playback.moment.round == user.lab.playback.length > 0
    assert user.lab.scene.panels == ("canvas",)
    assert "where the task asks for" in user.window.lessons.attempt.miss.reply


def test_the_outcomes_that_a_student_has_chosen_are_listed(user, tmp_path):
    begin_generated(user, tmp_path, "halving-adversary")
    user.click("Make it up (↑)")
    user.click("Make it down (↓)")
    assert user.window.lessons.reader.caveat.text() == "Your answer so far: 2 rounds (+, −)."
    user.click("The homework page")
    assert first_answer(user) == "2 rounds (+, −)"


def test_the_menu_does_not_offer_to_check_homework(user):
    def titles():
        return [action.text() for action in user.window.menus.lesson.menu.actions()]

    user.open(STUDENTS_COPY)
    user.type("1001")
    assert "&Check the answer" not in titles()
    user.click("The homework page")
    user.click("The course")
    user.click("Start")
    assert "&Check the answer" in titles()


def test_the_menu_does_not_offer_to_restart_a_step_of_homework(user, tmp_path):
    begin_generated(user, tmp_path, "perceptron-hard-points")
    (restart,) = [each for each in user.window.findChildren(QAction) if each.text() == "Start this &step again"]
    assert not restart.isEnabled()
    user.window.lessons.practise()
    assert restart.isEnabled()
