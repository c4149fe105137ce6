"""The kinds of control that a subject can declare. The window builds its widgets from these.

Lessons name a control by its `id`, so an id never changes. One that sets a field of the scene is named after that
field, such as "trials.m". The `title` is only shown.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.declarations.bindings import Binding
from engine.declarations.scene import Change, Condition, SceneType, always
from engine.text.decimals import plain, shown


class TableWanted(InputError):
    """A control chose the user's own table before there was one. The window then asks for a file."""


class _Offered(Struct, Generic[SceneType], frozen=True, eq=False, kw_only=True):
    """When and where a control is shown. These are given by keyword, after whatever its kind needs."""

    when: Condition[SceneType] = always
    is_folded: bool = False  # under “More settings”


class Control(_Offered[SceneType], frozen=True):
    id: str
    title: str


class MenuControl(Control[SceneType], frozen=True):
    """Picks one key of `options`, which gives each its title."""

    options: Mapping[str, str]
    binding: Binding[SceneType]
    shows_title: bool = True  # not if the options explain themselves


class NamesControl(MenuControl[SceneType], frozen=True, kw_only=True):
    """Its options are the scene's own names. The key of each is its position from 1."""

    names: Callable[[SceneType], Sequence[str]]


class ChangingMenuControl(MenuControl[SceneType], frozen=True, kw_only=True):
    """Its options depend on the scene."""

    offered: Callable[[SceneType], Mapping[str, str]]


class MenuGroup(NamedTuple):
    title: str
    remarks: Mapping[str, str]  # by the key of each of its options: what stands beside the title


class GroupedMenuControl(MenuControl[SceneType], frozen=True, kw_only=True):
    """A long menu, under headings."""

    groups: Callable[[SceneType], Sequence[MenuGroup]]


class TicksControl(Control[SceneType], frozen=True):
    """Picks any number of keys."""

    options: Mapping[str, str]
    binding: Binding[SceneType]


class ChangingTicksControl(TicksControl[SceneType], frozen=True, kw_only=True):
    """Its options depend on the scene."""

    offered: Callable[[SceneType], Mapping[str, str]]


class TextControl(Control[SceneType], frozen=True):
    """Its binding reads and writes text."""

    binding: Binding[SceneType]


class LongTextControl(TextControl[SceneType], frozen=True):
    """For text that needs several lines to be seen."""


class CountControl(Control[SceneType], frozen=True):
    """A whole number."""

    binding: Binding[SceneType]


class SwitchControl(Control[SceneType], frozen=True):
    binding: Binding[SceneType]


class SliderControl(Control[SceneType], frozen=True):
    """Over rising values. One from elsewhere is shown at the next of them."""

    values: Sequence[Any]
    describe: Callable[[Any], str]
    binding: Binding[SceneType]


class DialControl(Control[SceneType], frozen=True):
    """A field over a slider, for a number that is kept as text."""

    stops: Sequence[str]
    parse: Callable[[str], Any]
    binding: Binding[SceneType]


class Knob(NamedTuple):
    """A named number with a slider. It can also be typed, and then may lie beyond the slider's ends."""

    name: str
    low: Decimal
    step: Decimal
    steps: int
    usual: str

    def value_at(self, stop: int) -> str:
        return shown(self.low + stop * self.step)

    def stop_near(self, value: str) -> int:
        # One that was found may have more digits than can be typed, so no limit applies here.
        above, _, below = plain(value).replace(",", ".").partition("/")
        exact = Fraction(above) / Fraction(below or 1)
        stop = round((exact - Fraction(self.low)) / Fraction(self.step))
        return max(0, min(stop, self.steps))


class KnobsControl(Control[SceneType], frozen=True):
    """As many as the scene calls for. Its binding reads and writes their texts by name; None leaves them to the lab."""

    knobs: Callable[[SceneType], Sequence[Knob]]
    binding: Binding[SceneType]


class ButtonControl(Control[SceneType], frozen=True):
    """With no `change`, it does something to the view instead, and the lab supplies that."""

    change: Change[SceneType] | None = None
    is_primary: bool = False
    tip: str = ""
    caption: Callable[[SceneType], str] | None = None  # in place of the title, if that depends on the scene


class RemarkControl(Control[SceneType], frozen=True):
    """A few words about the settings around it. Its title is not shown."""

    words: Callable[[SceneType], str]


class TableControl(Control[SceneType], frozen=True):
    """A table to type into, which the lab supplies."""

    shows_title: bool = False


# The lines of a sidebar. The controls in a tuple stand side by side.
Sheet: TypeAlias = Sequence[Control[SceneType] | tuple[Control[SceneType], ...]]


def controls_in(sheet: Iterable[Control[SceneType] | tuple[Control[SceneType], ...]]) -> Iterator[Control[SceneType]]:
    for line in sheet:
        if isinstance(line, Control):
            yield line
        else:
            yield from line


def each_changed(
    sheet: Sheet[SceneType], change: Callable[[Control[SceneType]], Control[SceneType]]
) -> Sheet[SceneType]:
    return [change(line) if isinstance(line, Control) else tuple(map(change, line)) for line in sheet]


def only_when(control: Control[SceneType], when: Condition[SceneType]) -> Control[SceneType]:
    return replace(control, when=when)


def folded(*lines: Control[SceneType] | tuple[Control[SceneType], ...]) -> Sheet[SceneType]:
    return each_changed(lines, lambda control: replace(control, is_folded=True))


# Every lab ends its usual controls with these, and supplies what they do.
PIN = ButtonControl[Any]("pin", "Pin this result", tip="Keep it on show while you change the settings (K)")
OPEN_TABLE = ButtonControl[Any](
    "open-table", "Open a table…", tip="Points, advice, losses, prices or rewards. It opens in the lab that suits it."
)
IN_EVERY_SIDEBAR = (PIN, OPEN_TABLE)
