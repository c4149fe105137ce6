"""Between the plane's coordinates and pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, SupportsFloat

from PySide6.QtCore import QPointF, QRectF

from engine.core.arrays import Floats

Place = Sequence[SupportsFloat] | Floats


@dataclass(frozen=True)
class Viewport:
    rect: QRectF
    x: float = 0.0  # at the centre
    y: float = 0.0
    span: float = 10.0  # units across the shorter side
    is_flat: bool = False  # a number line: y stays 0, and the span is across the width

    @cached_property
    def scale(self) -> float:
        """Pixels to the unit."""
        return max(1.0, self.rect.width() if self.is_flat else min(self.rect.width(), self.rect.height())) / self.span

    @cached_property
    def _centre(self) -> tuple[float, float]:
        return self.rect.center().x(), self.rect.center().y()

    def to_pixel(self, place: Place) -> QPointF:
        across = float(place[0]) - self.x
        down = 0 if self.is_flat else self.y - float(place[1])
        return QPointF(self._centre[0] + across * self.scale, self._centre[1] + down * self.scale)

    def to_plane(self, pixel: QPointF) -> tuple[float, ...]:
        offset = pixel - self.rect.center()
        return (self.x + offset.x() / self.scale, self.y - offset.y() / self.scale)[: 1 if self.is_flat else 2]

    def fitted(self, places: Sequence[Place], margin: float) -> Self:
        """Centred on these places, `margin` times as wide as they are."""
        xs, ys = ([float(place[axis]) for place in places] or [0.0] for axis in (0, -1))
        extent = max(max(xs) - min(xs), max(ys) - min(ys))
        centred = replace(self, x=(min(xs) + max(xs)) / 2, y=(min(ys) + max(ys)) / 2)
        return centred._spanning(extent * margin or 10)

    def panned(self, pixels: QPointF) -> Self:
        return replace(self, x=self.x - pixels.x() / self.scale, y=self.y + pixels.y() / self.scale)

    def zoomed(self, factor: float, about: QPointF) -> Self:
        closer = self._spanning(self.span / factor)
        return closer.panned(about - closer.to_pixel(self.to_plane(about)))

    def _spanning(self, span: float) -> Self:
        """Stop zooming in before floats run out of digits to tell pixels apart."""
        finest = max(abs(self.x), abs(self.y), 1e-12) * 1e-11
        return replace(self, span=min(max(span, finest), 1e32))
