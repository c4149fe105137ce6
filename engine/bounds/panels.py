"""The Bounds lab's stage: a tab for each view, which declares its own panels, and nothing beside them."""

from engine.bounds.views import VIEWS

TABS = [view.tab for view in VIEWS.values()]
