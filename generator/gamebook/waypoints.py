"""Picks the places between the start and the goal, in stages. Fords, crossings and landmarks make up the number."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from generator.dice import Dice
from generator.gamebook.book import Feature, Waypoint
from generator.gamebook.walking import Walker
from generator.hexes import Grid, Hex
from generator.land.model import Land, Place, spread
from generator.land.paths import landmark_in
from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan

# How many places each stage has, by the least distance to the goal.
_STAGES = {11: (2, 3, 3, 2), 7: (3, 3, 3), 4: (4, 4), 0: (4,)}
_NAMES: dict[Feature, str] = {
    "bridge": "{} Bridge",
    "ford": "{} Ford",
    "crossroads": "{} Fingerpost",
    "roadside": "{} Halt",
}
# What a hex is worth as a waypoint, in hexes that one would go out of the way for it.
_WORTH: dict[Feature, float] = {"bridge": 1.5, "crossroads": 1.5, "ford": 1, "roadside": 0.5, "landmark": 0}
A_STOP = 6
A_PLACE = 4
ON_THE_ROAD = 4


def choose_waypoints(plan: Plan, goal: Hex, walker: Walker, stocker: Stocker, dice: Dice) -> list[Waypoint]:
    stages = [[plan.start], *_stages(plan, goal, walker, stocker), [goal]]
    land = plan.land
    taken = " ".join([it.name for it in land.places.values()] + [it.name for it in land.regions])
    words = [word for word in dice.shuffle(plan.tables.names.first, "words") if word not in taken]
    waypoints: list[Waypoint] = []
    for stage, hexes in enumerate(stages):
        for hex in hexes:
            feature = None if hex in plan.land.places else _feature(hex, walker)
            if feature is None:
                name = plan.place_name(hex)
            elif feature in _NAMES and words:
                name = _NAMES[feature].format(words.pop())
            else:
                feature = "landmark"
                name = landmark_in(hex, plan.land, plan.tables.names)
            waypoints.append(Waypoint(hex, name, stage, feature, walker.atlas.spot(hex).settlement))
    names = [waypoint.name for waypoint in waypoints]
    return [replace(it, name=f"{it.name} at {it.hex}") if names.count(it.name) > 1 else it for it in waypoints]


def with_waypoints(land: Land, waypoints: Sequence[Waypoint]) -> Land:
    """The party knows each of them as a place, and so is never lost at one."""
    known = {it.hex: replace(land.places.get(it.hex, Place("site")), name=it.name) for it in waypoints}
    return replace(land, places=land.places | known)


def _stages(plan: Plan, goal: Hex, walker: Walker, stocker: Stocker) -> Iterator[list[Hex]]:
    land = plan.land
    behind = walker.steps_from(plan.start)
    ahead = walker.steps_from(goal)
    distance = behind[goal]
    sizes = next(sizes for least, sizes in _STAGES.items() if distance >= least)
    stride = distance / (len(sizes) + 1)
    main_way = walker.line(plan.start, goal)
    road = {hex for hex in main_way if walker.atlas.surveyor.has_road(hex)}
    detours = {hex: behind[hex] + ahead[hex] - distance for hex in behind if hex in ahead}
    near = [hex for hex, detour in detours.items() if detour <= max(4, distance // 2) or hex in main_way]
    free = [hex for hex in near if hex in land.places or not (stocker.hidden_site(hex) or land.is_described(hex))]
    farthest = max(distance - 1, 3)  # from the goal, so that no way sets out backward
    chosen = [plan.start, goal]

    def off_stage(hex: Hex, stage: int) -> float:
        return abs(distance * behind[hex] / (behind[hex] + ahead[hex]) - stage * stride)

    def worth(hex: Hex, stage: int, fellows: Sequence[Hex]) -> float:
        own = A_PLACE if hex in land.places else _WORTH[_feature(hex, walker)]
        if hex in plan.stops:
            own = A_STOP
        if hex in road and road.isdisjoint(fellows):
            own += ON_THE_ROAD
        crowding = sum(max(0, 3 - land.grid.distance(hex, fellow)) for fellow in fellows)
        touching = sum(land.grid.distance(hex, other) == 1 for other in chosen)
        apart = max(0, min((land.grid.distance(hex, fellow) for fellow in fellows), default=0) - 4)
        return own - 1.5 * (off_stage(hex, stage) + crowding + apart) - 0.6 * detours[hex] - 3 * touching

    last_stage = [plan.start]
    for stage, size in enumerate(sizes, 1):
        band = [hex for hex in free if off_stage(hex, stage) <= stride / 2 and ahead[hex] <= farthest]
        fellows: list[Hex] = []
        for _ in range(size):
            best_first = sorted((hex for hex in band if hex not in chosen), key=lambda hex: -worth(hex, stage, fellows))
            for hex in best_first:
                if _side_by_side([*fellows, hex], last_stage, goal, set(near) - {*chosen, hex}, land.grid):
                    fellows.append(hex)
                    chosen.append(hex)
                    break
        if fellows:
            last_stage = fellows
            yield fellows


def _side_by_side(fellows: Sequence[Hex], behind: Sequence[Hex], goal: Hex, open: Container[Hex], grid: Grid) -> bool:
    """Whether each can be reached, and left for the goal, without passing another. In a defile only one can."""
    for fellow in fellows:
        touched = grid.within(spread(grid, fellow, open.__contains__), 1)
        if goal not in touched or touched.isdisjoint(behind):
            return False
    return True


def _feature(hex: Hex, walker: Walker) -> Feature:
    spot = walker.atlas.spot(hex)
    roads = sum(way in walker.atlas.roads for way in spot.ways)
    if spot.ground.river:
        return "bridge" if roads else "ford"
    if roads:
        return "crossroads" if roads > 2 else "roadside"
    return "landmark"
