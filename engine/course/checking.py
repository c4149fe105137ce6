"""What is wrong with a lesson that can be opened: the slips that would otherwise show only in front of a class."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches

from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.course import answers
from engine.course.facts import fact_names, facts
from engine.course.faults import Finding
from engine.course.files.format_1 import step_sources
from engine.course.files.reading import is_json, read_lesson
from engine.course.files.steps import Problem, WrittenStep
from engine.course.files.written import WrittenLesson, read_markdown
from engine.course.lesson import Block, Question, Step, Task
from engine.course.proofreading import findings_in_text
from engine.course.quoting import TYPED, facts_named, names_used, written
from engine.declarations.controls import controls_in
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from engine.declarations.staging import by_importance, check_staging, tab_on_show
from engine.formats.documents import require_readable
from engine.subjects import subject_of
from engine.text.words import listed, quoted

FactsOf = Callable[[Scene, Collection[str]], Job[Facts]]


def check_file(text: str) -> Job[tuple[int, list[Problem]]]:
    """The number of steps, and every fault and problem."""
    if is_json(text):
        return (yield from _check_format_1(text))
    require_readable(text.encode(errors="replace"))
    lesson, problems = yield from read_markdown(text)
    starts = lesson.first_lines()
    ends = [*starts[1:], text.count("\n") + text.count("\r") + 2]
    faulty = [any(start <= fault.line < end for fault in problems) for start, end in zip(starts, ends, strict=True)]
    problems += yield from problems_of_head(lesson)
    for step, first_line, is_faulty in zip(lesson.steps, starts, faulty, strict=True):
        if not is_faulty:  # what could not be read would seem to be missing
            findings = yield from findings_in(step.step, lesson.pictures)
            problems += [step.problem(finding, first_line) for finding in findings]
    return len(lesson.steps), sorted(set(problems))


def problems_of_head(lesson: WrittenLesson) -> Job[list[Problem]]:
    head = WrittenStep(Step(text=lesson.introduction), original=lesson.head)
    findings = yield from findings_in(head.step, lesson.pictures)
    return [head.problem(finding, 1) for finding in findings]


def findings_in(step: Step, pictures: Mapping[str, str], facts_of: FactsOf | None = facts) -> Job[list[Finding]]:
    """For a step with no fault. Without `facts_of`, only those that need no run."""
    findings = list(_unknown_names(step))
    has_unknown_names = bool(findings)
    for block, text in step.texts():
        findings += yield from findings_in_text(text, block, pictures)
    if step.scene and facts_of and not has_unknown_names:
        findings += yield from share(_in_run(step, step.scene, facts_of), 0, 0)
    return list(dict.fromkeys(findings))


def _check_format_1(text: str) -> Job[tuple[int, list[Problem]]]:
    lesson = yield from read_lesson(text)
    problems = []
    for step, (first_line, source) in zip(lesson.lesson.steps, step_sources(text), strict=True):
        findings = yield from findings_in(step, {})
        problems += [WrittenStep(step, source).problem(finding, first_line) for finding in findings]
    return len(lesson.steps), sorted(problems)


# Without a run


def _unknown_names(step: Step) -> Iterator[Finding]:
    known = fact_names(step.scene) if step.scene else set()
    if step.task and step.task.solution:
        yield from _unknown_parts(step.task.solution, "task")
    for block, name, near in facts_named(step):
        is_typed_number = name == TYPED and block == "question" and step.question and step.question.is_typed
        is_in_solution = block == "task" and step.task and step.task.solution and name in fact_names(step.task.solution)
        if step.scene is None and not is_typed_number:
            yield Finding(f"A slide has no scene, and so no fact {quoted(name)}.", block, near)
        elif name not in known and not is_typed_number and not is_in_solution:
            yield Finding(_there_is_no("fact", name, known), block, near)
    if step.scene:
        yield from _unknown_parts(step.scene, "scene")
        controls = [control.id for control in controls_in(subject_of(step.scene).sidebar())]
        yield from _unknown("control", step.controls, controls, "scene")
        if step.proof_lines and step.proof is None:
            yield Finding("Only a scene with a proof on show has “proof_lines”.", "scene", "proof_lines")
        elif step.proof and step.proof_lines > len(step.proof.lines):
            yield Finding(f"This proof has only {len(step.proof.lines)} lines.", "scene", "proof_lines")


def _unknown_parts(scene: Scene, block: Block) -> Iterator[Finding]:
    subject = subject_of(scene)
    findings = [
        *_unknown("panel", scene.panels or (), subject.panels(), block),
        *_unknown("layer", scene.hidden_layers or (), subject.layers(), block),
    ]
    yield from findings
    if findings:
        return
    try:
        check_staging(subject, scene)
    except InputError as error:
        yield Finding(str(error), block)
    on_tab = [panel.id for panel in by_importance(subject, tab_on_show(subject, scene))]
    for panel in scene.panels or ():
        if panel not in on_tab:
            yield Finding(f"The panel {quoted(panel)} is not on the tab that “pane” names.", block, panel)


def _unknown(kind: str, names: Iterable[str], known: Collection[str], block: Block) -> list[Finding]:
    return [Finding(_there_is_no(kind, name, known), block, name) for name in names if name not in known]


def _there_is_no(kind: str, name: str, known: Collection[str]) -> str:
    message = f"This scene has no {kind} {quoted(name)}."
    with_prefix = [each for each in known if each.endswith(f".{name}")]
    if close := with_prefix or get_close_matches(name, known, n=1):
        return f"{message} Did you mean {listed(map(quoted, sorted(close)), joiner='or')}?"
    return f"{message} It has {listed(sorted(known, key=lambda each: ('.' in each, each)), 12) or 'none'}."


# With one


def _in_run(step: Step, scene: Scene, facts_of: FactsOf) -> Job[list[Finding]]:
    try:
        known = yield from facts_of(scene, names_used(step))
    except InputError as error:
        return [Finding(f"This scene cannot be run. {error}", "scene")]
    findings = []
    for block, name, near in facts_named(step):
        if block != "task" and name in known and known[name] is None:
            findings.append(Finding(f"The fact {quoted(name)} has no value in this scene.", block, near))
    if step.question and step.question.is_typed and not findings:
        findings += _in_typed_question(step.question, known)
    if step.task:
        if answers.meets(step.task.goals, known):
            findings.append(Finding("The task is solved from the start.", "task", "goals"))
        findings += yield from _in_solution(step.task, names_used(step), facts_of)
    return findings


def _in_typed_question(question: Question, known: Facts) -> Iterator[Finding]:
    try:
        wanted = answers.wanted_number(question, known)
        for slip in question.slips:
            if wanted.is_near(answers.evaluate(slip.value, known), wanted.value):
                yield Finding(f"The slip {quoted(slip.value)} would count as right.", "question", slip.value)
    except InputError as error:
        yield Finding(str(error), "question")


def _in_solution(task: Task, names: Collection[str], facts_of: FactsOf) -> Job[list[Finding]]:
    if task.solution is None:
        return []
    try:
        known = yield from facts_of(task.solution, names)
    except InputError as error:
        return [Finding(f"The solution cannot be run. {error}", "task", "solution")]
    findings = []
    for goal in task.goals:
        if not answers.meets([goal], known):
            value = written(known.get(goal.fact), digits=6)
            message = f"The solution misses the goal on {quoted(goal.fact)}, which there is {value}."
            findings.append(Finding(message, "task", goal.fact))
    return findings
