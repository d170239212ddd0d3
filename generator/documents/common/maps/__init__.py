"""What each of our maps shows. A template draws one with `pictures.map`, and its key with `pictures.legend`."""

from generator.documents.common.maps.base import above_legend, bare_map, height_of, land_map, near_stops, whole_map
from generator.documents.common.maps.players import players_map
from generator.documents.common.maps.referee import hexes_by_page, referee_map, referee_maps, with_agents
from generator.documents.common.maps.routes import route_map
from generator.drawing.legend import legend_height

__all__ = [
    "above_legend", "bare_map", "height_of", "hexes_by_page", "land_map", "legend_height", "near_stops",
    "players_map", "referee_map", "referee_maps", "route_map", "whole_map", "with_agents",
]  # fmt: skip
