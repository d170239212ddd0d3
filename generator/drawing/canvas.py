"""A map in the making: what has been written on it so far, and the room that is left."""

from collections.abc import Iterable

from generator.dice import Dice
from generator.drawing.artwork import Caption
from generator.drawing.data import MapData
from generator.drawing.geometry import Box
from generator.drawing.layout import lay_out
from generator.drawing.space import Clearings, Space
from generator.drawing.symbols import terrain_look


class Canvas:
    def __init__(self, data: MapData) -> None:
        self.data = data
        self.dice = Dice(f"map {data.seed}")
        self.layout = lay_out(data)
        field = self.layout.field
        shown = data.window.grown(1) if self.layout.foot else data.window
        self.hexes = shown.hexes(data.grid)  # with the parts of hexes that fill out the frame
        self.terrain_looks = {terrain: terrain_look(data.country, terrain) for terrain in data.country.terrain}
        near = data.window.grown(2).hexes(data.grid) if self.layout.foot else self.hexes
        self.looks = {hex: self.terrain_looks[data.terrain[hex]] for hex in near if hex in data.terrain}

        self.captions: list[Caption] = []
        longest = max(4, self.layout.radius + 0.01)
        self.writing = Clearings(field, longest)
        self.clearings = Clearings(field, longest)  # the writing, and places too
        self.figures = Clearings(field, longest)  # numbers, marks and places, without the names
        self.firm = Space(field)  # writing and places, which nothing may touch
        self.routes = Space(field)  # a name breaks a route only for want of any other room
        self.ways = Space(field)
        self.borders = Space(field)

    def reserve(self, boxes: Iterable[Box], written: bool = True, is_name: bool = False) -> None:
        for box in boxes:
            self.firm.take(box.grown(0.15))
            self.clearings.add(box)
            if written:
                self.writing.add(box)
            if not is_name:
                self.figures.add(box)
