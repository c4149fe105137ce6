"""The window's tabs, by name. Nothing here imports Qt."""

from engine.subjects import TITLES

LESSONS = "lessons"
TAB_TITLES = TITLES | {LESSONS: "Lessons"}
TABS = tuple(TAB_TITLES)
