"""Which of the engine's panels or controls a widget is."""

from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from engine.declarations.controls import Control
from engine.declarations.panels import Panel

Widget = TypeVar("Widget", bound=QWidget)


def identified(widget: Widget, part: Panel | Control[Any]) -> Widget:
    """Its title becomes the name that screen readers say."""
    widget.setAccessibleName(part.title)
    return with_id(widget, part.id)


def with_id(widget: Widget, part_id: str) -> Widget:
    widget.setProperty("part", part_id)
    return widget


def id_of(widget: QWidget) -> str:
    """Empty for a widget that is only a piece of one."""
    return widget.property("part") or ""
