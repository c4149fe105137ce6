"""Following one step: the clicker, the answers, and what is kept of them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from engine.core.errors import InputError
from engine.course import answers
from engine.course.attempt import Attempt
from engine.course.facts import declared_names
from engine.course.judging import Response, Unfinished, judge
from engine.course.lesson import Question, Task
from engine.course.progress import LessonProgress
from engine.course.quoting import Quotes
from engine.declarations.scene import Scene, lab_of
from engine.formats.scenes import Snapshot
from engine.text.words import quoted
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen
from gui.course.text.passage import preparing_texts
from gui.labs.lab import AnyLab
from gui.session.settings import Settings
from gui.session.tasks import TaskRunner


class Guide(QObject):
    changed = Signal()
    refused = Signal(str)
    turned = Signal(int)  # on or back from this step

    def __init__(self, screen: StepScreen, settings: Settings) -> None:
        super().__init__(screen)
        self._screen = screen
        self._settings = settings
        self._progress: LessonProgress | None = None  # while a step is being followed
        self._last_checked = Response()
        self._ahead = TaskRunner(self)
        reader = screen.reader
        reader.page.chosen.connect(self.choose)
        reader.page.checked.connect(self.check)
        reader.gave_up.connect(self.give_up)
        reader.retried.connect(self.restart)
        reader.reset_wanted.connect(self.put_back)
        reader.lab_wanted.connect(self.see_in_lab)
        reader.went_on.connect(self.go_on)
        reader.went_back.connect(lambda: self.turned.emit(-1))

    @property
    def attempt(self) -> Attempt:
        return self._screen.attempt

    @property
    def is_following(self) -> bool:
        """Not so in homework, marking or the editor."""
        return self._progress is not None

    @property
    def _lab(self) -> AnyLab:
        return self._screen.lab

    @property
    def _can_answer(self) -> bool:
        return self.is_following and self.attempt.is_open

    # Coming and going

    def enter(self, attempt: Attempt, progress: LessonProgress) -> None:
        """What the student has done in this step comes back."""
        self.leave()
        step = attempt.step
        if not attempt.is_review:
            progress.at = attempt.at
        attempt = progress.resumed(attempt)
        scene = scene_of(step)
        cursor = step.cursor
        if attempt.is_right:
            cursor = attempt.revealed_round or cursor
        with self._screen.stage.reporting_faults():
            built = None if attempt.is_review else progress.work_on(attempt).snapshot()
            if built and step.task and lab_of(built.scene) == lab_of(scene):
                scene = built.scene.staged_like(scene)
                cursor = built.cursor
        if attempt.is_right and step.task:
            attempt = attempt._replace(checked=scene)

        start = Snapshot(attempt.unfolding(scene).staged(ink=progress.ink_on(attempt)), cursor)
        self._screen.reader.dots.show_states(progress.states(attempt.lesson))
        self._screen.enter(attempt, start, attempt.hides_verdict)
        self._progress = progress
        self._prepare_what_comes()
        self.changed.emit()

    def leave(self) -> None:
        self.record()
        self._progress = None
        self._screen.facts.when_whole(None)
        self._ahead.cancel()

    def record(self, is_passed: bool = False) -> None:
        """A tick is kept with the scene that earned it. Call it whenever the state may have changed."""
        if self._progress is None:
            return
        attempt = self.attempt
        scene, cursor = self._lab.snapshot()
        if attempt.is_right and attempt.checked:
            scene = attempt.checked.staged(ink=scene.ink or ())
        self._progress.record(attempt._replace(is_passed=is_passed), Snapshot(scene, cursor))
        self._screen.reader.dots.show_states(self._progress.states(attempt.lesson))

    def restart(self) -> None:
        """Undo brings back what was built for a task."""
        progress = self._progress
        if progress is None:
            return
        attempt = self.attempt
        built = self._lab.scene
        self.leave()
        progress.reopen(attempt)
        fresh = Attempt(attempt.lesson, attempt.at, occasion=attempt.occasion, was_helped=attempt.was_helped)
        self.enter(fresh.with_all_text() if attempt.is_settled else fresh, progress)
        if attempt.step.task:
            with self._screen.stage.reporting_faults():
                start = self._lab.scene
                self._lab.start_afresh(built, 0)
                self._lab.load(start, None, attempt.step.cursor)
        self.take_focus()

    def take_focus(self) -> None:
        """Wherever the keyboard is needed first. In front of a class, letters must stay commands."""
        page = self._screen.page
        step = self.attempt.step
        if page.fields and not page.window().isFullScreen():
            page.focus_field()
        elif (step.question and self.attempt.hides_verdict) or step.scene is None:
            page.setFocus()  # not on a choice, which would look chosen
        else:
            control = self._lab.sidebar.first_control() or self._lab
            control.setFocus(Qt.FocusReason.TabFocusReason)

    # The clicker

    def advance(self) -> None:
        """Its one button: more of the text, the answer, the step's next round, or else the next step."""
        step = self.attempt.step
        playback = self._lab.playback
        if self._screen.page.scroll_on(1):
            return
        if self.attempt.can_be_shown:
            self.give_up()
        elif not self.attempt.has_more_text and not step.challenge and playback.is_short_of(step.until):
            playback.click_on(self._settings.stops_at_phases)
        else:
            self.go_on()

    def retreat(self) -> None:
        attempt = self.attempt
        step = attempt.step
        playback = self._lab.playback
        if not step.challenge and max(step.cursor, playback.first) < playback.target <= step.until:
            playback.click_back(self._settings.stops_at_phases)
        elif self._screen.page.scroll_on(-1):
            return
        elif attempt.clicks and not attempt.is_settled:
            self._update(attempt._replace(clicks=attempt.clicks - 1, miss=None))
        else:
            self.turned.emit(-1)

    def go_on(self) -> None:
        if not self.attempt.has_more_text:
            self.record(is_passed=True)
            self.turned.emit(1)
            return
        self._update(self.attempt._replace(clicks=self.attempt.clicks + 1))
        if self.attempt.is_open:
            self.take_focus()

    # Answering

    def choose(self, choice: int) -> None:
        attempt = self.attempt
        question = attempt.step.question
        if not self._can_answer or question is None or choice > len(question.choices):
            return
        if not question.takes_one:
            self._screen.show_attempt(attempt.ticking(choice)._replace(miss=None))
        else:
            answered = attempt.answering(quoted(self._screen.page.choices[choice - 1].accessibleName()))
            self._update(answered.judged(answers.judge_choices(question, {choice}), ruled_out={choice}))

    def check(self) -> None:
        if not self._can_answer:
            return
        step = self.attempt.step
        is_repeated = self.attempt.miss is not None and self._screen.response == self._last_checked
        self._last_checked = self._screen.response
        if step.problem and step.question and is_repeated:
            return  # so that a second Enter costs no try
        if task := step.task:
            self._judge(lambda quotes: self._judged_task(task, quotes))
        elif step.question and not step.question.takes_one:
            self._check_answer(step.question)

    def toggle_answer(self) -> None:
        """Show a question's answer, or ask it afresh."""
        if self.attempt.is_settled:
            self.restart()
        else:
            self.give_up()

    def give_up(self) -> None:
        attempt = self.attempt.with_all_text()
        if self._progress is None or not attempt.can_be_shown:
            return
        self._screen.facts.when_whole(None)
        self.record()
        task = attempt.step.task
        if task and task.solution:
            self._load(task.solution, attempt.step.cursor)
            attempt = attempt._replace(checked=task.solution)
        self._update(attempt.shown())

    def see_in_lab(self) -> None:
        """The lab comes up beside the solution."""
        attempt = self.attempt._replace(is_in_lab=True, checked=None)
        step = attempt.step
        if self.attempt.can_be_seen_in_lab and step.scene:
            scene = step.scene.staged(ink=self._lab.scene.ink or ())
            self._screen.enter(attempt, Snapshot(scene, step.cursor), is_concealed=False)
            self._screen.page.scroll_to_newest()
            self._screen.reader.next.setFocus(Qt.FocusReason.TabFocusReason)
            self.changed.emit()

    def put_back(self) -> None:
        """The scene that the words on show are about."""
        attempt = self.attempt
        revealed = attempt.revealed_round if attempt.is_settled else 0
        if attempt.scene_meant:
            self._load(attempt.unfolding(attempt.scene_meant), revealed or attempt.step.cursor)

    def _check_answer(self, question: Question) -> None:
        page = self._screen.page
        response = self._screen.response
        try:
            attempt = self.attempt.giving(response)
            if question.is_typed:  # its number may come from the lab
                self._judge(lambda quotes: attempt.judged(judge(question, response, quotes.start)))
            else:
                self._update(attempt.judged(judge(question, response, {})))
        except InputError as error:
            self._update(self.attempt._replace(miss=None))
            page.complain(str(error), "accent" if isinstance(error, Unfinished) else "wrong")
        if page.grid.isVisible():
            page.focus_field()

    def _judged_task(self, task: Task, quotes: Quotes) -> Attempt:
        scene = self._lab.scene
        miss = answers.judge_task(task, quotes.now, declared_names(lab_of(scene)))
        return self.attempt.judged(miss)._replace(checked=scene)

    def _judge(self, judged: Callable[[Quotes], Attempt]) -> None:
        """As soon as the facts are known."""

        def use(quotes: Quotes) -> None:
            try:
                self._update(judged(quotes))
            except InputError as error:
                self.refused.emit(str(error))

        self._screen.facts.when_whole(use)

    def _load(self, scene: Scene, cursor: int) -> None:
        shown = self._lab.scene
        with self._screen.stage.reporting_faults():
            self._lab.load(scene.staged_like(shown).staged(ink=shown.ink or ()), None, cursor)

    def _update(self, attempt: Attempt) -> None:
        if attempt.is_out_of_tries:
            attempt = attempt.shown()
        is_just_settled = attempt.is_settled and not self.attempt.is_settled
        if is_just_settled and not attempt.is_about(self._lab.scene):
            attempt = attempt._replace(was_put_back=True)
        has_unfolded = attempt.lines_on_show != self.attempt.lines_on_show
        self._screen.show_attempt(attempt)
        if has_unfolded:
            self._lab.restage(attempt.unfolding)
        self._screen.stage.conceal(attempt.hides_verdict)
        if is_just_settled:
            self._show_answer_in_lab()
        if is_just_settled or attempt.miss:
            self.record()
        self._screen.page.scroll_to_newest()
        self.changed.emit()

    def _show_answer_in_lab(self) -> None:
        attempt = self.attempt
        if attempt.was_put_back:
            self.put_back()
        if attempt.revealed_round:
            self._lab.go_to(attempt.revealed_round)
        self._screen.reader.next.setFocus(Qt.FocusReason.TabFocusReason)

    def _prepare_what_comes(self) -> None:
        """The formulas of its replies, and of the next step."""
        steps = self.attempt.lesson.steps[self.attempt.at :][:2]
        self._ahead.start_later(preparing_texts(text for step in steps for _, text in step.texts()), lambda _: None)
