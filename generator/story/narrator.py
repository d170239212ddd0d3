"""One day, told: each moment of the players' view becomes a beat of the page."""

from functools import partial

from generator.rules.phrasing import capital, fill
from generator.story.draft import Draft, Lead, Room
from generator.story.plot import Plotter
from generator.story.tale import Outcome, Page
from generator.story.view import KnownDay, Moment
from generator.travel import course

_RANKS = {"find": 0, "event": 1, "encounter": 2}
_AGAIN = {"event": "event-again", "encounter": "met-again", "find": "find-again"}


class Narrator:
    def __init__(self, plotter: Plotter, day: KnownDay) -> None:
        self.plotter, self.teller, self.plan = plotter, plotter.teller, plotter.plan
        self.day, self.draft = day, Draft()
        self.had: set[str] = set()  # what kind of day it was, for its prompt
        self.once: set[str] = set()
        self.weather, self.goal = "", day.goal
        self.activities = [block.activity for block in day.blocks]

    def page(self) -> Page:
        for moment in self.day.moments:
            self._tell(moment)
        paragraphs = self.draft.paragraphs()
        facts = self.day.moments[-1].facts | self.had
        leads = self.teller.dice.shuffle(self.draft.leads, f"leads {self.day.number}", [
            2.0**lead.rank for lead in self.draft.leads
        ])  # fmt: skip
        chosen = next((lead for lead in leads if lead.scene.choice and lead.scene.options), None)
        choice, options = self._choice(chosen, facts)
        # The prompt looks at another scene than the choice does, where the day has two.
        asked = next((lead for lead in sorted(leads, key=lambda lead: lead is chosen) if lead.scene.prompt), None)
        prompt = fill(asked.scene.prompt, asked.cast) if asked else self.teller.line("prompt", facts)
        title = next((capital(lead.name) for lead in leads if lead.name), "")
        used, plot = tuple(self.teller.used), self.plotter.plot
        return Page(self.day.number, title, paragraphs, choice, options, prompt, used, plot)

    def _choice(self, lead: Lead | None, facts: frozenset[str]) -> tuple[str, tuple[Outcome, ...]]:
        source = lead.scene if lead else self.teller.stalest("choices", self.teller.lore.choices, facts)
        if source is None:
            return "", ()
        cast = lead.cast if lead else self.teller.cast()
        if not lead:
            self.teller.spend(getattr(source, "id", ""))
        options = tuple(Outcome(fill(option.do, cast), fill(option.then, cast)) for option in source.options)
        return fill(source.choice, cast), options

    def _say(self, room: Room, pool: str, moment: Moment, *tags: str, who: str = "", **names: str) -> None:
        facts = moment.facts.union(tags) if tags else moment.facts
        self.draft.add(room, partial(self.teller.line, pool, facts, who or moment.who, moment.block, **names))

    def _first(self, topic: str) -> bool:
        first = topic not in self.once
        self.once.add(topic)
        return first

    def _tell(self, moment: Moment) -> None:
        say, guide = self._say, self.teller.holder("guide")
        match moment.kind:
            case "block":
                self._open_block(moment)
            case "event" | "encounter" | "find":
                self._scene(moment)
            case "sign":
                self._sign(moment)
            case "step" if self._first("march"):
                say(Room.COLOUR, "march", moment)
            case "step" if self._first(f"march {self.plan.rules.ground(moment.text)}"):
                say(Room.FILLER, "march", moment)
            case "enter":
                say(Room.WEATHER, "enter", moment, "named" * bool(moment.text), region=moment.text)
            case "found":
                self.had.add("had-found")
                goal = self.plan.place_name(self.goal or moment.about, "the appointed place")
                place = self.plan.place_name(moment.about, "the appointed place")
                say(Room.ALWAYS, "found", moment, f"by-{moment.text}", who=guide, goal=goal, place=place)
                self.once.add(f"at {moment.about}" if moment.text == "place" else "")
            case course.WRONG_TURN if moment.flag or self._first("wrong-turn"):
                self.once.add("wrong-turn")
                road = next((later for later in self._after(moment) if later.kind == "step"), moment).facts & {"road"}
                say(Room.PLOT if moment.flag else Room.COLOUR, "wrong-turn", moment, *road)
            case course.SLOW_REORIENTING if moment.flag:
                say(Room.PLOT, "slow", moment)
            case "visit":
                self._visit(moment)
            case "goal":
                self._onward(moment)
            case "landmark":
                self.had.add("had-landmark")
                say(Room.COLOUR, "landmark", moment, landmark=moment.text)
            case "passed":
                say(Room.COLOUR if self._first("passed") else Room.FILLER, "passed", moment, moment.about)
            case "strain":
                say(Room.COLOUR, "pushed", moment, who=self.teller.holder(moment.about))
            case "stock-taking":
                say(Room.PLOT, "stock", moment, who=self.teller.holder("quartermaster"))
            case "nothing" if self._first("nothing"):
                say(Room.SETTING, "nothing", moment)
            case "mapped" | "forbidden":
                say(Room.PLOT, moment.kind, moment, who=guide)

    def _after(self, moment: Moment) -> list[Moment]:
        moments = self.day.moments
        return moments[next(n for n, other in enumerate(moments) if other is moment) + 1 :]

    def _open_block(self, moment: Moment) -> None:
        activity, weather = moment.about, moment.text
        self.had |= {"had-foul"} if "foul" in moment.facts else set()
        self.had |= {"had-delay"} if activity == "delay" else set()
        if moment.block == 1:
            self._morning(moment)
        elif weather != self.weather:
            # A change matters most where a scene is about to be played in it, or it will last the night.
            lasts = "travel" not in self.activities[moment.block :]
            staged = any(later.kind == "event" and later.block == moment.block for later in self._after(moment))
            self._say(Room.WEATHER if "foul" in moment.facts or staged or lasts else Room.COLOUR, "turn", moment)
        self.weather = weather
        if moment.block == 3:
            self._say(Room.FILLER, "quiet", moment)
        if activity == "rest" and "day" not in moment.facts and self._first("evening"):
            self._evening(moment)

    def _morning(self, moment: Moment) -> None:
        self._say(Room.ALWAYS, "morning", moment)
        if self.activities[0] == "rest" and not any(later.kind == "stock-taking" for later in self.day.moments):
            idle = set(self.activities) == {"rest"}
            self.had |= {"had-rest"} if idle else set()
            if idle or self.activities[-1] == "travel":
                self._say(Room.PLOT, "rest" if idle else "night-march", moment)
        if echo := self.plotter.due_echo():
            loss = self.plan.tables.lists.rows[echo.id][0].rations < 0
            self.draft.add(Room.PLOT if loss else Room.SETTING, partial(self.plotter.echo, echo))
        self.draft.add(Room.PLOT, self.plotter.reminder, scene=True)

    def _evening(self, moment: Moment) -> None:
        self.draft.new_paragraph()
        if "travel" in self.activities[: moment.block]:
            self._say(Room.SETTING, "camp", moment)
        if any(later.kind == "meal" and later.flag for later in self.day.moments):
            self._say(Room.ALWAYS, "hunger", moment)
        elif "low-food" in moment.facts:
            self._say(Room.SETTING, "low-food", moment)
        self.draft.add(Room.PLOT, partial(self.plotter.beat, moment.facts, self.draft), scene=True)

    def _scene(self, moment: Moment) -> None:
        teller, (row, table) = self.teller, self.plan.tables.lists.rows[moment.about]
        wording = moment.telling % 2 if row.again else 0
        if teller.spend(f"{row.id} {wording}") or table.imported:
            text = moment.text
            if wording == 0:
                self.draft.leads.append(Lead(row.name, row, teller.cast(moment.who), _RANKS[moment.kind]))
                if row.echo:
                    self.plotter.remember(row.id, moment.who, urgent=row.rations < 0)
        else:
            text = teller.line(_AGAIN[moment.kind], moment.facts, moment.who, thing=row.name or "the same thing")
        if moment.flag is not None and self._first("watch"):
            watch = teller.line("surprised" if moment.flag else "warned", moment.facts, self._watcher(moment))
            text = f"{text} {watch}".strip()
        self.draft.add(Room.ALWAYS, lambda: text, scene=True)

    def _watcher(self, moment: Moment) -> str:
        holders = self.teller.company.holders["look-out"]
        in_camp = "dark" in moment.facts and "resting" in moment.facts
        return holders[not in_camp and len(holders) > 1][0].name if holders else ""

    def _sign(self, moment: Moment) -> None:
        name = self.plan.tables.lists.rows[moment.about][0].name if moment.about else ""
        if name:
            self._say(Room.SETTING, "sign-again", moment, thing=name)
        elif moment.text and self.teller.spend(moment.spoor):
            self.draft.add(Room.ALWAYS, lambda: moment.text)
        else:
            self._say(Room.SETTING, "sign", moment)

    def _visit(self, moment: Moment) -> None:
        place = self.plan.land.places.get(moment.about)
        if place is None:
            if self.plan.stops:
                self._say(Room.ALWAYS, "stop", moment)
            return
        kind = "settlement" if "settlement" in moment.facts else "site"
        self.had.add(f"had-{kind}")
        named_already = not self._first(f"at {moment.about}")
        room = Room.COLOUR if named_already and moment.telling else Room.ALWAYS
        self._say(
            room,
            "return" if moment.telling else kind,
            moment,
            place.kind,
            place=self.plan.place_name(moment.about),
        )

    def _onward(self, moment: Moment) -> None:
        self.goal = moment.about
        place = self.plan.land.places.get(moment.about)
        told_by_errand = self.day.setting_out and self.plan.stops[-1:] == (moment.about,)
        if place and place.name and not told_by_errand:
            self._say(Room.SETTING, "onward", moment, goal=place.name)
