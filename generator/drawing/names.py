"""Finding room for names. Each has many possible spots, and takes the one that costs least."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Box, union
from generator.drawing.lettering import TextBlock
from generator.drawing.space import box_footprint
from generator.drawing.ticks import Ticks

_ON_A_ROUTE = 30
ON_A_WAY = 12
_ON_A_BORDER = 0.5
_ON_A_BORDER_IN_PLAY = 8  # where a map is played from, crossing one calls for a check
_MOVING_A_TICK = 1.5


class NameSpot(NamedTuple):
    cost: float
    block: TextBlock
    middle: complex
    along: complex = 1


class Namer:
    def __init__(self, canvas: Canvas, ticks: Ticks) -> None:
        self._canvas = canvas
        self._ticks = ticks

    def write(self, spots: Iterable[NameSpot], most: float, shunned: Sequence[Box] = ()) -> Box | None:
        """Gives the room that the name took, or None if every spot costs more than `most`."""
        best = None
        for spot in sorted(spots, key=lambda spot: spot.cost):
            if spot.cost >= most:
                break
            cost = self._cost(spot, most, shunned)
            if cost is not None and cost < most:
                best = spot
                most = cost
        if best is None:
            return None
        boxes = best.block.boxes(best.middle, best.along)
        self._canvas.reserve(boxes, is_name=True)
        self._canvas.captions += best.block.captions(best.middle, best.along)
        self._ticks.make_room(boxes)
        return union(boxes)

    def _cost(self, spot: NameSpot, most: float, shunned: Sequence[Box]) -> float | None:
        canvas = self._canvas
        boxes = spot.block.boxes(spot.middle, spot.along)
        footprints = []
        for box in boxes:
            footprints.append(box_footprint(box))
            if not canvas.firm.is_free(footprints[-1]) or any(map(box.meets, shunned)):
                return None
        cost = spot.cost
        on_a_border = _ON_A_BORDER_IN_PLAY if canvas.data.paths else _ON_A_BORDER
        for space, price in ((canvas.routes, _ON_A_ROUTE), (canvas.ways, ON_A_WAY), (canvas.borders, on_a_border)):
            if not all(map(space.is_free, footprints)):
                cost += price
            if cost >= most:
                return None
        displaced = self._ticks.displaced_by(boxes)
        return None if displaced is None else cost + displaced * _MOVING_A_TICK
