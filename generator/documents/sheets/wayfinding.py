"""The course and Geography checks for any route. The weather and the party's map are counted in."""

from dataclasses import dataclass

from generator.documents.sheets.role_checks import Hour
from generator.documents.sheets.verdicts import SURE, Verdict, verdict_of
from generator.plan.plan import Plan
from generator.rules.odds import course_odds
from generator.travel.company import Company
from generator.travel.course import conditions_of, veers_left
from generator.travel.throws import Throws
from generator.travel.weather import sees_far


@dataclass(frozen=True, slots=True)
class RestVerdicts:
    """What a rest would bring."""

    landmark: bool
    notices: Verdict  # that it is lost
    good_map: bool


class Wayfinding:
    def __init__(self, plan: Plan) -> None:
        company = Company(plan)
        self._plan = plan
        self._rules = plan.rules
        self._throws = Throws(plan.seed)
        self._geography_die = company.geographer.geography if company.geographer else 6
        self._maps = plan.chart != "good" and any(gear.draws_maps for gear in company.gear.values())
        self._mapping = sum(gear.mapping for gear in company.gear.values())

    def amount(self, *conditions: str) -> int:
        return -course_odds(self._rules, 0, conditions).target

    @property
    def new_map(self) -> int:
        """What a good map would add, for a party that can make one."""
        if not self._maps:
            return 0
        return self.amount("good-map") - self.amount(*conditions_of(self._plan.chart, bad_weather=False))

    def course(self, now: Hour) -> Verdict:
        face = self._throws.die("course", now.day, now.block)
        if face == 6 and self._rules.switches.six_holds_course:
            return SURE
        needs = self._rules.course.needs - face - self._counted_in(now)
        return verdict_of(needs, [*self._of_the_ground(now), self.amount("already-lost")])

    def veer(self, now: Hour) -> str:
        return "↺\u00a0left" if veers_left(self._throws.die("veer", now.day, now.block)) else "↻\u00a0right"

    def at_rest(self, now: Hour) -> RestVerdicts:
        def face(purpose: str) -> int:
            return self._throws.die(f"geography {purpose}", now.day, now.block, self._geography_die)

        needs = self._rules.course.geography_needs
        lost_needs = needs - face("lost") - self._counted_in(now) - self.amount("already-lost")
        return RestVerdicts(
            landmark=sees_far(now.weather, now.light) and face("landmark") >= needs,
            notices=verdict_of(lost_needs, self._of_the_ground(now)),
            good_map=self._maps and face("map") + self._mapping >= needs,
        )

    def _counted_in(self, now: Hour) -> int:
        return self.amount(*conditions_of(self._plan.chart, now.weather.bad))

    def _of_the_ground(self, now: Hour) -> list[int]:
        amounts = [self.amount("following-path"), self.amount("obscured-sightlines"), self.new_map]
        if sees_far(now.weather, now.light):
            amounts.append(self.amount("landmark-in-sight"))
        return amounts
