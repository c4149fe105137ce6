"""The window's tabs, by name. Nothing here imports Qt."""

from engine.subjects import SUBJECTS

LESSONS = "lessons"
TAB_TITLES = {name: subject.title for name, subject in SUBJECTS.items()} | {LESSONS: "Lessons"}
TABS = tuple(TAB_TITLES)
