"""Which entry of [[places]] speaks of a hex."""

from collections.abc import Mapping
from typing import Any

from generator.hexes import Hex
from generator.land.model import Land
from generator.plan.places import hex_of
from generator.web.keys import listed, value_at


def entry_for(hex: Hex, data: Mapping[str, Any] | None, land: Land) -> int | None:
    entries = enumerate(listed(value_at(data, ("places",))))
    return next((index for index, entry in entries if hex_of(str(value_at(entry, ("hex",))), land) == hex), None)
