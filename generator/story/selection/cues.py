"""Turns the moments that are to be told into cues, paragraph by paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.hexes import Hex
from generator.rules.facts import Tag
from generator.rules.phrasing import capital
from generator.story.arcs.errands import ErrandPlan
from generator.story.desk import Desk
from generator.story.moments import kinds
from generator.story.moments.kinds import Incident, Moment
from generator.story.selection.goal_cues import GoalCues
from generator.story.selection.outline import Cue, Paragraph, colour, cue


def _place_key(reached: kinds.Reached) -> str:
    """In the ledger, which so remembers the last visit."""
    return f"at {reached.hex}"


def in_paragraphs(told: Sequence[Moment], cues: Sequence[Sequence[Cue]]) -> list[list[Cue]]:
    """A find or a tornado has a paragraph to itself."""
    paragraphs: list[list[Cue]] = [[]]
    for moment, its_cues in zip(told, cues, strict=True):
        if isinstance(moment, Incident) or (isinstance(moment, kinds.SkySeen) and moment.weather == "tornado"):
            paragraphs += [list(its_cues), []]
        else:
            paragraphs[-1] += its_cues
    return [paragraph for paragraph in paragraphs if paragraph]


class CueWriter:
    """One for each chapter. It remembers what the reader has heard of the goal and the errand."""

    def __init__(self, errand: ErrandPlan, goal_told: str, desk: Desk) -> None:
        self._errand = errand
        self._desk = desk
        self._guide = desk.holder("guide")
        self.goal_cues = GoalCues(errand.goal.name if errand.goal else goal_told, self._guide, not desk.plan.stops)
        self._asked = False
        self._has_slept = False
        self._sights: list[str] = []

    def paragraphs(self, told: Sequence[Moment], day: int, quiet: bool = False) -> Sequence[Paragraph]:
        return in_paragraphs(told, self.cues(told, day, quiet))

    def cues(self, told: Sequence[Moment], day: int, quiet: bool = False) -> list[list[Cue]]:
        """Those of each moment. A `quiet` day has no scene, and so has room to ask after the errand."""
        cues = []
        for index, moment in enumerate(told):
            cues.append(list(self._of(moment, told[:index], told[index + 1 :], day)))
            if quiet and isinstance(moment, kinds.Reached):
                cues[-1] += self._asking(moment)
        return cues

    def new_places(self, told: Sequence[Moment]) -> tuple[Hex, ...]:
        """Ask before making their cues, after which they are no longer new."""
        reached = (moment for moment in told if isinstance(moment, kinds.Reached))
        return tuple(dict.fromkeys(it.hex for it in reached if self._desk.ledger.is_new(_place_key(it))))

    def take_sights(self) -> tuple[str, ...]:
        """What a referee wrote of their places. The story invents nothing there, and leaves it to the reader."""
        sights = tuple(self._sights)
        self._sights.clear()
        return sights

    def _of(self, moment: Moment, before: Sequence[Moment], after: Sequence[Moment], day: int) -> Iterator[Cue]:
        match moment:
            case kinds.SkySeen():
                yield self._sky(moment)
                if moment.severe and moment.weather != "tornado":  # a tornado's own lines see it out
                    yield colour("weathered", moment)
            case kinds.WokeHungry():
                yield colour("hungry", moment)
            case kinds.Departed():
                yield from self.goal_cues.departure(moment, after)
            case kinds.Stayed():
                who = self._desk.holder("quartermaster") if moment.doing == "stock" else ""
                yield colour(moment.doing, moment, who=who)
            case kinds.Stepped(new_ground=True):
                yield cue("enter", moment, region=moment.region)
            case kinds.Stepped():
                yield colour("march", moment)
            case kinds.Halted():
                yield _halt(moment, before)
            case kinds.WrongTurn():
                yield colour("wrong-turn", moment, who=self._guide, goal=moment.goal)
            case kinds.Reoriented() if moment.place or not any(map(_is_open_camp, after)):  # that camp will tell of it
                yield self.goal_cues.correction(moment)
            case kinds.Reached():
                yield from self._place(moment, before, after, day)
            case kinds.Sought():
                yield colour(moment.outcome, moment)
            case kinds.Learned():
                yield cue(moment.what, moment, who=self._guide)
            case Incident(kind="find"):
                yield cue("searching", moment)
                text = moment.row.text if moment.row else moment.text
                yield Cue("", moment.facts, moment.block, moment.who, text=text, verbatim=moment.row is None)

    def _sky(self, sky: kinds.SkySeen) -> Cue:
        if not sky.severe:
            return self._morning(sky) if sky.block == 1 else cue("turn", sky)
        name = self._desk.plan.rules.weather.weather[sky.weather].name.lower()
        if sky.lasting:
            return cue("severe-still", sky, weather=name)
        return cue("severe-again" if sky.again else "severe", sky, weather=name)

    def _morning(self, sky: kinds.SkySeen) -> Cue:
        """Nobody wakes on a morning that began with the chapter's opening."""
        facts = sky.facts if self._has_slept else sky.facts | {"up-already"}
        self._has_slept = True
        return replace(colour("morning", sky), facts=facts)

    def _place(self, it: kinds.Reached, before: Sequence[Moment], after: Sequence[Moment], day: int) -> Iterator[Cue]:
        ledger = self._desk.ledger
        key = _place_key(it)
        known = not ledger.is_new(key)
        passed = any(_is_beyond(moment, it) for moment in after)
        if it.by_search:
            yield cue("discovered", it, place=it.name)
        elif passed and not _named_already(it, before):
            yield cue("passing", it, place=it.name)
        elif not _named_already(it, before):
            last = str(ledger.last(key)) if known and ledger.last(key) < day - 1 else ""
            pool = "arrival" if it is self._errand.goal else "reached"
            yield cue("return" if it.again else pool, it, place=it.name, day=last)
        ledger.spend(key, day)
        self.goal_cues.come_to(it.name)
        if it.seen and not it.ours and not known:
            self._sights.append(f"{capital(it.name)}. {it.seen}")

    def _asking(self, it: kinds.Reached) -> Iterator[Cue]:
        if Tag.SETTLEMENT in it.facts and it.ours and not self._asked:
            self._asked = True
            reason = self._errand.reason
            yield Cue("", it.facts, who=reason.who, names={**reason.names, "place": it.name}, text=self._errand.asking)


def _halt(it: kinds.Halted, before: Sequence[Moment]) -> Cue:
    if not it.marched:
        return cue("evening", it)
    if it.place:
        just_named = any(isinstance(moment, kinds.Reached) and moment.name == it.place for moment in before)
        return cue("camp-here" if just_named else "camp-at", it, place=it.place)
    strayed = any(isinstance(moment, kinds.Reoriented) and not moment.place for moment in before)
    return cue("camp-astray" if strayed else "camp", it)


def _is_open_camp(moment: Moment) -> bool:
    return isinstance(moment, kinds.Halted) and moment.marched and not moment.place


def _is_beyond(moment: Moment, place: kinds.Reached) -> bool:
    """Whether the party must have left the place, though no line of this moment's would say so."""
    in_the_open = isinstance(moment, kinds.Halted) and not moment.place and not place.by_search
    elsewhere = isinstance(moment, kinds.Reoriented | kinds.Reached) and moment.hex != place.hex
    return in_the_open or elsewhere or isinstance(moment, kinds.Stepped)


def _named_already(reached: kinds.Reached, before: Sequence[Moment]) -> bool:
    return any(isinstance(it, kinds.Reoriented) and it.place and it.block == reached.block for it in before)
