"""A lesson of format 1 may name a control by the label that it had when that format was released."""

from functools import cache

import msgspec

import resources


def ids_named(name: str, lab: str) -> list[str]:
    """One label may have stood on several controls. Any other name is an id already."""
    return _labels().get(lab, {}).get(name, [name])


@cache
def _labels() -> dict[str, dict[str, list[str]]]:
    """By lab, and then by label. The table is frozen, so it must not follow a label that changes."""
    content = (resources.FOLDER / "lessons" / "labels-of-format-1.json").read_bytes()
    return msgspec.json.decode(content, type=dict[str, dict[str, list[str]]])
