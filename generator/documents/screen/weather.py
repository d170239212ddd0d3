"""The screen's tables of weather and of other modifiers, with a column for each role."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText
from generator.documents.common.weather_numbers import climates, possible_weathers
from generator.documents.common.wording import effect, gives, switch_words, weather_effects
from generator.press.formatting import in_runs, signed
from generator.rules.book import ROLES, Modifier, Rules, Weather
from generator.rules.casing import mid_sentence
from generator.rules.phrasing import capital


@dataclass(frozen=True)
class WeatherRow:
    totals: Sequence[str]  # in each season
    name: str
    glyph: str
    course: str
    hides_landmarks: bool
    amounts: Sequence[str]
    effects: str


@dataclass(frozen=True)
class ModifierRow:
    name: str
    amounts: Sequence[str]
    note: str


@dataclass(frozen=True)
class WeatherReference:
    seasons: Sequence[str]  # where they turn
    rolls: Sequence[WeatherRow]
    how_rolled: str
    once_a_day: bool
    others: Sequence[ModifierRow]  # that add to the weather's
    counted: Sequence[ModifierRow]  # that the weather's are taken from
    in_brief: Sequence[LabelledText]  # light and circumstances in words, for the summary


def weather_reference(rules: Rules) -> WeatherReference:
    modifiers = rules.role_modifiers
    light = ("low-light", "darkness")
    others = [modifiers[id] for id in (*light, *rules.circumstances.circumstances, "spoor")]
    counted = [modifiers[id] for id in (*rules.modifiers.weather, *rules.modifiers.sight) if id not in light]
    return WeatherReference(
        seasons=[capital(season) for season in rules.turning],
        rolls=[_weather_row(id, weather, rules) for id, weather in possible_weathers(rules).items()],
        how_rolled=switch_words(rules, "weather"),
        once_a_day=rules.switches.weather == "daily",
        others=_rows(others),
        counted=_rows(counted),
        in_brief=[LabelledText(row.name, effect(row, rules)) for row in others],
    )


def _weather_row(id: str, weather: Weather, rules: Rules) -> WeatherRow:
    penalty = rules.course.modifiers.get("bad-weather")
    effects = ["An event" if weather.event else "", weather_effects(weather, rules)]
    if weather.leaves:
        effects.append(f"After its block, {mid_sentence(rules.weather.weather[weather.leaves].name)}°")
    return WeatherRow(
        totals=[in_runs(total for total, rolled in it.rolls.items() if rolled == id) for it in climates(rules)],
        name=weather.name,
        glyph=weather.glyph,
        course=signed(penalty.amount) if penalty and weather.bad else "",
        hides_landmarks=weather.hides_landmarks,
        amounts=_amounts(rules.role_modifiers.get(weather.row)),
        effects=". ".join(filter(None, effects)),
    )


def _rows(modifiers: Iterable[Modifier]) -> list[ModifierRow]:
    return [ModifierRow(row.name, _amounts(row), row.note) for row in modifiers]


def _amounts(modifier: Modifier | None) -> list[str]:
    return [gives(modifier, role) if modifier else "" for role in ROLES]
