"""The bounds on offer, and the quantities that they need between them."""

import inspect
from collections.abc import Iterable

from engine.bounds.counting import TreeCount
from engine.bounds.formulas.bound import Bound
from engine.bounds.quantities import DELTA, EXAMPLES, OF_EVERY_BOUND, OF_THE_CLASS, Quantity
from engine.core.errors import InputError
from engine.declarations.registry import Registry
from engine.text.words import listed, quoted

_TEXTS = ("name", "title", "source", "conditions", "latex", "filled")


class BoundRegistry(Registry[type[Bound]]):
    """It holds subclasses of `Bound`, and refuses one that would only fail later, far from its cause."""

    def __init__(self, bounds: Iterable[type[Bound]]) -> None:
        super().__init__("bound", Bound, bounds)

    def register(self, entry: type[Bound]) -> None:
        _require_texts(entry)
        _require_sound_needs(entry)
        _require_places_for_needs(entry)
        self._require_one_meaning_of_each_name(entry)
        super().register(entry)

    def class_quantities(self) -> list[Quantity]:
        """Those that a scene has fields for, and then those that bounds have brought."""
        needs = [quantity for bound in self.values() for quantity in bound.needs]
        by_name = {quantity.name: quantity for quantity in (*OF_THE_CLASS, *needs)}
        return list(by_name.values())

    def quantities(self) -> dict[str, Quantity]:
        return {quantity.name: quantity for quantity in (*self.class_quantities(), *OF_EVERY_BOUND)}

    def general_for(self, needs: tuple[Quantity, ...]) -> type[Bound]:
        """The first that needs just these, and if possible one that allows any training error."""
        alike = (bound for bound in self.values() if bound.needs == needs)
        return min(alike, key=lambda bound: bound.needs_perfect_fit)

    def tree_counts(self) -> dict[str, TreeCount]:
        """By the name of their bound, with the proven ones first."""
        bounds = sorted(self.values(), key=lambda bound: not bound.is_proven)
        return {bound.name: bound.tree_count for bound in bounds if bound.tree_count}

    def _require_one_meaning_of_each_name(self, bound: type[Bound]) -> None:
        known = self.quantities()
        for quantity in bound.needs:
            if quantity in OF_EVERY_BOUND or known.get(quantity.name, quantity) != quantity:
                raise InputError(f"The name {quoted(quantity.name)} is taken by another quantity.")


def _require_texts(bound: type[Bound]) -> None:
    missing = [text for text in _TEXTS if not hasattr(bound, text)]
    if missing:
        raise InputError(f"{bound.__name__} must have a text for {listed(missing)}.")


def _require_sound_needs(bound: type[Bound]) -> None:
    if not isinstance(bound.needs, tuple | list) or not all(isinstance(need, Quantity) for need in bound.needs):
        raise InputError(f"The needs of {bound.__name__} must be a tuple of quantities.")
    for quantity in bound.needs:
        if quantity not in OF_THE_CLASS:
            quantity.check()


def _require_places_for_needs(bound: type[Bound]) -> None:
    keywords = [quantity.keyword for quantity in bound.needs]
    try:
        inspect.signature(bound).bind(**dict.fromkeys(keywords))
    except TypeError as error:
        raise InputError(f"The __init__ of {bound.__name__} must take just what it needs: {error}.") from None

    names = [quantity.name for quantity in (*bound.needs, EXAMPLES, DELTA)]
    try:
        bound.filled.format(**dict.fromkeys(names, "1"))
    except (LookupError, ValueError):
        raise InputError(f"In the text “filled” of {bound.__name__}, braces can only hold {listed(names)}.") from None
