"""The facts of a scene in the Bounds lab are those of its open view."""

from functools import partial

from msgspec.structs import replace

from engine.bounds.views import VIEWS, is_open

FACTS = [
    replace(view.facts, when=partial(is_open, view), where=f"on the tab “{view.tab.title}”") for view in VIEWS.values()
]
