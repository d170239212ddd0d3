"""Where the book is bound."""

from math import dist

from generator.dice import Dice
from generator.gamebook.walking import Walker
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.problems import Report

IDEAL = range(12, 16)  # hexes from the start
NEAREST = 4
FARTHEST = 18
BEST_WINDING = 1.35  # a road that is so much longer than the straight way makes short cuts worth a thought


def choose_goal(plan: Plan, walker: Walker, dice: Dice, report: Report) -> Hex:
    """The last stop or, where that would not make a book, the nearest thing to it that does."""
    steps = walker.steps_from(plan.start)
    if not plan.stops:
        return _for_a_wanderer(plan, walker, dice)
    centre = plan.land.grid.centre
    last = plan.stops[-1]
    in_reach = [stop for stop in plan.stops if 0 < steps.get(stop, 0) <= FARTHEST]
    if last in in_reach and steps[last] >= NEAREST:
        return last
    if in_reach and (steps[max(in_reach, key=steps.__getitem__)] >= NEAREST or len(in_reach) == len(plan.stops)):
        goal = max(in_reach, key=steps.__getitem__)
    elif beyond := [stop for stop in plan.stops if stop not in in_reach and stop != plan.start]:
        goal = min(_candidates(plan, walker), key=lambda hex: dist(centre(hex), centre(beyond[0])))
    else:
        goal = max(in_reach, key=steps.__getitem__)
    if goal != last:
        report.notice(
            f"The gamebook ends at {plan.place_name(goal)}. "
            f"Its goal should be {NEAREST} to {FARTHEST} hexes from the start, and {plan.place_name(last)} is not."
        )
    return goal


def _for_a_wanderer(plan: Plan, walker: Walker, dice: Dice) -> Hex:
    steps = walker.steps_from(plan.start)

    def promise(hex: Hex) -> float:
        line = walker.line(plan.start, hex)
        length = len(line) - 1
        return walker.road_steps(line) / length - abs(length / steps[hex] - BEST_WINDING)

    return max(dice.shuffle(_candidates(plan, walker), "goal")[:12], key=promise)


def _candidates(plan: Plan, walker: Walker) -> list[Hex]:
    """Places at the ideal distance or nearly, or else bare hexes as near to it as the land allows."""
    steps = walker.steps_from(plan.start)
    reach = min(max(steps.values()), IDEAL[1])
    places = [hex for hex in steps if hex in plan.land.places and hex != plan.start]
    ideal = [hex for hex in places if steps[hex] in IDEAL]
    nearly = [hex for hex in places if reach - 3 <= steps[hex] <= FARTHEST]
    return ideal or nearly or [hex for hex in steps if steps[hex] == reach]
