"""The route as the file gives it, stop by stop, even while some of it is at fault."""

from dataclasses import dataclass

from generator.hexes import Hex
from generator.land.stops import STOPS, find_hex
from generator.plan.plan import Plan
from generator.problems import Report
from generator.web.keys import listed, value_at
from generator.web.reading import Reading


@dataclass(frozen=True)
class Stop:
    written: str
    hex: Hex  # empty where it cannot be found


def stops_in(reading: Reading) -> list[Stop]:
    written = value_at(reading.data, STOPS)
    if written is None and reading.earlier:
        written = reading.earlier.plan.route
    return [Stop(str(text), hex_named(str(text), reading.plan)) for text in listed(written)]


def hex_named(text: str, plan: Plan) -> Hex:
    return find_hex(text, plan.land, plan.rules, Report(), ()) or ""
