"""The weather belongs to the calendar: it is the same wherever the party is, and whatever it does by daylight."""

from generator.plan.plan import Plan
from generator.rules.book import Light, Weather
from generator.travel.log import Sky
from generator.travel.throws import Throws


def sky_in(plan: Plan, throws: Throws, day: int, block: int, marched: bool) -> Sky:
    """Each daylight block has its own weather, and a later one only while it is marched."""
    rules = plan.rules
    if rules.switches.weather == "daily":
        rolled_in = 1
    else:
        rolled_in = block if marched else rules.day.last_of_daylight[block]
    faces = throws.weather(day, rolled_in, fresh=rules.switches.weather == "fresh")
    id = rules.climate_in(plan.season_on(day)).rolls[sum(faces)]
    if rolled_in == block:
        return Sky(id, faces)
    return Sky(rules.weather.weather[id].leaves or id, ())


def sees_far(weather: Weather, light: Light) -> bool:
    return light != "dark" and not weather.hides_landmarks
