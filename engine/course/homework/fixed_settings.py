"""The settings that a task does not offer. Only an edited hand-in could swap its class for an easier one."""

from engine.course.lesson import Step
from engine.declarations.controls import ButtonControl, Control, MenuControl, SwitchControl, controls_in
from engine.declarations.scene import Scene
from engine.subjects import subject_of
from engine.text.words import quoted

# A click or a drag on the stage can change these, with no control.
_ON_THE_STAGE = (
    *("handles", "own-formula", "own_labels_points", "own_values", "learning.line", "pulls"),
    *("source", "bits.source", "finite.rows", "comparator.u", "comparator.gamma"),
)


def changed_without_leave(step: Step, built: Scene) -> list[str]:
    """In words. What the lecturer's own solution changes is allowed."""
    assert step.scene is not None and step.task is not None
    by_solution = _changed(step.scene, step.task.solution or step.scene)
    allowed = {*step.controls, *_ON_THE_STAGE, *(control.id for control in by_solution)}
    titles = [quoted(control.title) for control in _changed(step.scene, built) if control.id not in allowed]
    return titles if built.given() == step.scene.given() else [*titles, "set of points or table"]


def may_change_more(step: Step) -> bool:
    """Whether a control that it offers might have changed other settings too."""
    assert step.scene is not None and step.task is not None
    offered = [control for control in controls_in(subject_of(step.scene).sidebar()) if control.id in step.controls]
    if step.task.solution is None:
        return bool(offered)
    return any(isinstance(control, MenuControl | ButtonControl | SwitchControl) for control in offered)


def _changed(start: Scene, other: Scene) -> list[Control[Scene]]:
    changed = []
    for control in controls_in(subject_of(start).sidebar()):
        binding = getattr(control, "binding", None)
        if binding and control.when(start) and control.when(other) and binding.read(start) != binding.read(other):
            changed.append(control)
    return changed
